"""Patients and their appointments."""

from datetime import date, datetime
from typing import Literal

from sqlalchemy import JSON, ForeignKey, Index, String
from sqlalchemy.orm import Mapped, mapped_column

from vivoxx.store.tables.base import ClinicId, Id, PatientId, Table

AppointmentStatus = Literal["held", "booked", "arrived", "fulfilled", "cancelled"]
"""`held` keeps a slot while staff decide."""


class Patient(Table):
    __tablename__ = "patients"
    __table_args__ = (Index(None, "clinic_id", "birth_date"), Index(None, "clinic_id", "outside_id", unique=True))

    id: Mapped[Id]
    clinic_id: Mapped[ClinicId]
    given: Mapped[str]
    family: Mapped[str]
    birth_date: Mapped[date | None]
    """Empty where the clinic's system has none, or only a year or a month. Such a patient is identified by staff."""
    other_names: Mapped[list[tuple[str, str]]] = mapped_column(JSON, default=list)
    """Given and family: a birth name, a nickname."""
    is_active: Mapped[bool] = mapped_column(default=True)
    """Not if they have died, left or been merged into another record."""
    outside_id: Mapped[str | None]
    """Their URL on a FHIR server."""
    replaced_by: Mapped[str | None]
    """The reference to the record there into which theirs has been merged."""
    number: Mapped[str | None]
    """As the practice's files give it."""
    import_id: Mapped[str | None] = mapped_column(index=True)
    """The import that added them."""


class ClinicianDiary(Table):
    """The row to lock before changing a clinician's appointments."""

    __tablename__ = "clinician_diaries"

    clinic_id: Mapped[ClinicId] = mapped_column(primary_key=True)
    clinician_id: Mapped[str] = mapped_column(primary_key=True)
    delay_minutes: Mapped[int] = mapped_column(default=0)
    delay_day: Mapped[date | None]


class Appointment(Table):
    __tablename__ = "appointments"
    __table_args__ = (
        # Holds all that a report counts, so that a year's report reads no row.
        Index(
            "ix_appointments_by_start",
            *(
                "clinic_id",
                "start",
                "status",
                "clinician_id",
                "visit_type_id",
                "arrived_at",
                "admitted_at",
                "import_id",
            ),
        ),
        Index(None, "patient_id", "start"),
        Index(None, "clinic_id", "outside_id", unique=True),
    )

    id: Mapped[Id]
    clinic_id: Mapped[ClinicId]
    patient_id: Mapped[PatientId]
    clinician_id: Mapped[str]
    visit_type_id: Mapped[str]
    start: Mapped[datetime]
    end: Mapped[datetime]
    status: Mapped[AppointmentStatus] = mapped_column(String, default="booked")
    version: Mapped[int] = mapped_column(default=1)
    changed_at: Mapped[datetime | None]
    key: Mapped[str | None] = mapped_column(unique=True)
    """Names what made it, such as a proposal, so that nothing makes two."""
    outside_id: Mapped[str | None]
    outside_changed_at: Mapped[datetime | None]
    ticket: Mapped[str | None]
    arrived_at: Mapped[datetime | None]
    admitted_at: Mapped[datetime | None]
    cancel_reason: Mapped[str | None]
    number: Mapped[str | None]
    import_id: Mapped[str | None] = mapped_column(index=True)
    filed_as: Mapped[str | None]
    """How it stood in the latest of the practice's files."""
    entered_as: Mapped[str | None]
    """How it stood when staff said that they had entered it in the practice's system, if no file has shown that yet."""


class VisitLinkRecord(Table):
    __tablename__ = "visit_links"

    id: Mapped[Id]
    digest: Mapped[str] = mapped_column(unique=True)
    appointment_id: Mapped[str] = mapped_column(ForeignKey("appointments.id"), index=True)
    visit_url: Mapped[str | None]
