"""The page on which an admin connects a clinic's FHIR server, tests it, and says who is who on it."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from pydantic import ValidationError

from vivoxx.api.console.rendering import go_to, render
from vivoxx.api.routes import fhir
from vivoxx.api.services import AsStaff, Parts
from vivoxx.clinic.fhir.connections import ConnectionView, NewConnection
from vivoxx.clinic.fhir.settings import FhirSettings
from vivoxx.store.tables import Clinic
from vivoxx.tenancy.actors import clinic_for
from vivoxx.tenancy.problems import Invalid, NotFound, describe_faults

router = APIRouter(prefix="/console/clinics/{clinic_id}/diary")

BLANK_SETTINGS = {name: field.default for name, field in FhirSettings.model_fields.items()} | {"url": ""}
SERVER_FIELDS = ("url", "auth", "clientId", "tokenUrl", "scope", "algorithm", "secret", "location", "arrivalStatus")


def _clinic(parts: Parts, staff: AsStaff, clinic_id: str) -> Clinic:
    with parts.store.reading() as tx:
        return clinic_for(tx, staff, clinic_id)


def _connection(parts: Parts, staff: AsStaff, clinic_id: str) -> ConnectionView | None:
    with suppress(NotFound):
        return fhir.view_connection(parts, staff, clinic_id)
    return None


async def _typed(request: Request) -> dict[str, str]:
    return {name: value.strip() for name, value in (await request.form()).items() if isinstance(value, str)}


OwnClinic = Annotated[Clinic, Depends(_clinic)]
Connection = Annotated[ConnectionView | None, Depends(_connection)]
Typed = Annotated[dict[str, str], Depends(_typed)]


@router.get("")
def show_diary(request: Request, staff: AsStaff, clinic: OwnClinic, connection: Connection) -> Response:
    saved = connection.settings if connection else BLANK_SETTINGS
    return render(request, "diary/page.html", staff=staff, clinic=clinic, connection=connection, saved=saved)


@router.post("")
def save_server(
    request: Request, parts: Parts, staff: AsStaff, clinic: OwnClinic, connection: Connection, typed: Typed
) -> Response:
    fields: dict[str, object] = {name: typed[name] for name in SERVER_FIELDS if name in typed}
    fields |= {name: None for name in ("tokenUrl", "location") if not typed.get(name)}
    _save(parts, staff, clinic, connection, fields)
    return _back(request, clinic, "Saved.")


@router.post("/names")
def save_names(
    request: Request, parts: Parts, staff: AsStaff, clinic: OwnClinic, connection: Connection, typed: Typed
) -> Response:
    _save(parts, staff, clinic, connection, {kind: _under(kind, typed) for kind in ("practitioners", "serviceTypes")})
    return _back(request, clinic, "Saved.")


@router.post("/check")
async def check(request: Request, parts: Parts, staff: AsStaff, clinic: OwnClinic, connection: Connection) -> Response:
    checkup = await fhir.check_connection(parts, staff, clinic.id)
    return render(request, "diary/checkup.html", staff=staff, clinic=clinic, connection=connection, checkup=checkup)


@router.get("/standing")
def show_standing(request: Request, staff: AsStaff, clinic: OwnClinic, connection: Connection) -> Response:
    return render(request, "diary/standing.html", staff=staff, clinic=clinic, connection=connection)


@router.post("/refresh")
async def refresh(request: Request, parts: Parts, staff: AsStaff, clinic: OwnClinic) -> Response:
    return show_standing(request, staff, clinic, await fhir.refresh_copy(parts, staff, clinic.id))


@router.delete("")
def disconnect(request: Request, parts: Parts, staff: AsStaff, clinic: OwnClinic) -> Response:
    fhir.disconnect(parts, staff, clinic.id)
    return _back(request, clinic, "Disconnected.")


def _save(
    parts: Parts, staff: AsStaff, clinic: Clinic, connection: ConnectionView | None, changes: Mapping[str, object]
) -> None:
    saved = connection.settings.model_dump(mode="json") if connection else {}
    try:
        new = NewConnection.model_validate({**saved, **changes})
    except ValidationError as error:
        raise Invalid("invalid_request", describe_faults(error.errors())) from None
    fhir.connect(parts, staff, clinic.id, new)


def _under(kind: str, typed: Mapping[str, str]) -> dict[str, str]:
    prefix = f"{kind}."
    return {name.removeprefix(prefix): value for name, value in typed.items() if name.startswith(prefix) and value}


def _back(request: Request, clinic: Clinic, notice: str) -> Response:
    return go_to(request, f"/console/clinics/{clinic.id}/diary", notice)
