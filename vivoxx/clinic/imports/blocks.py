"""Rows of a diary that name no patient, such as a meeting or a day off. Their time is not offered."""

import datetime as dt
from collections.abc import Iterator

from sqlalchemy import select

from sse_contract.imports import Field, Options
from vivoxx.clinic.imports.batches import Block
from vivoxx.clinic.imports.files.dates import Dates
from vivoxx.clinic.imports.files.findings import BadCell, name_lines
from vivoxx.clinic.imports.files.table import MAX_CELL_LENGTH, Table
from vivoxx.clinic.imports.files.terms import LEAVE_OUT, LEFT_OUT, read_clinicians
from vivoxx.clinic.imports.files.times import Clock, instant_of, read_clock, read_minutes, split_moment
from vivoxx.clinic.imports.files.visits import Visit
from vivoxx.clinic.imports.files.vocabulary import statuses
from vivoxx.language import fold
from vivoxx.store import Transaction
from vivoxx.store.tables import BlockedTime
from vivoxx.tenancy.plan import ClinicPlan

CHOICES = {"blocked": "Blocked, and offered to nobody", "free": "Free slots"}
DETAILS: tuple[Field, ...] = ("time", "end", "minutes", "clinician", "visit_type", "status", "name", "family")
DAY = dt.timedelta(days=1)


def read_blocks(table: Table, dates: Dates, plan: ClinicPlan, options: Options) -> list[Block]:
    """Blocked unless staff say otherwise: a slot that is held back does less harm than one that is given twice."""
    table = table.only(_is_timed(table), "Left out as a heading")
    if not table.lines:
        return []
    answer = options.no_patient or "blocked"
    question = f"Some rows name no patient ({name_lines(table.lines)}). What are their times?"
    table.findings.ask("no_patient", question, CHOICES, answer)
    if answer == "free":
        return []
    table = table.only([statuses().get(fold(status)) != "cancelled" for status in table.texts("status")])
    is_named = [bool(clinician) for clinician in table.texts("clinician")]
    named = table.only(is_named)
    clinicians = dict(zip(named.lines, read_clinicians(named, plan, options), strict=True))
    table = table.only([clinicians.get(line) != LEAVE_OUT for line in table.lines], LEFT_OUT)
    return [
        Block(clinician.id, start, end)
        for line, start, end in _spans(table, dates, plan)
        for clinician in plan.clinicians
        if clinicians.get(line, clinician.id) == clinician.id  # A row that names none holds for all.
    ]


def merge_blocks(
    tx: Transaction, clinic_id: str, blocks: list[Block], visits: list[Visit], plan: ClinicPlan, now: dt.datetime
) -> list[Block]:
    """A file replaces those within its days and clinicians."""
    rows: list[Block | Visit] = [*blocks, *visits]
    first, last = (plan.local(pick(row.start for row in rows)).date() for pick in (min, max))
    clinicians = {row.clinician_id for row in rows}
    earlier = select(BlockedTime.clinician_id, BlockedTime.start, BlockedTime.end).filter_by(clinic_id=clinic_id)
    kept = [
        block
        for block in map(Block._make, tx.execute(earlier))
        if not (block.clinician_id in clinicians and first <= plan.local(block.start).date() <= last)
    ]
    return [block for block in dict.fromkeys(kept + blocks) if block.end > now]


def _is_timed(table: Table) -> list[bool]:
    """A day or a clinician alone on a line heads the rows below it."""
    details = map(any, zip(*map(table.texts, DETAILS), strict=True))
    rows = zip(table.texts("date"), details, strict=True)
    return [bool(date and (has_details or split_moment(date[:MAX_CELL_LENGTH])[1])) for date, has_details in rows]


def _spans(table: Table, dates: Dates, plan: ClinicPlan) -> Iterator[tuple[int, dt.datetime, dt.datetime]]:
    field: Field = "time" if "time" in table.cells else "date"
    clocks = table.read(field, lambda text: read_clock(text) if field == "time" or split_moment(text)[1] else None)
    starts = zip(dates.of_appointments(table), clocks, strict=True)
    ends = zip(dates.of_ends(table), table.read("end", read_clock), table.read("minutes", read_minutes), strict=True)
    for line, (day, clock), (last_day, until, minutes) in zip(table.lines, starts, ends, strict=True):
        if day:
            try:
                yield line, *_span(day, clock or Clock(dt.time.min), last_day, until, minutes, plan)
            except BadCell as bad:
                table.fault(line, field, str(bad))


def _span(
    day: dt.date, clock: Clock, last_day: dt.date | None, ends: Clock | None, minutes: int | None, plan: ClinicPlan
) -> tuple[dt.datetime, dt.datetime]:
    """With neither a time nor a length, the whole day."""
    start = instant_of(day, clock.time, plan.time_zone)
    if until := ends.time if ends else clock.until:
        end = instant_of(last_day or day, until, plan.time_zone)
        end = end if end > start else instant_of((last_day or day) + DAY, until, plan.time_zone)
    elif clock.time == dt.time.min and not minutes:
        end = instant_of(day + DAY, dt.time.min, plan.time_zone)
    else:
        end = start + dt.timedelta(minutes=minutes or plan.visit_types[0].minutes)
    if end <= start:
        raise BadCell("begins a time that ends before it. Check its end.")
    return start, end
