"""Holds each tenant to a rate of requests, so that one cannot starve the others. Each replica counts for itself."""

import asyncio
import time
from collections.abc import Callable, Hashable

from cachetools import LRUCache

from vivoxx.tenancy.problems import TooManyRequests

BURST_S = 5
"""A tenant that was quiet may spend this many seconds' worth at once."""
LONGEST_WAIT_S = 1
MAX_LANES = 50_000


class Pacer:
    """Past the rate a request waits its turn, and only a long queue is refused. So a script in a loop merely slows."""

    def __init__(self, requests_per_s: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._requests_per_s = requests_per_s
        self._clock = clock
        self._next_turns = LRUCache[Hashable, float](MAX_LANES)

    async def wait_for_turn(self, lane: Hashable) -> None:
        if wait_s := self.take_turn(lane):
            await asyncio.sleep(wait_s)

    def take_turn(self, lane: Hashable) -> float:
        """The seconds until it comes."""
        now = self._clock()
        turn = max(self._next_turns.get(lane, -float("inf")), now - BURST_S)
        if turn - now > LONGEST_WAIT_S:
            message = f"This is over {self._requests_per_s:g} requests a second. Send fewer at once."
            raise TooManyRequests("too_many_requests", message, LONGEST_WAIT_S)
        self._next_turns[lane] = turn + 1 / self._requests_per_s
        return max(0, turn - now)
