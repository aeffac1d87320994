"""Takes a session's words out of every table that holds them. Expiry and erasure both end here."""

from collections.abc import Collection

from sqlalchemy import delete, update

from vivoxx.store import Store, Transaction
from vivoxx.store.tables import (
    Call,
    CallPatient,
    DeskRecord,
    Job,
    JournalEntry,
    ProposalRecord,
    SessionRecord,
    UnansweredQuestion,
)

WORDLESS_EVENTS = ("session_started", "session_completed", "agent_state_changed", "turn_timed")
"""Any other type is erased, so a new one is safe without being listed anywhere."""
IS_UNDER_WAY = ProposalRecord.status.in_(("confirmed", "pending"))


def forget_sessions(tx: Transaction, store: Store, session_ids: Collection[str]) -> None:
    """Leaves the desk's items, and writes that are still under way."""
    store.erase_payloads(tx, JournalEntry.session_id.in_(session_ids), JournalEntry.type.not_in(WORDLESS_EVENTS))
    tx.execute(delete(ProposalRecord).where(ProposalRecord.session_id.in_(session_ids), ~IS_UNDER_WAY))
    tx.execute(delete(UnansweredQuestion).where(UnansweredQuestion.session_id.in_(session_ids)))
    tx.execute(delete(CallPatient).where(CallPatient.session_id.in_(session_ids)))
    sessions = update(SessionRecord).where(SessionRecord.id.in_(session_ids))
    tx.execute(sessions.values(patient_id=None, user_id=None, visit_link_id=None, missed_names=[], missed_spellings=[]))
    calls = update(Call).where(Call.session_id.in_(session_ids), Call.erased_at.is_(None))
    tx.execute(calls.values(words="", erased_at=tx.now))


def delete_items(tx: Transaction, item_ids: Collection[str]) -> None:
    """With the reminders that wait on them."""
    tx.execute(delete(Job).where(Job.id.in_(item_ids)))
    tx.execute(delete(DeskRecord).where(DeskRecord.id.in_(item_ids)))
