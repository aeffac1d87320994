"""Invented patients who come, wait and are seen as the clock goes on. Each visit's fate follows from its time."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from sqlalchemy import select

from vivoxx.clinic.demo.script import CLINIC_ID, history
from vivoxx.store import Transaction
from vivoxx.store.tables import Appointment, Clinic, Patient
from vivoxx.tenancy.plan import Clinician, ClinicPlan, plan_of, spans_on

DAYS = 14
"""On a Sunday, last week began 13 days ago."""
EXTRAS = 240
MINUTE, HOUR, DAY = dt.timedelta(minutes=1), dt.timedelta(hours=1), dt.timedelta(days=1)
SLOT = dt.timedelta(minutes=30)
SHORTEST_PAST = 3 * HOUR
"""Of today, which a demo that starts out of hours is given all the same."""
KEY_PREFIX = "demo-visit/"


@dataclass(frozen=True)
class Visit:
    key: str
    patient_id: str
    clinician_id: str
    visit_type_id: str
    start: dt.datetime
    end: dt.datetime
    ticket: str
    arrives: dt.datetime | None
    is_seen: dt.datetime
    is_cancelled: bool
    is_known_ahead: bool
    """Few are, or the demo's own patients and its visitors would find no free time."""


def extras() -> Iterator[Patient]:
    """Born on or before the 12th of a month, unlike the demo's own patients, so that none is taken for one of those."""
    chance, names = Random(EXTRAS), history()
    pairs = chance.sample([(given, family) for given in names.given_names for family in names.family_names], EXTRAS)
    for number, (given, family) in enumerate(pairs):
        born = dt.date(chance.randint(1938, 2004), chance.randint(1, 12), chance.randint(1, 12))
        yield Patient(id=f"demo-{number}", clinic_id=CLINIC_ID, given=given, family=family, birth_date=born)


def days_kept(today: dt.date) -> list[dt.date]:
    return [today - ago * DAY for ago in reversed(range(DAYS))]


def catch_up(tx: Transaction, clinic: Clinic, *, is_starting: bool) -> list[Appointment]:
    """Adds what has happened since, and gives the visits that it keeps. What staff have changed is left alone."""
    plan = plan_of(clinic)
    days = days_kept(plan.local(tx.now).date())[0 if is_starting else -2 :]
    recent = Appointment.start.between(plan.instant(days[0]), plan.instant(days[-1] + DAY))
    known = tx.scalars(select(Appointment).where(Appointment.clinic_id == clinic.id, recent)).all()
    rows = {row.key: row for row in known if row.key and row.key.startswith(KEY_PREFIX)}
    others = [row for row in known if row.key not in rows and row.status != "cancelled"]
    patient_ids = set(tx.scalars(select(Patient.id).where(Patient.id.startswith("demo-"), Patient.is_active)))
    for visit in (visit for day in days for visit in _visits_on(plan, day)):
        may_be_added = visit.patient_id in patient_ids and not _collides(visit, others)
        if visit.key not in rows and may_be_added and _is_due(plan, visit, tx.now, is_starting=is_starting):
            tx.add(rows.setdefault(visit.key, _booked(visit)))
        if (row := rows.get(visit.key)) and row.version == 1:
            _bring_to(row, visit, tx.now)
    if tx.new or any(map(tx.is_modified, tx.dirty)):
        tx.announce(clinic.id)
    return list(rows.values())


def _visits_on(plan: ClinicPlan, day: dt.date) -> Iterator[Visit]:
    """Round the clock, whether or not they will be used."""
    midnight, kinds = plan.instant(day), [one for one in plan.visit_types if one.minutes * MINUTE <= SLOT]
    patients = Random(day.toordinal()).sample(range(EXTRAS), EXTRAS)
    for slot in range((plan.instant(day + DAY) - midnight) // SLOT if kinds else 0):
        for place, clinician in enumerate(plan.clinicians):
            key = f"{KEY_PREFIX}{day}/{slot}/{clinician.id}"
            chance, start = Random(key), midnight + slot * SLOT + place % 3 * SLOT / 3
            kind, fate = chance.choice(kinds[:1] * 3 + kinds), chance.random()
            is_late = (slot + place) % 6 == 0 or fate > 0.93  # Any three hours have a latecomer for every clinician.
            arrives = start + (chance.randint(3, 22) if is_late else -chance.randint(0, 18)) * MINUTE
            yield Visit(
                key=key,
                patient_id=f"demo-{patients[(slot * len(plan.clinicians) + place) % EXTRAS]}",
                clinician_id=clinician.id,
                visit_type_id=kind.id,
                start=start,
                end=start + kind.minutes * MINUTE,
                ticket=f"{'XYZ'[place % 3]}{10 + slot}",
                arrives=arrives if is_late or fate > 0.13 else None,
                is_seen=max(arrives, start) + (5 + round(chance.betavariate(1.8, 3.5) * 30)) * MINUTE,
                is_cancelled=fate < 0.08 and not is_late,
                is_known_ahead=(slot + place) % 4 == 0,
            )


def _is_due(plan: ClinicPlan, visit: Visit, now: dt.datetime, *, is_starting: bool) -> bool:
    has_begun = min(visit.arrives or visit.start, visit.start) <= now
    clinician = plan.clinician(visit.clinician_id)
    if clinician and _is_working(plan, clinician, visit.start):
        return has_begun or (visit.is_known_ahead and visit.start > now + HOUR)
    today = plan.local(now).date()
    has_a_past = any(plan.instant(today, span.opens) + SHORTEST_PAST <= now for span in plan.open_spans(today))
    is_recent = visit.start >= max(now - SHORTEST_PAST, plan.instant(today))
    return is_starting and has_begun and is_recent and not has_a_past


def _is_working(plan: ClinicPlan, clinician: Clinician, start: dt.datetime) -> bool:
    local = plan.local(start)
    own = spans_on(clinician.hours or plan.hours, local.weekday())
    return plan.is_open(start) and any(span.opens <= local.time() < span.closes for span in own)


def _collides(visit: Visit, others: Sequence[Appointment]) -> bool:
    return any(
        other.start < visit.end and visit.start < other.end
        for other in others
        if visit.clinician_id == other.clinician_id or visit.patient_id == other.patient_id
    )


def _booked(visit: Visit) -> Appointment:
    names = ("key", "patient_id", "clinician_id", "visit_type_id", "start", "end")
    return Appointment(clinic_id=CLINIC_ID, version=1, **{name: getattr(visit, name) for name in names})


def _bring_to(row: Appointment, visit: Visit, now: dt.datetime) -> None:
    row.status = "cancelled" if visit.is_cancelled else "booked"
    if visit.arrives and visit.arrives <= now:
        row.status, row.arrived_at, row.ticket = "arrived", visit.arrives, visit.ticket
        if visit.is_seen <= now:
            row.status, row.admitted_at = "fulfilled", visit.is_seen
