"""Staff in real rooms: asking the copilot, and stepping into a patient's call."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from sse_contract.room import Caption
from sse_contract.screen import Screen, Typed
from sse_contract.sessions import SessionTicket
from tests.calls.patient import Patient, api_client, calling, ticket_when_free
from tests.calls.voices import spoken

pytestmark = pytest.mark.models


async def test_the_copilot_answers_aloud_what_is_typed_and_hears_what_is_said(stack):
    async with calling(stack.env, await ticket_when_free(stack.env, "en", agent="desk-copilot")) as staff:
        await staff.next(Screen)
        await staff.send(Typed(text="Late arrivals last week"))
        await staff.until(lambda: staff.screen.report, "a report")
        caption = await staff.next(Caption, role="agent", turn_id=staff.screen.turn_id)
        assert caption.text.startswith(f"Late arrivals last week: {staff.screen.report.figures[0].value} of")
        await staff.hears_agent()
        for phrase in (
            "Why were calls handed over yesterday?",
            "Show me the handovers yesterday.",
            "Transfers yesterday.",
        ):
            await staff.ask(phrase)
            if staff.screen.report.title == "Handoffs yesterday":
                break
        assert staff.screen.report.title == "Handoffs yesterday", staff.turns
        await staff.journal()


@asynccontextmanager
async def taken_over(env):
    """The receptionist is first in the room."""
    ticket = await ticket_when_free(env, "en")
    path, staff = f"/v1/sessions/{ticket.session_id}/takeover", Patient(env, ticket.session_id)
    async with api_client(env) as api:
        joining = SessionTicket.model_validate_json((await api.post(path)).content)
        await staff.join(joining.url, joining.token)
        try:
            await staff.open_microphone()
            async with calling(env, ticket) as patient:
                await patient.until(lambda: patient.all(Screen, is_taken_over=True), "the take-over")
                yield staff, patient
                await api.post(f"{path}/say", json={"text": "I will be right with you."})
                await patient.next(Caption, role="agent", text="I will be right with you.")
                await api.delete(path)
                await patient.until(lambda: not patient.screen.is_taken_over, "the hand-back")
                await staff.until(lambda: not staff.room.isconnected(), "the receptionist to be shown out")
                await patient.journal()
        finally:
            await staff.hang_up()


async def test_a_receptionist_in_the_room_is_never_taken_for_the_patient(stack):
    async with taken_over(stack.env) as (staff, patient):
        await staff.speak("Do you have any chest pain?")
    assert (staff.messages, patient.turns) == ([], [])


@pytest.mark.soak
async def test_a_receptionists_echo_in_the_patients_microphone_is_not_the_patient(stack):
    question = await asyncio.to_thread(spoken, "Tell me, do you have any chest pain at the moment?")
    async with taken_over(stack.env) as (staff, patient):
        asking = asyncio.create_task(staff.say(question))
        await patient.hears_agent()
        await patient.say((question * 0.1).astype(question.dtype))
        await asking
        await patient.speak("My name is on the letter.")
        await patient.next(Caption, role="caller", is_final=True)
    assert "pain" not in " ".join(patient.turns)
