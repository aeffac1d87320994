"""Work that must be finished whatever the caller does next."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from vivoxx.dialogue.ports import Unavailable

T = TypeVar("T")

FIRST_DELAY_S = 0.1
LONGEST_DELAY_S = 2.0


async def persist(request: Callable[[], Awaitable[T]]) -> T:
    """Repeats an idempotent request until it is answered."""
    delay_s = FIRST_DELAY_S
    while True:
        try:
            return await request()
        except Unavailable:
            await asyncio.sleep(delay_s)
            delay_s = min(2 * delay_s, LONGEST_DELAY_S)
