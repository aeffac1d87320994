"""Starts what is to be timed, and gives a caller the way in."""

import asyncio
import os
import shutil
import sys
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import psutil
from livekit import api

from sse_contract.search import Query
from sse_contract.sessions import NewSession
from vivoxx.client import ApiClient
from vivoxx.errors import VivoxxError
from vivoxx.ops.up.background import Installation
from vivoxx.ops.up.ports import LOOPBACK, PortChooser
from voice_providers import AllowList

Name = Literal["vivoxx", "livekit-fixed", "pipecat-fixed", "livekit-model", "pipecat-model"]

ROOT = Path(__file__).parent.parent
PEERS_VOICE = "en_US-ljspeech-medium.onnx"
START_TIMEOUT_S = 120
STOP_TIMEOUT_S = 15


@dataclass(frozen=True)
class Contender:
    dial: Callable[[], Awaitable[tuple[str, str]]]
    """Sets up a new call, and gives the caller's URL and token."""
    worker: psutil.Process | None
    """Pipecat has none: each of its calls is a program."""
    session_ids: list[str] = field(default_factory=list)
    """Vivoxx's, as they are dialled."""


@dataclass(frozen=True)
class Arena:
    """One LiveKit server and one gateway, those of a running Vivoxx, serve all the contenders."""

    installation: Installation
    models_dir: Path
    output_dir: Path

    @asynccontextmanager
    async def running(self, name: Name) -> AsyncIterator[Contender]:
        async with AsyncExitStack() as stack:
            env = self.installation.env
            server = api.LiveKitAPI(env.livekit_url, env.livekit_api_key, env.livekit_api_secret)
            stack.push_async_callback(server.aclose)
            framework, _, reply = name.partition("-")
            if framework == "vivoxx":
                yield await self._vivoxx(stack, server)
            else:
                start = self._livekit if framework == "livekit" else self._pipecat
                yield await start(stack, server, await self._start_plain_speech(stack) | {"PEER_REPLY": reply})

    async def needs_model(self, phrase: str) -> bool:
        async with self._client() as client:
            matches = await client.understand(Query(text=phrase, locale="en"))
        return not (matches.is_clear or matches.is_answered)

    def _client(self) -> ApiClient:
        env = self.installation.env
        return ApiClient(env.url, env.api_key, AllowList([env.url]))

    async def _vivoxx(self, stack: AsyncExitStack, server: api.LiveKitAPI) -> Contender:
        client = await stack.enter_async_context(self._client())
        session_ids: list[str] = []

        async def dial() -> tuple[str, str]:
            ticket = await client.create_session(NewSession(clinic_id="riverside"))
            stack.push_async_callback(_delete_room, server, ticket.session_id)
            session_ids.append(ticket.session_id)
            return ticket.url, ticket.token

        return Contender(dial, psutil.Process(self.installation.pid("worker")), session_ids)

    async def _livekit(self, stack: AsyncExitStack, server: api.LiveKitAPI, variables: Mapping[str, str]) -> Contender:
        command = [sys.executable, "-m", "benchmarks.peers.livekit_agent", "start"]
        worker = await self._start(stack, "livekit", command, variables, ready="registered worker")

        async def dial() -> tuple[str, str]:
            room = await _create_room(stack, server)
            await server.agent_dispatch.create_dispatch(api.CreateAgentDispatchRequest(agent_name="peer", room=room))
            return self.installation.env.livekit_url, self._token("caller", room)

        return Contender(dial, worker)

    async def _pipecat(self, stack: AsyncExitStack, server: api.LiveKitAPI, variables: Mapping[str, str]) -> Contender:
        python, url = (
            await install_pipecat(self.models_dir.parent / "bench" / "pipecat"),
            self.installation.env.livekit_url,
        )

        async def dial() -> tuple[str, str]:
            room = await _create_room(stack, server)
            command = [str(python), "-m", "benchmarks.peers.pipecat_agent", url, self._token("peer", room), room]
            await self._start(stack, "pipecat", command, variables, ready="pipeline is now ready")
            return url, self._token("caller", room)

        return Contender(dial, None)

    async def _start_plain_speech(self, stack: AsyncExitStack) -> dict[str, str]:
        """Gives the variables by which a peer finds its services."""
        with PortChooser() as ports:
            port = ports.any()
        models = [str(self.models_dir / "parakeet"), str(self.models_dir / "voices" / PEERS_VOICE)]
        command = [sys.executable, "-m", "benchmarks.peers.plain_speech", *models, str(port)]
        await self._start(stack, "plain-speech", command, {}, ready="Uvicorn running")
        env = self.installation.env
        return {
            "SPEECH_URL": f"http://{LOOPBACK}:{port}",
            "GATEWAY_URL": env.gateway_url,
            "GATEWAY_KEY": env.gateway_key,
            "GATEWAY_MODEL": env.gateway_model,
            "LIVEKIT_URL": env.livekit_url,
            "LIVEKIT_API_KEY": env.livekit_api_key,
            "LIVEKIT_API_SECRET": env.livekit_api_secret,
        }

    async def _start(
        self, stack: AsyncExitStack, name: str, command: list[str], variables: Mapping[str, str], *, ready: str
    ) -> psutil.Process:
        log_path = self.output_dir / f"{name}.log"
        direct = {key: value for key, value in os.environ.items() if not key.lower().endswith("_proxy")}
        env = {**direct, **variables, "PYTHONUNBUFFERED": "1"}
        log = stack.enter_context(log_path.open("wb"))
        process = await asyncio.create_subprocess_exec(*command, cwd=ROOT, env=env, stdout=log, stderr=log)
        stack.push_async_callback(_stop, process)
        async with asyncio.timeout(START_TIMEOUT_S):
            while ready not in log_path.read_text("utf-8", "replace"):
                if process.returncode is not None:
                    raise VivoxxError(f"{name} stopped before it was ready. See {log_path}.")
                await asyncio.sleep(0.1)
        return psutil.Process(process.pid)

    def _token(self, identity: str, room: str) -> str:
        token = api.AccessToken(self.installation.env.livekit_api_key, self.installation.env.livekit_api_secret)
        return token.with_identity(identity).with_grants(api.VideoGrants(room_join=True, room=room)).to_jwt()


async def install_pipecat(environment_dir: Path) -> Path:
    """Its interpreter. Pipecat's pins conflict with Vivoxx's."""
    if not (uv := shutil.which("uv", path=os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()]))):
        raise VivoxxError("Installing Pipecat needs uv: pip install uv")
    python, requirements = environment_dir / "bin" / "python", ROOT / "benchmarks/peers/pipecat-requirements.txt"
    for arguments in (
        ["venv", "--allow-existing", "--python", sys.executable, str(environment_dir)],
        ["pip", "install", "--python", str(python), "--requirements", str(requirements)],
    ):
        if await (await asyncio.create_subprocess_exec(uv, "--quiet", *arguments)).wait():
            raise VivoxxError(f"Pipecat could not be installed into {environment_dir}. uv says why, above.")
    return python


async def _create_room(stack: AsyncExitStack, server: api.LiveKitAPI) -> str:
    room = await server.room.create_room(api.CreateRoomRequest(name=f"peer-{uuid.uuid4().hex[:8]}"))
    stack.push_async_callback(_delete_room, server, room.name)  # Or the worker waits to drain.
    return room.name


async def _delete_room(server: api.LiveKitAPI, name: str) -> None:
    with suppress(api.TwirpError):  # It has ended by itself.
        await server.room.delete_room(api.DeleteRoomRequest(room=name))


async def _stop(process: asyncio.subprocess.Process) -> None:
    with suppress(ProcessLookupError):
        process.terminate()
    try:
        await asyncio.wait_for(process.wait(), STOP_TIMEOUT_S)
    except TimeoutError:
        process.kill()
        await process.wait()
