"""Whether anybody is at a clinic's desk. Only a board that keeps saying so counts, whatever the opening hours."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import select

from vivoxx.store import Transaction
from vivoxx.store.tables import DeskWatcher
from vivoxx.tenancy.actors import Staff, clinic_for

GONE_AFTER = timedelta(seconds=30)
"""A board reports every ten seconds."""


def attend(tx: Transaction, staff: Staff, clinic_id: str) -> None:
    clinic = clinic_for(tx, staff, clinic_id, "receptionist")
    if staff.id not in {watcher.staff_id for watcher in watchers(tx, clinic.id)}:
        tx.audit(staff, clinic.org_id, "desk.attended", clinic_id=clinic.id)
        tx.announce(clinic.id)
    tx.merge(DeskWatcher(clinic_id=clinic.id, staff_id=staff.id, name=staff.name, seen_at=tx.now))


def step_away(tx: Transaction, staff: Staff, clinic_id: str) -> None:
    clinic = clinic_for(tx, staff, clinic_id, "receptionist")
    if watcher := tx.lock(DeskWatcher, (clinic.id, staff.id)):
        tx.delete(watcher)
        tx.audit(staff, clinic.org_id, "desk.left", clinic_id=clinic.id)
        tx.announce(clinic.id)


def watchers(tx: Transaction, clinic_id: str) -> Sequence[DeskWatcher]:
    present = select(DeskWatcher).where(DeskWatcher.clinic_id == clinic_id, DeskWatcher.seen_at > tx.now - GONE_AFTER)
    return tx.scalars(present.order_by(DeskWatcher.name)).all()
