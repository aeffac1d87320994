"""Which of some options a caller means."""

import datetime as dt
from collections.abc import Sequence
from typing import Literal

from sse_contract.tools import Option
from vivoxx.language.controls import is_negated
from vivoxx.language.mentions import Mention, Mentions
from vivoxx.language.names import Names
from vivoxx.language.numbers import Numbers
from vivoxx.language.phrases import Phrases
from vivoxx.language.sounds import sounds_alike
from vivoxx.language.wishes import Wish
from vivoxx.language.wordlists import Listed, WordList
from vivoxx.language.words import Word, split_words

Role = Literal[
    "nothing", "first", "second", "middle", "last", "numbered", "any", "negation", "contrast", "with", "padding"
]

_SOUNDS_THE_SAME = 0.85
_SHORTEST_BY_SOUND = 4  # Letters.


class ChoiceWords(WordList):
    roles: dict[Role, Listed]


class Choices:
    def __init__(self, listed: ChoiceWords, numbers: Numbers, mentions: Mentions, names: Names) -> None:
        self._numbers = numbers
        self._mentions = mentions
        self._names = names
        self._roles = Phrases(listed.roles.items(), {"number": lambda word: word.number})

    def pick(self, words: Sequence[Word], options: Sequence[Option], now: dt.datetime, expected: bool) -> Option | None:
        roles = self._roles.label(words)
        named, ruled_out = self._by_name(words, roles, options, expected)
        if not expected:
            return named[0] if len(named) == 1 else None
        left = named or [option for option in options if option not in ruled_out]
        mentions = self._mentions.find(words, expected=True)
        position = self._position(words, roles, mentions, left)
        stated = [
            m for m in mentions if m.facts.keys() - {"is_open"} and not (position and m.start <= position[0] < m.end)
        ]
        if stated and any(option.start for option in left):
            left = _by_time(stated, left, now)
        elif not (named or position):
            return left[0] if left and "any" in roles and "negation" not in roles else None
        if position and len(left) > 1 or position and not (named or stated):
            return left[position[1]] if -len(left) <= position[1] < len(left) else None
        return left[0] if len(left) == 1 else None

    def _by_name(
        self, words: Sequence[Word], roles: Sequence[Role | None], options: Sequence[Option], expected: bool
    ) -> tuple[list[Option], list[Option]]:
        """The options named best, and those named only to be ruled out."""
        titles = self._names.titles(words)
        introduced = [bool(index) and (titles[index - 1] or roles[index - 1] == "with") for index in range(len(words))]
        scored: list[tuple[float, int, int, Option]] = []
        for option in options:
            names, is_person = self._names_of(option)
            for start, word in enumerate(words):
                if titles[start] or (is_person and not expected and not introduced[start]):
                    continue
                by_sound = is_person and (introduced[start] or roles[start] is None) and word.number is None
                for name in names:
                    if score := _likeness(name, words[start : start + len(name)], by_sound):
                        scored.append((score, start, start + len(name), option))
        ruled_out = [option for _, start, end, option in scored if is_negated(words, roles, start, end)]
        scored = [entry for entry in scored if entry[3] not in ruled_out]
        # Within "blood test", the option called "test" is not named.
        best_at = [
            max((score for score, start, end, _ in scored if start <= i < end), default=0) for i in range(len(words))
        ]
        best = [option for score, start, end, option in scored if score >= max(best_at[start:end])]
        return [option for option in options if option in best], ruled_out

    def _names_of(self, option: Option) -> tuple[set[tuple[str, ...]], bool]:
        names: set[tuple[str, ...]] = set()
        is_person = option.start is not None
        for written in (option.label, *option.aliases):
            words = self._numbers.join(split_words(written))
            titles = self._names.titles(words)
            name = tuple(word.text for word, is_title in zip(words, titles, strict=True) if not is_title)
            if titles[:1] == [True] and name:
                is_person = True
                names |= {name[:1], name[-1:]}
            names.add(name if titles[:1] == [True] else tuple(word.text for word in words))
        return names - {()}, is_person

    def _position(
        self,
        words: Sequence[Word],
        roles: Sequence[Role | None],
        mentions: Sequence[Mention],
        options: Sequence[Option],
    ) -> tuple[int, int] | None:
        """The word that gives a place in the list, and that place."""
        days = {option.start.day for option in options if option.start}
        places: dict[Role | None, int] = {"first": 0, "second": 1, "last": -1} | (
            {"middle": 1} if len(options) == 3 else {}
        )
        found = None
        for index, (word, role) in enumerate(zip(words, roles, strict=True)):
            stated = next((m.facts.keys() - {"is_open"} for m in mentions if m.start <= index < m.end), set())
            place = places.get(role)
            if role == "numbered" and word.number:
                place = word.number - 1
            elif role in ("nothing", *places) or stated - {"day", "hour"}:
                place = None if stated else place
            elif word.ordinal and "hour" not in stated and word.ordinal <= len(options):
                is_a_date = bool(stated) and (len(mentions) > 1 or (word.ordinal in days and len(days) > 1))
                place = None if is_a_date else word.ordinal - 1
            elif (
                word.cardinal
                and not days
                and all(other is word or r == "padding" for other, r in zip(words, roles, strict=True))
            ):
                place = word.cardinal - 1
            if place is not None and not is_negated(words, roles, index, index + 1):
                found = index, place
        return found


def _likeness(name: Sequence[str], heard: Sequence[Word], by_sound: bool) -> float:
    """Higher for a longer name and for a closer match; 0 for none."""
    if len(heard) < len(name):
        return 0
    said, listed = "".join(word.text for word in heard), "".join(name)
    if said == listed or heard[0].text == listed:
        return len(listed) + 1
    if min(len(said), len(listed)) < _SHORTEST_BY_SOUND:
        return 0
    if not by_sound:  # A plural, or another ending.
        return len(listed) if said.startswith(listed) and len(said) <= len(listed) + 2 else 0
    alike = sounds_alike(said, listed)
    return alike if alike >= _SOUNDS_THE_SAME else 0


def _by_time(mentions: Sequence[Mention], options: Sequence[Option], now: dt.datetime) -> list[Option]:
    # "Move my Tuesday appointment to Friday" chooses Tuesday's.
    meant = [m for m in mentions if m.stance == "existing"] or [m for m in mentions if m.stance == "wanted"]
    wish = Wish.of(meant)
    return [option for option in options if option.start and _fits(wish, option.start, now)]


def _fits(wish: Wish, start: dt.datetime, now: dt.datetime) -> bool:
    when = wish.when(now)
    day = wish.days.get("at", {})
    if day and day.keys() <= {"weekday", "day"}:  # Any Tuesday on offer, not only the next.
        if (day.get("weekday", start.weekday()), day.get("day", start.day)) != (start.weekday(), start.day):
            return False
        when = Wish(clocks=wish.clocks, rest=wish.rest | {"is_open": 1}).when(now)
    if when is None or (when.date and not when.date <= start.date() <= (when.last_date or when.date)):
        return False
    time = start.time()
    if when.time:
        return time == when.time
    return not when.same_time and (when.not_before or time) <= time and (not when.not_after or time < when.not_after)
