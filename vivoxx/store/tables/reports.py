"""What the desk's reports count, where no other table keeps it."""

from datetime import datetime
from typing import Literal

from sqlalchemy import Index, String
from sqlalchemy.orm import Mapped, mapped_column

from vivoxx.store.tables.base import ClinicId, Id, Table

ToolResult = Literal["completed", "refused", "failed"]
"""`refused` by one of the clinic's rules, `failed` by another system."""


class ToolRun(Table):
    """How a tool ended for a caller. It names nobody, so it outlives the call's transcript."""

    __tablename__ = "tool_runs"
    __table_args__ = (Index(None, "clinic_id", "at"),)

    id: Mapped[Id]
    clinic_id: Mapped[ClinicId]
    at: Mapped[datetime]
    tool_id: Mapped[str]
    result: Mapped[ToolResult] = mapped_column(String)
    code: Mapped[str | None]
    """Why, unless it completed."""
