import asyncio

import httpx
import pytest

from tests.api.client import MARIA, RIVERSIDE, ROBERT, code_of, gist
from tests.console.people import log_in
from vivoxx.api import chores

FRIDAY_AT_TEN = {"date": "2027-01-08", "time": "10:00"}


async def ask_for_surgery(api):
    call = await api.call(ROBERT)
    proposal = await call.book(FRIDAY_AT_TEN, visit_type="minor_surgery", clinician="patel")
    assert gist(await call.confirm(proposal)) == "pending awaiting_approval"
    [item] = await api.desk_items()
    return call, proposal, item


async def ask_for_a_person(call):
    return gist(await call.run("call_staff", reason="asked", summary=""))


async def run_due_jobs(api, **after):
    api.clock.advance(**after)
    await chores.attempt_due_jobs(api.services)
    await asyncio.gather(*api.services.executor.attempts)


async def notices_of(call):
    await call.complete()
    return [one["type"] for one in await call.events() if one["type"] in ("desk_answered", "handoff_unanswered")]


@pytest.fixture
async def receptionists(api):
    async with httpx.AsyncClient(base_url=api.http.base_url, verify=False, trust_env=False) as omar:
        log_in(api, api.http, "receptionist", name="Nora Lang")
        log_in(api, omar, "receptionist", name="Omar Said")
        yield api.http, omar


@pytest.mark.usefixtures("any_database")
async def test_an_alert_is_stored_once_however_often_it_is_sent_and_comes_first(api):
    await api.attend_desk()
    call = await api.call(MARIA)
    assert gist(await call.run("call_staff", reason="asked", summary="Wants a person.")) == "done staff_called"
    api.clock.advance(seconds=5)
    await asyncio.gather(*(call.run("raise_emergency", {"requestId": "r1"}, words="I can't breathe") for _ in range(5)))
    alert, handoff = await api.desk_items()
    assert (alert["kind"], alert["details"]) == ("alert", {"words": "I can't breathe"})
    assert (handoff["kind"], handoff["patient"]["family"]) == ("handoff", "Schmidt")


async def test_an_alert_that_arrives_after_the_end_of_its_session_is_still_stored(api):
    call = await api.call()
    await call.complete()
    assert code_of(await call.post("opening_hours")) == (409, "session_ended")
    assert gist(await call.run("raise_emergency", words="He has collapsed")) == "done alerted"
    assert len(await api.desk_items()) == 1


async def test_the_first_answer_to_a_handoff_stands_and_reaches_the_caller(api):
    call = await api.call()
    assert gist(await call.run("call_staff", reason="asked", summary="")) == "done staff_away"
    [item] = await api.desk_items()
    assert code_of(await api.answer(item, "approve")) == (422, "wrong_decision")
    assert [(await api.answer(item, "acknowledge", "Coming")).status_code for _ in range(2)] == [200, 200]
    assert code_of(await api.answer(item, "acknowledge", "Not coming")) == (409, "already_answered")
    await call.complete()
    assert [event["message"] for event in await call.events() if event["type"] == "desk_answered"] == ["Coming"]
    assert (await api.desk_items(), len(await api.desk_items(status="answered"))) == ([], 1)


async def test_a_request_is_filed_only_when_confirmed(api):
    call = await api.call()
    request = {"name": "Olga Nowak", "phone": "+49301234567", "message": "I am new here."}
    proposal = await call.run("leave_request", **request)
    assert await api.desk_items() == []
    assert [gist(await call.confirm(proposal)) for _ in range(2)] == ["done request_left"] * 2
    assert [(item["kind"], item["details"]) for item in await api.desk_items()] == [("request", request)]


@pytest.mark.usefixtures("any_database")
@pytest.mark.parametrize(
    ("decision", "result", "status"),
    [("approve", "done booked", "booked"), ("decline", "refused not_approved", "cancelled")],
)
async def test_a_booking_that_needs_approval_holds_its_slot_until_staff_decide(api, decision, result, status):
    call, proposal, item = await ask_for_surgery(api)
    assert gist(await call.run("find_appointments")) == "refused no_appointment"
    assert gist(await (await api.call(MARIA)).book(FRIDAY_AT_TEN, clinician="patel")) == "need slot not_free"
    await api.answer(item, decision)
    settled = await call.notice("proposal_settled")
    assert (settled["proposalId"], gist(settled["outcome"])) == (proposal["id"], result)
    assert await call.confirm(proposal) == settled["outcome"]
    assert [one["status"] for one in await api.diary("2027-01-08")] == [status]
    assert await api.desk_items() == []


@pytest.mark.parametrize("leave", [lambda call: call.complete(), lambda call: call.run("identify_patient", **MARIA)])
async def test_an_approval_after_the_patient_left_is_a_call_back_and_nobody_else_hears_it(api, leave):
    call, _, item = await ask_for_surgery(api)
    await leave(call)
    await api.answer(item, "approve", "See you on Friday, Mr Klein")
    [call_back] = await api.desk_items()
    assert (call_back["kind"], call_back["patient"]["family"]) == ("call_back", "Klein")
    assert gist(call_back["details"]["outcome"]) == "done booked"
    await call.complete()
    assert not {event["type"] for event in await call.events()} & {"proposal_settled", "desk_answered"}


async def test_a_booking_whose_time_has_passed_cannot_be_approved(api):
    _, _, item = await ask_for_surgery(api)
    api.clock.advance(days=5)
    assert code_of(await api.answer(item, "approve")) == (409, "too_late")
    assert (await api.answer(item, "decline")).is_success


async def test_somebody_is_there_only_while_a_desk_reports_whatever_the_opening_hours(api):
    call = await api.call()
    assert await ask_for_a_person(call) == "done staff_away"
    api.clock.advance(hours=11)
    await api.attend_desk()
    assert await ask_for_a_person(call) == "done staff_called"
    api.clock.advance(seconds=31)
    assert await ask_for_a_person(call) == "done staff_away"
    await api.attend_desk()
    await api.ok("DELETE", f"{RIVERSIDE}/presence")
    assert await ask_for_a_person(call) == "done staff_away"


async def test_a_handoff_tells_what_was_tried_for_this_caller_alone(api):
    call = await api.call(MARIA)
    await call.run("forget_patient")
    await call.run("identify_patient", **ROBERT)
    await call.run("check_in")
    await ask_for_a_person(call)
    [handoff] = await api.desk_items()
    tried = [f"{step['tool']} {gist(step)}" for step in handoff["details"]["tried"]]
    assert tried == ["identify_patient done identified", "check_in refused no_appointment"]


@pytest.mark.usefixtures("any_database")
async def test_of_two_who_claim_at_once_one_wins_and_the_other_learns_who(api, receptionists):
    await ask_for_a_person(call := await api.call())
    path = f"/v1/desk/items/{(await api.desk_items())[0]['id']}"
    replies = await asyncio.gather(*(one.put(f"{path}/claim") for one in receptionists))
    (won, winner), (lost, loser) = sorted(zip(replies, receptionists, strict=True), key=lambda one: one[0].status_code)
    assert (won.status_code, code_of(lost)) == (200, (409, "claimed"))
    assert won.json()["claimant"]["name"] in lost.json()["message"]
    assert code_of(await loser.post(f"{path}/answer", json={"decision": "acknowledge"})) == (409, "claimed")
    assert (await winner.post(f"{path}/answer", json={"decision": "acknowledge"})).is_success
    assert await notices_of(call) == ["desk_answered"]


async def test_a_claim_can_be_released_by_a_colleague(api, receptionists):
    nora, omar = receptionists
    await ask_for_a_person(await api.call())
    path = f"/v1/desk/items/{(await api.desk_items())[0]['id']}/claim"
    await nora.put(path)
    await omar.delete(path)
    assert (await omar.put(path)).json()["claimant"]["name"] == "Omar Said"


async def test_only_a_caller_whom_nobody_has_claimed_is_told_that_nobody_came(api):
    await api.attend_desk()
    claimed, forgotten = await api.call(), await api.call()
    await ask_for_a_person(claimed)
    await api.ok("PUT", f"/v1/desk/items/{(await api.desk_items())[0]['id']}/claim")
    await ask_for_a_person(forgotten)
    await run_due_jobs(api, seconds=46)
    await forgotten.notice("handoff_unanswered")
    assert (await notices_of(claimed), await notices_of(forgotten)) == (["desk_answered"], ["handoff_unanswered"])
    assert len(await api.desk_items()) == 2


async def test_a_caller_whose_claim_is_released_or_whose_helper_is_cut_off_learns_that_nobody_comes(api):
    released, cut_off = await api.call(), await api.call()
    await ask_for_a_person(released)
    claim = f"/v1/desk/items/{(await api.desk_items())[0]['id']}/claim"
    await api.ok("PUT", claim)
    await api.ok("POST", f"{cut_off.path}/takeover")
    api.clock.advance(seconds=30)
    await api.ok("DELETE", claim)
    await chores.review_takeovers(api.services)
    await run_due_jobs(api)
    for call in released, cut_off:
        await call.notice("handoff_unanswered")


async def test_no_pile_of_acknowledged_alerts_pushes_a_new_one_off_the_list(api):
    call = await api.call()
    await call.run("raise_emergency", words="Earlier")
    await api.ok("PUT", f"/v1/desk/items/{(await api.desk_items())[0]['id']}/claim")
    api.clock.advance(seconds=5)
    await call.run("raise_emergency", words="Now")
    assert [item["details"]["words"] for item in await api.desk_items(limit=1)] == ["Now"]
