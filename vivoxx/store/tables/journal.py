"""The journal's entries, and the end of each chain."""

from datetime import datetime

from sqlalchemy import BigInteger, ForeignKey, Index, text
from sqlalchemy.orm import Mapped, mapped_column

from vivoxx.store.tables.base import Table

INSTALLATION_CHAIN = "@installation"
"""Holds what belongs to no organisation. No organisation's id can look like this."""
IS_AUDIT = text("session_id IS NULL")


class Chain(Table):
    """The row to lock before adding to an organisation's journal."""

    __tablename__ = "journal_chains"

    id: Mapped[str] = mapped_column(primary_key=True)
    seq: Mapped[int] = mapped_column(BigInteger, default=0)
    link: Mapped[str] = mapped_column(default="")


class JournalEntry(Table):
    """A session's event or, without a session, something that staff did."""

    __tablename__ = "journal"
    __table_args__ = (
        Index(None, "session_id", "seq"),
        Index(None, "session_id", "event_id", unique=True),
        Index("ix_journal_audits", "chain_id", "seq", sqlite_where=IS_AUDIT, postgresql_where=IS_AUDIT),
    )

    chain_id: Mapped[str] = mapped_column(ForeignKey("journal_chains.id"), primary_key=True)
    seq: Mapped[int] = mapped_column(BigInteger, primary_key=True)
    session_id: Mapped[str | None]
    event_id: Mapped[str]
    type: Mapped[str]
    at: Mapped[datetime]
    clinic_id: Mapped[str | None]
    patient_id: Mapped[str | None]
    staff_id: Mapped[str | None]
    payload: Mapped[str | None]
    salt: Mapped[str]
    """Once the payload is erased, a tombstone."""
    digest: Mapped[str]
    link: Mapped[str]
    verbatim: Mapped[str | None]
    """The event before it was masked, until its session ends. It is no part of the chain."""
