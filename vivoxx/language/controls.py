"""Words that steer the call itself, and words that show whether the caller has finished."""

from collections.abc import Sequence
from typing import Literal

from vivoxx.language.phrases import Phrases
from vivoxx.language.wordlists import Listed, WordList
from vivoxx.language.words import Word, without_pauses

Control = Literal["call_staff", "repeat", "slower", "stop", "start_again", "goodbye", "wait", "thanks"]

_NEGATION_REACH = 4  # Words.


class ControlWords(WordList):
    whole_turn: dict[Control, Listed]
    """Of several in one turn, the first listed wins."""
    padding: Listed
    alone: dict[Control, Listed]
    """These count only with no other word, not even padding."""
    staff: dict[Literal["nothing", "request", "negation"], Listed]
    backchannels: Listed
    unfinished: dict[Literal["complete", "open"], Listed]
    language_names: Listed
    """This language's own names for itself, and what the others call it beside Babel's name."""
    language_requests: dict[Literal["asks", "negation", "padding"], Listed]


class Controls:
    def __init__(self, listed: ControlWords) -> None:
        self.listed = listed
        self._whole_turn = Phrases[Control | Literal["padding"]](
            [*listed.whole_turn.items(), ("padding", listed.padding)]
        )
        self._alone = Phrases(listed.alone.items())
        self._staff = Phrases(listed.staff.items())
        self._backchannels = Phrases([(True, listed.backchannels)])
        self._unfinished = Phrases(listed.unfinished.items())

    def read(self, words: Sequence[Word]) -> Control | None:
        if self._asks_for_staff(words):
            return "call_staff"
        if alone := [found.meaning for found in self._alone.at(without_pauses(words), 0) if found.end == len(words)]:
            return alone[0]
        labels = set(self._whole_turn.label(words))
        return None if None in labels else next((name for name in self.listed.whole_turn if name in labels), None)

    def is_backchannel(self, words: Sequence[Word]) -> bool:
        return all(self._backchannels.label(words))

    def is_unfinished(self, text: str, words: Sequence[Word]) -> bool:
        if text.rstrip().endswith((",", "...", "…", "-")):
            return bool(words)
        # A recogniser ends every piece with a full stop, but writes a question mark only where it hears one.
        return bool(words) and words[-1].pause != "?" and self._unfinished.label(words)[-1] == "open"

    def _asks_for_staff(self, words: Sequence[Word]) -> bool:
        labels = self._staff.label(words)
        return any(
            found.meaning == "request" and not is_negated(words, labels, found.start, found.end)
            for found in self._staff.find(words)
        )


def is_negated(words: Sequence[Word], labels: Sequence[str | None], start: int, end: int) -> bool:
    """Whether a negation stands shortly before these words in their clause, or ends that clause soon after them."""
    for index in reversed(range(max(start - _NEGATION_REACH, 0), start)):
        if words[index].pause or labels[index] == "contrast":
            break
        if labels[index] == "negation":
            return True
    for index in range(end, min(end + _NEGATION_REACH, len(words))):
        if words[index - 1].pause:
            break
        if labels[index] == "negation" and (words[index].pause or index == len(words) - 1):
            return True
    return False
