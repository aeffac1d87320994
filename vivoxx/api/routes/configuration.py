"""A tenant as one YAML file."""

from functools import partial
from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Query, Request, Response

from sse_contract.configuration import MAX_CONFIG_BYTES, ConfigReport
from vivoxx.api.guard import read_large_body
from vivoxx.api.routes.settings import known_voices
from vivoxx.api.services import AsStaff, Parts, Services
from vivoxx.clinic import tenant_file
from vivoxx.tenancy.actors import Staff, check_role

router = APIRouter(prefix="/v1", tags=["configuration"])


class YamlResponse(Response):
    media_type = "application/yaml"


@router.get("/organisations/{org_id}/config", response_class=YamlResponse)
def export_config(parts: Parts, staff: AsStaff, org_id: str) -> str:
    with parts.store.reading() as tx:
        return tenant_file.export(tx, staff, org_id)


@router.post("/config", openapi_extra={"requestBody": {"required": True, "content": {YamlResponse.media_type: {}}}})
async def apply_config(
    parts: Parts,
    staff: AsStaff,
    request: Request,
    is_dry_run: Annotated[bool, Query(alias="dryRun")] = False,
    prune: bool = False,
) -> ConfigReport:
    """The body is the file, of up to 8 MB, which is applied whole or not at all. An operator's may found a tenant."""
    check_role(staff, "admin")
    content = await read_large_body(request, MAX_CONFIG_BYTES)
    return await apply_file(parts, staff, content, is_dry_run=is_dry_run, prune=prune)


async def apply_file(parts: Services, staff: Staff, content: bytes, *, is_dry_run: bool, prune: bool) -> ConfigReport:
    voices = await known_voices(parts, staff)
    applying = partial(
        tenant_file.apply, parts.installation, staff, content, voices, is_dry_run=is_dry_run, prune=prune
    )
    report = await to_thread.run_sync(applying)
    if report.is_applied:
        await to_thread.run_sync(parts.knowledge.learn_tools, report.organisation)
    return report
