"""Finding listed phrases among words.

A phrase may hold `(one|of these)`, `[one|or none]` and `<slot>`. Brackets do not nest, and no phrase spans a pause.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from vivoxx.language.words import Word, fold

Meaning = TypeVar("Meaning")
Slot = Callable[[Word], int | None]
"""The value of a word that fits."""

_GROUP = re.compile(r"([(\[][^()\[\]]*[)\]])")
_STEP = re.compile(r"(<\w+>|[:./+])")
_JOINERS = str.maketrans("", "", "'-")


@dataclass(frozen=True, slots=True)
class Found(Generic[Meaning]):
    meaning: Meaning
    start: int
    end: int
    values: Mapping[str, int]


@dataclass(slots=True)
class _Node:
    by_word: dict[str, list["_Node"]] = field(default_factory=dict)
    by_slot: dict[str, list["_Node"]] = field(default_factory=dict)
    rank: int | None = None
    """Where a phrase ends: the place of its meaning in the list."""

    def link(self, step: str, node: "_Node") -> None:
        edges = self.by_slot if step.startswith("<") else self.by_word
        edges.setdefault(step.strip("<>"), []).append(node)


class _Path(NamedTuple):
    node: _Node
    values: dict[str, int]


class Phrases(Generic[Meaning]):
    """Of phrases that begin at the same word the longest wins, and then the one listed first."""

    def __init__(self, lists: Iterable[tuple[Meaning, Iterable[str]]], slots: Mapping[str, Slot] | None = None) -> None:
        self._root = _Node()
        self._slots = slots or {}
        self._meanings: list[Meaning] = []
        for meaning, phrases in lists:
            for phrase in phrases:
                self._add(phrase, rank=len(self._meanings))
            self._meanings.append(meaning)

    def at(self, words: Sequence[Word], start: int) -> list[Found[Meaning]]:
        """Every phrase that begins at this word, best first."""
        ends: list[tuple[int, int, dict[str, int]]] = []
        paths = [_Path(self._root, {})]
        for index in range(start, len(words)):
            paths = self._follow(paths, words[index])
            ends += [(index + 1, node.rank, values) for node, values in paths if node.rank is not None]
            if not paths or words[index].pause:
                break
        ends.sort(key=lambda end: (-end[0], end[1]))
        return [Found(self._meanings[rank], start, end, values) for end, rank, values in ends]

    def find(self, words: Sequence[Word]) -> list[Found[Meaning]]:
        """The best phrases from left to right, none overlapping."""
        found: list[Found[Meaning]] = []
        for start in range(len(words)):
            if not found or found[-1].end <= start:
                found += self.at(words, start)[:1]
        return found

    def label(self, words: Sequence[Word]) -> list[Meaning | None]:
        """For each word, the meaning of the phrase that it is part of."""
        labels: list[Meaning | None] = [None] * len(words)
        for found in self.find(words):
            labels[found.start : found.end] = [found.meaning] * (found.end - found.start)
        return labels

    def _follow(self, paths: list[_Path], word: Word) -> list[_Path]:
        onward = []
        for node, values in paths:
            onward += [_Path(child, values) for child in node.by_word.get(word.text, ())]
            for slot, children in node.by_slot.items():
                if (value := self._slots[slot](word)) is not None:
                    onward += [_Path(child, values | {slot: value}) for child in children]
        return onward

    def _add(self, phrase: str, rank: int) -> None:
        tails = [self._root]
        for part in filter(str.strip, _GROUP.split(phrase)):
            choices = part[1:-1].split("|") if _GROUP.fullmatch(part) else [part]
            end = _Node()
            # People type "dont" and "rendezvous".
            for choice in dict.fromkeys([*choices, *(choice.translate(_JOINERS) for choice in choices)]):
                first, *rest = self._steps(choice, phrase)
                node = end
                for step in reversed(rest):
                    node, following = _Node(), node
                    node.link(step, following)
                for tail in tails:
                    tail.link(first, node)
            tails = [*tails, end] if part.startswith("[") else [end]
        for tail in tails:
            tail.rank = rank

    def _steps(self, choice: str, phrase: str) -> list[str]:
        pieces = _STEP.split(choice)
        steps = [step for piece in pieces for step in ([piece] if _STEP.fullmatch(piece) else fold(piece).split())]
        has_unknown_slot = any(step.startswith("<") and step[1:-1] not in self._slots for step in steps)
        if not steps or has_unknown_slot or re.search(r"[()\[\]|$]", choice):
            raise ValueError(f"'{phrase}' has an empty choice, an unknown slot or part, or an open or nested bracket")
        return steps
