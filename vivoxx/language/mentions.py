"""Finding the days and times in a turn, and whether the caller wants each of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from vivoxx.language.calendar import DAY_FACTS, Calendar, Facts, Marker
from vivoxx.language.numbers import Numbers
from vivoxx.language.phrases import Found, Phrases
from vivoxx.language.words import Word

Stance = Literal["wanted", "existing", "refused"]
Edge = Literal["at", "after", "from", "before", "until"]

_BOUNDS: dict[Marker | None, Edge] = {
    "after": "after", "from": "from", "between": "from", "before": "before", "until": "until",
}  # fmt: skip
_OPPOSITES: dict[Edge, Edge] = {"after": "until", "from": "before", "before": "from", "until": "from"}
_STANCES: dict[Marker | None, Stance] = {"existing": "existing", "excludes": "refused"}
_CLAUSE_BREAKS = ("turn", "corrects")
_LONGEST_RUN = 3  # Mentions, as in "Tuesday the fifth at ten".
_LONGEST_AFTERTHOUGHT = 5  # Words, as in "Tuesday, I can't".


class _Rule(NamedTuple):
    place: Literal["anywhere", "after_an_hour", "at_an_end", "when_asked"]
    facts: Facts


@dataclass(slots=True)
class Mention:
    facts: Facts
    start: int
    end: int
    stance: Stance = "wanted"
    edge: Edge = "at"
    is_correction: bool = False
    is_alternative: bool = False

    @property
    def is_day(self) -> bool:
        return not DAY_FACTS.isdisjoint(self.facts)


_Item = Mention | Marker | None
"""None stands for any other word, and "turn" also for a pause."""


class Mentions:
    def __init__(self, calendar: Calendar, numbers: Numbers) -> None:
        listed = calendar.listed
        self._calendar = calendar
        self._numbers = numbers
        self._may_follow = Phrases([(True, listed.may_follow)])
        rules: list[tuple[Marker | _Rule, Sequence[str]]] = list(listed.markers.items())
        for place in ("anywhere", "after_an_hour", "at_an_end", "when_asked"):
            rules += [(_Rule(place, dict(facts)), phrases) for facts, phrases in getattr(listed, place).items()]
        self._phrases = Phrases(rules, calendar.slots)

    def find(self, words: Sequence[Word], *, expected: bool) -> list[Mention]:
        items = self._scan(words, expected)
        _mark_by_what_precedes(items)
        _mark_refusals(items)
        mentions = _mentions_in(items)
        for mention in mentions:
            if mention.stance == "refused" and mention.edge != "at":  # "Not before ten" is a wish.
                mention.stance, mention.edge = "wanted", _OPPOSITES[mention.edge]
        return mentions

    def _scan(self, words: Sequence[Word], expected: bool) -> list[_Item]:
        candidates = [self._phrases.at(words, start) for start in range(len(words))]
        items: list[_Item] = []
        index = 0
        while index < len(words):
            last = items[-1] if items else "turn"
            fitting = (found for found in candidates[index] if self._fits(found, words, candidates, last, expected))
            found = next(fitting, None)
            index = found.end if found else index + 1
            if found and isinstance(found.meaning, _Rule):
                _add_mention(items, self._mention(found, found.meaning, words))
            elif not found or found.meaning == "nothing":
                items.append(None)
            elif isinstance(found.meaning, str) and found.meaning != "link":
                items.append(found.meaning)
            if words[index - 1].pause:
                items.append("turn")
        return items

    def _mention(self, found: Found[Marker | _Rule], rule: _Rule, words: Sequence[Word]) -> Mention:
        facts = rule.facts | self._calendar.facts(found.values)
        written_hour = f"0{facts.get('hour')}"
        if any(word.text == written_hour for word in words[found.start : found.end]):  # "06:30" is in the morning.
            facts.setdefault("twelve_from", 0)
        return Mention(facts, found.start, found.end)

    def _fits(
        self,
        found: Found[Marker | _Rule],
        words: Sequence[Word],
        candidates: Sequence[Sequence[Found[Marker | _Rule]]],
        last: _Item,
        expected: bool,
    ) -> bool:
        if not isinstance(found.meaning, _Rule) or found.meaning.place == "anywhere":
            return True
        if found.meaning.place == "after_an_hour":
            return isinstance(last, Mention) and "hour" in last.facts
        inside = (other for start in range(found.start + 1, found.end) for other in candidates[start])
        if any(other.end > found.end for other in inside):
            return False
        final = words[found.end - 1]
        has_ended = found.end == len(words) or bool(final.pause)
        following = [] if has_ended else [other.meaning for other in candidates[found.end]]
        precedes_mention = any(isinstance(meaning, _Rule) and meaning.place != "when_asked" for meaning in following)
        has_full_stop = final.ordinal is not None and final.cardinal is not None and "hour" in found.values
        is_closed = any(isinstance(meaning, str) and meaning != "nothing" for meaning in following)
        if not (has_ended or precedes_mention or has_full_stop or is_closed or self._may_follow.at(words, found.end)):
            return False  # It counts or ranks something else: "the second floor".
        if found.meaning.place == "at_an_end" or (isinstance(last, str) and last in _BOUNDS):
            return True
        if self._numbers.is_article(final):
            return expected and len(words) == 1
        return expected or precedes_mention or isinstance(last, Mention)


def _add_mention(items: list[_Item], mention: Mention) -> None:
    last = items[-1] if items else None
    if isinstance(last, Mention) and "hour" in last.facts and _only_places_an_hour(mention):
        last.facts |= mention.facts
        last.end = mention.end
        return
    if last == "turn" and "day" in mention.facts and any("weekday" in m.facts for m in _mentions_in(items[-2:])):
        items.pop()  # "Tuesday, 5 January" is one day.
    items.append(mention)


def _only_places_an_hour(mention: Mention) -> bool:
    return "twelve_from" in mention.facts and "hour" not in mention.facts


def _mark_by_what_precedes(items: Sequence[_Item]) -> None:
    """A marker governs the run of mentions after it, until something is stated a second time."""
    stance: Stance = "wanted"
    run: list[Mention] = []
    marker: Marker | None = None
    is_correction = is_between = False
    for item in items:
        if not isinstance(item, Mention):
            marker = item
            is_correction |= item == "corrects"
            is_between |= item == "between"
            if item in ("onwards", "suits"):
                _mark_as_wanted(run, onwards=item == "onwards")
            if item != "or" and item not in _BOUNDS:
                stance, run = _STANCES.get(item, "wanted"), []
            continue
        item.edge = _BOUNDS.get(marker, "at")
        item.is_alternative = bool(run) and (marker == "or" or run[-1].is_alternative)
        repeated = next((earlier for earlier in run[-_LONGEST_RUN:] if _state_the_same(earlier, item)), None)
        if repeated and (is_between or item.edge == "until") and repeated.edge in ("at", "from"):
            repeated.stance, repeated.edge, item.edge, is_between = "wanted", "from", "until", False
        if repeated and not item.is_alternative:
            stance, run = "wanted", []
        if run and item.edge == "at" and item.is_day and run[-1].is_day:  # "After Tuesday the fifth".
            item.edge = run[-1].edge
        item.stance, item.is_correction = stance, is_correction
        run.append(item)
        marker, is_correction = None, False


def _mark_as_wanted(run: Sequence[Mention], *, onwards: bool) -> None:
    """In "from two onwards", only the last word shows that two is not the time to move from."""
    for mention in run:
        if mention.stance == "existing":
            mention.stance = "wanted"
        if onwards and mention.is_day == run[-1].is_day:
            mention.edge = "from"


def _state_the_same(earlier: Mention, later: Mention) -> bool:
    def kinds(mention: Mention) -> set[str]:
        return {"weekday" if fact == "days" else fact for fact in mention.facts} & {"weekday", "day", "hour", "opens"}

    return bool(kinds(earlier) & kinds(later))


def _mark_refusals(items: Sequence[_Item]) -> None:
    """A refusal governs the mentions after it in its clause or, if there are none, those before it."""
    previous: list[Mention] = []
    for clause in (list(group) for is_break, group in groupby(items, _CLAUSE_BREAKS.__contains__) if not is_break):
        mentions = _mentions_in(clause)
        governed = []
        if "refuses" in clause:
            is_afterthought = clause[-1] == "refuses" and len(clause) <= _LONGEST_AFTERTHOUGHT
            after = _mentions_in(clause[clause.index("refuses") :])
            governed = after or mentions or (previous if is_afterthought else [])
        elif (
            previous and previous[-1].stance == "refused" and clause[1:2] == ["or"] and len(mentions) == len(clause) - 1
        ):
            governed = mentions  # The rest of "I can't do Tuesday, Wednesday or Thursday".
        for mention in governed:
            if mention.stance == "wanted":
                mention.stance = "refused"
        previous = mentions


def _mentions_in(items: Sequence[_Item]) -> list[Mention]:
    return [item for item in items if isinstance(item, Mention)]
