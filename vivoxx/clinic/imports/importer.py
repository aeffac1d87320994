"""Runs an import from its file to its report, and winds up those that died on the way."""

import asyncio
import logging
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from subprocess import PIPE, Popen
from typing import IO

from anyio import CancelScope, Semaphore, to_thread
from sqlalchemy import select

from sse_contract.imports import Counts, Fault, Kind, Options, PastImport, Report
from vivoxx.clinic.imports import staging
from vivoxx.clinic.imports.batches import MESSAGE, Batch, Errand, Order, Verdict
from vivoxx.config.environment import Environment
from vivoxx.store import Store, Transaction
from vivoxx.store.tables import ImportRecord, new_id
from vivoxx.tenancy.actors import Staff, clinic_for
from vivoxx.tenancy.installation import Installation

READERS_AT_ONCE = 2
MAX_SILENCE_S = 300
RENEW_EVERY_S = staging.LEASE.total_seconds() / 6
HISTORY_LENGTH = 10
GAVE_OUT = "The file is damaged, or takes too much time or memory. Save only the needed columns as CSV."

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Upload:
    clinic_id: str
    kind: Kind
    file: IO[bytes]
    options: Options
    is_dry_run: bool = False
    listing: IO[bytes] | None = None
    """Gets a JSON line for each row that was read, unless the file is refused."""


class Importer:
    def __init__(self, installation: Installation) -> None:
        self._store = installation.store
        self._settings = _settings_for_reader(installation.environment)
        self._readers = Semaphore(READERS_AT_ONCE)

    async def run(self, staff: Staff, upload: Upload) -> Report:
        order = Order(
            import_id=new_id(),
            clinic_id=upload.clinic_id,
            kind=upload.kind,
            options=upload.options,
            now=self._store.clock(),
            is_dry_run=upload.is_dry_run,
        )
        await self._store.write_unhurried(partial(_admit, staff=staff, order=order))
        if upload.is_dry_run:
            return (await self._read(order, upload)).report
        try:
            verdict = await self._read(order, upload)
            if verdict.report.outcome == "refused":
                return verdict.report
            await self._store.write_unhurried(
                partial(staging.publish, staff=staff, import_id=order.import_id, verdict=verdict)
            )
            return verdict.report.model_copy(update={"outcome": "imported"})
        finally:
            with CancelScope(shield=True):
                await _wind_up(self._store, order.import_id)

    async def _read(self, order: Order, upload: Upload) -> Verdict:
        """Stages the reader's batches as they come. It can be no further ahead than its pipe holds."""
        listing = upload.listing.fileno() if upload.listing else None
        errand = Errand(order=order, settings=self._settings, file=upload.file.fileno(), listing=listing)
        async with self._keeping_lease(order), self._readers, _reader(errand) as output:
            while True:
                match await _next_message(output):
                    case Verdict() as verdict:
                        return verdict
                    case Batch() as batch if not order.is_dry_run:
                        stage = partial(staging.stage, import_id=order.import_id, batch=batch)
                        await self._store.write_unhurried(stage)
                    case None:
                        break
        log.warning("The reader of import %s ended without a result.", order.import_id)
        return Verdict(report=Report(outcome="refused", faults=[Fault(line=None, cause=GAVE_OUT)], fault_count=1))

    @asynccontextmanager
    async def _keeping_lease(self, order: Order) -> AsyncIterator[None]:
        async def renew() -> None:
            while not order.is_dry_run:
                await asyncio.sleep(RENEW_EVERY_S)
                await self._store.write_unhurried(partial(staging.renew, import_id=order.import_id))

        renewing = asyncio.create_task(renew())
        try:
            yield
        finally:
            renewing.cancel()
            await asyncio.gather(renewing, return_exceptions=True)


async def wind_up_abandoned(store: Store) -> None:
    for import_id in await store.read(staging.abandoned):
        log.warning("Import %s was cut off, and is being wound up.", import_id)
        await _wind_up(store, import_id)


def history(tx: Transaction, staff: Staff, clinic_id: str) -> list[PastImport]:
    """The latest first."""
    latest = select(ImportRecord).filter_by(clinic_id=clinic_for(tx, staff, clinic_id).id)
    return [
        PastImport(
            id=record.id,
            kind=record.kind,
            state="failed" if record.state == "cleared" else record.state,
            percent=record.percent,
            started_at=record.started_at,
            staff_name=record.staff_name,
            counts=Counts.model_validate(record.counts),
        )
        for record in tx.scalars(latest.order_by(ImportRecord.started_at.desc()).limit(HISTORY_LENGTH))
    ]


def _admit(tx: Transaction, staff: Staff, order: Order) -> None:
    clinic = clinic_for(tx, staff, order.clinic_id)
    if order.is_dry_run:  # It tells who is a patient here.
        tx.audit(staff, clinic.org_id, f"{order.kind}.previewed", clinic_id=clinic.id)
    else:
        staging.begin(tx, staff, order)


async def _wind_up(store: Store, import_id: str) -> None:
    while not await store.write_unhurried(partial(staging.wind_up, import_id=import_id)):
        pass


def _settings_for_reader(environment: Environment) -> dict[str, str]:
    """Enough to read the database. It signs nothing, so it needs no real key."""
    database_url = environment.database_url.get_secret_value()
    return {"data_dir": str(environment.data_dir), "database_url": database_url, "secret_key": "none"}


@asynccontextmanager
async def _reader(errand: Errand) -> AsyncIterator[IO[bytes]]:
    command = [sys.executable, "-P", "-m", "vivoxx.clinic.imports"]
    files = [errand.file] if errand.listing is None else [errand.file, errand.listing]
    # The event loop's own way forks the API, which stalls it for as long as its memory takes to map.
    process = await to_thread.run_sync(lambda: Popen(command, stdin=PIPE, stdout=PIPE, pass_fds=files))
    assert process.stdin
    assert process.stdout
    try:
        await to_thread.run_sync(_hand_over, process.stdin, errand)
        yield process.stdout
    finally:
        process.kill()
        with CancelScope(shield=True):
            await to_thread.run_sync(process.wait)
        process.stdout.close()


def _hand_over(pipe: IO[bytes], errand: Errand) -> None:
    with pipe:
        pipe.write(errand.model_dump_json().encode())


async def _next_message(output: IO[bytes]) -> Batch | Verdict | None:
    try:
        async with asyncio.timeout(MAX_SILENCE_S):
            line = await to_thread.run_sync(output.readline, abandon_on_cancel=True)
    except TimeoutError:
        return None
    return MESSAGE.validate_json(line) if line.endswith(b"\n") else None
