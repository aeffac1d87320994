"""A clinic's connection to its FHIR server."""

import asyncio
from functools import partial

from fastapi import APIRouter

from vivoxx.api.services import AsStaff, Parts
from vivoxx.clinic.fhir import checkup, connections
from vivoxx.clinic.fhir.checkup import Checkup
from vivoxx.clinic.fhir.connections import ConnectionView, NewConnection

router = APIRouter(prefix="/v1/clinics/{clinic_id}/fhir", tags=["FHIR"])

REFRESH_WAIT_S = 25


@router.get("")
def view_connection(parts: Parts, staff: AsStaff, clinic_id: str) -> ConnectionView:
    with parts.store.reading() as tx:
        return connections.view_connection(tx, parts.store, staff, clinic_id)


@router.put("")
def connect(parts: Parts, staff: AsStaff, clinic_id: str, new: NewConnection) -> ConnectionView:
    """From now on the clinic's diary is this server's."""
    return connections.connect(parts.store, staff, clinic_id, new)


@router.delete("", status_code=204)
def disconnect(parts: Parts, staff: AsStaff, clinic_id: str) -> None:
    """The copy stays, as the built-in diary."""
    with parts.store.writing() as tx:
        connections.disconnect(tx, staff, clinic_id)


@router.post("/check")
async def check_connection(parts: Parts, staff: AsStaff, clinic_id: str) -> Checkup:
    """Says what the server or the settings lack, and writes nothing."""
    return await checkup.check_connection(parts.store, staff, clinic_id)


@router.post("/refresh")
async def refresh_copy(parts: Parts, staff: AsStaff, clinic_id: str) -> ConnectionView:
    """Reads everything anew. After 25 seconds it answers, and goes on reading."""
    job = await parts.store.write(partial(connections.begin_full_refresh, staff=staff, clinic_id=clinic_id))
    await asyncio.wait([parts.executor.attempt(job)], timeout=REFRESH_WAIT_S)
    return await parts.store.read(lambda tx: connections.view_connection(tx, parts.store, staff, clinic_id))
