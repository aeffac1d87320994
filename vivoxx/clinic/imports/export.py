"""A clinic's patients or appointments as CSV, which a spreadsheet opens and an import reads back."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from sqlalchemy import Select, select, tuple_
from sqlalchemy.orm import InstrumentedAttribute

from sse_contract.imports import Kind
from vivoxx.store import Store
from vivoxx.store.tables import Appointment, Clinic, Patient
from vivoxx.tenancy.actors import Staff, clinic_for
from vivoxx.tenancy.plan import plan_of

PAGE_ROWS = 500
BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel reads UTF-8 as Windows text."""
FORMULA_OPENERS = ("=", "+", "-", "@", "\t", "\r", "\n")
PERSON_HEADINGS = ("Patient number", "Family name", "Given name", "Date of birth")
PERSON = (Patient.number, Patient.family, Patient.given, Patient.birth_date)

Page = Sequence[Sequence[Any]]
Query = Select[*tuple[Any, ...]]


def export(store: Store, staff: Staff, clinic_id: str, kind: Kind) -> Iterator[str]:
    """Authorises and journals at once, and then gives the file piece by piece."""
    with store.writing() as tx:
        clinic = clinic_for(tx, staff, clinic_id)
        tx.audit(staff, clinic.org_id, f"{kind}.exported", clinic_id=clinic.id)
    return _as_csv(_patients(store, clinic) if kind == "patients" else _appointments(store, clinic))


def _patients(store: Store, clinic: Clinic) -> Iterator[Page]:
    yield [(*PERSON_HEADINGS, "Active")]
    query = select(*PERSON, Patient.is_active).filter_by(clinic_id=clinic.id)
    dated = _pages(store, query.where(Patient.birth_date.is_not(None)), Patient.birth_date, Patient.id)
    for pages in (dated, _pages(store, query.where(Patient.birth_date.is_(None)), Patient.id)):
        yield from ([(*person, "yes" if is_active else "no") for *person, is_active in page] for page in pages)


def _appointments(store: Store, clinic: Clinic) -> Iterator[Page]:
    plan = plan_of(clinic)
    names = {one.id: one.name for one in plan.clinicians}
    yield [("Appointment number", "Date", "Time", "Minutes", "Clinician", "Visit type", "Status", *PERSON_HEADINGS)]
    own = (Appointment.number, Appointment.start, Appointment.end, Appointment.clinician_id, Appointment.visit_type_id)
    query = select(*own, Appointment.status, *PERSON).join_from(Appointment, Patient)
    query = query.where(Appointment.clinic_id == clinic.id, Appointment.status != "held")
    for page in _pages(store, query, Appointment.start, Appointment.id):
        rows = []
        for number, start, end, clinician_id, *rest in page:
            local, minutes = plan.local(start), int((end - start).total_seconds() // 60)
            rows.append((number, local.date(), f"{local:%H:%M}", minutes, names.get(clinician_id, clinician_id), *rest))
        yield rows


def _pages(store: Store, query: Query, *order: InstrumentedAttribute[Any]) -> Iterator[Page]:
    """Each in a transaction of its own, so that a slow download holds none open."""
    first = rest = query.add_columns(*(key.label(None) for key in order)).order_by(*order).limit(PAGE_ROWS)
    while True:
        with store.reading() as tx:
            page = tx.execute(rest).all()
        if not page:
            return
        yield [row[: -len(order)] for row in page]
        rest = first.where(tuple_(*order) > tuple(page[-1][-len(order) :]))


def _as_csv(pages: Iterable[Page]) -> Iterator[str]:
    yield BYTE_ORDER_MARK
    for page in pages:
        text = io.StringIO()
        # Quoted, because a spreadsheet that expects semicolons would begin a new cell at one within a name.
        csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(_as_text, row) for row in page)
        yield text.getvalue()


def _as_text(value: object) -> str:
    text = "" if value is None else str(value)
    return f"'{text}" if text.startswith(FORMULA_OPENERS) else text
