"""Reads a part of the server into the copy, with a short transaction for each page and no request inside one."""

from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Protocol, TypeVar

from more_itertools import batched
from sqlalchemy import Select, select

from vivoxx.clinic.fhir import meanings, resources
from vivoxx.clinic.fhir.mirror import MAX_MERGES_FOLLOWED, Mirror
from vivoxx.clinic.fhir.resources import of_type
from vivoxx.clinic.fhir.server import PAGE_SIZE, Criteria, Server, any_of
from vivoxx.store import Transaction
from vivoxx.store.tables import Appointment, FhirTime, Patient

Given = TypeVar("Given")
Result = TypeVar("Result")


class Write(Protocol):
    def __call__(self, work: Callable[[Transaction], Result], /) -> Awaitable[Result]: ...


@dataclass(frozen=True)
class Scope:
    """What starts within a time, for some of the clinicians."""

    start: datetime
    end: datetime
    clinician_ids: Collection[str]

    @property
    def starts(self) -> list[str]:
        return [compared("ge", self.start), compared("lt", self.end)]


def compared(prefix: str, instant: datetime) -> str:
    return f"{prefix}{instant.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"


class Copier:
    """A search does not show what has been deleted. So each `all_…` also forgets what it has not found."""

    def __init__(self, server: Server, write: Write) -> None:
        self._store, self._server, self._write, self._link = server.store, server, write, server.link

    async def all_patients(self) -> None:
        unseen = await self._known(
            select(Patient.outside_id).filter_by(clinic_id=self._link.clinic_id, is_active=True), "Patient"
        )
        async for page in self._server.pages(resources.Patient, {}):
            await self._mirror(Mirror.take_patients, page)
            unseen.difference_update(one.reference for one in page)
        await self.patients(unseen)

    async def patients_where(self, criteria: Criteria) -> bool:
        """Whether any has just been merged into another."""
        pages = self._server.pages(resources.Patient, criteria)
        return any([await self._mirror(Mirror.take_patients, page) async for page in pages if page])

    async def patients(self, references: Collection[str]) -> None:
        found = await self._server.fetch(resources.Patient, references)
        for page in batched(found, PAGE_SIZE):
            await self._mirror(Mirror.take_patients, page)
        await self._forget(set(references) - {one.reference for one in found})

    async def all_appointments(self, scope: Scope) -> None:
        rows = select(Appointment.outside_id).where(
            Appointment.clinic_id == self._link.clinic_id,
            Appointment.start >= scope.start,
            Appointment.start < scope.end,
            Appointment.clinician_id.in_(scope.clinician_ids),
            Appointment.status != "cancelled",
        )
        unseen = await self._known(rows, "Appointment") | await self._known(self._times(scope), "Appointment")
        for actors in any_of(self._practitioners(scope)):
            unseen -= await self.appointments_where({"actor": actors, "date": scope.starts})
        await self.appointments(unseen)  # They may have been moved out of the scope.

    async def appointments_where(self, criteria: Criteria) -> set[str]:
        found = set[str]()
        async for page in self._server.pages(resources.Appointment, criteria):
            await self.take_appointments(page)
            found.update(one.reference for one in page)
        return found

    async def appointments(self, references: Collection[str]) -> list[resources.Appointment]:
        found = await self._server.fetch(resources.Appointment, references)
        await self.take_appointments(found)
        await self._forget(set(references) - {one.reference for one in found})
        return found

    async def take_appointments(self, appointments: Sequence[resources.Appointment]) -> None:
        for page in batched(appointments, PAGE_SIZE):
            asked_for = set[str]()
            for _ in range(MAX_MERGES_FOLLOWED):
                if not (missing := await self._mirror(Mirror.take_appointments, page) - asked_for):
                    break
                await self.patients(missing)
                asked_for |= missing

    async def schedules(self, scope: Scope) -> dict[str, resources.Schedule]:
        return {
            schedule.reference: schedule
            for actors in any_of(self._practitioners(scope))
            for schedule in await self._server.search(resources.Schedule, {"actor": actors})
            if schedule.active and meanings.is_here(self._link, schedule.actors)
        }

    async def all_slots(
        self, scope: Scope, schedules: dict[str, resources.Schedule]
    ) -> AsyncIterator[list[resources.Slot]]:
        unseen = await self._known(self._times(scope), "Slot")
        async for page in self.slots_where({"start": scope.starts}, schedules):
            unseen.difference_update(one.reference for one in page)
            yield page
        await self._forget(unseen)

    async def slots_where(
        self, criteria: Criteria, schedules: dict[str, resources.Schedule]
    ) -> AsyncIterator[list[resources.Slot]]:
        for some in any_of(schedules):
            async for page in self._server.pages(resources.Slot, {**criteria, "schedule": some}):
                if page:
                    await self._mirror(lambda mirror, slots: mirror.take_slots(slots, schedules), page)
                    yield page

    def _practitioners(self, scope: Scope) -> list[str]:
        return [
            theirs for clinician_id, theirs in self._link.practitioners.items() if clinician_id in scope.clinician_ids
        ]

    def _times(self, scope: Scope) -> Select[str]:
        return select(FhirTime.reference).where(
            FhirTime.clinic_id == self._link.clinic_id,
            FhirTime.state.in_(("free", "busy", "appointment")),  # Lets the index bound the start.
            FhirTime.start >= scope.start,
            FhirTime.start < scope.end,
            FhirTime.clinician_id.in_(scope.clinician_ids),
        )

    async def _known(self, query: Select[str] | Select[str | None], kind: str) -> set[str]:
        def read(tx: Transaction) -> set[str]:
            return set(of_type(kind, (one.removeprefix(self._link.settings.base) for one in tx.scalars(query) if one)))

        return await self._store.read(read)

    async def _forget(self, references: set[str]) -> None:
        for some in batched(references, PAGE_SIZE):
            await self._mirror(Mirror.forget, some)

    async def _mirror(self, take: Callable[[Mirror, Given], Result], given: Given) -> Result:
        return await self._write(lambda tx: take(Mirror(tx, self._link), given))
