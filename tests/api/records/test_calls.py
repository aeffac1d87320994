import json

import pytest

from tests.api.client import MARIA, RIVERSIDE, THOMAS, code_of
from tests.api.records.stored import places_of
from tests.api.records.talking import PHONE, found, talk


async def ids(api, **query):
    return [call["id"] for call in await found(api, **query)]


@pytest.mark.usefixtures("any_database")
async def test_calls_are_found_by_words_name_outcome_and_day(api):
    first = await talk(api)
    await first.ask_for_appointments("When is my Röntgen? I am 100% sure I have one.")
    await first.call.complete()
    api.clock.advance(days=1)
    second = await talk(api)
    await second.ask_for_staff("I want a person.")
    await api.call(agent="desk-copilot")
    assert await ids(api) == [second.id, first.id]
    for query in ({"text": "RONTG"}, {"text": "schmidt maria"}, {"outcome": "completed"}, {"lastDay": "2027-01-04"}):
        assert await ids(api, **query) == [first.id]
    assert await ids(api, firstDay="2027-01-05") == await ids(api, limit=1) == [second.id]
    assert await ids(api, text="maria person") == await ids(api, text="ntgen") == []


async def test_a_call_shows_each_turn_with_its_tools_and_its_timing(api):
    caller = await talk(api)
    await caller.ask_for_appointments("When am I due?")
    await caller.ask_for_appointments("And I?", THOMAS)
    call = await api.ok("GET", f"{RIVERSIDE}/calls/{caller.id}")
    assert [patient["given"] for patient in call["patients"]] == ["Maria", "Thomas"]
    asked, named, *_ = call["turns"]
    assert [line["text"] for line in asked["lines"]] == ["When am I due?", "All right."]
    assert [(run["toolId"], run["outcome"]["kind"]) for run in named["tools"]] == [
        ("identify_patient", "done"),
        ("find_appointments", "done"),
    ]
    assert named["stagesMs"]["total"] == 200


async def test_another_organisation_finds_no_call_even_through_its_own_clinic(api):
    call, rival_key = await api.call(MARIA), await api.found_rival()
    for method in ("GET", "DELETE"):
        assert code_of(await api.send(method, f"/v1/clinics/hillside/calls/{call.id}", key=rival_key))[0] == 404
    assert (await api.ok("POST", "/v1/clinics/hillside/calls/search", {}, rival_key))["calls"] == []


async def test_the_trend_counts_outcomes_tasks_handoffs_and_replies_by_the_clinics_day(api):
    done, left, helped, alarmed, curious, mute = talks = [await talk(api) for _ in range(6)]
    await done.leave_request("John Doe", "Please ring.")
    await left.turn("I want to book.", task="book_appointment", slowness=5)
    await helped.ask_for_staff("A person, please.")
    await alarmed.turn("Chest pain.", ("raise_emergency", {"words": "Chest pain."}))
    await curious.turn("Where can I park?")
    for one in talks:
        await one.call.complete()
    api.clock.advance(hours=15, minutes=30)  # Past midnight in Berlin, but not in UTC.
    await (await api.call()).complete()
    await api.call()
    trend = await api.ok("GET", f"{RIVERSIDE}/trend", params={"days": 3})
    assert [(day[-2:], figures["calls"]) for day, figures in trend["byDay"].items()] == [
        ("03", 0),
        ("04", 6),
        ("05", 1),
    ]
    assert trend["whole"] == {
        "calls": 7,
        "outcomes": {"completed": 1, "unfinished": 1, "handed_off": 1, "emergency": 1, "answered": 1, "silent": 2},
        "completedPercent": 50,
        "handoffReasons": {"asked": 1},
        "medianReplyMs": 200,
        "p95ReplyMs": 1000,
    }
    assert await ids(api, outcome="silent", lastDay="2027-01-04") == [mute.id]


async def test_a_retried_batch_counts_once(api):
    call = await api.call()
    for _ in range(2):
        await call.report({"type": "transcript", "id": "one", "turnId": 1, "role": "caller", "text": "Hello."})
    assert [one["callerTurns"] for one in await found(api)] == [1]


async def test_only_the_desk_item_and_a_replacement_worker_get_a_dictated_number(api):
    caller = await talk(api)
    await caller.turn("Write to jo.doe@example.org.", reply="On which number can we call you back?")
    await caller.turn("oh one seven one", reply="So far I have 0 1 7 1.")
    await caller.turn("two three four five six seven eight")
    resumed = await api.open(caller.call.ticket)
    assert resumed.opened["state"] == {"history": caller.history}
    caller.call = resumed
    await caller.leave_request("John Doe", "Mail jo.doe@example.org")
    await caller.ask_for_staff("A person, please.")
    while_live = await caller.call.events(until="turn_timed")
    await caller.call.complete()
    shown = json.dumps([while_live, await caller.call.events(), await api.ok("GET", f"{RIVERSIDE}/calls/{caller.id}")])
    secrets = (PHONE, "seven one", "0 1 7 1", "five six", "jo.doe")
    assert [secret for secret in secrets if secret in shown] == []
    assert {"[phone]", "[e-mail]"} <= set(shown.replace(".", " ").replace('"', " ").split())
    assert places_of(api.services.store, *secrets) - {"vivoxx.db", "vivoxx.db-wal"} == {"desk_items", "proposals"}
    assert PHONE in [item["details"].get("phone") for item in await api.desk_items()]


async def test_whoever_has_taken_a_call_over_reads_its_number_and_the_agent_says_theirs(api):
    caller = await talk(api)
    await api.ok("POST", f"{caller.call.path}/takeover")
    await api.ok("POST", f"{caller.call.path}/takeover/say", {"text": "Please ring 030 1234567."})
    await caller.turn(f"No, ring me on {PHONE}.")
    assert (await caller.call.notice("desk_said"))["text"] == "Please ring 030 1234567."
    assert PHONE in (await caller.call.events(until="transcript"))[-1]["text"]
    await api.ok("DELETE", f"{caller.call.path}/takeover")
    assert (await caller.call.events(until="transcript"))[-1]["text"] == "No, ring me on [phone]."
