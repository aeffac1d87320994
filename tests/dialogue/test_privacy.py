"""Masks and exports of what the real conversation reports."""

import json

import pytest

pytestmark = pytest.mark.models

RIVERSIDE = "/v1/clinics/riverside"


async def test_a_number_dictated_in_groups_reaches_the_desk_and_no_event(clinic):
    async with clinic.call() as desk:
        await desk.say("I'm a new patient.", "John Doe.", "five five five", "eighty-six", "75309")
        await desk.say("Please ring me about registering.", "Yes.")
    [request] = await clinic.desk_items("request")
    assert request["details"]["phone"] == "5558675309"
    call = await clinic.ask("GET", f"{RIVERSIDE}/calls/{request['sessionId']}")
    said = [line["text"] for turn in call["turns"] for line in turn["lines"]]
    assert [line for line in said if any(map(str.isdigit, line)) or "five" in line or "six" in line] == []
    assert (call["outcome"], call["tasks"]) == ("completed", {"leave_request": True})


async def test_what_the_next_in_the_queue_said_before_their_name_is_in_their_export_alone(clinic):
    async with clinic.call() as desk:
        await desk.say("Hello, I'm here to check in.", "Maria Schmidt, 14 March 1985.", "Yes.")
        await desk.say("I'd like to book a blood test.", "No.", "Robert Klein, 30 August 1955.")
    exports = [
        await clinic.ask("POST", f"{RIVERSIDE}/patients/{one}/export", {}) for one in ("maria-schmidt", "robert-klein")
    ]
    words = ("here to check in", "Maria Schmidt", "like to book a blood test", "Robert Klein")
    assert [tuple(word for word in words if word in json.dumps(export)) for export in exports] == [words[:2], words[2:]]
