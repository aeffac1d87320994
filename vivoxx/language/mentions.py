"""Finding the days and times in a turn."""

from collections.abc import Sequence
from typing import NamedTuple, get_args

from vivoxx.language.calendar import Calendar, Facts, Marker, Place
from vivoxx.language.numbers import Numbers
from vivoxx.language.phrases import Found, Phrases
from vivoxx.language.stances import BOUNDS, Item, Mention, marked_mentions
from vivoxx.language.words import Word


class _Rule(NamedTuple):
    place: Place
    facts: Facts


_Candidate = Found[Marker | _Rule]


class _Turn(NamedTuple):
    words: Sequence[Word]
    candidates: Sequence[Sequence[_Candidate]]
    """For each word, the phrases that begin there."""
    expected: bool

    def ends_clause(self, found: _Candidate) -> bool:
        return found.end == len(self.words) or bool(self.words[found.end - 1].pause)

    def cuts_into_another(self, found: _Candidate) -> bool:
        inside = self.candidates[found.start + 1 : found.end]
        return any(other.end > found.end for others in inside for other in others)

    def meanings_after(self, found: _Candidate) -> list[Marker | _Rule]:
        return [] if self.ends_clause(found) else [other.meaning for other in self.candidates[found.end]]

    def precedes_mention(self, found: _Candidate) -> bool:
        return any(isinstance(other, _Rule) and other.place != "when_asked" for other in self.meanings_after(found))


class Mentions:
    def __init__(self, calendar: Calendar, numbers: Numbers) -> None:
        listed = calendar.listed
        self._calendar = calendar
        self._numbers = numbers
        self._may_follow = Phrases([(True, listed.may_follow)])
        lists: list[tuple[Marker | _Rule, Sequence[str]]] = list(listed.markers.items())
        for place in get_args(Place):
            lists += [(_Rule(place, dict(facts)), phrases) for facts, phrases in getattr(listed, place).items()]
        written_out = [(meaning, calendar.written_out(phrases)) for meaning, phrases in lists]
        self._phrases = Phrases(written_out, calendar.slots)

    def find(self, words: Sequence[Word], *, expected: bool) -> list[Mention]:
        turn = _Turn(words, [self._phrases.at(words, start) for start in range(len(words))], expected)
        items: list[Item] = []
        index = 0
        while index < len(words):
            last = items[-1] if items else "turn"
            found = next((found for found in turn.candidates[index] if self._fits(found, turn, last)), None)
            if found is None:
                items.append("unread" if self._is_date_like(words[index]) else None)
            elif isinstance(found.meaning, _Rule):
                _add_mention(items, self._mention(found, found.meaning, words))
            elif found.meaning != "link":
                items.append(None if found.meaning == "nothing" else found.meaning)
            index = found.end if found else index + 1
            if words[index - 1].pause:
                items.append("turn")
        return marked_mentions(items)

    def _is_date_like(self, word: Word) -> bool:
        return self._calendar.is_date_like(word) and not self._numbers.is_article(word)

    def _mention(self, found: _Candidate, rule: _Rule, words: Sequence[Word]) -> Mention:
        facts = rule.facts | self._calendar.facts(found.values)
        written_hour = f"0{facts.get('hour')}"
        if any(word.text == written_hour for word in words[found.start : found.end]):  # "06:30" is in the morning.
            facts.setdefault("twelve_from", 0)
        return Mention(facts, found.start, found.end)

    def _fits(self, found: _Candidate, turn: _Turn, last: Item) -> bool:
        if not isinstance(found.meaning, _Rule) or found.meaning.place == "anywhere":
            return True
        if found.meaning.place == "after_an_hour":
            return isinstance(last, Mention) and "hour" in last.facts
        if turn.cuts_into_another(found) or not self._is_at_an_end(found, turn):
            return False
        if found.meaning.place == "at_an_end" or last in BOUNDS:
            return True
        if self._numbers.is_article(turn.words[found.end - 1]):
            return turn.expected and len(turn.words) == 1
        return turn.expected or turn.precedes_mention(found) or isinstance(last, Mention)

    def _is_at_an_end(self, found: _Candidate, turn: _Turn) -> bool:
        """Otherwise its number counts or ranks something else: "the second floor"."""
        final = turn.words[found.end - 1]
        has_full_stop = final.ordinal is not None and final.cardinal is not None and "hour" in found.values
        precedes_marker = any(isinstance(other, str) and other != "nothing" for other in turn.meanings_after(found))
        return (
            turn.ends_clause(found)
            or has_full_stop
            or precedes_marker
            or turn.precedes_mention(found)
            or bool(self._may_follow.at(turn.words, found.end))
        )


def _add_mention(items: list[Item], mention: Mention) -> None:
    match items[-2:]:
        case [*_, Mention() as last] if "hour" in last.facts and _only_places_an_hour(mention):
            last.facts |= mention.facts
            last.end = mention.end
        case [Mention() as last, "turn"] if "weekday" in last.facts and "day" in mention.facts:
            items[-1] = mention  # "Tuesday, 5 January" is one day.
        case _:
            items.append(mention)


def _only_places_an_hour(mention: Mention) -> bool:
    return "twelve_from" in mention.facts and "hour" not in mention.facts
