"""A caller's request for another language, which may be made in any of them."""

from collections.abc import Mapping, Sequence

from babel import Locale

from vivoxx.language.controls import ControlWords
from vivoxx.language.phrases import Phrases
from vivoxx.language.words import Word, fold, is_negated, split_at_pauses


class LanguageRequests:
    def __init__(self, listed: Mapping[str, ControlWords]) -> None:
        self._codes = listed.keys()
        lists: list[tuple[str, Sequence[str]]] = []
        for code, words in listed.items():
            lists.append((code, [fold(Locale.parse(other).languages[code]) for other in listed]))
            lists += words.language_requests.items()
        self._phrases = Phrases(lists)

    def read(self, words: Sequence[Word]) -> str | None:
        """A clause with any other word in it, such as "I have German insurance", is no request."""
        wanted = None
        says_more = None in self._phrases.label(words)
        for clause in split_at_pauses(words):
            labels = self._phrases.label(clause)
            is_only_a_name = len(clause) == 1 and says_more  # "Dawn. French."
            if None not in labels and not is_only_a_name:
                for index, label in enumerate(labels):
                    if label in self._codes and not is_negated(clause, labels, index, index + 1):
                        wanted = label
        return wanted
