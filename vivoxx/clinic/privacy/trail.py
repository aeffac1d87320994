"""The audit trail: what staff have read and changed, and the proof that its journal is whole."""

import json

from pydantic import AwareDatetime, Field
from sqlalchemy import ColumnElement, Select, select

from sse_contract.wire import Values, Wire
from vivoxx.store import BrokenJournal, Checkpoint, Store, Transaction
from vivoxx.store.journal import Audit
from vivoxx.store.tables import INSTALLATION_CHAIN, JournalEntry
from vivoxx.tenancy.actors import Staff, check_operator, organisation_for
from vivoxx.tenancy.plan import Form
from vivoxx.tenancy.problems import Conflict, Invalid


class TrailQuery(Form):
    action: str = Field(default="", max_length=100)
    """Any part of one, such as `patient` or `saved`."""
    staff_id: str | None = Field(default=None, max_length=200)
    clinic_id: str | None = Field(default=None, max_length=200)
    patient_id: str | None = Field(default=None, max_length=200)
    before: int | None = Field(default=None, ge=1, lt=2**63)
    """The `seq` of the previous page's last entry."""
    limit: int = Field(default=25, ge=1, le=1000)


class TrailEntry(Wire):
    seq: int
    at: AwareDatetime
    action: str
    staff_id: str | None
    staff_name: str
    clinic_id: str | None
    patient_id: str | None
    details: Values


def read_trail(tx: Transaction, staff: Staff, org_id: str | None, query: TrailQuery) -> list[TrailEntry]:
    """The latest first. Without an organisation, the installation's own."""
    named = query.model_dump(by_alias=False, include={"staff_id", "clinic_id"}, exclude_none=True)
    entries = _audits(_chain_for(tx, staff, org_id)).filter_by(**named)
    if query.action:
        entries = entries.where(JournalEntry.type.icontains(query.action, autoescape=True))
    if query.patient_id:
        entries = entries.where(_concerns(query.patient_id))
    if query.before:
        entries = entries.where(JournalEntry.seq < query.before)
    return list(map(_view, tx.scalars(entries.limit(query.limit))))


def trail_of_patient(tx: Transaction, org_id: str, patient_id: str) -> list[TrailEntry]:
    """Without details, which may hold other patients' ids."""
    entries = tx.scalars(_audits(org_id).where(_concerns(patient_id)))
    return [_view(entry).model_copy(update={"details": {}}) for entry in entries]


def verify_chain(store: Store, staff: Staff, org_id: str | None, earlier: Checkpoint | None) -> Checkpoint:
    with store.reading() as tx:
        chain_id = _chain_for(tx, staff, org_id)
    if earlier and chain_id not in earlier.chains:
        raise Invalid("wrong_checkpoint", "This checkpoint is of another journal. Give one that was taken here.")
    try:
        return store.verify_journal(earlier, chain_id)
    except BrokenJournal as fault:
        raise Conflict("journal_broken", str(fault)) from None


def _chain_for(tx: Transaction, staff: Staff, org_id: str | None) -> str:
    if org_id is not None:
        return organisation_for(tx, staff, org_id).id
    check_operator(staff)
    return INSTALLATION_CHAIN


def _audits(chain_id: str) -> Select[JournalEntry]:
    return select(JournalEntry).filter_by(chain_id=chain_id, session_id=None).order_by(JournalEntry.seq.desc())


def _concerns(patient_id: str) -> ColumnElement[bool]:
    """A list or a search names its patients in its details."""
    return (JournalEntry.patient_id == patient_id) | JournalEntry.payload.contains(
        json.dumps(patient_id), autoescape=True
    )


def _view(entry: JournalEntry) -> TrailEntry:
    audit = Audit.model_validate_json(entry.payload) if entry.payload else Audit(staff_name="", details={})
    return TrailEntry(
        seq=entry.seq,
        at=entry.at,
        action=entry.type,
        staff_id=entry.staff_id,
        clinic_id=entry.clinic_id,
        patient_id=entry.patient_id,
        **dict(audit),
    )
