"""Whole tasks, through the real API and the real search, with the gateway down."""

import asyncio

import pytest

from tests.api.serving import PinnedClock
from tests.dialogue.clinic import demo_clinic
from vivoxx.dialogue.ports import Silence

pytestmark = pytest.mark.models

ROBERT = "Robert Klein, 30 August 1955"
DAVID = "David Brown, 25 January 1979"
TUESDAY, THURSDAY, FRIDAY = "2027-01-05", "2027-01-07", "2027-01-08"


async def starts(clinic, patient_id, day):
    return [one["start"][11:16] for one in await clinic.appointments(patient_id, day) if one["status"] != "cancelled"]


@pytest.mark.parametrize(
    ("locale", "turns", "told"),
    [
        ("en", ["I'd like to check in.", "Maria Schmidt.", "The 14th of March 1985.", "Yes."], "waiting area B"),
        ("en", ["Check in, please.", "March 14, 1985.", "It's Maria Schmidt.", "That's right."], "waiting area B"),
        ("en", ["I'm Maria Schmidt, born 14 March 1985, here for my appointment.", "Yes."], "waiting area B"),
        ("en", ["Check in, please.", "Nari Urshnid.", "March 14.", "1985.", "S C H M I D T", "Yes."], "waiting area B"),
        ("de", ["Ich möchte mich anmelden.", "Maria Schmidt.", "14. März 1985.", "Ja."], "Wartebereich B"),
        ("fr", ["Je viens pour mon rendez-vous.", "Maria Schmidt.", "Le 14 mars 1985.", "Oui."], "salle d'attente B"),
    ],
)
async def test_a_check_in_ends_with_where_to_wait_and_the_delay(clinic, locale, turns, told):
    await clinic.ask("PUT", "/v1/clinics/riverside/delay", {"clinicianId": "patel", "minutes": 25})
    async with clinic.call(locale) as desk:
        reply = await desk.say(*turns)
    assert told in reply.say
    assert "25" in reply.say
    assert reply.screen.card.ticket in reply.say
    assert [one["status"] for one in await clinic.appointments("maria-schmidt", "2027-01-04")] == ["arrived"]
    assert desk.model.calls == 0


async def test_a_stranger_and_a_misheard_patient_hear_the_same(clinic):
    async with clinic.call() as patient, clinic.call() as stranger:
        await patient.say("Check in, please.", "Nari Urshnid, 14 March 1985", "S M I T H")
        await stranger.say("Check in, please.", "Nari Urshnid, 15 March 1985", "S M I T H")
    assert [reply.say for reply in patient.replies] == [reply.say for reply in stranger.replies]


async def test_a_twin_goes_to_the_desk_with_a_written_summary(clinic):
    await clinic.attend_desk()
    async with clinic.call() as desk:
        reply = await desk.say("I want to book an appointment.", "Anna Becker, 16 June 2001")
    assert "member of staff" in reply.say
    [handoff] = await clinic.desk_items("handoff")
    assert all(part in str(handoff) for part in ("Anna Becker", "Book an appointment", "could not be confirmed"))


async def test_a_parent_acts_for_a_child_and_the_next_task_asks_for_whom(clinic):
    async with clinic.call() as desk:
        assert "your child's" in (await desk.say("I'm checking in my daughter.")).say
        assert "checked in" in (await desk.say("Emma Fischer, 21 September 2019", "Yes")).say
        assert (await desk.say("When is my next appointment?")).say == "Is this still for Emma?"
        assert "Monday 11 January" in (await desk.say("No.", DAVID)).say


async def test_corrections_change_only_what_they_name(clinic):
    async with clinic.call() as desk:
        await desk.say("I'd like to book a blood test.", ROBERT, "Thursday morning.", "The later one.")
        assert "Thursday 7 January at 10 am" in (await desk.say("Actually, make that ten.")).say
        assert "Friday 8 January at 10 am" in (await desk.say("Yes, but on Friday.")).say
        assert "Friday 8 January at 10 am with Dr Weber" in (await desk.say("With Doctor Weber, please.")).say
        assert await starts(clinic, "robert-klein", FRIDAY) == []
        assert (await desk.say("Yes please.")).screen.card.calendar.startswith("BEGIN:VCALENDAR")
    assert await starts(clinic, "robert-klein", THURSDAY) == []
    assert await starts(clinic, "robert-klein", FRIDAY) == ["10:00"]


async def test_a_correction_that_comes_too_late_is_offered_as_a_move(clinic):
    async with clinic.call() as desk:
        await desk.say("Book a blood test on Thursday at ten.", ROBERT, "Yes.")
        assert (await desk.say("But on Friday.")).say.endswith("Would you like to change it?")
        assert await starts(clinic, "robert-klein", THURSDAY) == ["10:00"]
        await desk.say("Yes.", "Yes.")
    assert await starts(clinic, "robert-klein", FRIDAY) == ["10:00"]


async def test_a_repeated_yes_books_once(clinic):
    async with clinic.call() as desk:
        await desk.say("Book a blood test on Thursday at ten.", ROBERT, "Yes.", "Yes.", "Yes.")
    assert await starts(clinic, "robert-klein", THURSDAY) == ["10:00"]


async def test_the_loser_of_a_race_for_a_slot_is_offered_another(clinic):
    async with clinic.call() as one, clinic.call() as other:
        await one.say("Book a blood test with Dr Weber on Friday at ten.", ROBERT)
        await other.say("Book a blood test with Dr Weber on Friday at ten.", DAVID)
        replies = await asyncio.gather(one.say("Yes."), other.say("Yes."))
        [loser] = [desk for desk, reply in zip([one, other], replies, strict=True) if "just been taken" in reply.say]
        assert "is booked" in (await loser.say("The first one.", "Yes.")).say
    assert len({*await starts(clinic, "robert-klein", FRIDAY), *await starts(clinic, "david-brown", FRIDAY)}) == 2


async def test_a_yes_to_an_expired_proposal_has_it_read_again(clinic):
    async with clinic.call() as desk:
        await desk.say("Book a blood test on Thursday at ten.", ROBERT)
        clinic.clock.advance(minutes=4)
        assert (await desk.say("Yes.")).say.endswith("Shall I book it?")
        assert await starts(clinic, "robert-klein", THURSDAY) == []
        assert "is booked" in (await desk.say("Yes.")).say


async def test_a_move_keeps_the_time_and_a_question_after_the_yes_is_answered(clinic):
    async with clinic.call() as desk:
        reply = await desk.say("I need to move my appointment.", DAVID, "Same time Thursday.", "Yes. Where can I park?")
    assert reply.say.startswith("Your appointment is moved.")
    assert "park" in reply.say
    assert await starts(clinic, "david-brown", THURSDAY) == ["10:30"]
    assert await starts(clinic, "david-brown", "2027-01-11") == []


async def test_a_kiosk_shows_reasons_and_the_birth_date_and_never_says_them(clinic):
    async with clinic.call() as desk:
        await desk.say("Please cancel my appointment.", "Sophie Laurent, 19 October 1973", "The first one.")
        read_back = await desk.say("My rash has cleared up.")
        await desk.say("Yes, cancel it.")
    assert {"Blood test", "My rash has cleared up.", "19 October 1973"} <= set(read_back.rows.values())
    assert not any(word in reply.say for reply in desk.replies for word in ("blood", "rash", "October", "1973"))
    assert await starts(clinic, "sophie-laurent", THURSDAY) == []


async def test_a_request_takes_a_number_in_groups_and_a_correction(clinic):
    async with clinic.call() as desk:
        await desk.say("I'm a new patient.", "John Doe.", "030", "1234 567", "Please ring me about registering.")
        await desk.say("No.", "The number.", "55 44 33", "That's all.", "Yes.")
    [request] = await clinic.desk_items("request")
    assert all(part in str(request) for part in ("John Doe", "554433", "about registering"))


async def test_a_question_in_the_middle_of_a_task_is_answered_and_the_task_resumes(clinic):
    async with clinic.call() as desk:
        await desk.say("I'd like to book a blood test.", ROBERT)
        reply = await desk.say("Are you open on Saturday?")
        assert "9 am to 1 pm" in reply.say
        assert reply.say.endswith("Which day and time would suit you?")
        assert (await desk.say("Do you have a swimming pool?")).say.startswith(("I don't know", "Sorry, I can only"))


async def test_an_emergency_interrupts_a_read_back_and_its_denial_does_not(clinic):
    async with clinic.call() as desk:
        assert "112" not in (await desk.say("No chest pain, just a check-up.")).say
        await desk.say("Book a blood test on Thursday at ten.", ROBERT)
        assert "Call 112 now" in (await desk.say("Yes, and I can't breathe.")).say
        await desk.say("Yes.")
    assert "I can't breathe" in str(await clinic.desk_items("alert"))
    assert await starts(clinic, "robert-klein", THURSDAY) == []


async def test_two_failures_bring_a_person_whose_answer_is_told(clinic):
    await clinic.attend_desk()
    async with clinic.call() as desk:
        assert "member of staff" not in (await desk.say("Check in, please.", "Maria Schmidt.", "Blorp fizz.")).say
        assert "I have asked a member of staff" in (await desk.say("Wibble wobble.")).say
        [handoff] = await clinic.desk_items("handoff")
        await clinic.ask(
            "POST", f"/v1/desk/items/{handoff['id']}/answer", {"decision": "acknowledge", "message": "Coming."}
        )
        assert (await desk.next_reply()).say.endswith("They say: Coming.")


async def test_a_caller_may_wait_in_silence_for_a_person_and_is_told_when_nobody_comes(clinic):
    await clinic.attend_desk()
    async with clinic.call() as desk:
        await desk.say("I want to speak to a person.")
        for _ in range(3):
            desk.send(Silence())
        clinic.clock.advance(seconds=46)
        assert "nobody has been able to come" in (await desk.next_reply()).say
        assert "name" in (await desk.say("Yes.")).say


@pytest.mark.parametrize(("decision", "told"), [("approve", "is booked"), ("decline", "could not approve")])
async def test_a_booking_that_needs_approval_is_claimed_only_after_it(clinic, decision, told):
    async with clinic.call() as desk:
        assert "is booked" not in (await desk.say("Book minor surgery on Friday at ten.", ROBERT, "Yes.")).say
        [approval] = await clinic.desk_items("approval")
        await clinic.ask("POST", f"/v1/desk/items/{approval['id']}/answer", {"decision": decision})
        assert told in (await desk.next_reply()).say


async def test_repeat_slower_another_language_and_goodbye(clinic):
    async with clinic.call() as desk:
        hours = await desk.say("What are your opening hours?")
        assert (await desk.say("Say that again.")).say == hours.say
        assert all(clause.is_slow for clause in (await desk.say("More slowly, please.")).clauses)
        await desk.say("Book a blood test on Thursday at ten.", ROBERT)
        assert (await desk.say("Auf Deutsch, bitte.")).say.endswith("Soll ich den Termin buchen?")
        await desk.say("Ja.", "Nein danke.")
        assert await desk.running == "goodbye"


async def test_starting_again_forgets_the_patient(clinic):
    async with clinic.call() as desk:
        await desk.say("Book a blood test on Thursday at ten.", ROBERT, "Start again.")
        assert (await desk.say("When is my appointment?")).say == "What is your full name?"


async def test_every_task_can_be_finished_by_touch(clinic):
    async with clinic.call() as desk:
        await desk.tap("book_appointment", "Robert Klein", "1955-08-30", "blood_test", TUESDAY)
        assert "10:30 am, 11:30 am or 12:30 pm" in (await desk.tap("earlier", "later")).say
        await desk.tap("other_day")
        assert "is booked" in (await desk.tap(TUESDAY, 0, "yes")).say
        assert "is moved" in (await desk.tap("move_appointment", "yes", THURSDAY, 1, "yes")).say
        assert "Thursday" in (await desk.tap("find_appointments", "yes")).say
        assert "is cancelled" in (await desk.tap("cancel_appointment", "yes", "Away", "yes")).say
        assert "checked in" in (await desk.tap("check_in", "no", "Maria Schmidt", "1985-03-14", "yes")).say
        assert "passed" in (await desk.tap("leave_request", "Jo Doe", "0301234", "Ring me", "yes")).say
        assert "8 am" in (await desk.tap("opening_hours")).say


async def test_a_new_agent_is_a_folder(tmp_path, searcher):
    (tmp_path / "agents" / "lobby").mkdir(parents=True)
    (tmp_path / "agents/lobby/profile.yaml").write_text("extends: receptionist\nsettings: {tools: [check_in]}")
    serving = demo_clinic(tmp_path, PinnedClock(), searcher, profiles_dir=tmp_path / "agents")
    async with serving as clinic, clinic.call(agent="lobby") as desk:
        assert (await desk.say("I'd like to book an appointment.")).say.startswith("I cannot do that here.")
        assert "checked in" in (await desk.say("Check me in.", "Maria Schmidt, 14 March 1985", "Yes.")).say


async def test_a_yes_to_three_times_picks_none_and_asks_no_model(clinic):
    async with clinic.call("de") as desk:
        assert (
            "10 Uhr"
            in (await desk.say("Ich möchte am Freitag um zehn eine Blutabnahme.", "Robert Klein, 30. August 1955")).say
        )
        assert (await desk.say("Nein.", "Donnerstag.", "Ja.")).say.endswith("Welchen Termin möchten Sie?")
    assert desk.model.calls == 0


async def test_cancel_it_stops_a_task_and_otherwise_means_the_appointment(clinic):
    async with clinic.call() as desk:
        assert "I have stopped" in (await desk.say("I'd like to book an appointment.", "Cancel that.")).say
        reply = await desk.say("When is my appointment?", DAVID, "Please cancel it.", "Yes.")
    assert reply.say == "May I ask why you are cancelling?"
