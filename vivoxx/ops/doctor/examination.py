"""Runs the checks one after another, each to a deadline."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from vivoxx.config.environment import Environment
from vivoxx.errors import VivoxxError
from vivoxx.ops.client_env import ClientEnv
from vivoxx.ops.doctor.calls import check_api, check_call, check_livekit
from vivoxx.ops.doctor.models import check_deepgram, check_gateway, check_recognition, check_synthesis, check_voices
from voice_providers import Endpoint, ProviderError

DEADLINE_S = 30


@dataclass(frozen=True)
class Finding:
    link: str
    is_well: bool
    account: str


def installation_of(environment: Environment) -> ClientEnv:
    """What `vivoxx up` wrote down. Beside services started another way, the variables that they are given."""
    if not (environment.speech_url and environment.gateway_url and environment.livekit_url):
        return ClientEnv.read(environment.data_dir)
    return ClientEnv(
        url=environment.url,
        api_key=environment.api_key.get_secret_value(),
        livekit_url=environment.livekit_url,
        livekit_api_key=environment.livekit_api_key,
        livekit_api_secret=environment.livekit_api_secret.get_secret_value(),
        speech_url=environment.speech_url,
        speech_key=environment.speech_key.get_secret_value(),
        gateway_url=environment.gateway_url,
        gateway_key=environment.gateway_key.get_secret_value(),
        gateway_model=environment.gateway_model,
    )


def deepgram_of(environment: Environment) -> Endpoint | None:
    url, key = environment.deepgram_url, environment.deepgram_key.get_secret_value()
    return Endpoint(url, key) if url else None


async def examine(installation: ClientEnv, clinic_id: str, deepgram: Endpoint | None = None) -> AsyncIterator[Finding]:
    checks: dict[str, Callable[[ClientEnv], Awaitable[str]]] = {
        "API": check_api,
        "LiveKit": check_livekit,
        "Voices": check_voices,
        "Synthesis": check_synthesis,
        "Recognition": check_recognition,
        **({"Deepgram": partial(check_deepgram, endpoint=deepgram)} if deepgram else {}),
        "Gateway": check_gateway,
        "Call": partial(check_call, clinic_id=clinic_id),
    }
    for link, check in checks.items():
        try:
            yield Finding(link, True, await asyncio.wait_for(check(installation), DEADLINE_S))
        except (VivoxxError, ProviderError) as fault:
            yield Finding(link, False, str(fault))
        except TimeoutError:
            yield Finding(link, False, f"No answer within {DEADLINE_S} s. Check the machine's load, and the logs.")
