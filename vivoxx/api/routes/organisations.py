"""Organisations: what the operator sets for each, and what each sets for itself."""

from typing import Annotated

from fastapi import APIRouter, BackgroundTasks, Body

from sse_contract.wire import Values
from vivoxx.api.services import SERVICE_ONLY, AsAdmin, Parts
from vivoxx.clinic import webhooks
from vivoxx.clinic.webhooks import SigningSecret, ToolId, Webhook, WebhookTool
from vivoxx.store.tables import Organisation
from vivoxx.tenancy import organisations
from vivoxx.tenancy.credentials import IssuedKey
from vivoxx.tenancy.organisations import NewOrganisation, Origin

router = APIRouter(prefix="/v1", tags=["organisations"])


@router.post("/organisations", dependencies=SERVICE_ONLY)
def found_organisation(parts: Parts, new: NewOrganisation) -> IssuedKey:
    """Gives the key of the new organisation's admin."""
    with parts.store.writing() as tx:
        return organisations.found_organisation(tx, new)


@router.put("/organisations/{org_id}/webhook-origins", status_code=204, dependencies=SERVICE_ONLY)
def allow_webhook_origins(parts: Parts, org_id: str, origins: list[Origin]) -> None:
    """Replaces the list of origins that the organisation's tools may call."""
    with parts.store.writing() as tx:
        organisations.allow_webhook_origins(tx, org_id, origins)


@router.put("/organisation/settings")
def put_organisation_settings(parts: Parts, admin: AsAdmin, layer: Annotated[Values, Body()]) -> Values:
    """Replaces the organisation's layer of the cascade: any part of `CallSettings`."""
    with parts.store.writing() as tx:
        return organisations.set_layer(tx, tx.get_one(Organisation, admin.org_id), layer, parts.installation)


@router.get("/organisation/settings")
def get_organisation_settings(parts: Parts, admin: AsAdmin) -> Values:
    with parts.store.reading() as tx:
        return tx.get_one(Organisation, admin.org_id).settings


@router.get("/organisation/tools")
def list_tools(parts: Parts, admin: AsAdmin) -> list[Webhook]:
    with parts.store.reading() as tx:
        return webhooks.webhooks_of(tx, admin.org_id)


@router.put("/organisation/tools/{tool_id}")
def put_tool(parts: Parts, admin: AsAdmin, tool_id: ToolId, tool: WebhookTool) -> SigningSecret:
    """Adds or replaces a tool of the organisation's own. It answers once new calls understand it."""
    with parts.store.writing() as tx:
        secret = webhooks.put_webhook(tx, admin, Webhook(id=tool_id, **dict(tool)), parts.installation)
    parts.knowledge.learn_tools(admin.org_id)
    return secret


@router.delete("/organisation/tools/{tool_id}", status_code=204)
def delete_tool(parts: Parts, admin: AsAdmin, tool_id: str, later: BackgroundTasks) -> None:
    later.add_task(parts.knowledge.learn_tools, admin.org_id)
    with parts.store.writing() as tx:
        webhooks.delete_webhook(tx, admin, tool_id)
