"""What waits for the staff."""

from typing import Annotated

from fastapi import APIRouter, Query

from vivoxx.api.services import AsStaff, Parts
from vivoxx.clinic import desk
from vivoxx.clinic.desk import DeskAnswer, DeskItem, DeskQuery

router = APIRouter(prefix="/v1/desk", tags=["desk"])


@router.get("/items")
def list_items(parts: Parts, staff: AsStaff, query: Annotated[DeskQuery, Query()]) -> list[DeskItem]:
    """Alerts, handoffs, requests, approvals and call-backs. Of those that are open, alerts come first."""
    with parts.store.reading() as tx:
        return desk.list_items(tx, staff, query)


@router.post("/items/{item_id}/answer")
def answer_item(parts: Parts, staff: AsStaff, item_id: str, answer: DeskAnswer) -> DeskItem:
    with parts.store.writing() as tx:
        return desk.answer_item(tx, staff, item_id, answer)
