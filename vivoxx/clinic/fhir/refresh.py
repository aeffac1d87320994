"""The standing job that keeps a clinic's copy up to date."""

import logging
from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from functools import partial

from sqlalchemy import delete, select, update

from vivoxx.clinic.fhir.copier import Copier, Result, Scope, compared
from vivoxx.clinic.fhir.exchange import FhirError
from vivoxx.clinic.fhir.server import Server, open_server
from vivoxx.clinic.fhir.settings import Link, link_of
from vivoxx.clinic.slots import DAY
from vivoxx.store import Store, Transaction, jobs
from vivoxx.store.tables import FhirConnection, FhirTime, Job

REFRESH_JOB = "fhir_refresh"
EVERY = timedelta(seconds=10)
SWEEP_EVERY = timedelta(minutes=10)
OVERLAP = timedelta(seconds=30)
"""A change can be stamped a while before a search shows it."""
FURTHEST_APPOINTMENT = timedelta(days=3 * 365)
"""Staff book further ahead than patients may."""
LONGEST_PAUSE = timedelta(hours=1)

log = logging.getLogger(__name__)


def job_id(clinic_id: str) -> str:
    return f"{REFRESH_JOB}/{clinic_id}"


def begin(tx: Transaction, clinic_id: str) -> Job:
    """Leased to the caller, who attempts it at once."""
    return tx.merge(Job(id=job_id(clinic_id), kind=REFRESH_JOB, due_at=tx.now + jobs.LEASE, attempts=1))


def hasten(tx: Transaction, clinic_id: str) -> None:
    """Unless a refresh is under way."""
    tx.execute(update(Job).filter_by(id=job_id(clinic_id), attempts=0).values(due_at=tx.now))


async def attempt(store: Store, job: Job) -> None:
    clinic_id = job.id.removeprefix(job_id(""))
    if not (found := await store.read(partial(_look_up, clinic_id=clinic_id))):
        return await store.write_unhurried(partial(jobs.finish, job_id=job.id))
    connection, link = found
    try:
        async with open_server(store, link) as server:
            await _copy(server, connection)
    except FhirError as error:
        if connection.problem != str(error):
            log.warning("The diary of %s cannot be refreshed. %s", clinic_id, error)
        return await store.write_unhurried(partial(_note_failure, link=link, error=error))
    return await store.write_unhurried(partial(_note_success, link=link, copied=connection))


def _look_up(tx: Transaction, clinic_id: str) -> tuple[FhirConnection, Link] | None:
    connection = tx.get(FhirConnection, clinic_id)
    return (connection, link_of(tx, connection)) if connection else None


async def _copy(server: Server, connection: FhirConnection) -> None:
    """Reads the changes, all times every ten minutes, and all patients once a day. Notes in `connection` how far."""
    link, now, swept_at = server.link, server.store.clock(), connection.swept_at
    copier = Copier(server, partial(_write_on_lease, server.store, link.clinic_id))
    today = link.plan.local(now).date()
    first, last = link.plan.instant(today - DAY), link.plan.instant(today + (link.plan.horizon_days + 1) * DAY)
    scope = Scope(first, last, [clinician.id for clinician in link.plan.clinicians])
    since = connection.read_up_to
    changes = {"_lastUpdated": compared("ge", since - OVERLAP)} if since else {}
    if changes and swept_at and link.plan.local(swept_at).date() == today:
        needs_sweep = await copier.patients_where(changes) or now - swept_at >= SWEEP_EVERY
    else:
        await copier.all_patients()
        needs_sweep = True
    if changes:
        await copier.appointments_where(changes)
    schedules = await copier.schedules(scope)
    if needs_sweep:
        await copier.all_appointments(replace(scope, end=now + FURTHEST_APPOINTMENT))
        connection.swept_at = now
    async for _ in copier.all_slots(scope, schedules) if needs_sweep else copier.slots_where(changes, schedules):
        pass
    connection.read_up_to = server.first_answered_at or now


async def _write_on_lease(store: Store, clinic_id: str, work: Callable[[Transaction], Result]) -> Result:
    def renewing(tx: Transaction) -> Result:
        result = work(tx)
        tx.execute(update(Job).filter_by(id=job_id(clinic_id)).values(due_at=tx.now + jobs.LEASE))
        return result

    return await store.write_unhurried(renewing)


def _note_success(tx: Transaction, link: Link, copied: FhirConnection) -> None:
    if connection := _rest(tx, link, EVERY):
        if connection.swept_at != copied.swept_at:
            tx.execute(delete(FhirTime).filter_by(clinic_id=link.clinic_id).where(FhirTime.end < tx.now - DAY))
        connection.refreshed_at, connection.problem = tx.now, None
        connection.swept_at, connection.read_up_to = copied.swept_at, copied.read_up_to


def _note_failure(tx: Transaction, link: Link, error: FhirError) -> None:
    if connection := _rest(tx, link, min(max(EVERY, error.retry_after), LONGEST_PAUSE)):
        connection.problem = str(error)


def _rest(tx: Transaction, link: Link, pause: timedelta) -> FhirConnection | None:
    """None if the connection has been changed meanwhile, and so has a refresh of its own."""
    unchanged = select(FhirConnection).filter_by(clinic_id=link.clinic_id, revision=link.revision)
    if connection := tx.scalar(unchanged.with_for_update(key_share=True)):
        tx.execute(update(Job).filter_by(id=job_id(link.clinic_id)).values(due_at=tx.now + pause, attempts=0))
    return connection
