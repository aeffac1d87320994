"""Times one organisation's requests while another's script floods the API over 64 connections.

python -m benchmarks.neighbours
"""

import asyncio
import statistics
import tempfile
import time
from http import HTTPStatus

import aiohttp

from benchmarks.tool_calls import KEY, api_running

CONNECTIONS = 64
SAMPLES = 200
OPERATOR_KEY = "the-benchmarks-operator"


async def flood(http: aiohttp.ClientSession, statuses: list[int]) -> None:
    phrase = {"text": "Can I move my appointment to Friday?", "locale": "en"}
    while True:
        async with http.post("/v1/understand", json=phrase, headers={"authorization": f"Bearer {KEY}"}) as reply:
            statuses.append(reply.status)


async def time_neighbour(http: aiohttp.ClientSession, key: str) -> str:
    timings_ms = []
    for _ in range(SAMPLES):
        began = time.perf_counter()
        async with http.get("/v1/clinics", headers={"authorization": f"Bearer {key}"}, raise_for_status=True) as reply:
            await reply.read()
        timings_ms.append((time.perf_counter() - began) * 1000)
    cuts = statistics.quantiles(timings_ms, n=20)
    return f"median {cuts[9]:.1f} ms, p95 {cuts[18]:.1f} ms"


async def compare(url: str) -> None:
    async with aiohttp.ClientSession(url) as http:
        new, operator = {"id": "quiet", "name": "Quiet"}, {"authorization": f"Bearer {OPERATOR_KEY}"}
        async with http.post("/v1/organisations", json=new, headers=operator, raise_for_status=True) as reply:
            key = (await reply.json())["key"]
        print(f"Alone: {await time_neighbour(http, key)}")
        statuses: list[int] = []
        floods = [asyncio.create_task(flood(http, statuses)) for _ in range(CONNECTIONS)]
        await asyncio.sleep(5)  # The flood's burst is spent by then.
        began, before = time.perf_counter(), len(statuses)
        print(f"Beside the flood: {await time_neighbour(http, key)}")
        rate = statuses[before:].count(HTTPStatus.OK) / (time.perf_counter() - began)
        print(f"The flood: {rate:.0f} answers a second, {len(statuses) - statuses.count(HTTPStatus.OK)} refusals")
        for task in floods:
            task.cancel()
        await asyncio.wait(floods)


def main() -> None:
    keys = {"VIVOXX_SECRET_KEY": KEY, "VIVOXX_API_KEY": KEY, "VIVOXX_OPERATOR_KEY": OPERATOR_KEY}
    with (
        tempfile.TemporaryDirectory() as folder,
        api_running(keys | {"VIVOXX_DATA_DIR": folder, "VIVOXX_DEMO": "true"}) as url,
    ):
        asyncio.run(compare(url))


if __name__ == "__main__":
    main()
