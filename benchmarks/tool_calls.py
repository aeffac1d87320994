"""Times tool calls over HTTP, against the API in its own process, with 100,000 patients and 100,000 appointments.

python -m benchmarks.tool_calls
"""

import datetime as dt
import os
import random
import socket
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import Any

import httpx
from sqlalchemy import insert

from vivoxx.clinic import demo
from vivoxx.config.environment import Environment
from vivoxx.store.tables import Appointment, Clinic, Patient
from vivoxx.tenancy.clinics import put_clinic
from vivoxx.tenancy.installation import Installation
from vivoxx.tenancy.plan import ClinicPlan, plan_of

ROWS = 100_000
CLINICIANS = 12
CALLS = 100
KEY = "the-benchmarks-key"
QUARTER = dt.timedelta(minutes=15)
BATCH_INTERVAL_S = 0.02

Timings = defaultdict[str, list[float]]


def stock(environment: Environment) -> list[dict[str, Any]]:
    """Fills four slots in five of the coming year, and gives the patients."""
    rng, installation = random.Random(0), Installation(environment)
    with closing(installation.store) as store:
        store.migrate()
        with store.writing() as tx:
            demo.install(tx, installation)
            plan = plan_of(tx.get_one(Clinic, demo.CLINIC_ID))
            more = [plan.clinicians[0].model_copy(update={"id": f"c{n}"}) for n in range(CLINICIANS)]
            plan = plan.model_copy(update={"clinicians": tuple(more)})
            put_clinic(tx, demo.ADMIN, demo.CLINIC_ID, plan, installation)
            patients = [random_patient(rng, number) for number in range(ROWS)]
            taken = (slot for slot in all_slots(plan, tx.now) if rng.random() < 0.8)
            visits = [slot | {"patient_id": f"p{rng.randrange(ROWS)}"} for slot in islice(taken, ROWS)]
            tx.execute(insert(Patient), patients)
            tx.execute(insert(Appointment), visits)
    return patients


def random_patient(rng: random.Random, number: int) -> dict[str, Any]:
    given, family = ("".join(rng.choice("bdklmnrst") + rng.choice("aeiou") for _ in range(n)) for n in (3, 4))
    born = dt.date(1930, 1, 1) + dt.timedelta(days=rng.randrange(90 * 365))
    return {"id": f"p{number}", "clinic_id": demo.CLINIC_ID, "given": given, "family": family, "birth_date": born}


def all_slots(plan: ClinicPlan, now: dt.datetime) -> Iterator[dict[str, Any]]:
    start = plan.instant(now.date())
    while start := start + QUARTER:
        for clinician in plan.clinicians if plan.is_open(start) else ():
            ids = {"clinic_id": demo.CLINIC_ID, "clinician_id": clinician.id, "visit_type_id": "consultation"}
            yield ids | {"start": start, "end": start + QUARTER}


def open_session(url: str) -> tuple[httpx.Client, str]:
    http = httpx.Client(base_url=url, headers={"authorization": f"Bearer {KEY}"}, verify=False, trust_env=False)
    ticket = http.post("/v1/sessions", json={"clinicId": demo.CLINIC_ID, "venue": "text"}).raise_for_status().json()
    path = f"/v1/sessions/{ticket['sessionId']}"
    http.headers["authorization"] = f"Bearer {http.post(f'{path}/open').json()['token']}"
    return http, path


def book(url: str, patient: dict[str, Any], timings: Timings) -> None:
    http, _ = open_session(url)

    def run(label: str, tool_id: str, **args: object) -> Any:
        began = time.perf_counter()
        reply = http.post("/voice/tools/execute", json={"toolId": tool_id, "args": args}).raise_for_status()
        timings[label].append((time.perf_counter() - began) * 1000)
        return reply.json()

    with closing(http):
        run("opening hours", "opening_hours")
        name = f"{patient['given']} {patient['family']}"
        run("identify", "identify_patient", name=name, birth_date=str(patient["birth_date"]))
        run("check in", "check_in")
        days = run("offer six days", "book_appointment", visit_type="consultation")["options"]
        when = {"date": days[-1]["id"]}
        slots = run("offer three slots", "book_appointment", visit_type="consultation", when=when)["options"]
        proposal = run("propose", "book_appointment", visit_type="consultation", slot=slots[0]["id"])
        code = run("confirm", "confirm", proposal=proposal["id"])["code"]
        assert code == "booked", code


@contextmanager
def events_streaming_in(url: str) -> Iterator[None]:
    """Another session's batches, each with a transcript and a saved state of 10 KB."""
    batch = [
        {"type": "transcript", "turnId": 1, "role": "agent", "text": "How can I help you?"},
        {"type": "state_saved", "turnId": 1, "state": {"history": "x" * 10_000}},
    ]
    (http, path), is_over = open_session(url), threading.Event()

    def report() -> None:
        while not is_over.wait(BATCH_INTERVAL_S):
            http.post(f"{path}/events", json=batch).raise_for_status()

    (reporter := threading.Thread(target=report)).start()
    with closing(http):
        try:
            yield
        finally:
            is_over.set()
            reporter.join()


@contextmanager
def api_running(variables: dict[str, str]) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    command, url = [sys.executable, "-m", "vivoxx.api"], f"http://127.0.0.1:{port}"
    with subprocess.Popen(command, env=os.environ | variables | {"VIVOXX_PORT": str(port)}) as api:
        try:
            while api.poll() is None:
                with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.1)
            yield url
        finally:
            api.terminate()


def main() -> None:
    quiet, busy = Timings(list), Timings(list)
    with tempfile.TemporaryDirectory() as folder:
        settings = {"data_dir": Path(folder), "secret_key": KEY, "api_key": KEY, "demo_history": False}
        patients = stock(Environment.model_validate(settings))
        with api_running({"VIVOXX_DATA_DIR": folder, "VIVOXX_SECRET_KEY": KEY}) as url:
            for alone, beside in zip(patients[:CALLS], patients[-CALLS:], strict=True):
                book(url, alone, quiet)
                with events_streaming_in(url):
                    book(url, beside, busy)
    print("| Call | Median | p95 | Median, with events | p95, with events |\n|---|---|---|---|---|")
    for label in quiet:
        figures = (statistics.quantiles(run[label], n=20)[index] for run in (quiet, busy) for index in (9, 18))
        print(f"| {label} | {' | '.join(f'{ms:.1f} ms' for ms in figures)} |")


if __name__ == "__main__":
    main()
