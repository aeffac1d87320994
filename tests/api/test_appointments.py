from datetime import UTC, datetime

import icalendar
import pytest

from tests.api.client import DAVID, MARIA, RIVERSIDE, ROBERT, SOPHIE, TUESDAY_AT_TEN, gist, starts
from tests.api.serving import BERLIN


@pytest.mark.usefixtures("any_database")
async def test_a_booking_is_narrowed_down_read_back_and_made(api):
    call = await api.call(ROBERT)
    assert gist(await call.run("book_appointment")) == "need visit_type"
    days = await call.run("book_appointment", visit_type="blood_test")
    assert [option["id"] for option in days["options"]] == [f"2027-01-{day:02}" for day in range(4, 10)]
    morning = await call.book({"date": "2027-01-05", "notBefore": "08:00", "notAfter": "12:00"}, clinician="martin")
    assert starts(morning) == ["2027-01-05T08:00", "2027-01-05T09:45", "2027-01-05T11:45"]
    proposal = await call.run("book_appointment", visit_type="blood_test", slot=morning["options"][1]["id"])
    assert await api.diary("2027-01-05") == []
    booked = await call.confirm(proposal)
    calendar = booked["values"].pop("calendar")
    told = {"start": "2027-01-05T09:45:00+01:00", "clinician": "Dr Martin", "visit_type": "blood test"}
    assert booked["values"] == proposal["values"] == told
    assert [one["status"] for one in await api.diary("2027-01-05", "robert-klein")] == ["booked"]
    assert icalendar.Calendar.from_ical(calendar).events[0].start == datetime(2027, 1, 5, 8, 45, tzinfo=UTC)
    assert "Klein" not in calendar
    assert "blood" not in calendar


async def test_a_wish_that_cannot_be_met_is_told_why_and_given_alternatives(api):
    await api.change_plan(closures=[{"first": "2027-01-06", "last": "2027-01-07"}])
    call = await api.call(ROBERT)
    expected = [
        ({"date": "2027-01-02"}, "need when past_date"),
        ({"date": "2027-01-04", "time": "08:30"}, "need when past_date"),
        ({"date": "2027-01-04", "time": "09:45"}, "need when too_soon"),
        ({"date": "2027-01-07"}, "need when closed"),
        ({"date": "2027-01-10", "time": "10:00"}, "need when closed"),
        ({"date": "2027-01-06", "lastDate": "2027-01-07"}, "need when no_slots"),
        ({"date": "2027-04-05"}, "need when too_far"),
        ({"date": "9999-12-31"}, "need when too_far"),
        ({"notBefore": "20:00"}, "need when no_slots"),
        ({"date": "2027-01-05", "time": "18:00"}, "need slot not_free"),
        ({"date": "2027-01-09", "notBefore": "14:00"}, "need slot other_day"),
        ({"date": "0001-01-01", "lastDate": "9999-12-31"}, "need slot"),
        ({"time": "10:00"}, "need slot"),
        ({}, "need slot"),
    ]
    for when, outcome in expected:
        need = await call.book(when)
        assert gist(need) == outcome, when
        assert len(need["options"]) >= 3
        assert not any(start.startswith(("2027-01-06", "2027-01-07", "2027-01-10")) for start in starts(need))
    assert starts(await call.book({}))[0] == "2027-01-04T10:00"


async def test_a_made_up_slot_is_held_to_the_same_rules(api):
    await api.add_appointment("2027-01-05T10:00", patient="anna-becker", clinician="patel")
    call = await api.call(ROBERT)
    expected = {
        "patel@2026-12-01T10:00": "need when past_date",
        "patel@2027-01-05T03:00": "need slot slot_taken",
        "patel@2027-01-05T10:00": "need slot slot_taken",
        "martin@2027-01-05T13:00": "need slot slot_taken",
        "nobody@2027-01-05T10:00": "refused not_found",
        "patel@soon": "refused not_found",
    }
    for slot, outcome in expected.items():
        assert gist(await call.run("book_appointment", visit_type="consultation", slot=slot)) == outcome, slot


async def test_a_patient_cannot_be_with_two_clinicians_at_once(api):
    await api.add_appointment("2027-01-05T09:45", visit_type="check_up")
    need = await (await api.call(ROBERT)).book(TUESDAY_AT_TEN)
    assert gist(need) == "need slot not_free"
    assert starts(need) == ["2027-01-05T09:30", "2027-01-05T10:15", "2027-01-05T10:30"]


async def test_the_very_first_slot_survives_the_time_that_it_takes_to_say_yes(api):
    call = await api.call(ROBERT)
    first = (await call.book({}))["options"][0]
    api.clock.advance(minutes=2)
    proposal = await call.run("book_appointment", visit_type="consultation", slot=first["id"])
    api.clock.advance(minutes=2)
    assert (await call.confirm(proposal))["values"]["start"] == first["start"]


async def test_a_closure_entered_after_the_read_back_stops_the_booking(api):
    call = await api.call(ROBERT)
    proposal = await call.book(TUESDAY_AT_TEN)
    await api.change_plan(closures=[{"first": "2027-01-05", "last": "2027-01-05"}])
    assert gist(await call.confirm(proposal)) == "need when closed"
    assert await api.diary("2027-01-05") == []


async def test_a_clinician_without_hours_has_nothing_free(api):
    clinicians = (await api.ok("GET", RIVERSIDE))["clinicians"]
    await api.change_plan(clinicians=[one | {"hours": []} for one in clinicians])
    outcome = await (await api.call(ROBERT)).book({})
    assert (gist(outcome), outcome["needsStaff"]) == ("refused nothing_free", True)


@pytest.mark.usefixtures("any_database")
async def test_a_move_keeps_the_clinician_and_what_was_not_changed(api):
    call = await api.call(DAVID)
    asked = await call.run("move_appointment")
    assert (gist(asked), asked["values"]["start"]) == ("need when", "2027-01-11T10:30:00+01:00")
    overlapping_itself = await call.run("move_appointment", when={"time": "10:45"})
    assert overlapping_itself["values"]["start"] == "2027-01-11T10:45:00+01:00"
    assert gist(await call.run("move_appointment", when={"time": "10:30"})) == "need when"
    proposal = await call.run("move_appointment", when={"date": "2027-01-14", "sameTime": True})
    assert proposal["values"]["old_start"] == asked["values"]["start"]
    assert gist(await call.confirm(proposal)) == "done moved"
    assert await api.diary("2027-01-11") == []
    [moved] = await api.diary("2027-01-14", "david-brown")
    assert (moved["start"][11:16], moved["end"][11:16], moved["clinicianId"]) == ("10:30", "11:00", "patel")


async def test_a_move_across_the_change_of_clocks_keeps_the_time_on_the_wall(api):
    api.clock.now = datetime(2027, 3, 22, 9, tzinfo=BERLIN)
    await api.add_appointment("2027-03-26T10:00")
    call = await api.call(ROBERT)
    moved = await call.confirm(await call.run("move_appointment", when={"date": "2027-03-29", "sameTime": True}))
    assert moved["values"]["start"] == "2027-03-29T10:00:00+02:00"


async def test_a_move_that_loses_its_slot_keeps_the_old_appointment(api):
    call = await api.call(DAVID)
    proposal = await call.run("move_appointment", when=TUESDAY_AT_TEN)
    await api.add_appointment("2027-01-05T10:15", clinician="patel")
    assert gist(await call.confirm(proposal)) == "need slot slot_taken"
    assert [one["status"] for one in await api.diary("2027-01-11", "david-brown")] == ["booked"]


async def test_a_cancellation_asks_which_and_why_and_frees_the_slot(api):
    call = await api.call(SOPHIE)
    which = (await call.run("cancel_appointment"))["options"][0]
    assert gist(await call.run("cancel_appointment", appointment=which["id"], reason=" ")) == "need reason"
    proposal = await call.run("cancel_appointment", appointment=which["id"], reason="I am away")
    assert gist(await call.confirm(proposal)) == "done cancelled"
    [cancelled] = await api.diary("2027-01-07")
    assert (cancelled["status"], cancelled["cancelReason"]) == ("cancelled", "I am away")
    freed = await (await api.call(ROBERT)).book({"date": "2027-01-07", "time": "08:30"}, clinician="weber")
    assert gist(freed) == "proposal"


async def test_another_patients_appointment_cannot_be_touched(api):
    roberts = await api.add_appointment("2027-01-04T09:00")
    call = await api.call(MARIA)
    for tool in ("check_in", "move_appointment", "cancel_appointment"):
        assert gist(await call.run(tool, appointment=roberts, when=TUESDAY_AT_TEN, reason="x")) == "refused not_found"


async def test_only_the_next_three_appointments_are_told(api):
    for day in range(3, 9):
        await api.add_appointment(f"2027-01-{day:02}T12:00")
    found = (await (await api.call(ROBERT)).run("find_appointments"))["values"]
    assert ([one["start"][8:10] for one in found["appointments"]], found["more"]) == (["04", "05", "06"], 2)
