"""Erases a patient, or one call. A shared call is erased whole, because a later turn may repeat an earlier one."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, select, update

from sse_contract.wire import Wire
from vivoxx.clinic.calls import audit_reading, call_for
from vivoxx.clinic.privacy.export import without_summary
from vivoxx.clinic.privacy.forgetting import IS_UNDER_WAY, delete_items, forget_sessions
from vivoxx.clinic.privacy.holdings import Selection, holdings_of
from vivoxx.store import Store, Transaction
from vivoxx.store.tables import Appointment, Call, DeskRecord, Patient, ProposalRecord, SessionRecord, VisitLinkRecord
from vivoxx.tenancy.actors import Staff
from vivoxx.tenancy.problems import Conflict

ERASED_NAME = ("Erased", "patient")


class Erasure(Selection):
    with_record: bool
    """Also their name, date of birth and numbers. Their appointments then keep their times, under no name."""


class Erased(Wire):
    calls: int
    desk_items: int


def erase_patient(store: Store, staff: Staff, clinic_id: str, patient_id: str, erasure: Erasure) -> Erased:
    with store.writing() as tx:
        held = holdings_of(tx, staff, clinic_id, patient_id, erasure)
        clinic, patient = held.clinic, held.patient
        _check_nothing_waits(tx, held.calls, held.items, ProposalRecord.patient_id == patient.id)
        erased = _erase(tx, store, held.calls, held.items)
        tx.execute(update(Appointment).filter_by(patient_id=patient.id).values(cancel_reason=None))
        if erasure.with_record:
            _erase_record(tx, patient)
        counts = erased.model_dump(by_alias=False) | {"with_record": erasure.with_record}
        tx.audit(staff, clinic.org_id, "patient.erased", clinic_id=clinic.id, patient_id=patient.id, **counts)
        tx.announce(clinic.id)
    store.scrubber.empty_log()
    return erased


def erase_call(store: Store, staff: Staff, clinic_id: str, session_id: str) -> Erased:
    """For a caller who is no patient. Whatever they left for the desk goes too."""
    with store.writing() as tx:
        clinic, call = call_for(tx, staff, clinic_id, session_id, "admin")
        items = tx.scalars(select(DeskRecord).filter_by(session_id=session_id)).all()
        _check_nothing_waits(tx, [call], items, ProposalRecord.session_id == session_id)
        audit_reading(tx, staff, tx.get_one(SessionRecord, session_id), "call.erased")
        erased = _erase(tx, store, [call], items)
        tx.announce(clinic.id)
    store.scrubber.empty_log()
    return erased


def _check_nothing_waits(
    tx: Transaction, calls: Sequence[Call], items: Sequence[DeskRecord], is_theirs: ColumnElement[bool]
) -> None:
    if any(call.ended_at is None for call in calls):
        raise Conflict("call_under_way", "A call that this concerns is still going on. Try again when it has ended.")
    if any(item.kind in ("alert", "approval") and item.answered_at is None for item in items):
        raise Conflict("desk_item_open", "An alert or an approval of theirs is open. Answer it at the desk first.")
    if tx.scalar(select(ProposalRecord.id).where(is_theirs, IS_UNDER_WAY).limit(1)):
        raise Conflict("write_under_way", "A change of theirs is still being sent on. Try again in a few minutes.")


def _erase(tx: Transaction, store: Store, calls: Sequence[Call], items: Sequence[DeskRecord]) -> Erased:
    session_ids = {call.session_id for call in calls} | {item.session_id for item in items}
    _erase_reasons(tx, session_ids)
    forget_sessions(tx, store, session_ids)
    delete_items(tx, [item.id for item in items])
    for somebody_elses in tx.scalars(select(DeskRecord).where(DeskRecord.session_id.in_(session_ids))):
        somebody_elses.details = without_summary(somebody_elses.details)
    store.scrubber.make_due(tx)
    return Erased(calls=sum(call.is_listed for call in calls), desk_items=len(items))


def _erase_reasons(tx: Transaction, session_ids: set[str]) -> None:
    """The diary keeps the caller's reason for a cancellation."""
    changes = tx.scalars(select(ProposalRecord.change).where(ProposalRecord.session_id.in_(session_ids)))
    cancelled = [change["appointmentId"] for change in changes if change["kind"] == "cancellation"]
    tx.execute(update(Appointment).where(Appointment.id.in_(cancelled)).values(cancel_reason=None))


def _erase_record(tx: Transaction, patient: Patient) -> None:
    """The row stays, so that their appointments' times stay taken and the counts stay right."""
    (patient.given, patient.family), patient.other_names, patient.is_active = ERASED_NAME, [], False
    patient.birth_date = patient.number = patient.outside_id = patient.replaced_by = None
    theirs = select(Appointment.id).filter_by(patient_id=patient.id)
    tx.execute(update(VisitLinkRecord).where(VisitLinkRecord.appointment_id.in_(theirs)).values(visit_url=None))
