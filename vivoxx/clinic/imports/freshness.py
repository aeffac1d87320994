"""How old an imported diary is. The practice goes on booking in its own system, so an old copy promises no slot."""

from datetime import datetime, timedelta

from sqlalchemy import func, select

from vivoxx.store import Transaction
from vivoxx.store.tables import CopyLimit, FhirConnection, ImportRecord

DEFAULT_MAX_AGE_HOURS = 24


def copied_at(tx: Transaction, clinic_id: str) -> datetime | None:
    """None for a clinic that has never imported appointments, or whose diary has since moved to a FHIR server."""
    latest = select(func.max(ImportRecord.started_at))
    copied = tx.scalar(latest.filter_by(clinic_id=clinic_id, kind="appointments", state="published"))
    connection = tx.get(FhirConnection, clinic_id) if copied else None
    return None if connection else copied


def max_age_hours(tx: Transaction, clinic_id: str) -> int:
    limit = tx.get(CopyLimit, clinic_id)
    return limit.max_age_hours if limit else DEFAULT_MAX_AGE_HOURS


def is_too_old(tx: Transaction, clinic_id: str) -> bool:
    copied = copied_at(tx, clinic_id)
    return copied is not None and tx.now - copied > timedelta(hours=max_age_hours(tx, clinic_id))
