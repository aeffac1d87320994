"""What every diary does: the built-in one, and one on a FHIR server."""

import asyncio

import pytest

from tests.api.client import gist, starts
from tests.fhir.practices import AT_ELEVEN, AT_TEN, CLINIC, TUESDAY, BuiltInPractice, FhirPractice

TEN, ELEVEN, SOON = f"{TUESDAY}T10:00", f"{TUESDAY}T11:00", "2027-01-04T09:30"


@pytest.fixture(params=["built_in", "fhir"])
async def practice(request, proxy, api):
    is_fhir = request.param == "fhir"
    practice = FhirPractice(api, request.getfixturevalue("site"), proxy) if is_fhir else BuiltInPractice(api)
    await practice.open()
    return practice


async def test_a_booking_is_made_only_by_its_yes_and_only_once(practice):
    nora, identity = await practice.add_patient()
    call = await practice.call(identity)
    proposal = await call.book(AT_TEN)
    assert practice.appointments_of(nora) == []
    first, second = await asyncio.gather(practice.confirm(call, proposal), practice.confirm(call, proposal))
    assert gist(first) == "done booked"
    assert first == second
    assert proposal["values"].items() <= first["values"].items()
    assert practice.appointments_of(nora) == [(TEN, "booked")]
    assert (await call.run("find_appointments"))["values"]["appointments"] == [proposal["values"]]
    assert [one["patient"]["family"] for one in await practice.day()] == ["Lindqvist"]


async def test_only_times_that_are_free_for_the_whole_visit_are_offered(practice):
    other, _ = await practice.add_patient("Omar", "Haddad")
    await practice.add_appointment(other, f"{TUESDAY}T10:15")
    call = await practice.call((await practice.add_patient())[1])
    assert gist(await call.book(AT_TEN)) == "proposal"
    too_long = await call.book(AT_TEN, visit_type="check_up")
    assert (gist(too_long), starts(too_long)[0]) == ("need slot not_free", f"{TUESDAY}T10:30")
    assert starts(await call.book({"date": TUESDAY}, visit_type="check_up"))[-1] == f"{TUESDAY}T11:30"


async def test_a_slot_taken_after_the_read_back_gets_an_alternative(practice):
    (nora, identity), (other, _) = await practice.add_patient(), await practice.add_patient("Omar", "Haddad")
    call = await practice.call(identity)
    proposal = await call.book(AT_TEN)
    await practice.add_appointment(other, TEN)
    need = await practice.confirm(call, proposal)
    assert (gist(need), starts(need)[0]) == ("need slot slot_taken", f"{TUESDAY}T10:15")
    assert practice.appointments_of(nora) == []


@pytest.mark.usefixtures("any_database")
async def test_of_two_callers_who_say_yes_together_one_gets_the_slot(practice):
    patients = [await practice.add_patient(), await practice.add_patient("Omar", "Haddad")]
    calls = [await practice.call(identity) for _, identity in patients]
    proposals = [await call.book(AT_TEN) for call in calls]
    outcomes = await asyncio.gather(*map(practice.confirm, calls, proposals))
    assert sorted(map(gist, outcomes)) == ["done booked", "need slot slot_taken"]
    assert sorted(practice.appointments_of(patient) for patient, _ in patients) == [[], [(TEN, "booked")]]


async def test_a_move_may_overlap_its_old_time_and_frees_the_rest(practice):
    nora, identity = await practice.add_patient()
    await practice.add_appointment(nora, TEN, slots=2)
    call = await practice.call(identity)
    moved = await practice.confirm(call, await call.run("move_appointment", when={"time": "10:15"}))
    assert (gist(moved), moved["values"]["visit_type"]) == ("done moved", "check-up")
    assert practice.appointments_of(nora) == [(f"{TUESDAY}T10:15", "booked")]
    other = await practice.call((await practice.add_patient("Omar", "Haddad"))[1])
    assert gist(await other.book(AT_TEN)) == "proposal"
    assert gist(await other.book({"date": TUESDAY, "time": "10:30"})) == "need slot not_free"


async def test_a_move_that_loses_its_slot_keeps_the_old_time(practice):
    (nora, identity), (other, _) = await practice.add_patient(), await practice.add_patient("Omar", "Haddad")
    await practice.add_appointment(nora, TEN)
    call = await practice.call(identity)
    proposal = await call.run("move_appointment", when=AT_ELEVEN)
    await practice.add_appointment(other, ELEVEN)
    assert gist(await practice.confirm(call, proposal)) == "need slot slot_taken"
    assert practice.appointments_of(nora) == [(TEN, "booked")]


async def test_a_cancellation_frees_the_time_and_voids_another_read_back(practice):
    nora, identity = await practice.add_patient()
    await practice.add_appointment(nora, TEN)
    call, elsewhere = await practice.call(identity), await practice.call(identity)
    move = await elsewhere.run("move_appointment", when=AT_ELEVEN)
    assert gist(await practice.confirm(call, await call.run("cancel_appointment", reason="Away"))) == "done cancelled"
    assert gist(await practice.confirm(elsewhere, move)) == "refused void"
    assert practice.appointments_of(nora) == [(TEN, "cancelled")]
    assert [one["cancelReason"] for one in await practice.day()] == ["Away"]
    await practice.catch_up()
    assert gist(await call.book(AT_TEN)) == "proposal"


async def test_a_check_in_gives_one_ticket_and_only_staff_undo_it(practice):
    nora, identity = await practice.add_patient()
    await practice.add_appointment(nora, SOON)
    call, elsewhere = await practice.call(identity), await practice.call(identity)
    second = await elsewhere.run("check_in")
    done = await practice.confirm(call, await call.run("check_in"))
    await practice.catch_up()
    again = await practice.confirm(elsewhere, second)
    assert (gist(done), gist(again)) == ("done checked_in", "refused already_checked_in")
    assert done["values"]["ticket"] == again["values"]["ticket"] == "A10"
    assert practice.appointments_of(nora) == [(SOON, "arrived")]
    assert gist(await call.run("undo_check_in")) == "refused not_offered"
    [arrived] = await practice.day("2027-01-04")
    await practice.api.ok("DELETE", f"{CLINIC}/appointments/{arrived['id']}/check-in")
    await practice.run_jobs()
    assert practice.appointments_of(nora) == [(SOON, "booked")]
    assert [one["ticket"] for one in await practice.day("2027-01-04")] == [None]


@pytest.mark.parametrize("decision", ["approve", "decline"])
async def test_a_booking_that_needs_approval_keeps_its_slot_until_staff_decide(practice, decision):
    (nora, identity), (_, omar) = await practice.add_patient(), await practice.add_patient("Omar", "Haddad")
    call, other = await practice.call(identity), await practice.call(omar)
    proposal = await call.book(AT_TEN, visit_type="surgery")
    assert gist(await call.confirm(proposal)) == "pending awaiting_approval"
    assert gist(await other.book(AT_TEN)) == "need slot not_free"
    [item] = await practice.api.desk_items()
    await practice.api.answer(item, decision)
    await practice.catch_up()
    is_approved = decision == "approve"
    assert gist(await call.confirm(proposal)) == ("done booked" if is_approved else "refused not_approved")
    assert ((TEN, "booked") in practice.appointments_of(nora)) == is_approved
    assert [one["status"] for one in await practice.day()] == ["booked" if is_approved else "cancelled"]
