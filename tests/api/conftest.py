"""The API on SQLite and, for tests that ask for `any_database`, on PostgreSQL too. LiveKit is the real server."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import threading
import uuid
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path

import httpx
import psycopg
import pytest
import yaml
from fastapi import FastAPI, Request, Response

from tests.api.client import Api
from tests.api.serving import PinnedClock, environment_in, serving
from vivoxx.api import create_app

LIVEKIT_KEY, LIVEKIT_SECRET = "test-key", "a-livekit-secret-of-at-least-32-bytes"
SPEECH_KEY = "the-speech-key"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(command, says_when_ready, stop=signal.SIGKILL, **options):
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options) as process:
        is_ready = any(says_when_ready in line for line in process.stdout)
        (draining := threading.Thread(target=process.stdout.read)).start()  # A full pipe would stall it.
        try:
            assert is_ready, f"{command[0]} did not start"
            yield
        finally:
            process.send_signal(stop)
            draining.join()


@pytest.fixture(scope="session")
def postgres_server(require_program):
    initdb = require_program("initdb", "apt-get install postgresql, and put /usr/lib/postgresql/*/bin on the PATH")
    programs = Path(initdb).resolve().parent
    user, port = ("nobody" if os.getuid() == 0 else None), free_port()  # It refuses to run as root.
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)
        options = {"user": user, "cwd": folder, "env": {"LC_ALL": "C"}}
        create = [programs / "initdb", "-D", folder, "-U", "test", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run(create, check=True, capture_output=True, **options)
        serve = [programs / "postgres", "-D", folder, "-F", "-h", "127.0.0.1", "-p", str(port), "-k", folder]
        with running(
            [
                *serve,
            ],
            "ready to accept connections",
            signal.SIGQUIT,
            **options,
        ):
            yield f"test@127.0.0.1:{port}"


@pytest.fixture(params=["sqlite", "postgresql"])
def any_database(request):
    """The URL of an empty one."""
    if request.param == "sqlite":
        return ""
    server, name = request.getfixturevalue("postgres_server"), f"test_{uuid.uuid4().hex}"
    with psycopg.connect(f"postgresql://{server}/postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"postgresql+psycopg://{server}/{name}"


@pytest.fixture(scope="session")
def redis_url(require_program):
    port = free_port()
    command = [require_program("redis-server", "apt-get install redis-server"), "--bind", "127.0.0.1", "--save", ""]
    with running([*command, "--port", str(port)], "Ready to accept connections"):
        yield f"redis://127.0.0.1:{port}"


@pytest.fixture(scope="session")
def livekit(livekit_server):
    """The settings that reach it."""
    port = free_port()
    rtc = {"udp_port": free_port(), "tcp_port": 0, "node_ip": "127.0.0.1", "use_external_ip": False}
    rtc |= {"enable_loopback_candidate": True, "ips": {"includes": ["127.0.0.1/32"]}}
    config = {
        "port": port,
        "bind_addresses": ["127.0.0.1"],
        "keys": {LIVEKIT_KEY: LIVEKIT_SECRET},
        "rtc": rtc | {"stun_servers": [f"127.0.0.1:{port}"]},
    }
    with running([livekit_server, "--config-body", yaml.safe_dump(config)], "starting LiveKit server"):
        yield {
            "livekit_url": f"ws://127.0.0.1:{port}",
            "livekit_api_key": LIVEKIT_KEY,
            "livekit_api_secret": LIVEKIT_SECRET,
        }


@pytest.fixture
async def call_services(livekit):
    """LiveKit, and as much of a speech service as the API asks for."""
    speech = FastAPI()

    @speech.get("/v1/voices")
    def voices(request: Request):
        return Response(status_code=200 if request.headers["x-api-key"] == SPEECH_KEY else 401)

    async with serving(speech) as url:
        yield livekit | {"speech_url": url, "speech_key": SPEECH_KEY}


@pytest.fixture
def clock():
    return PinnedClock()


@pytest.fixture
async def start_api(request, tmp_path, clock):
    """Each is a replica on the test's one database."""
    database_url = request.getfixturevalue("any_database") if "any_database" in request.fixturenames else ""
    async with AsyncExitStack() as stack:

        async def start(searcher=None, **settings):
            environment = environment_in(tmp_path, database_url=database_url, **settings)
            app = create_app(environment, clock=clock, searcher=searcher)
            url = await stack.enter_async_context(serving(app))
            http = httpx.AsyncClient(base_url=url, verify=False, trust_env=False, timeout=60)
            return Api(await stack.enter_async_context(http), clock, app.state.services)

        yield start


@pytest.fixture
async def api(start_api):
    return await start_api()


@pytest.fixture
async def api_with_worker(start_api, call_services):
    """Starts calls in real rooms, which nobody joins."""
    api = await start_api(**call_services)
    await api.heartbeat()
    return api
