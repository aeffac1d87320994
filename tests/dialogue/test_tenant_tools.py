"""A tenant's own tool becomes a task from its schema alone."""

import pytest
from fastapi import FastAPI, Request

from tests.api.serving import OPERATOR_KEY, serving

pytestmark = pytest.mark.models

TAXI = {
    "description": "Order a taxi.",
    "effect": "write",
    "parameters": {
        "properties": {
            "destination": {"enum": ["station", "airport"], "title": "Destination"},
            "seats": {"type": "integer", "maximum": 6, "title": "Seats"},
            "wheelchair": {"type": "boolean", "title": "Wheelchair"},
            "day": {"format": "date", "title": "Day"},
        },
        "required": ["destination", "seats", "wheelchair", "day"],
    },
    "examples": {
        "en": ["I need a taxi", "Can you call me a cab?", "Order a taxi", "Get me a cab home", "Taxi, please"]
    },
    "phrases": {"en": {"title": "Taxi", "ask.seats": "How many seats?", "done": "Your taxi is number {number}."}},
}


@pytest.fixture
async def orders(clinic):
    received, app = [], FastAPI()

    @app.post("/taxi")
    async def take_order(request: Request):
        received.append((await request.json())["args"])
        return {"number": 7}

    async with serving(app) as url:
        await clinic.ask("PUT", "/v1/organisations/demo/webhook-origins", [url], OPERATOR_KEY)
        await clinic.ask("PUT", "/v1/organisations/demo/tools/order_taxi", TAXI | {"url": f"{url}/taxi"})
        yield received


async def test_its_fields_are_gathered_read_back_corrected_and_confirmed(clinic, orders):
    async with clinic.call() as desk:
        assert (await desk.say("Could you order me a taxi to the airport?")).say == "How many seats?"
        read_back = await desk.say("Two.", "No.", "Tomorrow.")
        assert "Destination airport, Seats 2, Wheelchair No, Day 5 January 2027" in read_back.say
        await desk.say("No, the station.")
        assert orders == []
        assert (await desk.say("Yes.")).say.startswith("Your taxi is number 7.")
    assert orders == [{"destination": "station", "seats": 2, "wheelchair": False, "day": "2027-01-05"}]


async def test_a_value_outside_its_schema_is_asked_for_again(clinic, orders):
    async with clinic.call() as desk:
        reply = await desk.tap("order_taxi", "airport", "9")
        assert reply.say == "Sorry, I cannot use that answer. How many seats?"
        await desk.tap("3", "yes", "2027-01-06", "yes")
    assert orders == [{"destination": "airport", "seats": 3, "wheelchair": True, "day": "2027-01-06"}]
