"""Slips of the finger in long words."""

from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from vivoxx.language.words import fold

_FEWEST_LETTERS = 7  # A slip in a shorter word too often makes another word.


class Typos:
    def __init__(self, words: Iterable[str]) -> None:
        self._words = [word for word in map(fold, words) if len(word) >= _FEWEST_LETTERS]

    def mend(self, text: str) -> str:
        """The one listed word that is a single slip away and begins alike, or else the text itself."""
        if len(text) < _FEWEST_LETTERS - 1:
            return text
        near = [word for word, _, _ in process.extract(text, self._words, scorer=OSA.distance, score_cutoff=1)]
        return near[0] if len(near) == 1 and near[0][0] == text[0] else text
