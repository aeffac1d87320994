"""Work that must outlive a process. Whoever takes a job leases it; if they die, it falls due again."""

from datetime import timedelta

from sqlalchemy import delete, select

from vivoxx.store.database import Transaction
from vivoxx.store.tables import Job

LEASE = timedelta(seconds=30)
BATCH = 20


def begin(tx: Transaction, job_id: str) -> Job:
    """A new job, leased to the caller for its first attempt."""
    job = Job(id=job_id, kind="write", due_at=tx.now + LEASE, attempts=1)
    tx.add(job)
    return job


def lease_due(tx: Transaction) -> list[Job]:
    """Each attempt is counted before it is made."""
    due = select(Job).where(Job.due_at <= tx.now).order_by(Job.due_at).limit(BATCH)
    jobs = list(tx.scalars(due.with_for_update(skip_locked=True)))
    for job in jobs:
        job.due_at, job.attempts = tx.now + LEASE, job.attempts + 1
    return jobs


def finish(tx: Transaction, job_id: str) -> None:
    tx.execute(delete(Job).filter_by(id=job_id))


def retry_later(tx: Transaction, job: Job) -> None:
    job.due_at = tx.now + timedelta(seconds=2**job.attempts)
