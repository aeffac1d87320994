"""What all tables share."""

import uuid
from datetime import UTC, datetime
from typing import Annotated

from sqlalchemy import JSON, DateTime, Dialect, ForeignKey, MetaData, TypeDecorator
from sqlalchemy.orm import DeclarativeBase, mapped_column

from sse_contract.wire import Values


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
