"""Organisations, their clinics, and what they have set up."""

from datetime import datetime
from typing import Literal

from sqlalchemy import ForeignKey, String, select
from sqlalchemy.orm import Mapped, column_property, mapped_column

from sse_contract.wire import Values
from vivoxx.store.tables.base import ClinicId, Id, OrgId, Table, new_id

UploadKind = Literal["logo", "avatar"]


class Organisation(Table):
    __tablename__ = "organisations"

    id: Mapped[Id]
    name: Mapped[str]
    webhook_origins: Mapped[list[str]] = mapped_column(default=list)
    transcript_days: Mapped[int] = mapped_column(default=30)


class Clinic(Table):
    __tablename__ = "clinics"

    id: Mapped[Id]
    org_id: Mapped[str] = mapped_column(ForeignKey("organisations.id"), index=True)
    org_name: Mapped[str] = column_property(
        select(Organisation.name).where(Organisation.id == org_id).correlate_except(Organisation).scalar_subquery(),
        expire_on_flush=False,
    )
    name: Mapped[str] = mapped_column(default="")
    """The plan's, by which lists are searched."""
    plan_json: Mapped[str]
    branding: Mapped[Values] = mapped_column(default=dict)
    pages_revision: Mapped[str] = mapped_column(default=new_id)
    tickets_issued: Mapped[int] = mapped_column(default=0)
    transcript_days: Mapped[int | None]
    """Without them, its organisation's."""


class Revision(Table):
    """One version of a layer of settings, a clinic's details or the like."""

    __tablename__ = "revisions"

    kind: Mapped[str] = mapped_column(primary_key=True)
    owner: Mapped[str] = mapped_column(primary_key=True)
    version: Mapped[int] = mapped_column(primary_key=True)
    content: Mapped[Values]
    staff_name: Mapped[str]
    saved_at: Mapped[datetime]


class Upload(Table):
    __tablename__ = "uploads"

    clinic_id: Mapped[ClinicId] = mapped_column(primary_key=True)
    kind: Mapped[UploadKind] = mapped_column(String, primary_key=True)
    id: Mapped[str] = mapped_column(unique=True)
    media_type: Mapped[str]
    content: Mapped[bytes]


class WebhookRecord(Table):
    __tablename__ = "webhook_tools"

    org_id: Mapped[OrgId] = mapped_column(primary_key=True)
    id: Mapped[str] = mapped_column(primary_key=True)
    definition_json: Mapped[str]
