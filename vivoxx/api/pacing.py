"""Holds each tenant to a share of the API, so that one cannot starve the others. Each replica counts for itself."""

import asyncio
import math
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from cachetools import LRUCache

from vivoxx.tenancy.problems import TooManyRequests

BURST_S = 5
"""A lane that was quiet may spend this many seconds' worth at once."""
AT_ONCE = 4
"""A rate alone does not help against requests that are costly."""
LONGEST_HOLD_S = 0.25
"""A stream or an upload then makes way for the lane's next request."""
MAX_WAITING = 256
MAX_LANES = 10_000


@dataclass
class Lane:
    next_turn: float = -math.inf
    waiting: int = 0
    places: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(AT_ONCE))


class Pacer:
    """Past its share a request waits, and only a long queue is refused. So a script in a loop merely slows."""

    def __init__(self, requests_per_s: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._requests_per_s = requests_per_s
        self._clock = clock
        self._lanes = LRUCache[Hashable, Lane](MAX_LANES)

    async def wait_for_turn(self, key: Hashable) -> None:
        """The place is held until the request's task ends."""
        lane = self._lanes.setdefault(key, Lane())
        if lane.waiting >= MAX_WAITING:
            raise TooManyRequests("too_many_requests", f"{MAX_WAITING} requests are waiting. Send fewer at once.", 1)
        lane.waiting += 1
        try:
            if wait_s := self.take_turn(lane):
                await asyncio.sleep(wait_s)
            await lane.places.acquire()
        finally:
            lane.waiting -= 1
        _release_later(lane.places)

    def take_turn(self, lane: Lane) -> float:
        """The seconds until it comes."""
        now = self._clock()
        turn = max(lane.next_turn, now - BURST_S)
        lane.next_turn = turn + 1 / self._requests_per_s
        return max(0, turn - now)


def _release_later(places: asyncio.Semaphore) -> None:
    def release(_ended: object = None) -> None:
        if not overdue.cancelled():
            overdue.cancel()
            places.release()

    overdue = asyncio.get_running_loop().call_later(LONGEST_HOLD_S, release)
    if request := asyncio.current_task():
        request.add_done_callback(release)
