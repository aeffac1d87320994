"""Respells the names that a voice would say wrongly."""

import re
import unicodedata
from collections.abc import Sequence

from sse_contract.cascade import Pronunciation


class Respeller:
    """Matches whole words in any case, the longest entry first. What it has put in is not matched again."""

    def __init__(self, pronunciations: Sequence[Pronunciation]) -> None:
        entries = sorted(pronunciations, key=lambda entry: len(entry.written), reverse=True)
        self._spoken = [entry.spoken for entry in entries]
        alternatives = "|".join(f"({_pattern(entry.written)})" for entry in entries) or "(?!)"
        self._written = re.compile(rf"(?<!\w)(?:{alternatives})(?!\w)", re.IGNORECASE)

    def respell(self, text: str) -> str:
        return self._written.sub(lambda found: self._spoken[(found.lastindex or 0) - 1], _composed(text))


def _pattern(written: str) -> str:
    return re.sub("['’]", "['’]", r"\s+".join(map(re.escape, _composed(written).split())))


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
