"""Times `vivoxx import patients` against an API of its own, while a caller keeps identifying and being offered a slot.

python -m benchmarks.imports [ROWS ...] [--xlsx]
"""

import argparse
import csv
import datetime as dt
import os
import random
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import fields
from pathlib import Path

import httpx
import psutil
import xlsxwriter  # type: ignore[import-untyped]
from faker import Faker
from fastapi import FastAPI

from vivoxx.api import create_app
from vivoxx.config.environment import Environment
from vivoxx.ops.client_env import ClientEnv

KEY = "the-benchmarks-key"
HEADINGS = ("Patient ID", "Last name", "First name", "Date of birth", "Phone", "Address")
PAUSE_S = 0.1
CALLS_AT_REST = 20


def app() -> FastAPI:
    return create_app(Environment())


def invented_rows(count: int) -> Iterator[tuple[str, ...]]:
    Faker.seed(9)
    fake, dice = Faker(["de_DE", "fr_FR", "en_GB"]), random.Random(9)
    pools = [[make() for _ in range(3000)] for make in (fake.last_name, fake.first_name, fake.street_address)]
    yield HEADINGS
    for number in range(count):
        family, given, address = map(dice.choice, pools)
        born = dt.date(1930, 1, 1) + dt.timedelta(days=dice.randrange(34_000))
        yield (
            f"{number:08}",
            family,
            given,
            f"{born:%d.%m.%Y}",
            f"0171 {dice.randrange(10**7)}",
            " ".join(address.split()),
        )


def write_file(path: Path, count: int) -> None:
    if path.suffix == ".csv":
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, delimiter=";").writerows(invented_rows(count))
        return
    with xlsxwriter.Workbook(path, {"constant_memory": True}) as book:
        sheet = book.add_worksheet()
        for line, cells in enumerate(invented_rows(count)):
            sheet.write_row(line, 0, cells)


@contextmanager
def running_api(folder: Path) -> Iterator[tuple[psutil.Process, httpx.Client, dict[str, str]]]:
    secrets = dict.fromkeys(("VIVOXX_SECRET_KEY", "VIVOXX_API_KEY"), KEY) | {"VIVOXX_SERVICE_KEY": f"{KEY}-2"}
    variables = os.environ | secrets | {"VIVOXX_DATA_DIR": str(folder), "VIVOXX_DEMO": "1"}
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        ClientEnv(**{each.name: "" for each in fields(ClientEnv)} | {"url": url, "api_key": KEY}).write(folder)
        serve = ["-m", "uvicorn", "--factory", "benchmarks.imports:app", "--log-level", "error", "--fd"]
        command = [sys.executable, *serve, str(listener.fileno())]
        with subprocess.Popen(command, env=variables, pass_fds=[listener.fileno()]) as api:
            try:
                with httpx.Client(base_url=url, timeout=180, trust_env=False) as http:
                    yield psutil.Process(api.pid), http, variables
            finally:
                api.terminate()


class Caller:
    def __init__(self, http: httpx.Client) -> None:
        self._http = http
        session = self._post("/v1/sessions", KEY, {"clinicId": "riverside", "venue": "text"})
        self._token = self._post(f"/v1/sessions/{session['sessionId']}/open", f"{KEY}-2", None)["token"]
        self._run("identify_patient", {"name": "Robert Klein", "birth_date": "1955-08-30"})

    def turn_ms(self) -> float:
        """A tool call that reads the diary and writes."""
        time.sleep(PAUSE_S)
        began = time.perf_counter()
        self._run("book_appointment", {"visit_type": "consultation"})
        return (time.perf_counter() - began) * 1000

    def _run(self, tool_id: str, args: dict[str, str]) -> None:
        self._post("/voice/tools/execute", self._token, {"toolId": tool_id, "args": args, "ctx": {}})

    def _post(self, path: str, key: str, body: object) -> dict[str, str]:
        answer: dict[str, str] = (
            self._http.post(path, json=body, headers={"authorization": f"Bearer {key}"}).raise_for_status().json()
        )
        return answer


def memory_mb(*processes: psutil.Process) -> float:
    """With their children."""
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += sum(one.memory_info().rss for one in (process, *process.children()))
    return total / 2**20


def spread(times_ms: list[float]) -> str:
    p95 = sorted(times_ms)[len(times_ms) * 95 // 100]
    return f"median {statistics.median(times_ms):.0f}, p95 {p95:.0f}, worst {max(times_ms):.0f} ms"


def time_import(label: str, path: Path, api: psutil.Process, caller: Caller, variables: dict[str, str]) -> None:
    command = [sys.executable, "-m", "vivoxx", "import", "patients", str(path), "--clinic", "riverside"]
    at_rest_mb, began, turns, peak_mb = memory_mb(api), time.perf_counter(), [], 0.0
    with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, text=True) as importing:
        watched = psutil.Process(importing.pid)
        while importing.poll() is None:
            turns.append(caller.turn_ms())
            peak_mb = max(peak_mb, memory_mb(api, watched) - at_rest_mb)
        took_s, said = time.perf_counter() - began, importing.communicate()[0]
    if importing.returncode:
        raise SystemExit("The import failed.")
    print(f"  {label}: {took_s:.1f} s, {peak_mb:.0f} MB. {said.splitlines()[-1]}")
    print(f"    A tool call meanwhile: {spread(turns)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", type=int, nargs="*", default=[100_000, 1_000_000])
    parser.add_argument("--xlsx", action="store_true", help="a workbook instead of CSV")
    parser.add_argument("--again", action="store_true", help="also import each file a second time")
    arguments = parser.parse_args()
    for count in arguments.rows:
        with tempfile.TemporaryDirectory() as name, running_api(Path(name)) as (api, http, variables):
            path = Path(name, "patients.xlsx" if arguments.xlsx else "patients.csv")
            write_file(path, count)
            caller = Caller(http)
            at_rest = spread([caller.turn_ms() for _ in range(CALLS_AT_REST)][1:])
            print(f"{count:,} patients, {path.stat().st_size / 2**20:.0f} MB. A tool call at rest: {at_rest}")
            for label in ("Import", "Again")[: 1 + arguments.again]:
                time_import(label, path, api, caller, variables)


if __name__ == "__main__":
    main()
