"""What waits for the front desk."""

from datetime import datetime
from typing import Literal

from sqlalchemy import Index, String
from sqlalchemy.orm import Mapped, mapped_column

from sse_contract.wire import Values
from vivoxx.store.tables.base import ClinicId, Id, OrgId, PatientId, SessionId, Table

DeskKind = Literal["alert", "handoff", "request", "approval", "call_back"]
Decision = Literal["approve", "decline", "acknowledge"]


class DeskRecord(Table):
    __tablename__ = "desk_items"
    __table_args__ = (Index(None, "org_id", "answered_at"), Index(None, "session_id", "kind", "key", unique=True))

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
    decision: Mapped[Decision | None] = mapped_column(String)
    message: Mapped[str] = mapped_column(default="")
    answered_at: Mapped[datetime | None]
