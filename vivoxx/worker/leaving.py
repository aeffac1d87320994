"""Leaves a room that is about to be deleted, in the one order in which LiveKit's SDK frees it.

It keeps about half a megabyte for good if a participant with a track is still there, or if the server ends the room.
"""

import asyncio
from contextlib import suppress

from aiohttp import ClientError
from livekit import api
from livekit.agents import JobContext

PATIENCE_S = 1


async def leave_last(job: JobContext) -> None:
    room, has_changed = job.room, asyncio.Event()
    room.on("participant_disconnected", lambda _: has_changed.set())
    with suppress(TimeoutError, ClientError):
        async with asyncio.timeout(PATIENCE_S):
            for identity in list(room.remote_participants):
                with suppress(api.TwirpError):  # They have left by themselves.
                    await job.api.room.remove_participant(
                        api.RoomParticipantIdentity(room=room.name, identity=identity)
                    )
            while room.isconnected() and room.remote_participants:
                await has_changed.wait()
                has_changed.clear()
    await room.disconnect()
