"""The agent's part in a take-over."""

import asyncio

import pytest

from sse_contract.events import DeskSaid, HandedBack, TakenOver
from sse_contract.screen import Pressed, Tapped
from tests.dialogue.desk import Desk, NoModel
from tests.dialogue.stand_ins import MemoryBackend, clock, setup_with
from tests.dialogue.virtual_time import run_on_virtual_time
from vivoxx.dialogue.ports import Said, Silence

BOOKING = "I am Ann Lee, born 20 May 1970, and I want to book tomorrow at 10 am."


@pytest.fixture
def backend():
    return MemoryBackend()


@pytest.fixture
async def desk(backend):
    async with Desk(setup_with("waiting_room"), backend, NoModel(), clock) as desk:
        yield desk


async def notify(desk, notice):
    desk.send(notice)
    return await desk.next_reply()


async def test_the_agent_says_only_what_staff_type_and_the_screen_shows_that_they_are_there(desk, backend):
    await desk.say(BOOKING)
    taken = await notify(desk, TakenOver())
    assert (taken.say, taken.screen.is_taken_over, taken.screen.card) == ("", True, None)
    for _ in range(30):
        desk.send(Silence())
    assert [(await desk.say(text)).say for text in ("Yes.", "Where do I park?", "Goodbye.")] == ["", "", ""]
    for _ in range(2):
        typed = await notify(desk, DeskSaid(text="One moment, {name}."))
        assert [(clause.text, clause.is_fixed) for clause in typed.clauses] == [("One moment, {name}.", False)]
    assert not backend.booked
    assert "Where do I park?" in [getattr(event, "text", None) for event in backend.events]


async def test_a_read_back_from_before_has_to_be_heard_again(desk, backend):
    await desk.say(BOOKING)
    heard_it_all = desk.heard()
    await notify(desk, TakenOver())
    resumed = await notify(desk, HandedBack())
    assert resumed.say.startswith("This is the automated assistant again. Ann Lee, that would be tomorrow at 10 am")
    assert not resumed.screen.is_taken_over
    await notify(desk, Said("Yes.", heard_it_all))
    assert not backend.booked
    assert "is booked" in (await desk.say("Yes.")).say


async def test_the_task_in_which_a_person_was_asked_for_resumes(desk):
    await desk.say(BOOKING, "I want to speak to a person.")
    await notify(desk, TakenOver())
    assert "tomorrow at 10 am" in (await notify(desk, HandedBack())).say


async def test_an_emergency_is_still_heard_and_its_advice_does_not_drown_the_helper(desk, backend):
    await notify(desk, TakenOver())
    first, second = await desk.say("I have chest pain."), await desk.say("Yes, my chest hurts badly.")
    assert ("Call 112 now" in first.say, second.say) == (True, "")
    assert (await desk.say("All right.")).screen.card.is_urgent
    assert len(backend.alerts) == 2
    cut_off = await notify(desk, HandedBack(has_lapsed=True))
    assert cut_off.say.index("Call 112 now") < cut_off.say.index("our staff were cut off")


@pytest.mark.parametrize("steps", [[TakenOver()], [TakenOver(), HandedBack()]], ids=["taken over", "handed back"])
def test_an_emergency_that_was_still_being_read_is_not_lost_as_the_call_changes_hands(steps):
    backend = MemoryBackend(lambda: 0.4)

    async def call():
        async with Desk(setup_with(), backend, NoModel(), clock) as desk:
            for step in steps[:-1]:
                await notify(desk, step)
            desk.send(Said("She is fading.", desk.heard()))
            await asyncio.sleep(0.1)
            return (await notify(desk, steps[-1])).say

    assert "Call 112 now" in run_on_virtual_time(call())
    assert len(backend.alerts) == 1


async def test_an_emergency_that_was_typed_on_the_screen_before_is_heard(desk, backend):
    await desk.say("I want to book.")
    desk.send(Tapped(turn_id=desk.greeting.turn_id, value="I have chest pain"))
    await desk.say("Hello.")
    assert len(backend.alerts) == 1


async def test_what_a_patient_types_while_staff_do_reaches_them(desk, backend):
    taken = await notify(desk, TakenOver())
    await notify(desk, DeskSaid(text="One moment."))
    desk.send(Tapped(turn_id=taken.turn_id, value="I am in the corner"))
    await desk.say("Hello.")
    assert "I am in the corner" in [getattr(event, "text", None) for event in backend.events]


def test_a_write_that_ends_during_a_take_over_is_told_after_it():
    async def call():
        async with Desk(setup_with(), MemoryBackend(lambda: 0.4), NoModel(), clock) as desk:
            await desk.say(BOOKING)
            desk.send(Said("Yes.", desk.heard()))
            await asyncio.sleep(0.1)
            await notify(desk, TakenOver())
            await asyncio.sleep(5)
            await notify(desk, HandedBack())
            return [reply.say for reply in desk.replies[-2:]]

    taken, resumed = run_on_virtual_time(call())
    assert taken == ""
    assert "Your appointment is booked." in resumed


async def test_an_announcement_during_the_goodbye_is_said_and_the_call_still_ends(desk):
    desk.send(Pressed(control="goodbye"))
    await notify(desk, DeskSaid(text="Dr Hill is running late."))
    assert await asyncio.wait_for(desk.running, 5) == "goodbye"
    assert "running late" in " ".join(reply.say for reply in desk.replies)


async def test_an_announcement_is_said_and_the_question_asked_again(desk):
    await desk.say("I want to book.")
    reply = await notify(desk, DeskSaid(text="Dr Hill is running late."))
    assert reply.say == "Dr Hill is running late. What is your full name?"
