"""The clinics in which staff try out settings."""

from sqlalchemy.orm import Mapped, mapped_column

from vivoxx.store.tables.base import ClinicId, Table

PRACTICE_ORG_ID = "~practice"
"""Owns every practice clinic, so each wall between tenants also stands between a trial and real data.

No tenant can have this id, and no staff reach it.
"""


class Trial(Table):
    __tablename__ = "trials"

    practice_id: Mapped[ClinicId] = mapped_column(primary_key=True)
    clinic_id: Mapped[ClinicId]
    """The real one, whose pages and look it borrows."""
