"""A clinic's FHIR server, and the copy of its times."""

from datetime import datetime
from typing import Literal

from sqlalchemy import Index, String
from sqlalchemy.orm import Mapped, mapped_column

from vivoxx.store.tables.base import ClinicId, Table

TimeState = Literal["free", "busy", "appointment"]
"""The first two are a Slot's. An Appointment takes up a clinician's time whatever the Slots say."""


class FhirConnection(Table):
    """Also the row to lock before changing the copy."""

    __tablename__ = "fhir_connections"

    clinic_id: Mapped[ClinicId] = mapped_column(primary_key=True)
    revision: Mapped[str]
    settings_json: Mapped[str]
    sealed_secret: Mapped[str]
    refreshed_at: Mapped[datetime | None]
    swept_at: Mapped[datetime | None]
    """When everything was last read, and not only the changes."""
    read_up_to: Mapped[datetime | None]
    """By the server's clock."""
    problem: Mapped[str | None]
    """Why the last refresh failed."""


class FhirTime(Table):
    __tablename__ = "fhir_times"
    __table_args__ = (Index(None, "clinic_id", "state", "start"),)

    clinic_id: Mapped[ClinicId] = mapped_column(primary_key=True)
    reference: Mapped[str] = mapped_column(primary_key=True)
    clinician_id: Mapped[str] = mapped_column(primary_key=True)
    state: Mapped[TimeState] = mapped_column(String)
    start: Mapped[datetime]
    end: Mapped[datetime]
    visit_types: Mapped[list[str]]
    """Those that a Slot is kept for. Without any, it is for all."""
