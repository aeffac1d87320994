"""Where Vivoxx's reply time goes, by its own journal. The totals are the outside caller's."""

from statistics import median
from typing import get_args

from httpx_sse import aconnect_sse

from sse_contract.events import TurnTimed
from vivoxx.ops.client_env import ClientEnv
from vivoxx.worker.stages import Stage
from voice_providers.transport import AllowList, allow_listed_client

STAGES: tuple[str, ...] = get_args(Stage)


async def median_stages_ms(env: ClientEnv, session_id: str) -> dict[str, float]:
    """Over the call's spoken turns. Returns once the session is over."""
    headers = {"Authorization": f"Bearer {env.api_key}"}
    async with (
        allow_listed_client(AllowList([env.url]), base_url=env.url, timeout=60) as api,
        aconnect_sse(api, "GET", f"/v1/sessions/{session_id}/events", headers=headers) as journal,
    ):
        timed = [TurnTimed.model_validate_json(e.data) async for e in journal.aiter_sse() if e.event == "turn_timed"]
    spoken = [turn.stages_ms for turn in timed if turn.stages_ms.keys() >= set(STAGES)]
    return {stage: median(turn[stage] for turn in spoken) for stage in STAGES if spoken}
