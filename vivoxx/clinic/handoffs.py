"""The tools by which a caller reaches the staff: alerts, handoffs and messages."""

from sqlalchemy import select

from sse_contract.tools import Done, Outcome
from sse_contract.wire import Values
from vivoxx.clinic.changes import Offer, Request
from vivoxx.clinic.encounter import Encounter
from vivoxx.store.tables import DeskKind, DeskRecord, new_id


def raise_emergency(encounter: Encounter, args: Values) -> Outcome:
    _summon(encounter, "alert", args)
    return Done(code="alerted")


def call_staff(encounter: Encounter, args: Values) -> Outcome:
    _summon(encounter, "handoff", args)
    return Done(code="staff_called" if encounter.plan.is_open(encounter.now) else "staff_away")


def leave_request(_encounter: Encounter, args: Values) -> Offer:
    return Offer(Request(details=args), args)


def _summon(encounter: Encounter, kind: DeskKind, args: Values) -> None:
    details = dict(args)
    patient_id = None if details.pop("may_be_anyone", False) else encounter.session.patient_id
    file_item(encounter, kind, encounter.ctx.request_id or new_id(), details, patient_id)


def file_item(encounter: Encounter, kind: DeskKind, key: str, details: Values, patient_id: str | None) -> None:
    """Puts an item before the staff, once for each `key`."""
    tx, session = encounter.tx, encounter.session
    if tx.scalar(select(DeskRecord.id).filter_by(session_id=session.id, kind=kind, key=key)) is None:
        item = DeskRecord(kind=kind, key=key, details=details, patient_id=patient_id, created_at=tx.now)
        item.org_id, item.clinic_id, item.session_id = session.org_id, session.clinic_id, session.id
        tx.add(item)
