"""Imports of a practice's files.

New patients and appointments are staged in their own tables, where no query sees them until their import is published.
"""

from datetime import datetime
from typing import Literal

from sqlalchemy import ForeignKey, Index, String, func, select
from sqlalchemy.orm import Mapped, ORMExecuteState, mapped_column, with_loader_criteria

from sse_contract.wire import Values
from vivoxx.store.tables.base import ClinicId, Id, Table
from vivoxx.store.tables.diary import Appointment, Patient

ImportState = Literal["running", "published", "failed", "cleared"]
"""`failed` while its staged rows are still there, then `cleared`."""


class ImportRecord(Table):
    __tablename__ = "imports"
    __table_args__ = (Index(None, "clinic_id", "kind", "started_at"),)

    id: Mapped[Id]
    clinic_id: Mapped[ClinicId]
    kind: Mapped[Literal["patients", "appointments"]] = mapped_column(String)
    state: Mapped[ImportState] = mapped_column(String, default="running", index=True)
    staff_name: Mapped[str]
    started_at: Mapped[datetime]
    leased_until: Mapped[datetime | None] = mapped_column(index=True)
    """When it counts as dead, unless it reports before. Empty once nothing of it is staged."""
    percent: Mapped[int] = mapped_column(default=0)
    counts: Mapped[Values] = mapped_column(default=dict)
    layout: Mapped[str] = mapped_column(default="")
    """A digest of the file's headings, by which the next such file finds `mapping`."""
    mapping: Mapped[Values] = mapped_column(default=dict)


class StagedChanges(Table):
    """A batch of changes to patients or appointments that were there before the import."""

    __tablename__ = "staged_changes"

    import_id: Mapped[str] = mapped_column(ForeignKey("imports.id"), primary_key=True)
    position: Mapped[int] = mapped_column(primary_key=True)
    batch_json: Mapped[str]


class CopyLimit(Table):
    """For how long a clinic's imported diary is trusted."""

    __tablename__ = "copy_limits"

    clinic_id: Mapped[ClinicId] = mapped_column(primary_key=True)
    max_age_hours: Mapped[int]


_UNPUBLISHED = select(ImportRecord.id).where((ImportRecord.state == "running") | (ImportRecord.state == "failed"))
_ONLY_PUBLISHED = [
    with_loader_criteria(table, func.coalesce(table.import_id, "").not_in(_UNPUBLISHED), propagate_to_loaders=False)
    for table in (Patient, Appointment)
]


def hide_staged_rows(execution: ORMExecuteState) -> None:
    """Runs before every query, so that none can forget it."""
    if execution.is_select:
        execution.statement = execution.statement.options(*_ONLY_PUBLISHED)
