"""Cutting text into sentences, so that the first can be spoken while the rest are made."""

import re
from collections.abc import Collection

_END = re.compile(r"(?<![.!?…])[.!?…]+[\"'”’»)]*(?: »)?[ \t]+(?=\S)|\n\s*")
_LONGEST_ABBREVIATION = 12


def split_sentences(
    text: str, abbreviations: Collection[str], before_ordinals: Collection[str], months: Collection[str]
) -> list[str]:
    sentences = []
    start = 0
    for end in _END.finditer(text):
        before = text[max(start, end.start() - 2 * _LONGEST_ABBREVIATION) : end.start() + 1].split()
        following = re.match(r"\w{0,20}", text[end.end() : end.end() + 20])
        after = following[0] if following else ""
        if end[0].rstrip(" \t") == "." and before:
            word = before[-1].lstrip("(")
            is_ordinal = word[:-1].isdigit() and (
                after in months or len(before) == 1 or before[-2].lower() in before_ordinals
            )
            is_initial = (
                len(word) == 2
                and word[0].isalpha()
                and (
                    after[:1].islower()
                    or len(after) == 1
                    or (len(before) > 1 and before[-2][-1] == "." and len(before[-2]) <= 5)
                )
            )
            if word in abbreviations or is_ordinal or is_initial or after[:1].islower():
                continue
        sentences.append(text[start : end.end()].strip())
        start = end.end()
    return [sentence for sentence in (*sentences, text[start:].strip()) if sentence]
