"""Tells a session's event streams that there is more to read. They also poll, so a lost wake-up loses nothing."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from redis import RedisError
from redis.asyncio import Redis

CHANNEL = "vivoxx.journal"
RECONNECT_S = 5

log = logging.getLogger(__name__)


class Waker:
    def __init__(self) -> None:
        # Writers' threads read these tuples while the event loop replaces them.
        self._listeners: dict[str, tuple[Callable[[], object], ...]] = {}
        self._tell_replicas: Callable[[str], object] | None = None

    @contextmanager
    def listening(self, session_id: str) -> Iterator[asyncio.Event]:
        news = asyncio.Event()
        listener = partial(asyncio.get_running_loop().call_soon_threadsafe, news.set)
        self._listeners[session_id] = (*self._listeners.get(session_id, ()), listener)
        try:
            yield news
        finally:
            if others := tuple(other for other in self._listeners[session_id] if other is not listener):
                self._listeners[session_id] = others
            else:
                del self._listeners[session_id]

    def wake(self, session_id: str) -> None:
        """From any thread, after the commit."""
        self._wake_here(session_id)
        if tell_replicas := self._tell_replicas:
            tell_replicas(session_id)

    async def relay(self, redis_url: str) -> None:
        """Shares wake-ups with the other replicas, until cancelled."""
        while True:
            try:
                async with Redis.from_url(redis_url, decode_responses=True) as redis, asyncio.TaskGroup() as tasks:
                    tasks.create_task(self._publish(redis))
                    tasks.create_task(self._subscribe(redis))
            except* (RedisError, OSError):
                log.warning("Redis is out of reach, so other replicas' events come late. Check VIVOXX_REDIS_URL.")
            await asyncio.sleep(RECONNECT_S)

    def _wake_here(self, session_id: str) -> None:
        for listener in self._listeners.get(session_id, ()):
            listener()

    async def _publish(self, redis: Redis) -> None:
        outbox = asyncio.Queue[str]()
        loop = asyncio.get_running_loop()
        self._tell_replicas = lambda session_id: loop.call_soon_threadsafe(outbox.put_nowait, session_id)
        try:
            while True:
                await redis.publish(CHANNEL, await outbox.get())
        finally:
            self._tell_replicas = None

    async def _subscribe(self, redis: Redis) -> None:
        async with redis.pubsub(ignore_subscribe_messages=True) as subscription:
            await subscription.subscribe(CHANNEL)
            async for message in subscription.listen():
                self._wake_here(message["data"])
