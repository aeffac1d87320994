"""The tools by which a caller reaches the staff: alerts, handoffs and messages."""

from datetime import timedelta

from pydantic import JsonValue
from sqlalchemy import select

from sse_contract.events import HandoffUnanswered, ToolCompleted
from sse_contract.tools import Done, Outcome
from sse_contract.wire import Values
from vivoxx.clinic.changes import Offer, Request
from vivoxx.clinic.desk import escalation, presence
from vivoxx.clinic.encounter import Encounter
from vivoxx.store import Store, Transaction, jobs, journal
from vivoxx.store.tables import DeskKind, DeskRecord, Job, SessionRecord, new_id

JOB_KIND = "handoff"
PATIENCE = timedelta(seconds=45)
"""After this, a caller whom nobody has claimed is told so. A kiosk gives up on silence after a minute."""
TOOLS_TOLD = 8
SUMMONS = ("alert", "handoff")
"""The kinds whose caller waits to hear that somebody has seen them."""


def raise_emergency(encounter: Encounter, args: Values) -> Outcome:
    if alert := _summon(encounter, "alert", args):
        await_claim(encounter.tx, alert)
    return Done(code="alerted")


def call_staff(encounter: Encounter, args: Values) -> Outcome:
    tx, session = encounter.tx, encounter.session
    handoff = _summon(encounter, "handoff", args | {"tried": _tried(tx, session)})
    if not presence.watchers(tx, session.clinic_id):
        return Done(code="staff_away")
    if handoff:
        await_claim(tx, handoff)
    return Done(code="staff_called")


def call_staff_again(encounter: Encounter, args: Values) -> None:
    """For a caller who has lost their helper. No tool answers them, so only the job can say that nobody is there."""
    if handoff := _summon(encounter, "handoff", args):
        await_claim(encounter.tx, handoff)


def await_claim(tx: Transaction, summons: DeskRecord) -> None:
    """Sets the time after which an alert escalates, or a handoff's caller hears that nobody has come."""
    if summons.kind == "alert":
        escalation.schedule(tx, summons)
    else:
        patience = PATIENCE if presence.watchers(tx, summons.clinic_id) else timedelta()
        tx.merge(Job(id=summons.id, kind=JOB_KIND, due_at=tx.now + patience, attempts=0))


def release(tx: Transaction, item: DeskRecord) -> None:
    item.claimant_id = item.claimant_name = None
    if item.kind in SUMMONS:
        await_claim(tx, item)


def leave_request(_encounter: Encounter, args: Values) -> Offer:
    return Offer(Request(details=args), args)


async def stop_waiting(store: Store, job: Job) -> None:
    """Tells the caller if nobody has come. The handoff stays on the board."""
    await store.write(lambda tx: _stop_waiting(tx, job.id))


def _stop_waiting(tx: Transaction, handoff_id: str) -> None:
    if handoff := tx.get(DeskRecord, handoff_id):
        session = tx.lock_one(SessionRecord, handoff.session_id)
        tx.refresh(handoff)
        is_same_caller = handoff.patient_id in (None, session.patient_id)
        if handoff.is_untaken and is_same_caller and not (session.ending or session.taken_over_by):
            tx.record(session, HandoffUnanswered(item_id=handoff.id))
    jobs.finish(tx, handoff_id)


def file_item(
    encounter: Encounter, kind: DeskKind, key: str, details: Values, patient_id: str | None
) -> DeskRecord | None:
    """Puts an item before the staff, once for each `key`. Gives it if it is new."""
    tx, session = encounter.tx, encounter.session
    if tx.scalar(select(DeskRecord.id).filter_by(session_id=session.id, kind=kind, key=key)):
        return None
    item = DeskRecord(id=new_id(), kind=kind, key=key, details=details, patient_id=patient_id, created_at=tx.now)
    item.org_id, item.clinic_id, item.session_id = session.org_id, session.clinic_id, session.id
    tx.add(item)
    tx.announce(session.clinic_id)
    return item


def _summon(encounter: Encounter, kind: DeskKind, args: Values) -> DeskRecord | None:
    details = dict(args)
    patient_id = None if details.pop("may_be_anyone", False) else encounter.session.patient_id
    return file_item(encounter, kind, encounter.ctx.request_id or new_id(), details, patient_id)


def _tried(tx: Transaction, session: SessionRecord) -> list[JsonValue]:
    """The tools that ran since the last caller was forgotten, and how each ended."""
    tried: list[JsonValue] = []
    for entry in journal.last_entries(tx, session.id, "tool_completed", TOOLS_TOLD):
        event = ToolCompleted.model_validate_json(entry.payload or "")
        if event.tool_id == "forget_patient":
            tried.clear()
        elif event.tool_id != "call_staff":
            tried.append({"tool": event.tool_id, **event.outcome.model_dump(include={"kind", "code", "field"})})
    return tried
