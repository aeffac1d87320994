"""Columns of dates. Which of day and month comes first is settled by the whole column, or else asked."""

import datetime as dt
import re
from contextlib import suppress
from typing import NamedTuple, get_args

from sse_contract.imports import DateOrder, Field, Options
from vivoxx.clinic.imports.files.findings import BadCell
from vivoxx.clinic.imports.files.table import MAX_CELL_LENGTH, Table
from vivoxx.clinic.imports.files.times import read_clock, split_moment
from vivoxx.clinic.imports.files.vocabulary import months, weekdays, words
from vivoxx.language import fold

ORDERS: tuple[DateOrder, ...] = get_args(DateOrder)
EXCEL_EPOCH = dt.date(1899, 12, 30)
FIRST_YEAR, LAST_YEAR = 1900, 2199
OLDEST_AGE = 115
SERIAL = re.compile(r"(\d{4,5})(?:[.,]\d+)?")
PART = re.compile(r"\d+|[^\W\d]+")
IN_WORDS = re.compile(r"[^\W\d]{3}[.,]* +\d")
"""As a person types a date, and no spreadsheet converts one."""
NO_DATE = "is no date that exists, or lacks its day, month or year. Write it like 1985-03-14."


class Written(NamedTuple):
    day: dt.date
    has_century: bool
    """Without one, `day` is in the 2000s."""

    def in_words(self) -> str:
        return f"{self.day:%-d %B %Y}" if self.has_century else f"{self.day:%-d %B ’%y}"


Readings = dict[DateOrder, Written]


class Dates:
    def __init__(self, table: Table, options: Options, now: dt.datetime) -> None:
        """All of `table` settles the order, whichever of its rows are then read. `now` is on the clinic's clock."""
        self._table, self._options, self._now = table, options, now
        fields: list[Field] = [field for field in ("birth_date", "date") if field in table.cells]
        self._readings = {field: _read_all(table.cells[field]) for field in fields}
        self._orders = {field: _likeliest_orders(readings) for field, readings in self._readings.items()}

    def of_births(self, rows: Table, *, is_needed: bool) -> list[dt.date | None]:
        order = self._settle("birth_date")

        def birth(text: str) -> dt.date:
            day, has_century = self._written("birth_date", text, order)
            day = self._local_midnight(day, text) if has_century else self._in_its_century(day, text)
            if day > self._now.date():
                raise BadCell("lies in the future. Check its year.")
            return day

        return rows.read("birth_date", birth, is_needed=is_needed)

    def of_appointments(self, rows: Table) -> list[dt.date | None]:
        order = self._settle("date")
        return rows.read("date", lambda text: self._written("date", text, order).day, is_needed=True)

    def of_ends(self, rows: Table) -> list[dt.date | None]:
        """Where the end has a date before its time."""
        order = self._settle("date")

        def day_in(text: str) -> dt.date | None:
            day, time = split_moment(text)
            written = _readings(day).get(order) if time else None
            return written.day if written else None

        return rows.read("end", day_in)

    def _written(self, field: Field, text: str, order: DateOrder) -> Written:
        readings = self._readings[field][text]
        if order not in readings:
            raise BadCell(f"cannot be read {order}, this column's order. Mend it." if readings else NO_DATE)
        return readings[order]

    def _settle(self, field: Field) -> DateOrder:
        """While the question is open, any order that fits, so that the other faults are found too."""
        readings, orders = self._readings.get(field, {}), self._orders.get(field, ORDERS)
        self._check_not_half_converted(field, readings)
        for other in self._orders.values():  # One day's appointments say nothing by themselves, but their births do.
            orders = tuple(order for order in orders if order in other) or orders
        torn = (text for text, found in readings.items() if len({found.get(order) for order in orders}) > 1)
        if example := next(torn, None):
            choices = {str(o): readings[example][o].in_words() for o in orders if o in readings[example]}
            question = f"No date settles the order of day and month. Line {self._table.line_of(field, example)} has"
            self._table.findings.ask(
                "date_order", f"{question} {example}: which is it?", choices, self._options.date_order
            )
        return self._options.date_order or orders[0]

    def _check_not_half_converted(self, field: Field, readings: dict[str, Readings]) -> None:
        """A spreadsheet set to another country swaps every date that it can, and leaves the rest as text."""
        converted = (found for text, found in readings.items() if not IN_WORDS.search(text))
        fixed = [found["day-first"].day for found in converted if _is_fixed(found)]
        loose = [found for found in readings.values() if found and not _is_fixed(found)]
        is_split_at_twelve = all(day.day <= 12 for day in fixed) and all(len(found) == 1 for found in loose)
        if loose and is_split_at_twelve and any(day.day != day.month for day in fixed):
            cause = "has days up to the 12th as dates and later ones as text, so a spreadsheet may have swapped day"
            heading = self._table.header.columns[field]
            self._table.findings.fault(None, f"“{heading}” {cause} and month. Import the export as it first was.")

    def _in_its_century(self, day: dt.date, text: str) -> dt.date:
        if day.year == 2000:  # Nobody born in 1900 is alive, and that year had no 29 February.
            return day
        earlier = day.replace(year=day.year - 100)
        if day > self._now.date():
            return earlier
        if self._now.year - earlier.year > OLDEST_AGE:
            return day
        findings = self._table.findings
        if not any(question.option == "century" for question in findings.questions):
            line = self._table.line_of("birth_date", text)
            question = f"Line {line} has {text}. Were such patients born in {earlier.year} or {day.year}?"
            choices = {"1900": "All in the 1900s", "2000": "All in the 2000s"}
            findings.ask("century", f"{question} If some of each, export four digits.", choices, self._options.century)
        return earlier if self._options.century == "1900" else day

    def _local_midnight(self, day: dt.date, text: str) -> dt.date:
        """Some systems give a birthday as the instant at which it began, in UTC, which may be the evening before."""
        with suppress(BadCell):
            if (time_text := split_moment(text)[1]) and (time := read_clock(time_text).time).tzinfo:
                local = dt.datetime.combine(day, time).astimezone(self._now.tzinfo)
                return local.date() if local.time() == dt.time.min else day
        return day


def _read_all(texts: list[str]) -> dict[str, Readings]:
    return {text: _readings(split_moment(text)[0]) for text in dict.fromkeys(texts) if len(text) <= MAX_CELL_LENGTH}


def _is_fixed(readings: Readings) -> bool:
    return len(readings) == len(ORDERS) and len(set(readings.values())) == 1


def _likeliest_orders(readings: dict[str, Readings]) -> tuple[DateOrder, ...]:
    fitting = {order: sum(order in found for found in readings.values()) for order in ORDERS}
    return tuple(order for order in ORDERS if fitting[order] == max(fitting.values()))


def _readings(text: str) -> Readings:
    """What the date would be in each order. One that can be read in only one way is the same in all."""
    if (serial := SERIAL.fullmatch(text)) and int(serial[1]) > LAST_YEAR:  # Anything less may be a year.
        return dict.fromkeys(ORDERS, Written(EXCEL_EPOCH + dt.timedelta(days=int(serial[1])), has_century=True))
    parts = PART.findall(fold(text))
    numbers, names = [part for part in parts if part.isdecimal()], [part for part in parts if not part.isdecimal()]
    named = [months()[name] for name in names if name in months()]
    if any(name not in months() and name not in weekdays() and name not in words("around_dates") for name in names):
        return {}
    match numbers:
        case [first, second] if named:  # Of two, the first is the weekday in "mar. 5 janv."
            year, day = (first, second) if len(first) == 4 else (second, first)
            return _in_any_order(year, day, str(named[-1]))
        case [year, month, day] if len(year) == 4:
            return _in_any_order(year, day, month)
        case [first, second, third]:
            readings = _with_year_last(first, second, third)
            if "-" in text and len(third) == 2 and (written := _written(first, second, third)):
                readings["year-first"] = written
            return readings
        case [digits] if len(digits) in (7, 8):
            if len(digits) == 8 and (readings := _in_any_order(digits[:4], digits[6:], digits[4:6])):
                return readings
            return _with_year_last(digits[:-6], digits[-6:-4], digits[-4:])
    return {}


def _in_any_order(year: str, day: str, month: str) -> Readings:
    written = _written(year, month, day)
    return dict.fromkeys(ORDERS, written) if written else {}


def _with_year_last(first: str, second: str, year: str) -> Readings:
    both: dict[DateOrder, Written | None] = {
        "day-first": _written(year, second, first),
        "month-first": _written(year, first, second),
    }
    return {order: written for order, written in both.items() if written}


def _written(year: str, month: str, day: str) -> Written | None:
    if len(year) not in (2, 4) or len(month) > 2 or len(day) > 2:
        return None
    try:
        found = dt.date(int(year) + (2000 if len(year) == 2 else 0), int(month), int(day))
    except ValueError:
        return None
    return Written(found, has_century=len(year) == 4) if FIRST_YEAR <= found.year <= LAST_YEAR else None
