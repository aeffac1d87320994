"""An import's writes: short batches that nobody sees, then one switch that shows them all, or a clearing."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import bindparam, delete, insert, select, update

from vivoxx.clinic.imports.batches import BATCH_ROWS, Batch, Order, Verdict
from vivoxx.store import Transaction
from vivoxx.store.tables import Appointment, Clinic, FhirConnection, ImportRecord, Patient, StagedChanges
from vivoxx.tenancy.actors import Staff
from vivoxx.tenancy.problems import Conflict

LEASE = timedelta(seconds=30)
CHANGE_BATCHES_IN_SWITCH = 10
"""Changes to existing rows cannot be hidden. Any beyond these follow the switch, so that it never holds up a call."""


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


def stage(tx: Transaction, import_id: str, position: int, batch: Batch) -> None:
    record = renew(tx, import_id)
    record.percent = batch.percent
    hidden = {"clinic_id": record.clinic_id, "import_id": import_id}
    if batch.patients:
        tx.connection().execute(insert(Patient).values(hidden), [row._asdict() for row in batch.patients])
    if batch.appointments:
        tx.connection().execute(insert(Appointment).values(hidden), batch.appointments)
    if batch.patient_changes or batch.appointment_changes:
        tx.add(StagedChanges(import_id=import_id, position=position, batch_json=batch.model_dump_json()))


def publish(tx: Transaction, staff: Staff, import_id: str, verdict: Verdict) -> None:
    record = renew(tx, import_id)
    record.state, record.percent, record.layout = "published", 100, verdict.layout
    record.counts, record.mapping = verdict.report.counts.model_dump(), verdict.mapping.model_dump()
    _apply_changes(tx, record, CHANGE_BATCHES_IN_SWITCH)
    org_id = tx.get_one(Clinic, record.clinic_id).org_id
    tx.audit(
        staff, org_id, f"{record.kind}.imported", clinic_id=record.clinic_id, import_id=import_id, counts=record.counts
    )


def wind_up(tx: Transaction, import_id: str) -> bool:
    """One more batch of whatever is left: of changes if it was published, or else of clearing. True once none is."""
    record = tx.lock_one(ImportRecord, import_id)
    if record.state == "published":
        is_done = not _apply_changes(tx, record, 1)
    else:
        is_done = not _clear_some(tx, import_id)
        record.state = "cleared" if is_done else "failed"
    record.leased_until = None if is_done else tx.now + LEASE
    return is_done


def abandoned(tx: Transaction) -> Sequence[str]:
    """Those whose process has died."""
    return tx.scalars(select(ImportRecord.id).where(ImportRecord.leased_until < tx.now)).all()


def _apply_changes(tx: Transaction, record: ImportRecord, batches: int) -> bool:
    waiting = select(StagedChanges).filter_by(import_id=record.id).order_by(StagedChanges.position).limit(batches)
    found = tx.scalars(waiting).all()
    for staged in found:
        batch = Batch.model_validate_json(staged.batch_json)
        if batch.patient_changes:
            changes = [row._asdict() for row in batch.patient_changes]
            for change in changes:
                change["of"] = change.pop("id")
            tx.connection().execute(update(Patient).where(Patient.id == bindparam("of")), changes)
        if batch.appointment_changes:
            as_compared = (Appointment.id == bindparam("of"), Appointment.version == bindparam("as_of"))
            tx.connection().execute(update(Appointment).where(*as_compared), batch.appointment_changes)
        tx.delete(staged)
    tx.announce(record.clinic_id)
    return bool(found)


def _clear_some(tx: Transaction, import_id: str) -> bool:
    connection = tx.connection()  # Unlike the transaction itself, it sees staged rows.
    for table, key in ((StagedChanges, StagedChanges.position), (Appointment, Appointment.id), (Patient, Patient.id)):
        some = select(key).filter_by(import_id=import_id).limit(BATCH_ROWS)
        if keys := connection.scalars(some).all():
            connection.execute(delete(table).filter_by(import_id=import_id).where(key.in_(keys)))
            return True
    return False
