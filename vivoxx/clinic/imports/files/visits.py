"""The rows of a file of appointments: who, when, with whom and for how long."""

import datetime as dt
from functools import cache
from typing import NamedTuple, cast

from sse_contract.imports import Field, Options
from vivoxx.clinic.imports.files.dates import Dates
from vivoxx.clinic.imports.files.findings import BadCell
from vivoxx.clinic.imports.files.people import Person, read_number, read_people
from vivoxx.clinic.imports.files.table import Table
from vivoxx.clinic.imports.files.terms import LEAVE_OUT, LEFT_OUT, read_clinicians, read_statuses, read_visit_types
from vivoxx.clinic.imports.files.times import Clock, instant_of, read_clock, read_minutes, split_moment
from vivoxx.clinic.imports.files.vocabulary import FiledStatus
from vivoxx.tenancy.plan import LONGEST_VISIT_MINUTES, ClinicPlan

NO_TIME = "has no time of day. Add it, or choose the column that has it."


class Visit(NamedTuple):
    person: Person
    number: str | None
    start: dt.datetime
    end: dt.datetime
    clinician_id: str
    visit_type_id: str
    status: FiledStatus


def read_visits(table: Table, dates: Dates, plan: ClinicPlan, options: Options) -> list[Visit]:
    """Only the rows with nothing wrong or open."""
    is_wanted = [LEAVE_OUT not in terms for terms in zip(*_terms(table, plan, options), strict=True)]
    table, lengths = table.only(is_wanted, LEFT_OUT), {one.id: one.minutes for one in plan.visit_types}
    time_field: Field = "time" if "time" in table.cells else "date"
    people, numbers = (
        read_people(table, dates, options, is_all_needed=False),
        table.read("appointment_number", read_number),
    )
    clocks = table.read(
        time_field, _start if time_field == "time" else _start_after_date, is_needed=time_field == "time"
    )
    spans = zip(
        dates.of_appointments(table),
        clocks,
        table.read("end", read_clock),
        table.read("minutes", read_minutes),
        strict=True,
    )
    terms = zip(*_terms(table, plan, options), strict=True)
    visits = []
    for person, number, span, (clinician, visit_type, status) in zip(people, numbers, spans, terms, strict=True):
        day, clock, ends, minutes = span
        if day and clock and clinician and visit_type and status:
            try:
                start, end = _span(day, clock, ends, minutes or lengths[visit_type], plan)
                visits.append(Visit(person, number, start, end, clinician, visit_type, cast(FiledStatus, status)))
            except BadCell as bad:
                table.fault(person.line, time_field, str(bad))
    is_open = cache(plan.is_open)
    out_of_hours = [visit.person.line for visit in visits if not is_open(visit.start)]
    table.findings.note("Outside the opening hours, so check am and pm", out_of_hours)
    return visits


def _terms(table: Table, plan: ClinicPlan, options: Options) -> tuple[list[str | None], ...]:
    return read_clinicians(table, plan, options), read_visit_types(table, plan, options), read_statuses(table, options)


def _start(text: str) -> Clock:
    clock = read_clock(text)
    if clock.time == dt.time.min:  # How a date without a time is often written.
        raise BadCell(NO_TIME)
    return clock


def _start_after_date(text: str) -> Clock:
    if not split_moment(text)[1]:
        raise BadCell(NO_TIME)
    return _start(text)


def _span(
    day: dt.date, clock: Clock, ends: Clock | None, minutes: int, plan: ClinicPlan
) -> tuple[dt.datetime, dt.datetime]:
    start = instant_of(day, clock.time, plan.time_zone)
    end = start + dt.timedelta(minutes=minutes)
    if until := ends.time if ends else clock.until:
        is_next_day = until.replace(tzinfo=None) < clock.time.replace(tzinfo=None)
        end = instant_of(day + dt.timedelta(days=is_next_day), until, plan.time_zone)
    if not start < end <= start + dt.timedelta(minutes=LONGEST_VISIT_MINUTES):
        raise BadCell(f"begins a visit that does not last from 1 to {LONGEST_VISIT_MINUTES} minutes. Check its end.")
    return start, end
