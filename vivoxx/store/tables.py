"""The tables, the same on SQLite and PostgreSQL.

Writers lock rows in one order, so that none deadlocks: session, patient, diary, appointment, clinic, organisation.
"""

import uuid
from datetime import UTC, date, datetime
from typing import Annotated, Literal

from sqlalchemy import JSON, BigInteger, DateTime, Dialect, ForeignKey, Index, MetaData, String, TypeDecorator
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from sse_contract.sessions import Ending, Venue
from sse_contract.wire import Values

AppointmentStatus = Literal["held", "booked", "arrived", "fulfilled", "cancelled"]
"""`held` keeps a slot while staff decide."""
ProposalStatus = Literal["proposed", "void", "confirmed", "pending", "settled"]
"""`confirmed` while the caller waits on the line for the result, `pending` once told that it will follow."""
DeskKind = Literal["alert", "handoff", "request", "approval", "call_back"]
Decision = Literal["approve", "decline", "acknowledge"]
UploadKind = Literal["logo", "avatar"]


def new_id() -> str:
    return uuid.uuid4().hex


class UtcDateTime(TypeDecorator[datetime]):
    """An instant. SQLite keeps no offset, so all are stored and read in UTC."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Table(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        }
    )
    type_annotation_map = {datetime: UtcDateTime, Values: JSON, list[str]: JSON}


Id = Annotated[str, mapped_column(primary_key=True, default=new_id)]
OrgId = Annotated[str, mapped_column(ForeignKey("organisations.id"))]
ClinicId = Annotated[str, mapped_column(ForeignKey("clinics.id"))]
SessionId = Annotated[str, mapped_column(ForeignKey("sessions.id"))]
PatientId = Annotated[str, mapped_column(ForeignKey("patients.id"))]


class Organisation(Table):
    __tablename__ = "organisations"

    id: Mapped[Id]
    name: Mapped[str]
    settings: Mapped[Values] = mapped_column(default=dict)
    webhook_origins: Mapped[list[str]] = mapped_column(default=list)
    journal_seq: Mapped[int] = mapped_column(BigInteger, default=0)
    journal_head: Mapped[str] = mapped_column(default="")


class Clinic(Table):
    __tablename__ = "clinics"

    id: Mapped[Id]
    org_id: Mapped[OrgId] = mapped_column(index=True)
    plan_json: Mapped[str]
    settings: Mapped[Values] = mapped_column(default=dict)
    branding: Mapped[Values] = mapped_column(default=dict)
    pages_revision: Mapped[str] = mapped_column(default=new_id)
    tickets_issued: Mapped[int] = mapped_column(default=0)


class ApiKey(Table):
    """An organisation admin's key or, with a clinic, a kiosk's."""

    __tablename__ = "api_keys"

    id: Mapped[Id]
    digest: Mapped[str] = mapped_column(unique=True)
    org_id: Mapped[OrgId]
    clinic_id: Mapped[ClinicId | None]


class Upload(Table):
    __tablename__ = "uploads"

    clinic_id: Mapped[ClinicId] = mapped_column(primary_key=True)
    kind: Mapped[UploadKind] = mapped_column(String, primary_key=True)
    id: Mapped[str] = mapped_column(unique=True)
    media_type: Mapped[str]
    content: Mapped[bytes]


class KnowledgePage(Table):
    __tablename__ = "knowledge_pages"

    clinic_id: Mapped[ClinicId] = mapped_column(primary_key=True)
    language: Mapped[str] = mapped_column(primary_key=True)
    slug: Mapped[str] = mapped_column(primary_key=True)
    title: Mapped[str]
    markdown: Mapped[str]


class WebhookRecord(Table):
    __tablename__ = "webhook_tools"

    org_id: Mapped[OrgId] = mapped_column(primary_key=True)
    id: Mapped[str] = mapped_column(primary_key=True)
    definition_json: Mapped[str]


class Patient(Table):
    __tablename__ = "patients"
    __table_args__ = (Index(None, "clinic_id", "birth_date"),)

    id: Mapped[Id]
    clinic_id: Mapped[ClinicId]
    given: Mapped[str]
    family: Mapped[str]
    birth_date: Mapped[date]


class ClinicianDiary(Table):
    """The row to lock before changing a clinician's appointments."""

    __tablename__ = "clinician_diaries"

    clinic_id: Mapped[ClinicId] = mapped_column(primary_key=True)
    clinician_id: Mapped[str] = mapped_column(primary_key=True)
    delay_minutes: Mapped[int] = mapped_column(default=0)
    delay_day: Mapped[date | None]


class Appointment(Table):
    __tablename__ = "appointments"
    __table_args__ = (Index(None, "clinic_id", "start"), Index(None, "patient_id", "start"))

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
    ticket: Mapped[str | None]
    cancel_reason: Mapped[str | None]


class VisitLinkRecord(Table):
    __tablename__ = "visit_links"

    id: Mapped[Id]
    digest: Mapped[str] = mapped_column(unique=True)
    appointment_id: Mapped[str] = mapped_column(ForeignKey("appointments.id"), index=True)
    visit_url: Mapped[str | None]


class SessionRecord(Table):
    __tablename__ = "sessions"

    id: Mapped[Id]
    org_id: Mapped[OrgId]
    clinic_id: Mapped[ClinicId]
    agent: Mapped[str]
    language: Mapped[str]
    venue: Mapped[Venue] = mapped_column(String)
    user_id: Mapped[str | None]
    visit_link_id: Mapped[str | None] = mapped_column(ForeignKey("visit_links.id"))
    cascade_json: Mapped[str]
    epoch: Mapped[int] = mapped_column(default=0)
    turn_id: Mapped[int] = mapped_column(default=0)
    """The latest turn of this epoch that proposed a write or changed the patient."""
    started_at: Mapped[datetime]
    abandoned_at: Mapped[datetime | None] = mapped_column(index=True)
    """When it will count as abandoned, unless its worker reports before. Empty once it has ended."""
    ending: Mapped[Ending | None] = mapped_column(String)
    patient_id: Mapped[PatientId | None]
    missed_names: Mapped[list[str]] = mapped_column(default=list)
    missed_spellings: Mapped[list[str]] = mapped_column(default=list)
    """This and the one before hold a mark for each failed identification, by which a retry is known."""


class ProposalRecord(Table):
    __tablename__ = "proposals"

    id: Mapped[Id]
    session_id: Mapped[SessionId] = mapped_column(index=True)
    patient_id: Mapped[PatientId | None]
    tool_id: Mapped[str]
    turn_id: Mapped[int]
    language: Mapped[str]
    change: Mapped[Values]
    status: Mapped[ProposalStatus] = mapped_column(String, default="proposed")
    expires_at: Mapped[datetime]
    outcome: Mapped[Values | None]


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


class JournalEntry(Table):
    __tablename__ = "journal"
    __table_args__ = (Index(None, "session_id", "seq"), Index(None, "session_id", "event_id", unique=True))

    org_id: Mapped[OrgId] = mapped_column(primary_key=True)
    seq: Mapped[int] = mapped_column(BigInteger, primary_key=True)
    session_id: Mapped[str]
    event_id: Mapped[str]
    type: Mapped[str]
    at: Mapped[datetime]
    payload: Mapped[str | None]
    salt: Mapped[str | None]
    digest: Mapped[str]
    link: Mapped[str]


class Job(Table):
    __tablename__ = "jobs"

    id: Mapped[Id]
    due_at: Mapped[datetime] = mapped_column(index=True)
    attempts: Mapped[int] = mapped_column(default=0)


class Worker(Table):
    __tablename__ = "workers"

    id: Mapped[Id]
    max_calls: Mapped[int]
    seen_at: Mapped[datetime]
