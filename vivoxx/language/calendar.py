"""The words of days and times: a language's lists, and the slots that their phrases may use."""

from collections.abc import Iterable, Mapping, Sequence
from string import Template
from typing import Annotated, Literal, get_args

from babel import Locale
from pydantic import BeforeValidator

from vivoxx.language.phrases import Slot
from vivoxx.language.typos import Typos
from vivoxx.language.wordlists import Listed, WordList
from vivoxx.language.words import Word, fold

DayFact = Literal[
    "days", "weeks", "months", "years", "is_past",  # Counted from today.
    "then_days", "then_weeks", "back_days", "back_weeks",  # Counted from another day: "a week on Tuesday".
    "more_days", "more_weeks",  # How long a span lasts.
    "which_week", "which_month", "third",  # 0 is this week; thirds are the start, the middle and the end.
    "nth", "nth_week", "whole_week",  # "The second Friday" (0 is the last), "the second week", "the week of the 5th".
    "weekday", "day", "month", "year", "century", "either_order",
]  # fmt: skip
ClockFact = Literal["hour", "minute", "minus", "twelve_from", "in_minutes", "in_hours"]
"""`twelve_from` is the first of the twelve hours within which a twelve-hour time lies."""
OtherFact = Literal["opens", "closes", "usual_hour", "same_time", "is_open"]
"""A part of the day opens and closes, and may stand for its `usual_hour`, as lunchtime does."""
Facts = dict[str, int]

DAY_FACTS = frozenset(get_args(DayFact))
CLOCK_FACTS = frozenset(get_args(ClockFact))
_ALL_FACTS = DAY_FACTS | CLOCK_FACTS | frozenset(get_args(OtherFact))

Marker = Literal[
    "nothing", "unread", "link", "or", "turn", "corrects", "existing", "excludes", "refuses",
    "after", "from", "between", "before", "until", "onwards", "suits",
]  # fmt: skip
Shift = Literal["earlier", "later", "other_day"]
Place = Literal["anywhere", "after_an_hour", "at_an_end", "when_asked"]
"""Where a phrase must stand to count."""

_LATEST_YEAR = 2099
_COUNTED = (
    "days", "weeks", "months", "years", "in_minutes", "in_hours",
    "then_days", "then_weeks", "back_days", "back_weeks", "more_days", "more_weeks",
)  # fmt: skip


def _parse_facts(text: str) -> tuple[tuple[str, str], ...]:
    pairs = () if text == "as said" else tuple(pair.partition("=")[::2] for pair in text.split())
    if unknown := {name for name, _ in pairs} - _ALL_FACTS:
        raise ValueError(f"{', '.join(unknown)} is none of {', '.join(sorted(_ALL_FACTS))}")
    return pairs


FactLists = dict[Annotated[tuple[tuple[str, int], ...], BeforeValidator(_parse_facts)], Listed]
"""Phrases by what they state beyond their slots, as in `days=1`."""


class CalendarWords(WordList):
    names: dict[Literal["weekday", "short_weekday", "month", "noon", "fraction", "count"], dict[int, Listed]]
    """Single words that fill a slot. Babel supplies the full names of weekdays and months.
    A short weekday is also another word, as "Fr." is."""
    parts: dict[str, str]
    """What `$name` stands for in the phrases of markers, days and times."""
    markers: dict[Marker, Listed]
    anywhere: FactLists
    after_an_hour: FactLists
    at_an_end: FactLists
    when_asked: FactLists
    may_follow: Listed
    abbreviations: Listed
    shifts: dict[Shift | Literal["nothing"], Listed]
    birthdays: FactLists
    birth_years: Listed
    whole_birth_dates: Listed
    unfinished_birth_dates: Listed


class Calendar:
    def __init__(self, code: str, listed: CalendarWords) -> None:
        self.listed = listed
        names: dict[str, Facts] = {
            kind: {fold(name): value for value, names in by_value.items() for name in names}
            for kind, by_value in listed.names.items()
        }
        locale = Locale.parse(code)
        self._weekdays = {fold(name): value for value, name in locale.days["format"]["wide"].items()}
        self.months = {fold(name): value for value, name in locale.months["format"]["wide"].items()}
        self._short_names = {*names["weekday"], *names["short_weekday"], *names["month"]}
        self._short_names.update(map(fold, listed.abbreviations))
        self._typos = Typos([*self._weekdays, *self.months])
        self._month = self._named(self.months | names["month"])
        self._slots = _slots(self._named(self._weekdays | names["weekday"]), self._month, names)
        self.slots = {name: slot for name, (_, slot) in self._slots.items()}

    def written_out(self, phrases: Iterable[str]) -> list[str]:
        return [Template(phrase).safe_substitute(self.listed.parts) for phrase in phrases]

    def is_date_like(self, word: Word) -> bool:
        return (word.number is not None and word.number <= _LATEST_YEAR) or self._month(word) is not None

    def facts(self, values: Mapping[str, int]) -> Facts:
        facts = {self._slots[slot][0]: value for slot, value in values.items()}
        facts.pop("skipped", None)
        if "hhmm" in facts:
            facts["hour"], facts["minute"] = divmod(facts.pop("hhmm"), 100)
        if "yyyymmdd" in facts:
            facts["year"], month_and_day = divmod(facts.pop("yyyymmdd"), 10_000)
            facts["month"], facts["day"] = divmod(month_and_day, 100)
        return facts

    def tidy(self, words: Sequence[Word]) -> list[Word]:
        """Parts "Montagmorgen", and takes the dot of "Oct. 5" or "Dr. Patel" for no pause."""
        tidied = []
        for word in words:
            weekday = next((name for name in self._weekdays if word.text.startswith(name)), "")
            if weekday and len(word.text) > len(weekday) + 1:
                tidied += [Word(weekday, word.written, word.start), word._replace(text=word.text[len(weekday) :])]
            else:
                tidied.append(word._replace(pause="") if word.text in self._short_names else word)
        return [
            word._replace(pause="") if word.pause == "." and self._is_dotted_date(tidied[index : index + 3]) else word
            for index, word in enumerate(tidied)
        ]

    def _is_dotted_date(self, words: Sequence[Word]) -> bool:
        """As in "16. Nov. 2016" and "October. 2", but not "At 3. May I ask"."""
        pair, following = words[:2], words[2:]
        has_ended = not following or pair[1].pause or _year(following[0])
        return bool(has_ended) and any(map(self._month, pair)) and any(word.is_digits and _day(word) for word in pair)

    def _named(self, values: Facts) -> Slot:
        return lambda word: values.get(word.text if word.text in values else self._typos.mend(word.text))


def _slots(weekday: Slot, month: Slot, names: Mapping[str, Facts]) -> dict[str, tuple[str, Slot]]:
    """Each slot's name, the fact that it fills, and the words that fit it."""
    counts, fractions, count = names["count"], names["fraction"], _cardinal(1, 400)
    return {unit: (unit, lambda word: counts.get(word.text) or count(word)) for unit in _COUNTED} | {
        "weekday": ("weekday", weekday),
        "short_weekday": ("weekday", lambda word: names["short_weekday"].get(word.text)),
        "month": ("month", month),
        "mm": ("month", _cardinal(1, 12)),
        "nth_month": ("month", _ordinal(12)),
        "day": ("day", _day),
        "nth_day": ("day", _ordinal(31)),
        "late_day": ("day", _cardinal(13, 31)),
        "nth": ("nth", _ordinal(5)),
        "nth_week": ("nth_week", _ordinal(5)),
        "year": ("year", _year),
        "yyyymmdd": ("yyyymmdd", _compact_date),
        "yy": ("year", lambda word: _cardinal(0 if word.is_digits and len(word.text) == 2 else 10, 99)(word)),
        "late_yy": ("year", _cardinal(25, 99)),
        "y": ("year", _cardinal(0, 9)),
        "century": ("century", _cardinal(19, 20)),
        "spelled_century": ("century", lambda word: None if word.is_digits else _cardinal(19, 20)(word)),
        "hour": ("hour", _cardinal(0, 24)),
        "skipped": ("skipped", _cardinal(0, 59)),
        "noon": ("hour", lambda word: names["noon"].get(word.text)),
        "hhmm": ("hhmm", _hours_and_minutes),
        "minute": ("minute", _cardinal(0, 59)),
        "tens": ("minute", lambda word: _cardinal(0 if word.text.startswith("0") else 10, 59)(word)),
        "minus": ("minus", _cardinal(1, 59)),
        "part_hour": ("in_minutes", lambda word: fractions.get(word.text)),
        "round_minute": ("minute", lambda word: fractions.get(word.text) or _round_minutes(word)),
        "round_minus": ("minus", lambda word: fractions.get(word.text) or _round_minutes(word)),
    }


def _cardinal(low: int, high: int) -> Slot:
    return lambda word: word.cardinal if word.cardinal is not None and low <= word.cardinal <= high else None


def _ordinal(high: int) -> Slot:
    return lambda word: word.ordinal if word.ordinal and word.ordinal <= high else None


def _day(word: Word) -> int | None:
    return word.number if word.number and word.number <= 31 else None


def _year(word: Word) -> int | None:
    return _cardinal(1900, _LATEST_YEAR)(word)


def _compact_date(word: Word) -> int | None:
    value = _cardinal(1900_01_01, 2099_12_31)(word)
    return value if value and 1 <= value // 100 % 100 <= 12 else None


def _round_minutes(word: Word) -> int | None:
    return word.cardinal if word.cardinal in (5, 10, 15, 20, 25, 30) else None


def _hours_and_minutes(word: Word) -> int | None:
    value = _cardinal(100, 2359)(word)
    return value if value and word.is_digits and value % 100 < 60 else None
