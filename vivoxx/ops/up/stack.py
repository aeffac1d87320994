"""Starts all the parts at once, waits until each is healthy, and stops them in order."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import httpx

from vivoxx.errors import VivoxxError
from vivoxx.ops.up.supervisor import Part, Supervisor

START_TIMEOUT_S = 300
PROBE_INTERVAL_S = 0.2


@asynccontextmanager
async def running(
    parts: Sequence[Part], data_dir: Path, report: Callable[[str], None]
) -> AsyncIterator[dict[str, Supervisor]]:
    """Enters once every part is healthy. The last part stops first, since it may need the others to finish its work."""
    supervisors = {part.name: Supervisor(part, data_dir, report) for part in parts}
    try:
        async with asyncio.TaskGroup() as group:
            *others, last = (group.create_task(supervisor.run()) for supervisor in supervisors.values())
            try:
                await _wait_until_ready(list(supervisors.values()))
                yield supervisors
            finally:
                last.cancel()
                await asyncio.wait([last])
                for task in others:
                    task.cancel()
    except* VivoxxError as failures:
        raise failures.exceptions[0] from None


async def _wait_until_ready(supervisors: Sequence[Supervisor]) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(START_TIMEOUT_S), httpx.AsyncClient(trust_env=False) as client:
            for supervisor in supervisors:
                while not await _is_healthy(supervisor.part, client):  # noqa: ASYNC110
                    await asyncio.sleep(PROBE_INTERVAL_S)
                supervisor.has_been_ready = True
    for supervisor in supervisors:
        if not supervisor.has_been_ready:
            raise VivoxxError(
                f"The {supervisor.part.name} was not ready within {START_TIMEOUT_S} s. See {supervisor.log_path}."
            )


async def _is_healthy(part: Part, client: httpx.AsyncClient) -> bool:
    try:
        response = await client.get(part.health_url)
    except httpx.TransportError:
        return False
    return response.is_success and part.is_healthy(response.content)
