"""The append-only journal: one keyed SHA-256 chain for each organisation.

The chain covers a salted digest of each payload, so erasing a payload and its salt leaves it verifiable.
"""

import hashlib
import hmac
import json
import secrets
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import partial

from pydantic_core import from_json, to_json
from sqlalchemy import select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import Session

from sse_contract.events import Event
from sse_contract.wire import Values, Wire
from vivoxx.errors import VivoxxError
from vivoxx.store.tables import Chain, JournalEntry, SessionRecord

PAGE_SIZE = 500


class BrokenJournal(VivoxxError):
    def __init__(self, chain_id: str, seq: int, fault: str) -> None:
        super().__init__(
            f"Event {seq} in the journal of {chain_id} {fault}. Check VIVOXX_SECRET_KEY, then compare with a backup."
        )


class Audit(Wire):
    """The payload of an entry that says what staff did."""

    staff_name: str
    details: Values


def append(db: Session, key: bytes, chain_id: str, entries: Sequence[JournalEntry], now: datetime) -> None:
    """Chains the entries whose ids are new. The chain stays locked until the commit, so no reader sees a gap."""
    chain = _lock_chain(db, chain_id)
    for entry in _unknown(db, entries):
        entry.chain_id, entry.seq, entry.at = chain.id, chain.seq + 1, now
        if entry.session_id:
            placed = {"sessionId": entry.session_id, "seq": entry.seq, "at": now}
            entry.payload = to_json(from_json(entry.payload or "") | placed).decode()
        entry.salt = secrets.token_hex(16)
        entry.digest = _digest(entry)
        entry.link = _link(key, chain.link, entry)
        chain.seq, chain.link = entry.seq, entry.link
        db.add(entry)


def entry_for(session: SessionRecord, event: Event) -> JournalEntry:
    return JournalEntry(
        session_id=session.id,
        clinic_id=session.clinic_id,
        event_id=event.id,
        type=event.type,
        payload=event.model_dump_json(),
    )


def entries_after(db: Session, session_id: str, seq: int) -> Sequence[JournalEntry]:
    """The session's next page of entries, without those that were erased."""
    later = select(JournalEntry).where(
        JournalEntry.session_id == session_id, JournalEntry.seq > seq, JournalEntry.payload.is_not(None)
    )
    return db.scalars(later.order_by(JournalEntry.seq).limit(PAGE_SIZE)).all()


def last_entries(db: Session, session_id: str, event_type: str, count: int) -> Sequence[JournalEntry]:
    """The session's last of a type, in order, without those that were erased."""
    of_type = select(JournalEntry).filter_by(session_id=session_id, type=event_type)
    kept = of_type.where(JournalEntry.payload.is_not(None))
    return db.scalars(kept.order_by(JournalEntry.seq.desc()).limit(count)).all()[::-1]


def latest(db: Session, session_id: str, event_type: str) -> JournalEntry | None:
    of_type = select(JournalEntry).filter_by(session_id=session_id, type=event_type)
    return db.scalar(of_type.order_by(JournalEntry.seq.desc()).limit(1))


def verify(db: Session, key: bytes) -> int:
    """The number of events, if none was edited, removed or reordered. Otherwise raises `BrokenJournal`."""
    return sum(_verify_chain(db, key, head) for head in db.scalars(select(Chain)).all())


def _verify_chain(db: Session, key: bytes, head: Chain) -> int:
    seq, link = 0, ""
    entries = select(JournalEntry).filter_by(chain_id=head.id).order_by(JournalEntry.seq)
    with db.scalars(entries.execution_options(yield_per=PAGE_SIZE)) as in_order:
        for seq, entry in enumerate(in_order, start=1):
            if entry.seq != seq:
                raise BrokenJournal(head.id, seq, "is missing")
            link = _link(key, link, entry)
            is_erased = entry.payload is None and entry.salt is None
            if link != entry.link or not (is_erased or _digest(entry) == entry.digest):
                raise BrokenJournal(head.id, seq, "was changed")
    if (seq, link) != (head.seq, head.link):
        raise BrokenJournal(head.id, head.seq, "is not the last one stored")
    return seq


def _lock_chain(db: Session, chain_id: str) -> Chain:
    lock = partial(db.get, Chain, chain_id, with_for_update={"key_share": True}, populate_existing=True)
    insert = sqlite.insert if db.get_bind().dialect.name == "sqlite" else postgresql.insert
    while (chain := lock()) is None:
        db.execute(insert(Chain).values(id=chain_id).on_conflict_do_nothing())
    return chain


def _unknown(db: Session, entries: Sequence[JournalEntry]) -> Iterator[JournalEntry]:
    stored = select(JournalEntry.session_id, JournalEntry.event_id).where(
        JournalEntry.session_id.in_({entry.session_id for entry in entries if entry.session_id}),
        JournalEntry.event_id.in_([entry.event_id for entry in entries]),
    )
    known = {(session_id, event_id) for session_id, event_id in db.execute(stored)}
    for entry in entries:
        if (entry.session_id, entry.event_id) not in known:
            known.add((entry.session_id, entry.event_id))
            yield entry


def _digest(entry: JournalEntry) -> str:
    return hashlib.sha256(f"{entry.salt}:{entry.payload}".encode()).hexdigest()


def _link(key: bytes, previous: str, entry: JournalEntry) -> str:
    header = [entry.chain_id, entry.seq, entry.session_id, entry.event_id, entry.type, entry.at.isoformat()]
    header += [entry.clinic_id, entry.patient_id, entry.staff_id]
    return hmac.digest(key, json.dumps([previous, *header, entry.digest]).encode(), "sha256").hex()
