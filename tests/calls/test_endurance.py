"""Long and many calls. `make soak` runs them."""

import asyncio
import random
import time

import httpx
import numpy as np
import psutil
import pytest

from benchmarks.clips import spoken
from sse_contract.room import Activity, Caption
from tests.calls.patient import calling, new_ticket
from vivoxx.config.environment import Environment

pytestmark = [pytest.mark.models, pytest.mark.soak, pytest.mark.timeout(3600)]

MB = 1_000_000
CHATTER = "and then she said that the bus was late again so we walked all the way from the station to the market and"


def usage(stack):
    worker = psutil.Process(stack.pid("worker"))
    return np.array([worker.memory_info().rss / MB, worker.num_threads(), worker.num_fds()])


async def settles_at(stack, before, *, slack):
    deadline = time.monotonic() + 30
    while (usage(stack) - before > slack).any():
        assert time.monotonic() < deadline, f"Megabytes, threads and sockets went from {before} to {usage(stack)}."
        await asyncio.sleep(0.5)


async def short_call(stack):
    async with calling(stack.env) as patient:
        await patient.hears_agent()
        await patient.journal()


async def test_two_minutes_of_chatter_hold_no_turn_open_and_grow_no_memory(stack):
    sentence = spoken(CHATTER)
    babble = np.tile(sentence // 2 + np.roll(sentence, len(sentence) // 2, axis=0) // 2, (12_000 // len(sentence), 1))
    async with calling(stack.env) as patient:
        await patient.reply()
        before = usage(stack)
        started, ended = await patient.say(babble)
        assert len(patient.turns) >= 3
        assert any(started + 5 < at < ended for at in patient.audible_at)
        await settles_at(stack, before, slack=[15, 4, 4])
        await patient.journal()


async def test_after_an_interruption_at_any_offset_the_next_reply_is_audible(stack):
    chance, first, second = random.Random(6), spoken("What are your opening hours?"), spoken("Where can I park?")
    async with calling(stack.env) as patient:
        await patient.hears_agent()
        for _ in range(100):
            await patient.say(first)
            await asyncio.sleep(chance.uniform(0, 1.2) ** 2)  # Half of them fall before the reply's first frame.
            await patient.speak(second)
            await patient.next(Caption, role="caller", is_final=True)
            await patient.next(Activity, state="speaking")
            await patient.hears_agent()
        await patient.journal()


async def test_every_admitted_call_is_greeted_and_one_more_is_told_when_to_retry(stack):
    all_greeted, refused = asyncio.Barrier(Environment().max_calls + 1), asyncio.Event()

    async def stay():
        async with calling(stack.env, with_microphone=False) as patient:
            await patient.hears_agent()
            await all_greeted.wait()
            await refused.wait()
            await patient.journal()

    async with asyncio.TaskGroup() as calls:
        for _ in range(all_greeted.parties - 1):
            calls.create_task(stay())
        await all_greeted.wait()
        with pytest.raises(httpx.HTTPStatusError) as refusal:
            await new_ticket(stack.env)
        refused.set()
    assert refusal.value.response.json()["code"] == "busy"
    assert int(refusal.value.response.headers["Retry-After"]) > 0


async def test_a_hundred_calls_leave_nothing_behind(stack):
    for _ in range(3):
        await asyncio.gather(*(short_call(stack) for _ in range(4)))
    before = usage(stack)
    for _ in range(25):
        await asyncio.gather(*(short_call(stack) for _ in range(4)))
    await settles_at(stack, before, slack=[40, 4, 4])


async def test_a_call_of_half_an_hour_grows_nothing(stack):
    async with calling(stack.env) as patient:
        await patient.reply()
        await patient.ask("What are your opening hours?")
        before, deadline = usage(stack), time.monotonic() + 1800
        while time.monotonic() < deadline:
            assert "Monday" in await patient.ask("What are your opening hours?")
        await settles_at(stack, before, slack=[20, 4, 4])
        await patient.journal()
