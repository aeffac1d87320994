"""Who may sign in, and with what."""

from sqlalchemy.orm import Mapped, mapped_column

from vivoxx.store.tables.base import ClinicId, Id, OrgId, Table


class ApiKey(Table):
    """An organisation admin's key or, with a clinic, a kiosk's."""

    __tablename__ = "api_keys"

    id: Mapped[Id]
    digest: Mapped[str] = mapped_column(unique=True)
    org_id: Mapped[OrgId]
    clinic_id: Mapped[ClinicId | None]
