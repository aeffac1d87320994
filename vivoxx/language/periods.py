"""The days and hours that a question about the clinic's work covers. Unlike a patient's wish, it mostly looks back."""

import datetime as dt
from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from sse_contract.reports import Period
from vivoxx.language.phrases import Found

Facts = Mapping[str, str]
Term = Found[Facts]
"""A phrase that was found, with what its word list says of it and the numbers in it."""

DAY = dt.timedelta(days=1)
UNITS = {
    "day": relativedelta(days=1),
    "week": relativedelta(weeks=1),
    "month": relativedelta(months=1),
    "year": relativedelta(years=1),
}
EARLIEST_MORNING_HOUR = 7  # "After two" is in the afternoon.
DAYS_SEARCHED = 4 * 366  # As far as the nearest 29 February.


class NoPeriod(Exception):
    """The words name several, or one that does not exist."""


class Standpoint(NamedTuple):
    now: dt.datetime
    current: Period | None
    """The one that is being talked about."""
    looks_ahead: bool
    """Whether a bare "Friday" is the next one, and "March" the nearest. Otherwise both are the last."""


def calendar_span(day: dt.date, unit: str, by: int = 0) -> Period:
    """The day, week, month or year that lies `by` from the one around `day`."""
    starts = {"day": day, "week": day - day.weekday() * DAY, "month": day.replace(day=1)}
    first = starts.get(unit, day.replace(month=1, day=1)) + UNITS[unit] * by
    return Period(first=first, last=first + UNITS[unit] - DAY)


def recent_span(today: dt.date, unit: str, count: int) -> Period:
    return Period(first=today - UNITS[unit] * count + DAY, last=today)


def read_period(terms: Sequence[Term], standpoint: Standpoint) -> Period | None:
    """A part of the day alone keeps the day that is being talked about."""
    try:
        days, hours = _days(terms, standpoint), _hours(terms, standpoint.now)
    except (ValueError, OverflowError):
        raise NoPeriod from None
    if hours is None:
        return days
    current = standpoint.current
    days = days or (current if current and current.days == 1 else calendar_span(standpoint.now.date(), "day"))
    return Period(first=days.first, last=days.last, since=hours[0], until=hours[1])


def _days(terms: Sequence[Term], standpoint: Standpoint) -> Period | None:
    named = [term for term in terms if "when" in term.meaning]
    links = {term.meaning["link"] for term in terms if "link" in term.meaning}
    spans, today = [_span(term, standpoint) for term in named], standpoint.now.date()
    if len(set(spans)) > 1:
        return _joined(named, spans, terms, standpoint)
    if spans and "since" in links:
        return Period(first=_span(named[0], standpoint._replace(looks_ahead=False)).first, last=today)
    if spans and "until" in links and spans[0].last != today:
        return Period(first=today, last=_span(named[0], standpoint._replace(looks_ahead=True)).last)
    return spans[0] if spans else None


def _joined(named: Sequence[Term], spans: Sequence[Period], terms: Sequence[Term], standpoint: Standpoint) -> Period:
    """From one to the other, or a weekday within a week."""
    if len(named) > 2:
        raise NoPeriod
    links = (term for term in terms if term.meaning.get("link") in ("to", "until", "between"))
    if any(link.meaning["link"] == "between" or named[0].end <= link.start < named[1].start for link in links):
        is_relative = named[0].meaning["when"] in ("weekday", "date", "month") and "by" not in named[0].meaning
        end = Standpoint(dt.datetime.combine(spans[1].last, dt.time(), standpoint.now.tzinfo), None, looks_ahead=False)
        return Period(first=(_span(named[0], end) if is_relative else spans[0]).first, last=spans[1].last)
    for term, other in zip(named, reversed(spans), strict=True):
        if "weekday" in term.values and other.days == 7:
            return calendar_span(other.first, "day", (term.values["weekday"] - other.first.weekday()) % 7)
        if other.days == 1 and term.values == {"weekday": other.first.weekday()} and "by" not in term.meaning:
            is_a_date = all("weekday" not in one.values for one in named if one is not term)
            if is_a_date:
                return other
    raise NoPeriod


def _span(term: Term, standpoint: Standpoint) -> Period:
    facts, values, today = term.meaning, term.values, standpoint.now.date()
    unit, by, count = facts.get("unit", "day"), int(facts.get("by", 0)), values.get("n", int(facts.get("n", 1)))
    match facts["when"]:
        case "calendar":
            return calendar_span(today, unit, by * count)
        case "recent":
            return recent_span(today, unit, count)
        case "coming":
            return Period(first=today, last=today + UNITS[unit] * count - DAY)
        case "step":
            current = standpoint.current or calendar_span(today, "day")
            return calendar_span(current.first if by < 0 else current.last, unit, by)
        case "weekend":
            saturday = calendar_span(today, "week", by).last - DAY
            return Period(first=saturday, last=saturday + DAY)
        case "year":
            return calendar_span(dt.date(values["year"], 1, 1), "year")
        case "month":
            return calendar_span(_nearest(values, by, standpoint), "month")
    return calendar_span(_nearest(values, by, standpoint), "day")


def _nearest(values: Mapping[str, int], by: int, standpoint: Standpoint) -> dt.date:
    """The nearest day that fits all that was said. `by` is -1 for "last Friday", which is never today."""
    values = {name.removesuffix("_number"): value for name, value in values.items()}
    if "year" in values:
        return dt.date(values["year"], values.get("month", 1), values.get("d", 1))
    steps = [by] if by else [-1] if not standpoint.looks_ahead else [1] if "weekday" in values else [1, -1]
    for distance, step in product(range(abs(by), DAYS_SEARCHED), steps):
        day = standpoint.now.date() + step * distance * DAY
        found = {"weekday": day.weekday(), "d": day.day, "month": day.month}
        if all(found[name] == value for name, value in values.items()):
            return day
    raise NoPeriod


def _hours(terms: Sequence[Term], now: dt.datetime) -> tuple[dt.time | None, dt.time | None] | None:
    since: list[dt.time] = []
    until: list[dt.time] = []
    for term in terms:
        facts, values = term.meaning, term.values
        clock = facts.get("clock")
        since += [dt.time(int(facts["from"]))] if "from" in facts else []
        until += [dt.time(int(facts["before"]))] if "before" in facts else []
        since += [_time(values["h"], values.get("m", 0), facts)] if clock in ("since", "between") else []
        until += [_time(values["h2"], values.get("m2", 0), facts)] if clock in ("until", "between") else []
        if clock == "recent":
            began = now - dt.timedelta(minutes=values.get("n", 1) * int(facts["times"]))
            since.append(began.time().replace(second=0, microsecond=0) if began.date() == now.date() else dt.time(0, 0))
    if since and until and max(since) >= min(until):
        raise NoPeriod
    return (max(since, default=None), min(until, default=None)) if since or until else None


def _time(hour: int, minute: int, facts: Facts) -> dt.time:
    is_afternoon = hour < EARLIEST_MORNING_HOUR or ("pm" in facts and hour < 12)
    return dt.time(hour + 12 if is_afternoon else hour, minute)
