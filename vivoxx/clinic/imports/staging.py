"""An import's writes: short batches that nobody sees, then one switch that shows them all, or a clearing."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any

from sqlalchemy import Insert, Update, delete, insert, select, update

from vivoxx.clinic.imports.batches import BATCH_ROWS, Batch, Order, Verdict
from vivoxx.store import Transaction
from vivoxx.store.tables import (
    Appointment,
    BlockedTime,
    Clinic,
    FhirConnection,
    ImportRecord,
    Patient,
    StagedAppointmentChange,
    StagedPatientChange,
)
from vivoxx.tenancy.actors import Staff
from vivoxx.tenancy.problems import Conflict

LEASE = timedelta(seconds=30)
Changes = type[StagedPatientChange | StagedAppointmentChange]
CHANGES: tuple[Changes, ...] = (StagedPatientChange, StagedAppointmentChange)


def begin(tx: Transaction, staff: Staff, order: Order) -> None:
    tx.lock_one(Clinic, order.clinic_id)
    if tx.get(FhirConnection, order.clinic_id):
        raise Conflict("diary_is_connected", "This clinic's diary is on a FHIR server. Disconnect it to import files.")
    unfinished = (
        select(ImportRecord.id).filter_by(clinic_id=order.clinic_id).where(ImportRecord.leased_until.is_not(None))
    )
    if tx.scalar(unfinished):
        raise Conflict("import_running", "Another import of this clinic has not ended yet. Try again in a minute.")
    record = ImportRecord(id=order.import_id, clinic_id=order.clinic_id, kind=order.kind, staff_name=staff.name)
    record.started_at, record.leased_until = tx.now, tx.now + LEASE
    tx.add(record)


def renew(tx: Transaction, import_id: str) -> ImportRecord:
    record = tx.lock_one(ImportRecord, import_id)
    if record.state != "running":
        raise Conflict("import_stalled", "The import stalled and was given up. Nothing was changed. Try again.")
    record.leased_until = tx.now + LEASE
    return record


def stage(tx: Transaction, import_id: str, batch: Batch) -> None:
    record = renew(tx, import_id)
    record.percent = batch.percent
    waiting = {"import_id": import_id}
    hidden = waiting | {"clinic_id": record.clinic_id}
    parts: list[tuple[Insert, Sequence[Mapping[str, Any]]]] = [
        (insert(Patient).values(hidden), [row._asdict() for row in batch.patients]),
        (insert(Appointment).values(hidden), batch.appointments),
        (insert(BlockedTime).values(hidden), [row._asdict() for row in batch.blocks]),
        (insert(StagedPatientChange).values(waiting), [row._asdict() for row in batch.patient_changes]),
        (insert(StagedAppointmentChange).values(waiting), batch.appointment_changes),
    ]
    for statement, rows in parts:
        if rows:
            tx.connection().execute(statement, rows)


def publish(tx: Transaction, staff: Staff, import_id: str, verdict: Verdict) -> None:
    record = renew(tx, import_id)
    record.state, record.percent, record.layout = "published", 100, verdict.layout
    record.counts, record.mapping = verdict.report.counts.model_dump(), verdict.mapping.model_dump()
    if record.kind == "patients":
        tx.connection().execute(_applying(StagedPatientChange, Patient, import_id))
    else:
        is_as_compared = Appointment.version == StagedAppointmentChange.as_of
        tx.connection().execute(_applying(StagedAppointmentChange, Appointment, import_id).where(is_as_compared))
        tx.execute(delete(BlockedTime).filter_by(clinic_id=record.clinic_id).where(BlockedTime.import_id != import_id))
    tx.announce(record.clinic_id)
    org_id = tx.get_one(Clinic, record.clinic_id).org_id
    tx.audit(
        staff, org_id, f"{record.kind}.imported", clinic_id=record.clinic_id, import_id=import_id, counts=record.counts
    )


def wind_up(tx: Transaction, import_id: str) -> bool:
    """Clears one more batch of what was staged and is no longer needed. True once none is left."""
    record = tx.lock_one(ImportRecord, import_id)
    if record.state == "published":
        is_done = not _clear_some(tx, import_id, *CHANGES)
    else:
        is_done = not _clear_some(tx, import_id, *CHANGES, BlockedTime, Appointment, Patient)
        record.state = "cleared" if is_done else "failed"
    record.leased_until = None if is_done else tx.now + LEASE
    return is_done


def abandoned(tx: Transaction) -> Sequence[str]:
    """Those whose process has died."""
    return tx.scalars(select(ImportRecord.id).where(ImportRecord.leased_until < tx.now)).all()


def _applying(changes: Changes, table: type[Patient | Appointment], import_id: str) -> Update:
    """One statement, in which no row passes through Python, keeps the switch short."""
    names = changes.__table__.columns.keys()
    values = {name: getattr(changes, name) for name in names if name not in ("import_id", "id", "as_of")}
    return update(table).where(table.id == changes.id, changes.import_id == import_id).values(values)


def _clear_some(tx: Transaction, import_id: str, *tables: Changes | type[BlockedTime | Appointment | Patient]) -> bool:
    connection = tx.connection()  # Unlike the transaction itself, it sees staged rows.
    for table in tables:
        if ids := connection.scalars(select(table.id).filter_by(import_id=import_id).limit(BATCH_ROWS)).all():
            connection.execute(delete(table).filter_by(import_id=import_id).where(table.id.in_(ids)))
            return True
    return False
