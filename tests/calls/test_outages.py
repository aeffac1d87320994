"""A part of the installation stops in the middle of a call, and comes back."""

from contextlib import contextmanager

import psutil
import pytest

from sse_contract.room import Caption, Ended, Trouble
from tests.calls.patient import calling, read_journal

pytestmark = pytest.mark.models


@contextmanager
def stopped(stack, part):
    """Harder to notice than a crash, as its sockets stay open."""
    process = psutil.Process(stack.pid(part))
    process.suspend()
    try:
        yield
    finally:
        process.resume()


async def test_without_speech_the_page_is_told_and_touch_goes_on_until_it_is_back(stack):
    async with calling(stack.env) as patient:
        await patient.hears_agent()
        with stopped(stack, "speech"):
            assert "service" in (await patient.next(Trouble, code="speech_unavailable")).message
            await patient.tap("check_in")
            assert "name" in await patient.reply()
        await patient.next(Trouble, code="recovered")
        await patient.speak("My name is Robert Klein.")
        assert (await patient.next(Caption, role="caller", is_final=True)).text
        await patient.hears_agent()
        await patient.journal()


async def test_without_the_api_the_page_is_told_and_the_call_goes_on_when_it_is_back(stack):
    async with calling(stack.env) as patient:
        await patient.hears_agent()
        with stopped(stack, "api"):
            assert "API" in (await patient.next(Trouble, code="api_unavailable")).message
        await patient.next(Trouble, code="recovered")
        assert (await patient.tap("opening_hours")).card
        await patient.journal()


@pytest.mark.soak
async def test_a_call_outlives_a_crash_of_the_speech_service(stack):
    async with calling(stack.env) as patient:
        await patient.hears_agent()
        psutil.Process(stack.pid("speech")).kill()
        await patient.next(Trouble, code="speech_unavailable", timeout_s=5)
        await patient.next(Trouble, code="recovered", timeout_s=120)
        assert "Monday" in await patient.ask("What are your opening hours?")
        await patient.journal()


@pytest.mark.soak
async def test_a_worker_that_is_stopped_completes_its_sessions(stack):
    async with calling(stack.env) as patient:
        await patient.hears_agent()
        starts = stack.logs().count("Registered with LiveKit")
        psutil.Process(stack.pid("worker")).terminate()
        assert (await patient.next(Ended)).ending == "shut_down"
        assert (await read_journal(stack.env, patient.session_id))[-1].ending == "shut_down"
        await patient.until(lambda: stack.logs().count("Registered with LiveKit") > starts, "a new worker", 120)
