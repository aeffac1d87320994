import asyncio

import pytest

from tests.api.client import MARIA, ROBERT, code_of, gist

FRIDAY_AT_TEN = {"date": "2027-01-08", "time": "10:00"}


async def ask_for_surgery(api):
    call = await api.call(ROBERT)
    proposal = await call.book(FRIDAY_AT_TEN, visit_type="minor_surgery", clinician="patel")
    assert gist(await call.confirm(proposal)) == "pending awaiting_approval"
    [item] = await api.desk_items()
    return call, proposal, item


@pytest.mark.usefixtures("any_database")
async def test_an_alert_is_stored_once_however_often_it_is_sent_and_comes_first(api):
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
    api.clock.advance(hours=10)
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
