"""The append-only journal: one keyed SHA-256 chain for each organisation.

The chain covers a salted digest of each payload, so erasing a payload and its salt leaves it verifiable.
"""

import hashlib
import hmac
import json
import secrets
from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from sse_contract.events import Event
from vivoxx.errors import VivoxxError
from vivoxx.store.tables import JournalEntry, Organisation, SessionRecord

PAGE_SIZE = 500


class BrokenJournal(VivoxxError):
    def __init__(self, org_id: str, seq: int, fault: str) -> None:
        super().__init__(
            f"Event {seq} in the journal of {org_id} {fault}. Check VIVOXX_SECRET_KEY, then compare with a backup."
        )


def append(db: Session, key: bytes, session: SessionRecord, events: Sequence[Event], now: datetime) -> None:
    """Chains the events whose ids are new. The organisation stays locked until the commit, so no reader sees a gap."""
    head = db.get_one(Organisation, session.org_id, with_for_update={"key_share": True}, populate_existing=True)
    known = set(
        db.scalars(
            select(JournalEntry.event_id).where(
                JournalEntry.session_id == session.id, JournalEntry.event_id.in_([event.id for event in events])
            )
        )
    )
    for event in events:
        if event.id not in known:
            known.add(event.id)
            entry = _entry(event.model_copy(update={"session_id": session.id, "seq": head.journal_seq + 1, "at": now}))
            entry.org_id = head.id
            entry.link = _link(key, head.journal_head, entry)
            head.journal_seq, head.journal_head = entry.seq, entry.link
            db.add(entry)


def entries_after(db: Session, session_id: str, seq: int) -> Sequence[JournalEntry]:
    """The session's next page of entries, without those that were erased."""
    later = select(JournalEntry).where(
        JournalEntry.session_id == session_id, JournalEntry.seq > seq, JournalEntry.payload.is_not(None)
    )
    return db.scalars(later.order_by(JournalEntry.seq).limit(PAGE_SIZE)).all()


def latest(db: Session, session_id: str, event_type: str) -> JournalEntry | None:
    of_type = select(JournalEntry).filter_by(session_id=session_id, type=event_type)
    return db.scalar(of_type.order_by(JournalEntry.seq.desc()).limit(1))


def verify(db: Session, key: bytes) -> int:
    """The number of events, if none was edited, removed or reordered. Otherwise raises `BrokenJournal`."""
    return sum(_verify_chain(db, key, head) for head in db.scalars(select(Organisation)).all())


def _verify_chain(db: Session, key: bytes, head: Organisation) -> int:
    seq, link = 0, ""
    entries = select(JournalEntry).filter_by(org_id=head.id).order_by(JournalEntry.seq)
    with db.scalars(entries.execution_options(yield_per=PAGE_SIZE)) as in_order:
        for seq, entry in enumerate(in_order, start=1):
            if entry.seq != seq:
                raise BrokenJournal(head.id, seq, "is missing")
            link = _link(key, link, entry)
            is_erased = entry.payload is None and entry.salt is None
            if link != entry.link or not (is_erased or _digest(entry) == entry.digest):
                raise BrokenJournal(head.id, seq, "was changed")
    if (seq, link) != (head.journal_seq, head.journal_head):
        raise BrokenJournal(head.id, head.journal_seq, "is not the last one stored")
    return seq


def _entry(event: Event) -> JournalEntry:
    entry = JournalEntry(
        seq=event.seq,
        session_id=event.session_id,
        event_id=event.id,
        type=event.type,
        at=event.at,
        payload=event.model_dump_json(),
        salt=secrets.token_hex(16),
    )
    entry.digest = _digest(entry)
    return entry


def _digest(entry: JournalEntry) -> str:
    return hashlib.sha256(f"{entry.salt}:{entry.payload}".encode()).hexdigest()


def _link(key: bytes, previous: str, entry: JournalEntry) -> str:
    header = [entry.org_id, entry.seq, entry.session_id, entry.event_id, entry.type, entry.at.isoformat()]
    return hmac.digest(key, json.dumps([previous, *header, entry.digest]).encode(), "sha256").hex()
