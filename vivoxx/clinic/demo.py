"""The demo organisation, kept stocked so that somebody can be checked in at any hour of any day."""

import datetime as dt
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.resources import files

import yaml
from sqlalchemy import select

from sse_contract.page import DemoPatient
from vivoxx.clinic.changes import Booking
from vivoxx.clinic.diary import Diary, SlotTaken
from vivoxx.clinic.knowledge import PageText, put_page
from vivoxx.clinic.records import NewPatient
from vivoxx.clinic.slots import DAY
from vivoxx.clinic.waiting_room import HAS_LINK, LONGEST_WAIT
from vivoxx.store import Transaction
from vivoxx.store.tables import ApiKey, Appointment, Clinic, Organisation, Patient, SessionRecord
from vivoxx.tenancy.actors import Admin
from vivoxx.tenancy.credentials import digest_of
from vivoxx.tenancy.installation import Installation
from vivoxx.tenancy.organisations import put_clinic
from vivoxx.tenancy.plan import ClinicPlan, Form, WallTime, plan_of

ORG_ID = "demo"
CLINIC_ID = "riverside"
FOLDER = files("profiles") / "demo"

STEP = dt.timedelta(minutes=5)
RESTOCK_AFTER = dt.timedelta(minutes=10)
"""What a visitor did to an appointment stands this long, so that they can see it."""


class Stock(Form):
    """An appointment that a demo patient always has: within the hour, or at `time` some open days ahead."""

    clinician: str
    visit_type: str
    days_ahead: int = 0
    time: WallTime | None = None


class Character(NewPatient):
    id: str
    stock: tuple[Stock, ...] = ()


class Demo(Form):
    clinic: ClinicPlan
    patients: tuple[Character, ...]


def install(tx: Transaction, installation: Installation) -> None:
    """Creates the demo on the first start. Later ones keep what its admin has changed."""
    if tx.get(Organisation, ORG_ID) is None:
        tx.add(Organisation(id=ORG_ID, name="Demo"))
        tx.flush()
        clinic = put_clinic(tx, Admin(ORG_ID), CLINIC_ID, _demo().clinic, installation)
        for patient in _demo().patients:
            tx.add(Patient(clinic_id=CLINIC_ID, **patient.model_dump(by_alias=False, exclude={"stock"})))
        for language, slug, text in _pages():
            put_page(tx, clinic, language, slug, text)
    if key := installation.environment.api_key.get_secret_value():
        tx.merge(ApiKey(id=ORG_ID, digest=digest_of(key), org_id=ORG_ID))
    restock(tx)


def restock(tx: Transaction) -> list[DemoPatient]:
    """Renews what has passed or been used, and gives those who can be checked in now."""
    _renew(tx, RESTOCK_AFTER)
    if not (expected := _expected(tx)):
        _renew(tx, dt.timedelta())
        expected = _expected(tx)
    return expected


def _expected(tx: Transaction) -> list[DemoPatient]:
    plan = plan_of(tx.get_one(Clinic, CLINIC_ID))
    due = select(Appointment.patient_id).where(
        Appointment.clinic_id == CLINIC_ID,
        Appointment.start.between(tx.now - STEP, tx.now + dt.timedelta(minutes=plan.check_in_early_minutes)),
        Appointment.status == "booked",
    )
    patient_ids = set(tx.scalars(due))
    return [
        DemoPatient(name=f"{patient.given} {patient.family}", birth_date=patient.birth_date.isoformat())
        for patient in _demo().patients
        if patient.id in patient_ids
    ]


def _renew(tx: Transaction, used_for: dt.timedelta) -> None:
    wanted = {f"demo/{one.id}/{n}": (one, stock) for one in _demo().patients for n, stock in enumerate(one.stock)}
    rows = tx.execute(select(Appointment, HAS_LINK).where(Appointment.key.in_(wanted)))
    current = {appointment.key: (appointment, has_link) for appointment, has_link in rows}
    in_a_call = select(SessionRecord.patient_id).where(
        SessionRecord.abandoned_at.is_not(None), SessionRecord.started_at > tx.now - RESTOCK_AFTER
    )
    talking = set(tx.scalars(in_a_call)) if used_for else set()
    for key, (patient, stock) in wanted.items():
        if key in current:
            appointment, has_link = current[key]
            is_waiting = has_link and appointment.status == "arrived" and tx.now < appointment.start + LONGEST_WAIT
            if patient.id in talking or (is_waiting and used_for) or not _is_spent(tx, appointment, stock, used_for):
                continue
            _retire(tx, appointment)
        _book(tx, key, patient, stock)


def _is_spent(tx: Transaction, appointment: Appointment, stock: Stock, used_for: dt.timedelta) -> bool:
    if appointment.changed_at and not stock.days_ahead:
        return appointment.changed_at <= tx.now - used_for
    if appointment.status == "cancelled" and appointment.changed_at:
        return appointment.changed_at <= tx.now - RESTOCK_AFTER
    return appointment.start <= tx.now + (DAY if stock.days_ahead else dt.timedelta())


def _retire(tx: Transaction, appointment: Appointment) -> None:
    """Cancels it, so that the patient has one appointment and the clinician's time is free for the next."""
    locked = tx.lock_one(Appointment, appointment.id)
    Diary(tx, CLINIC_ID).mark(locked, "cancelled")
    locked.key, locked.cancel_reason = None, locked.cancel_reason or "Renewed by the demo."
    tx.flush()


def _book(tx: Transaction, key: str, patient: Character, stock: Stock) -> None:
    plan = plan_of(tx.get_one(Clinic, CLINIC_ID))
    if (visit_type := plan.visit_type(stock.visit_type)) and plan.clinician(stock.clinician):
        length = dt.timedelta(minutes=visit_type.minutes)
        ids = {"patient_id": patient.id, "clinician_id": stock.clinician, "visit_type_id": visit_type.id}
        for start in _starts(plan, stock, tx.now):
            with suppress(SlotTaken):
                Diary(tx, CLINIC_ID).book(Booking.model_validate(ids | {"start": start, "end": start + length}), key)
                return


def _starts(plan: ClinicPlan, stock: Stock, now: dt.datetime) -> Iterator[dt.datetime]:
    if stock.time:
        days = (plan.local(now).date() + (stock.days_ahead + extra) * DAY for extra in range(14))
        return (plan.instant(day, stock.time) for day in days if day.weekday() < 5 and plan.open_spans(day))
    rounded = now - (now - plan.instant(now.date())) % STEP
    return (rounded + steps * STEP for steps in (*range(4, 13), 3, 2, 1))


def _pages() -> Iterator[tuple[str, str, PageText]]:
    for language in _demo().clinic.languages:
        folder = FOLDER / "pages" / language
        for page in folder.iterdir() if folder.is_dir() else ():
            markdown = page.read_text("utf-8")
            title = markdown.partition("\n")[0].removeprefix("#")
            yield language, page.name.removesuffix(".md"), PageText(title=title, markdown=markdown)


@cache
def _demo() -> Demo:
    return Demo.model_validate(yaml.load((FOLDER / "clinic.yaml").read_bytes(), yaml.CSafeLoader))
