"""Times the desk copilot's queries over a year of a busy clinic: `python -m benchmarks.reports [DATABASE_URL]`.

Each goes through the executor as a real one does, with its two journal writes. A database that is named must be empty.
"""

import asyncio
import datetime as dt
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

from pydantic import SecretStr
from sqlalchemy import insert, text

from sse_contract.reports import REPORT_TOOL
from sse_contract.sessions import NewSession
from sse_contract.tools import Done, ToolCall
from sse_contract.wire import Values
from vivoxx.api import create_app
from vivoxx.api.services import Services
from vivoxx.clinic import demo
from vivoxx.config.environment import Environment
from vivoxx.store import Transaction
from vivoxx.store.tables import Appointment, Call, SessionRecord, ToolRun, new_id
from vivoxx.tenancy import sessions
from vivoxx.tenancy.actors import Agent

TARGET_MS = 200
APPOINTMENTS, CALLS, CLINICIANS, DAYS = 100_000, 30_000, 12, 365
REPEATS = 5
WORDS = "word " * 80
MINUTE = dt.timedelta(minutes=1)
QUERIES: dict[str, Values] = {
    "appointments": {"subject": "appointments"},
    "appointments by status": {"subject": "appointments", "grouping": "status"},
    "no-shows by clinician": {"subject": "appointments", "status": "absent", "grouping": "clinician"},
    "late arrivals": {"subject": "arrivals", "status": "late"},
    "one clinician's late arrivals": {"subject": "arrivals", "status": "late", "clinician": "patel"},
    "longest waits": {"subject": "waits", "focus": "longest"},
    "average wait by day": {"subject": "waits", "focus": "average", "grouping": "day"},
    "waits over 5 minutes by clinician": {"subject": "waits", "threshold": {"minutes": 5}, "grouping": "clinician"},
    "calls by language": {"subject": "calls", "grouping": "language"},
    "handoffs by reason": {"subject": "handoffs", "grouping": "reason"},
    "failed tools": {"subject": "tools", "status": "failed", "grouping": "tool"},
}


def moments(count: int, now: dt.datetime, chance: Random) -> Iterator[dt.datetime]:
    morning = now.replace(hour=7, minute=0, second=0, microsecond=0)
    for number in range(count):
        yield morning - dt.timedelta(days=DAYS - 1 - number * DAYS // count) + 5 * chance.randrange(120) * MINUTE


def appointment(start: dt.datetime, chance: Random) -> dict[str, Any]:
    status = chance.choices(["fulfilled", "booked", "cancelled"], [88, 5, 7])[0]
    arrived_at = start + chance.gauss(-5, 8) * MINUTE if status == "fulfilled" else None
    clinician = chance.choice(["patel", *(f"doctor-{number}" for number in range(1, CLINICIANS))])
    visit = {"patient_id": "robert-klein", "clinician_id": clinician, "visit_type_id": "consultation", "status": status}
    admitted_at = arrived_at and arrived_at + chance.expovariate(1 / 15) * MINUTE
    return visit | {"start": start, "end": start + 15 * MINUTE, "arrived_at": arrived_at, "admitted_at": admitted_at}


def call(at: dt.datetime, chance: Random) -> dict[str, Any]:
    reason = chance.choice(["asked", "not_understood", *[None] * 10])
    ending = {"ended_at": at + MINUTE, "outcome": "handed_off" if reason else "completed", "handoff_reason": reason}
    counts = {
        "tasks": {"check_in": True},
        "caller_turns": 4,
        "reply_ms": [],
        "dictation_lines": 0,
        "words": WORDS,
    }
    return {"session_id": new_id(), "started_at": at, "is_listed": True, **ending, **counts}


def fill_a_year(tx: Transaction, cascade_json: str) -> None:
    chance = Random(1)
    calls = [call(at, chance) for at in moments(CALLS, tx.now, chance)]
    session = {"org_id": demo.ORG_ID, "agent": "receptionist", "venue": "kiosk", "cascade_json": cascade_json}
    results = ["completed"] * 30 + ["refused", "failed"]
    rows: dict[Any, list[dict[str, Any]]] = {
        Appointment: [appointment(start, chance) for start in moments(APPOINTMENTS, tx.now, chance)],
        SessionRecord: [
            session
            | {"id": one["session_id"], "started_at": one["started_at"], "language": chance.choice(["en", "de"])}
            for one in calls
        ],
        Call: calls,
        ToolRun: [
            {"at": one["started_at"], "tool_id": "check_in", "result": chance.choice(results)} for one in calls * 2
        ],
    }
    for table, values in rows.items():
        tx.connection().execute(insert(table).values(clinic_id=demo.CLINIC_ID), values)


async def time_query(services: Services, agent: Agent, args: Values) -> tuple[float, float, object]:
    """The median by the clock and by this process's processor time, in milliseconds, and the count."""
    clock_ms, processor_ms = [], []
    for _ in range(REPEATS):
        began_s, spent_s = time.perf_counter(), time.process_time()
        outcome = await services.executor.execute(agent, ToolCall(tool_id=REPORT_TOOL.id, args=args))
        clock_ms.append(1000 * (time.perf_counter() - began_s))
        processor_ms.append(1000 * (time.process_time() - spent_s))
    assert isinstance(outcome, Done)
    return statistics.median(clock_ms), statistics.median(processor_ms), outcome.values["count"]


async def measure(folder: Path, database_url: str) -> bool:
    keys = {name: SecretStr(new_id()) for name in ("secret_key", "api_key")} | {"database_url": SecretStr(database_url)}
    environment = Environment.model_validate({"data_dir": folder, "demo": True, "demo_history": False, **keys})
    services: Services = create_app(environment).state.services
    with services.store.writing() as tx:
        new = NewSession(clinic_id=demo.CLINIC_ID, agent="desk-copilot", venue="text")
        session = sessions.draft_session(tx, demo.ADMIN, new, services.installation)
        sessions.start_session(tx, session)
        fill_a_year(tx, session.cascade_json)
    if database_url:
        with services.store.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            connection.execute(text("VACUUM ANALYZE"))  # As PostgreSQL would have done by itself during a year.
    slowest_ms = 0.0
    for days in 7, DAYS:
        period: Values = {"first": str(tx.now.date() - dt.timedelta(days=days - 1)), "last": str(tx.now.date())}
        for name, args in QUERIES.items():
            clock_ms, processor_ms, count = await time_query(services, Agent(session.id, 0), args | {"period": period})
            print(f"{days:3} days  {name:34} {count:>6}  {clock_ms:4.0f} ms  ({processor_ms:.0f} ms of processor)")
            slowest_ms = max(slowest_ms, clock_ms)
    print(f"The slowest median is {slowest_ms:.0f} ms, and the target {TARGET_MS} ms.")
    return slowest_ms <= TARGET_MS


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(not asyncio.run(measure(Path(temporary), "".join(sys.argv[1:2]))))
