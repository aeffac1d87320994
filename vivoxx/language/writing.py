"""Values as a caption shows them."""

import datetime as dt
from collections.abc import Sequence
from itertools import groupby
from typing import Literal

from babel import Locale
from babel.dates import format_date, format_time

from vivoxx.language.wordlists import WordList

_FEWEST_IN_A_PHONE_NUMBER = 7


class Formats(WordList):
    """Dates and times are CLDR patterns."""

    today: str
    tomorrow: str
    day: str
    on_day: str
    date: str
    first_of_month: str = "d"
    """Stands for `d` on the first day of a month."""
    time: str
    whole_hour: str
    through: str
    conjunctions: dict[Literal["and", "or"], str]
    digits_per_group: int


class Writer:
    def __init__(self, code: str, formats: Formats) -> None:
        self._locale = Locale.parse(code)
        self._formats = formats

    def day(self, day: dt.date, today: dt.date, *, with_preposition: bool) -> str:
        formats = self._formats
        near = {0: formats.today, 1: formats.tomorrow}.get((day - today).days)
        return near or self.patterned(day, formats.on_day if with_preposition else formats.day)

    def date(self, day: dt.date) -> str:
        return self.patterned(day, self._formats.date)

    def time(self, time: dt.time) -> str:
        pattern = self._formats.time if time.minute else self._formats.whole_hour
        written = format_time(time.replace(tzinfo=None), pattern, locale=self._locale)
        return written.replace("AM", "am").replace("PM", "pm")

    def weekdays(self, weekdays: Sequence[int]) -> str:
        names = self._locale.days["format"]["wide"]
        parts: list[str] = []
        for _, group in groupby(enumerate(sorted(set(weekdays))), key=lambda pair: pair[1] - pair[0]):
            run = [names[weekday] for _, weekday in group]
            parts += [self._formats.through.format(first=run[0], last=run[-1])] if len(run) > 2 else run
        return self.series(parts, "and")

    def series(self, items: Sequence[str], conjunction: Literal["and", "or"]) -> str:
        if len(items) < 2:
            return "".join(items)
        return f"{', '.join(items[:-1])} {self._formats.conjunctions[conjunction]} {items[-1]}"

    def digits(self, number: str) -> str:
        digits = [char for char in number if char.isdecimal()]
        size = self._formats.digits_per_group
        groups = [digits[start : start + size] for start in range(0, len(digits), size)]
        if len(groups) > 1 and len(groups[-1]) == 1:
            groups[-2:] = [groups[-2] + groups[-1]]
        written = " ".join(digits if len(digits) < _FEWEST_IN_A_PHONE_NUMBER else map("".join, groups))
        return f"+{written}" if number.startswith("+") else written

    def patterned(self, day: dt.date, pattern: str) -> str:
        if day.day == 1:
            pattern = pattern.replace("d MMMM", f"{self._formats.first_of_month} MMMM")
        return format_date(day, pattern, locale=self._locale)
