"""Organisations, their clinics, and what they have set up."""

from typing import Literal

from sqlalchemy import String
from sqlalchemy.orm import Mapped, mapped_column

from sse_contract.wire import Values
from vivoxx.store.tables.base import ClinicId, Id, OrgId, Table, new_id

UploadKind = Literal["logo", "avatar"]


class Organisation(Table):
    __tablename__ = "organisations"

    id: Mapped[Id]
    name: Mapped[str]
    settings: Mapped[Values] = mapped_column(default=dict)
    webhook_origins: Mapped[list[str]] = mapped_column(default=list)


class Clinic(Table):
    __tablename__ = "clinics"

    id: Mapped[Id]
    org_id: Mapped[OrgId] = mapped_column(index=True)
    plan_json: Mapped[str]
    settings: Mapped[Values] = mapped_column(default=dict)
    branding: Mapped[Values] = mapped_column(default=dict)
    pages_revision: Mapped[str] = mapped_column(default=new_id)
    tickets_issued: Mapped[int] = mapped_column(default=0)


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
