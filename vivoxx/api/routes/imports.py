"""A practice's files: importing and exporting them, and what the desk has yet to enter in the practice's system."""

import os
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from dataclasses import replace
from http import HTTPStatus
from tempfile import TemporaryFile
from typing import IO, Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse, StreamingResponse
from pydantic import ValidationError
from starlette.datastructures import FormData, UploadFile

from sse_contract.imports import JSON_LINES, MAX_FILE_BYTES, TOO_LARGE, Kind, Options, PastImport, Refusal, Report
from vivoxx.api.guard import LIMIT_KEY, MAX_BODY_BYTES
from vivoxx.api.services import AsStaff, Parts, Services
from vivoxx.clinic.imports import export, importer, worklist
from vivoxx.clinic.imports.importer import Upload
from vivoxx.clinic.imports.worklist import Limit, Tick, Worklist
from vivoxx.tenancy.actors import Staff, clinic_for
from vivoxx.tenancy.problems import Invalid, TooLarge, describe_faults

router = APIRouter(prefix="/v1/clinics/{clinic_id}", tags=["imports"])

PARTS = {
    "file": {"type": "string", "format": "binary"},
    "options": {"type": "string", "description": "JSON with any of: " + ", ".join(Options().model_dump())},
}
FILE_FORM = {"multipart/form-data": {"schema": {"type": "object", "properties": PARTS, "required": ["file"]}}}
CHUNK_BYTES = 256 * 1024


@asynccontextmanager
async def receiving(
    parts: Services, staff: Staff, clinic_id: str, request: Request
) -> AsyncIterator[tuple[IO[bytes], FormData]]:
    """The form's file and fields. Nothing is received from someone who may not import, or if it is too large."""
    await parts.store.read(lambda tx: clinic_for(tx, staff, clinic_id))
    request.scope[LIMIT_KEY] = limit = MAX_FILE_BYTES + MAX_BODY_BYTES
    if int(request.headers.get("content-length", 0)) > limit:
        raise TooLarge("too_large", TOO_LARGE)
    async with request.form(max_files=1, max_part_size=MAX_BODY_BYTES) as form:
        if not isinstance(file := form.get("file"), UploadFile):
            raise Invalid("invalid_request", "There is no file. Send one as the part `file` of a multipart form.")
        yield file.file, form


@router.post(
    "/imports/{kind}",
    response_model=Report,
    responses={200: {"content": {JSON_LINES: {}}}, 422: {"model": Refusal}},
    openapi_extra={"requestBody": {"required": True, "content": FILE_FORM}},
)
async def import_file(
    parts: Parts,
    staff: AsStaff,
    clinic_id: str,
    kind: Kind,
    request: Request,
    is_dry_run: Annotated[bool, Query(alias="dryRun")] = False,
) -> Response:
    """Imports all of a CSV, TSV or Excel file, or none of it.

    For a client that accepts `application/x-ndjson`, the report is the first line, and each row that was read follows.
    """
    async with receiving(parts, staff, clinic_id, request) as (file, form):
        upload = Upload(clinic_id, kind, file, _options_in(form), is_dry_run)
        if JSON_LINES not in request.headers.get("accept", ""):
            return _answer(await parts.importer.run(staff, upload))
        with TemporaryFile() as listing:
            report = await parts.importer.run(staff, replace(upload, listing=listing))
            if report.outcome == "refused":
                return _answer(report)
            return StreamingResponse(_lines(report, os.fdopen(os.dup(listing.fileno()), "rb")), media_type=JSON_LINES)


@router.get("/imports")
def list_imports(parts: Parts, staff: AsStaff, clinic_id: str) -> list[PastImport]:
    """The latest ten, with the progress of one that is running."""
    with parts.store.reading() as tx:
        return importer.history(tx, staff, clinic_id)


@router.get("/exports/{kind}", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
def export_file(parts: Parts, staff: AsStaff, clinic_id: str, kind: Kind) -> Response:
    pieces = export.export(parts.store, staff, clinic_id, kind)
    headers = {"content-disposition": f'attachment; filename="{kind}.csv"'}
    return StreamingResponse(pieces, media_type="text/csv", headers=headers)


@router.get("/worklist")
def get_worklist(parts: Parts, staff: AsStaff, clinic_id: str) -> Worklist:
    """How old the imported diary is, and the changes that the practice's own system lacks."""
    with parts.store.writing() as tx:
        worklist.note_read(tx, staff, clinic_id)
    with parts.store.reading() as tx:
        return worklist.worklist(tx, staff, clinic_id)


@router.post("/worklist/{appointment_id}/tick", status_code=204)
def tick_off(parts: Parts, staff: AsStaff, clinic_id: str, appointment_id: str, tick: Tick) -> None:
    with parts.store.writing() as tx:
        worklist.tick_off(tx, staff, clinic_id, appointment_id, tick)


@router.put("/import-limit", status_code=204)
def put_import_limit(parts: Parts, staff: AsStaff, clinic_id: str, limit: Limit) -> None:
    with parts.store.writing() as tx:
        worklist.set_limit(tx, staff, clinic_id, limit)


def _options_in(form: FormData) -> Options:
    try:
        return Options.model_validate_json(str(form.get("options") or "{}"))
    except ValidationError as error:
        raise Invalid("invalid_request", describe_faults(error.errors(), "options")) from None


def _answer(report: Report) -> Response:
    if report.outcome != "refused":
        return JSONResponse(report.model_dump(mode="json"))
    message = "Nothing was imported. The report's faults and unanswered questions say why."
    refusal = Refusal(code="file_refused", message=message, report=report)
    return JSONResponse(refusal.model_dump(mode="json"), HTTPStatus.UNPROCESSABLE_ENTITY)


def _lines(report: Report, listing: IO[bytes]) -> Iterator[bytes]:
    with listing:
        listing.seek(0)
        yield report.model_dump_json().encode() + b"\n"
        while chunk := listing.read(CHUNK_BYTES):
            yield chunk
