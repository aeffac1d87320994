"""Who may be in a room, who made it, and who comes and goes."""

import json
import uuid

import pytest
from livekit import api, rtc

from sse_contract.room import TOPIC, Activity, Caption, Ended, Hello, Trouble
from sse_contract.screen import Pressed, Screen
from sse_contract.sessions import SessionTicket
from tests.calls.patient import calling, new_ticket, read_journal

pytestmark = pytest.mark.models


@pytest.fixture
async def livekit(stack):
    async with api.LiveKitAPI(stack.env.livekit_url, stack.env.livekit_api_key, stack.env.livekit_api_secret) as server:
        yield server


def ticket_for(env, room, identity, session_id=""):
    token = api.AccessToken(env.livekit_api_key, env.livekit_api_secret).with_identity(identity)
    grants = api.VideoGrants(room_join=True, room=room)
    return SessionTicket(session_id=session_id, url=env.livekit_url, token=token.with_grants(grants).to_jwt())


async def own_room(env, livekit, *, on="room", **changes):
    """As a site's own backend would make it."""
    name, session_id = f"site-{uuid.uuid4().hex}", uuid.uuid4().hex
    fields = {"mode": "vivoxx", "sessionId": session_id, "userId": "visitor", "orgId": "demo", "clinicId": "riverside"}
    metadata = {on: json.dumps(fields | {"locale": "en", "agent": "receptionist"} | changes)}
    await livekit.room.create_room(api.CreateRoomRequest(name=name, metadata=metadata.get("room", "")))
    dispatch = api.CreateAgentDispatchRequest(agent_name="vivoxx", room=name, metadata=metadata.get("dispatch", ""))
    await livekit.agent_dispatch.create_dispatch(dispatch)
    return ticket_for(env, name, "visitor", session_id)


@pytest.mark.parametrize("on", ["room", "dispatch"])
async def test_a_room_that_a_site_made_is_answered_and_its_session_completed(stack, livekit, on):
    async with calling(stack.env, await own_room(stack.env, livekit, on=on)) as patient:
        await patient.hears_agent()
        events = await patient.journal()
        await patient.until(lambda: not patient.room.isconnected(), "the room to be deleted")
    assert events[-1].ending == "goodbye"
    assert patient.all(Ended) == [Ended(ending="goodbye")]


async def test_a_room_of_another_mode_gets_no_agent(stack, livekit):
    async with calling(stack.env, await own_room(stack.env, livekit, mode="dictation")) as patient:
        await patient.until(lambda: "Refused a room. The metadata is wrong in: mode" in stack.logs(), "the refusal")
        assert not patient.room.remote_participants


async def test_a_room_of_an_unknown_clinic_is_told_why_it_fails(stack, livekit):
    async with calling(stack.env, await own_room(stack.env, livekit, clinicId="nowhere")) as patient:
        trouble = await patient.next(Trouble)
        assert (trouble.code, trouble.is_fatal) == ("misconfigured", True)
        assert "clinic" in trouble.message


async def test_a_caller_without_a_microphone_checks_in_by_touch(stack):
    async with calling(stack.env, with_microphone=False) as patient:
        await patient.hears_agent()
        for value in "check_in", "Claire Dubois", "1990-11-18":
            await patient.tap(value)
        assert (await patient.tap("yes")).card.ticket
        await patient.journal()


async def test_a_reload_keeps_the_call_and_shows_the_same_screen(stack):
    ticket = await new_ticket(stack.env)
    async with calling(stack.env, ticket) as patient:
        await patient.next(Screen)
        before = await patient.tap("book_appointment")
    async with calling(stack.env, ticket) as patient:
        assert await patient.next(Screen) == before
        await patient.speak("Where can I park?")
        await patient.next(Caption, role="caller", is_final=True)
        await patient.next(Activity, state="speaking")
        await patient.hears_agent()
        await patient.journal()


async def test_only_the_callers_wellformed_messages_count(stack):
    ticket = await new_ticket(stack.env)
    async with calling(stack.env, ticket) as patient:
        await patient.next(Screen)
        onlooker_ticket = ticket_for(stack.env, ticket.session_id, "onlooker")
        async with calling(stack.env, onlooker_ticket, with_microphone=False) as onlooker:
            await onlooker.send(Pressed(control="goodbye"))
            for bad in b"\xff", b"{}", b'{"type": "tapped"}', b"[" * 10_000:
                await patient.room.local_participant.publish_data(bad, topic=TOPIC)
            await patient.reply()
            await patient.send(Hello())
            assert (await patient.next(Screen)).widget.style == "tasks"
            assert onlooker.messages == []
        assert patient.room.connection_state == rtc.ConnectionState.CONN_CONNECTED
        await patient.journal()


async def test_the_session_is_completed_when_its_room_is_deleted(stack, livekit):
    async with calling(stack.env) as patient:
        await patient.hears_agent()
        await livekit.room.delete_room(api.DeleteRoomRequest(room=patient.session_id))
        assert (await read_journal(stack.env, patient.session_id))[-1].ending == "caller_left"
