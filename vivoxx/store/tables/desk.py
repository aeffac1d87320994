"""What waits for the front desk."""

from datetime import datetime
from typing import Literal

from sqlalchemy import Index, String
from sqlalchemy.orm import Mapped, mapped_column

from sse_contract.wire import Values
from vivoxx.store.tables.base import ClinicId, Id, OrgId, PatientId, SessionId, Table

DeskKind = Literal["alert", "handoff", "request", "approval", "call_back"]
Decision = Literal["approve", "decline", "acknowledge"]
EscalationState = Literal["retrying", "delivered", "failed"]


class DeskRecord(Table):
    __tablename__ = "desk_items"
    __table_args__ = (Index(None, "clinic_id", "answered_at"), Index(None, "session_id", "kind", "key", unique=True))

    id: Mapped[Id]
    org_id: Mapped[OrgId]
    clinic_id: Mapped[ClinicId]
    session_id: Mapped[SessionId]
    kind: Mapped[DeskKind] = mapped_column(String)
    key: Mapped[str]
    """The request or proposal that filed it."""
    patient_id: Mapped[PatientId | None]
    details: Mapped[Values]
    created_at: Mapped[datetime]
    claimant_id: Mapped[str | None]
    claimant_name: Mapped[str | None]
    """Who is dealing with it or, once it is answered, who did."""
    escalation: Mapped[EscalationState | None] = mapped_column(String)
    decision: Mapped[Decision | None] = mapped_column(String)
    message: Mapped[str] = mapped_column(default="")
    answered_at: Mapped[datetime | None]

    @property
    def is_untaken(self) -> bool:
        return self.claimant_id is None and self.decision is None


class DeskWatcher(Table):
    """Somebody who has said that they are at a clinic's desk."""

    __tablename__ = "desk_watchers"

    clinic_id: Mapped[ClinicId] = mapped_column(primary_key=True)
    staff_id: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str]
    seen_at: Mapped[datetime]


class EscalationRecord(Table):
    """Where a clinic's alerts go when nobody takes them."""

    __tablename__ = "escalations"

    clinic_id: Mapped[ClinicId] = mapped_column(primary_key=True)
    sealed_url: Mapped[str]
    """A pager's address often holds its key."""
    after_s: Mapped[int]
