"""Cutting text into sentences, so that the first can be spoken while the rest are made."""

import re
from collections.abc import Mapping

from babel import Locale

from vivoxx.language.speaking import Speech

_END = re.compile(r"(?<![.!?…])[.!?…]+[\"'”’»)]*(?: »)?[ \t]+(?=\S)|\n\s*")
_NEARBY = 24  # Characters.


class Sentences:
    def __init__(self, speeches: Mapping[str, Speech]) -> None:
        self._abbreviations = {short for speech in speeches.values() for short in speech.abbreviations}
        self._before_ordinals = {word for speech in speeches.values() for word in speech.endings_by_word}
        dotted = [Locale.parse(code) for code, speech in speeches.items() if speech.ordinal_endings]
        self._after_ordinals = {month for locale in dotted for month in locale.months["format"]["wide"].values()}

    def split(self, text: str) -> list[str]:
        sentences = []
        start = 0
        for end in _END.finditer(text):
            before = text[max(start, end.start() - _NEARBY) : end.start() + 1].split()
            after = text[end.end() : end.end() + _NEARBY].split()
            if end[0].rstrip(" \t") != "." or not after or not self._goes_on(before, after[0]):
                sentences.append(text[start : end.end()].strip())
                start = end.end()
        return [sentence for sentence in (*sentences, text[start:].strip()) if sentence]

    def _goes_on(self, before: list[str], after: str) -> bool:
        word, previous = before[-1].lstrip("("), before[-2] if len(before) > 1 else ""
        if after[0].islower() or not self._abbreviations.isdisjoint((word, f"{word} {after}", f"{previous} {word}")):
            return True
        is_ordinal = (
            not previous or previous.lower() in self._before_ordinals or after.strip(".,") in self._after_ordinals
        )
        return word[:-1].isdigit() and is_ordinal
