"""What is known of each session without reading its events."""

from datetime import datetime
from typing import Literal

from sqlalchemy import JSON, Index, String
from sqlalchemy.orm import Mapped, mapped_column

from vivoxx.store.tables.base import ClinicId, PatientId, SessionId, Table

CallOutcome = Literal["emergency", "handed_off", "completed", "failed", "unfinished", "answered", "silent"]
"""The first that applies. `answered` is a call with questions but no task, and `silent` one without a word."""


class Call(Table):
    """Kept up as the session's events are journalled. The counts outlive the transcript."""

    __tablename__ = "calls"
    __table_args__ = (Index(None, "clinic_id", "started_at"), Index(None, "erased_at", "ended_at"))

    session_id: Mapped[SessionId] = mapped_column(primary_key=True)
    clinic_id: Mapped[ClinicId]
    started_at: Mapped[datetime]
    ended_at: Mapped[datetime | None]
    erased_at: Mapped[datetime | None]
    """When its words expired or were erased."""
    is_listed: Mapped[bool]
    """Not the staff's own sessions."""
    outcome: Mapped[CallOutcome] = mapped_column(String)
    handoff_reason: Mapped[str | None]
    tasks: Mapped[dict[str, bool]] = mapped_column(JSON)
    """Whether each was finished, by tool, with the latest last."""
    caller_turns: Mapped[int]
    reply_ms: Mapped[list[float]] = mapped_column(JSON)
    """For each spoken turn, from the end of speech to the reply's first sound."""
    dictation_lines: Mapped[int]
    """For how many more lines a dictated phone number may go on."""
    words: Mapped[str]
    """Masked and folded, for searching."""


class CallPatient(Table):
    """From this turn on, the session was bound to this patient. At a kiosk, one may serve several."""

    __tablename__ = "call_patients"

    session_id: Mapped[SessionId] = mapped_column(primary_key=True)
    turn_id: Mapped[int] = mapped_column(primary_key=True)
    patient_id: Mapped[PatientId] = mapped_column(primary_key=True, index=True)
