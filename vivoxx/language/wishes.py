"""From the days and times that a caller mentioned to one wish."""

import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass, field

from sse_contract.tools import When
from vivoxx.language.calendar import CLOCK_FACTS, DAY_FACTS, Facts
from vivoxx.language.days import Span, resolve_days
from vivoxx.language.mentions import Edge, Mention

_CLINIC_DAY_BEGINS = dt.time(7)
_OPEN_SPAN = dt.timedelta(days=13)  # How far "after Tuesday" looks.
_ONE_DAY = dt.timedelta(days=1)
_QUALIFIERS = frozenset({"third", "year", "century", "is_past"})
_KEPT_BESIDE = {"weekday": ("which_week", "weeks"), "day": ("month", "which_month", "year")}


@dataclass
class Wish:
    """What several mentions add up to. The later of two that disagree stands."""

    days: dict[Edge, Facts] = field(default_factory=dict)
    clocks: dict[Edge, Facts] = field(default_factory=dict)
    rest: Facts = field(default_factory=dict)

    @classmethod
    def of(cls, mentions: Iterable[Mention]) -> "Wish":
        wish = cls()
        for mention in mentions:
            wish._add_day(mention)
            wish._add_time(mention)
        wish.days = {edge: facts for edge, facts in wish.days.items() if facts.keys() - _QUALIFIERS}
        return wish

    def when(self, now: dt.datetime) -> When | None:
        if not (self.days or self.clocks or self.rest):
            return None
        times = {edge: self._time(facts, now) for edge, facts in self.clocks.items()}
        span = self._span(now, times.get("at"))
        if self.days and span is None:
            return None
        part = {} if "at" in times else self.rest
        return When(
            date=span.first if span else None,
            last_date=span.last if span and span.last > span.first else None,
            time=times.get("at"),
            not_before=times.get("after") or times.get("from") or _on_the_hour(part.get("opens")),
            not_after=times.get("before") or times.get("until") or _on_the_hour(part.get("closes")),
            same_time="same_time" in part,
        )

    def admits(self, start: dt.datetime, now: dt.datetime) -> bool:
        """Whether a slot on offer fits. "Tuesday" then means any Tuesday, not only the next."""
        day, wish = self.days.get("at", {}), self
        if day and day.keys() <= {"weekday", "day"}:
            if not day.items() <= {"weekday": start.weekday(), "day": start.day}.items():
                return False
            wish = Wish(clocks=self.clocks, rest=self.rest | {"is_open": 1})
        when = wish.when(now)
        if (
            when is None
            or when.same_time
            or (when.date and not when.date <= start.date() <= (when.last_date or when.date))
        ):
            return False
        if when.time:
            return start.time() == when.time
        return (when.not_before or dt.time.min) <= start.time() < (when.not_after or dt.time.max)

    def _add_day(self, mention: Mention) -> None:
        new = {fact: value for fact, value in mention.facts.items() if fact in DAY_FACTS}
        old = self.days.get(mention.edge, {})
        if not new or (mention.is_alternative and old):
            return
        if mention.is_correction or any(old.get(fact, value) != value for fact, value in new.items()):
            # "Tuesday next week, no, Wednesday" stays in that week.
            kept = _KEPT_BESIDE.get(next(iter(new)), ()) if len(new) == 1 else ()
            old = {fact: old[fact] for fact in kept if fact in old}
        self.days[mention.edge] = old | new

    def _add_time(self, mention: Mention) -> None:
        if mention.facts.keys() & CLOCK_FACTS - {"twelve_from"}:
            if not (mention.is_alternative and mention.edge in self.clocks):
                self.clocks[mention.edge] = mention.facts
        elif new := {fact: value for fact, value in mention.facts.items() if fact not in DAY_FACTS}:
            if mention.is_correction:
                self.clocks.clear()
            # "Morning or afternoon" leaves both open.
            self.rest = {"is_open": 1} if mention.is_alternative and self.rest else self.rest | new

    def _time(self, facts: Facts, now: dt.datetime) -> dt.time:
        if "hour" not in facts:
            return (now + _delay(facts)).time().replace(second=0, microsecond=0)
        hour, minutes = facts["hour"], facts.get("minute", 0) - facts.get("minus", 0)
        if 1 <= hour <= 12:
            first = facts.get("twelve_from", self.rest.get("twelve_from"))
            if first is None:  # "Half to seven" is an hour of six.
                first = _CLINIC_DAY_BEGINS.hour + (minutes < 0)
            hour = first + (hour - first) % 12
        return dt.time(*divmod((hour * 60 + minutes) % (24 * 60), 60))

    def _span(self, now: dt.datetime, time: dt.time | None) -> Span | None:
        today = now.date()
        if not self.days:
            clock = self.clocks.get("at")
            return Span(day := (now + _delay(clock)).date(), day) if clock and "hour" not in clock else None
        # Once its time has come, today's weekday means the one next week.
        is_today_over = now.time() > (time or _CLINIC_DAY_BEGINS)
        named = self.days.get("at")
        if named and (named.keys() != {"weekday"} or len(self.days) == 1):
            return resolve_days(named, today, is_today_over=is_today_over)
        span = self._between_bounds(today, is_today_over)
        return resolve_days(named, span.first, is_today_over=False) if named and span else span  # "A Monday after…"

    def _between_bounds(self, today: dt.date, is_today_over: bool) -> Span | None:
        first, last = today, None
        for edge, facts in self.days.items():
            since = first if facts.keys() <= {"weekday", "day"} else today
            if (span := resolve_days(facts, since, is_today_over=is_today_over)) is None:
                return None
            if edge in ("after", "from"):
                first = span.last + _ONE_DAY if edge == "after" else span.first
            elif edge != "at":
                last = span.first - _ONE_DAY if edge == "before" else span.last
        return Span(first, last or first + _OPEN_SPAN)


def _delay(facts: Facts) -> dt.timedelta:
    delay = dt.timedelta(hours=facts.get("in_hours", 0), minutes=facts.get("in_minutes", 0))
    return -delay if "is_past" in facts else delay


def _on_the_hour(hour: int | None) -> dt.time | None:
    return None if hour is None else dt.time(hour)
