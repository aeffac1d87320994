"""Checks the journal's chains, in themselves and against a checkpoint that was kept elsewhere."""

from datetime import datetime

from pydantic import AwareDatetime, Field
from sqlalchemy import select
from sqlalchemy.orm import Session

from sse_contract.wire import Wire
from vivoxx.errors import VivoxxError
from vivoxx.store import journal
from vivoxx.store.tables import Chain, JournalEntry


class BrokenJournal(VivoxxError):
    def __init__(self, chain_id: str, seq: int, fault: str) -> None:
        super().__init__(
            f"Event {seq} in the journal of {chain_id} {fault}. Check VIVOXX_SECRET_KEY, then compare with a backup."
        )


class ChainEnd(Wire):
    seq: int = Field(ge=0)
    link: str


class Checkpoint(Wire):
    """Where each chain ended. Whoever cuts a chain short can also move its stored end, but not this copy."""

    taken_at: AwareDatetime
    chains: dict[str, ChainEnd]
    """By organisation."""

    @property
    def events(self) -> int:
        return sum(end.seq for end in self.chains.values())


def verify(db: Session, key: bytes, now: datetime, earlier: Checkpoint | None, chain_id: str | None) -> Checkpoint:
    """All chains, or one. Raises `BrokenJournal` at the first event that was edited, removed, reordered or cut off."""
    stored = {chain.id: ChainEnd(seq=chain.seq, link=chain.link) for chain in db.scalars(select(Chain))}
    known = earlier.chains if earlier else {}
    chain_ids = (
        [chain_id] if chain_id else sorted({*stored, *known, *db.scalars(select(JournalEntry.chain_id).distinct())})
    )
    ends = {one: _follow(db, key, one, known.get(one)) for one in chain_ids}
    for one, end in ends.items():
        if end != (expected := stored.get(one, ChainEnd(seq=0, link=""))):
            raise BrokenJournal(one, expected.seq, "is not the last one stored")
    return Checkpoint(taken_at=now, chains=ends)


def _follow(db: Session, key: bytes, chain_id: str, known: ChainEnd | None) -> ChainEnd:
    seq, link = 0, ""
    entries = select(JournalEntry).filter_by(chain_id=chain_id).order_by(JournalEntry.seq)
    with db.scalars(entries.execution_options(yield_per=journal.PAGE_SIZE)) as in_order:
        for seq, entry in enumerate(in_order, start=1):
            if entry.seq != seq:
                raise BrokenJournal(chain_id, seq, "is missing")
            link = journal.link_of(key, link, entry)
            if link != entry.link or not _has_its_payload(key, entry):
                raise BrokenJournal(chain_id, seq, "was changed")
            if known and seq == known.seq and link != known.link:
                raise BrokenJournal(chain_id, seq, "is not the one in the checkpoint")
    if known and seq < known.seq:
        raise BrokenJournal(chain_id, seq + 1, f"is cut off, though the checkpoint goes on to event {known.seq}")
    return ChainEnd(seq=seq, link=link)


def _has_its_payload(key: bytes, entry: JournalEntry) -> bool:
    if entry.payload is None:
        return entry.salt == journal.tombstone_of(key, entry.link)
    return entry.digest == journal.digest_of(entry)
