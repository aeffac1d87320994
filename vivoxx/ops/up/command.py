"""The steps of `vivoxx up`."""

import asyncio
import signal
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path

import httpx
from filelock import FileLock, Timeout
from rich.console import Console
from watchfiles import PythonFilter, awatch

import vivoxx
from sse_contract.page import Frontage
from vivoxx.config.environment import Environment
from vivoxx.errors import VivoxxError
from vivoxx.ops.client_env import ClientEnv
from vivoxx.ops.interfaces import NO_INTERFACE, has_interface_for_calls
from vivoxx.ops.models import fetch_all, notices
from vivoxx.ops.people import first_link
from vivoxx.ops.up.keys import Keys
from vivoxx.ops.up.parts import Plan
from vivoxx.ops.up.ports import LOOPBACK, Ports
from vivoxx.ops.up.stack import running
from vivoxx.ops.up.supervisor import Supervisor
from voice_providers import AllowList, HostNotAllowed

DEMO_CLINIC = "riverside"
READY = "Ready: "


def up(environment: Environment, console: Console, *, reload: bool = False) -> None:
    """Runs until Ctrl-C, SIGTERM or SIGHUP."""
    _check_addresses(environment)
    with suppress(KeyboardInterrupt), _only_user_of(environment.data_dir):
        for number in _stop_signals():
            signal.signal(number, signal.default_int_handler)
        keys = Keys.read_or_generate(environment.data_dir)
        Ports.choose(environment)  # A busy port is named now, not after the download.
        livekit_server = fetch_all(environment, console)
        for notice in notices(environment):
            console.print(notice)
        if not has_interface_for_calls():
            console.print(NO_INTERFACE)
        plan = Plan(environment, keys, Ports.choose(environment), livekit_server)
        asyncio.run(_serve_until_signalled(plan, console, reload))


def _check_addresses(environment: Environment) -> None:
    if environment.host != LOOPBACK:
        raise VivoxxError(f"`vivoxx up` serves only this machine, on {LOOPBACK}. Unset VIVOXX_HOST.")
    for name in ("speech_url", "gateway_url", "deepgram_url"):
        try:
            AllowList(filter(None, [getattr(environment, name)]))
        except HostNotAllowed as fault:
            raise VivoxxError(f"VIVOXX_{name.upper()}: {fault}") from None


def _stop_signals() -> list[signal.Signals]:
    is_under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
    return [signal.SIGINT, signal.SIGTERM, *([] if is_under_nohup else [signal.SIGHUP])]


@contextmanager
def _only_user_of(data_dir: Path) -> Iterator[None]:
    data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        lock = FileLock(data_dir / "up.lock").acquire(blocking=False)
    except Timeout:
        raise VivoxxError(
            f"`vivoxx up` is already running on {data_dir}. Stop it, or set VIVOXX_DATA_DIR to another folder."
        ) from None
    with lock:
        yield


async def _serve_until_signalled(plan: Plan, console: Console, reload: bool) -> None:
    serving = asyncio.create_task(_serve(plan, console, reload))
    for number in _stop_signals():
        # A second signal cuts short the parts' time to finish.
        asyncio.get_running_loop().add_signal_handler(number, serving.cancel)
    with suppress(asyncio.CancelledError):
        await serving


async def _serve(plan: Plan, console: Console, reload: bool) -> None:
    data_dir, parts, started_at = plan.environment.data_dir, list(plan.parts()), time.monotonic()
    console.print(f"Starting {', '.join(part.name for part in parts)}. Their logs are in {data_dir / 'logs'}.")
    async with running(parts, data_dir, console.print) as supervisors:
        plan.client_env.write(data_dir)
        console.print(f"Started in {time.monotonic() - started_at:.0f} s. Ctrl-C stops everything.\n")
        console.print(*await _what_to_try(plan.client_env), sep="\n")
        console.print(f"\n{await asyncio.to_thread(_way_to_the_console, plan)}")
        console.print(f"\n{READY}{plan.client_env.url}/kiosk/{DEMO_CLINIC}")
        await (_restart_on_edits(supervisors) if reload else asyncio.Event().wait())


async def _what_to_try(client: ClientEnv) -> list[str]:
    async with httpx.AsyncClient(trust_env=False, timeout=30) as http:
        response = await http.get(f"{client.url}/v1/frontage/{DEMO_CLINIC}")
    if response.is_error:
        raise VivoxxError(f"The API answered {response.status_code} for the demo's kiosk. See its log.")
    patients = Frontage.model_validate_json(response.content).demo_patients
    return [
        "Open the address below, press the button, and say:",
        '  "When are you open?"',
        '  "I would like to book an appointment."',
        '  "I am here to check in."',
        *(f"    as {each.name}, born {date.fromisoformat(each.birth_date):%-d %B %Y}" for each in patients[:3]),
    ]


def _way_to_the_console(plan: Plan) -> str:
    if link := first_link(plan.environment, plan.client_env.url):
        return f"For the console and the desk, make your log-in with this one-time link:\n  {link.url}"
    return f"The console and the desk are at {plan.client_env.url}/console."


async def _restart_on_edits(supervisors: Mapping[str, Supervisor]) -> None:
    source = Path(vivoxx.__file__).parent.parent
    packages = (source / name for name in ("vivoxx", "voice_providers", "sse_contract", "profiles"))
    async for _ in awatch(*packages, watch_filter=PythonFilter(extra_extensions=(".yaml", ".md"))):
        supervisors["api"].restart()
        supervisors["worker"].restart()
