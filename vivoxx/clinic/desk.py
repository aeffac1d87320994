"""What waits for the staff, and their answers."""

from typing import Literal

from pydantic import AwareDatetime, Field
from sqlalchemy import select

from sse_contract.events import DeskAnswered
from sse_contract.tools import Refused
from sse_contract.wire import Values, Wire
from vivoxx.clinic import appointments, proposals
from vivoxx.clinic.changes import CHANGE, Booking
from vivoxx.clinic.records import PatientView, view_patient
from vivoxx.store import Transaction
from vivoxx.store.tables import Clinic, Decision, DeskKind, DeskRecord, Job, Patient, SessionRecord
from vivoxx.tenancy.actors import Staff, clinics_within_reach
from vivoxx.tenancy.plan import Form
from vivoxx.tenancy.problems import Conflict, Invalid, NotFound

NOT_APPROVED = Refused(code="not_approved")


class DeskQuery(Form):
    clinic_id: str | None = None
    status: Literal["open", "answered"] = "open"
    limit: int = Field(default=200, ge=1, le=1000)
    offset: int = Field(default=0, ge=0, le=10**9)


class DeskAnswer(Form):
    decision: Decision
    message: str = Field(default="", max_length=1000)
    """Said to the caller, if they are still there."""


class DeskItem(Wire):
    id: str
    kind: DeskKind
    clinic_id: str
    session_id: str
    patient: PatientView | None
    details: Values
    created_at: AwareDatetime
    answer: DeskAnswer | None


def list_items(tx: Transaction, staff: Staff, query: DeskQuery) -> list[DeskItem]:
    """Open items with alerts first and then the oldest, or answered ones with the latest first."""
    items = select(DeskRecord, Patient).outerjoin(Patient)
    items = items.where(DeskRecord.clinic_id.in_(select(Clinic.id).where(clinics_within_reach(staff))))
    if query.clinic_id:
        items = items.where(DeskRecord.clinic_id == query.clinic_id)
    if query.status == "open":
        items = items.where(DeskRecord.answered_at.is_(None)).order_by(DeskRecord.kind != "alert")
    else:
        items = items.where(DeskRecord.answered_at.is_not(None)).order_by(DeskRecord.answered_at.desc())
    page = items.order_by(DeskRecord.created_at, DeskRecord.id).limit(query.limit).offset(query.offset)
    return [_view(item, patient) for item, patient in tx.execute(page)]


def answer_item(tx: Transaction, staff: Staff, item_id: str, answer: DeskAnswer) -> DeskItem:
    """The first answer stands, and giving it again changes nothing."""
    item = tx.get(DeskRecord, item_id)
    if item is None or not staff.reaches(item.org_id, item.clinic_id):
        raise NotFound("desk item")
    if (item.kind == "approval") == (answer.decision == "acknowledge"):
        raise Invalid("wrong_decision", "Approve or decline an approval, and acknowledge any other item.")
    session = tx.lock_one(SessionRecord, item.session_id)
    tx.refresh(item)
    if item.decision is None:
        item.decision, item.message, item.answered_at = answer.decision, answer.message, tx.now
        if item.kind == "approval":
            _decide(tx, item.key, is_approved=answer.decision == "approve")
        if _concerns_the_caller(session, item):
            tx.record(session, DeskAnswered(item_id=item.id, message=item.message))
    elif (item.decision, item.message) != (answer.decision, answer.message):
        raise Conflict("already_answered", "Somebody has answered this item already. Reload the list.")
    return _view(item, tx.get(Patient, item.patient_id) if item.patient_id else None)


def _decide(tx: Transaction, proposal_id: str, *, is_approved: bool) -> None:
    encounter, proposal = proposals.resume(tx, proposal_id)
    change = CHANGE.validate_python(proposal.change)
    if isinstance(change, Booking):
        if is_approved and change.start < tx.now:
            raise Conflict("too_late", "The time of this booking has passed. Decline it, and call the patient back.")
        held = encounter.diary.decide_hold(proposal.id, is_approved=is_approved)
        booked = appointments.in_the_diary(encounter, "booked", held)
        proposals.settle(encounter, proposal, booked if is_approved else NOT_APPROVED)
    elif is_approved:
        proposals.mark_in_progress(proposal)
        tx.add(Job(id=proposal.id, due_at=tx.now))
    else:
        proposals.settle(encounter, proposal, NOT_APPROVED)


def _concerns_the_caller(session: SessionRecord, item: DeskRecord) -> bool:
    has_news = item.kind in ("alert", "handoff") or (item.kind != "call_back" and bool(item.message))
    return has_news and proposals.is_still_there(session, item.patient_id)


def _view(item: DeskRecord, patient: Patient | None) -> DeskItem:
    return DeskItem(
        id=item.id,
        kind=item.kind,
        clinic_id=item.clinic_id,
        session_id=item.session_id,
        patient=view_patient(patient) if patient else None,
        details=item.details,
        created_at=item.created_at,
        answer=DeskAnswer(decision=item.decision, message=item.message) if item.decision else None,
    )
