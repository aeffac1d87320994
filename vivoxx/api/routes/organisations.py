"""Organisations: what the operator sets for each, and what each sets for itself."""

from typing import Annotated

from fastapi import APIRouter, BackgroundTasks, Body

from sse_contract.wire import Values
from vivoxx.api.services import AsOperator, AsStaff, Parts
from vivoxx.clinic import webhooks
from vivoxx.clinic.webhooks import SigningSecret, ToolId, Webhook, WebhookTool
from vivoxx.tenancy import organisations
from vivoxx.tenancy.actors import own_organisation
from vivoxx.tenancy.credentials import IssuedKey
from vivoxx.tenancy.organisations import NewOrganisation, Origin

router = APIRouter(prefix="/v1", tags=["organisations"])


@router.post("/organisations")
def found_organisation(parts: Parts, _operator: AsOperator, new: NewOrganisation) -> IssuedKey:
    """Gives the key of the new organisation's admin."""
    with parts.store.writing() as tx:
        return organisations.found_organisation(tx, new)


@router.put("/organisations/{org_id}/webhook-origins", status_code=204)
def allow_webhook_origins(parts: Parts, _operator: AsOperator, org_id: str, origins: list[Origin]) -> None:
    """Replaces the list of origins that the organisation's tools may call."""
    with parts.store.writing() as tx:
        organisations.allow_webhook_origins(tx, org_id, origins)


@router.put("/organisation/settings")
def put_organisation_settings(parts: Parts, staff: AsStaff, layer: Annotated[Values, Body()]) -> Values:
    """Replaces the organisation's layer of the cascade: any part of `CallSettings`."""
    with parts.store.writing() as tx:
        return organisations.set_layer(tx, own_organisation(tx, staff), layer, parts.installation)


@router.get("/organisation/settings")
def get_organisation_settings(parts: Parts, staff: AsStaff) -> Values:
    with parts.store.reading() as tx:
        return own_organisation(tx, staff).settings


@router.get("/organisation/tools")
def list_tools(parts: Parts, staff: AsStaff) -> list[Webhook]:
    with parts.store.reading() as tx:
        return webhooks.webhooks_of(tx, own_organisation(tx, staff).id)


@router.put("/organisation/tools/{tool_id}")
def put_tool(parts: Parts, staff: AsStaff, tool_id: ToolId, tool: WebhookTool) -> SigningSecret:
    """Adds or replaces a tool of the organisation's own. It answers once new calls understand it."""
    with parts.store.writing() as tx:
        org_id = own_organisation(tx, staff).id
        secret = webhooks.put_webhook(tx, org_id, Webhook(id=tool_id, **dict(tool)), parts.installation)
    parts.knowledge.learn_tools(org_id)
    return secret


@router.delete("/organisation/tools/{tool_id}", status_code=204)
def delete_tool(parts: Parts, staff: AsStaff, tool_id: str, later: BackgroundTasks) -> None:
    with parts.store.writing() as tx:
        org_id = own_organisation(tx, staff).id
        webhooks.delete_webhook(tx, org_id, tool_id)
    later.add_task(parts.knowledge.learn_tools, org_id)
