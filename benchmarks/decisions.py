"""How long the dialogue takes to decide a routine turn in a large clinic, and to check a model's sentence.

python -m benchmarks.decisions
"""

# mypy: allow-untyped-calls
# The caller and the clinic are the tests' own, which have no annotations.

import asyncio
import datetime as dt
import random
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from tests.api.serving import PinnedClock
from tests.dialogue.clinic import Clinic, demo_clinic
from vivoxx.clinic.search import Searcher
from vivoxx.config.environment import Environment
from vivoxx.config.profiles import load_profiles
from vivoxx.dialogue.grounding import Grounds
from vivoxx.dialogue.scene import Scene
from vivoxx.dialogue.wording import verbatim
from vivoxx.language import load_language

PATIENTS = 100_000
PAGES, PASSAGES_A_PAGE = 100, 10
CALLS = 20
TURNS = (
    *("What time do you close today?", "Is there somewhere to park?", "I'd like to make an appointment."),
    *("Robert Klein.", "The thirtieth of August 1955.", "A vaccination.", "Next Tuesday afternoon.", "The last one."),
    *("No, Wednesday at ten.", "Yes.", "When is my appointment?", "Yes.", "Please cancel it.", "Yes."),
    *("I feel better.", "Yes."),
)


def add_patients(database: Path, chance: random.Random) -> None:
    def name() -> str:
        return "".join(chance.choice("bdfgklmnprstvw") + chance.choice("aeiou") for _ in range(3)).title()

    first_day = dt.date(1935, 1, 1)
    days = (first_day + dt.timedelta(chance.randrange(90 * 365)) for _ in range(PATIENTS))
    rows = ((f"p{number}", "riverside", name(), name(), day.isoformat()) for number, day in enumerate(days))
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.executemany(
            "INSERT INTO patients (id, clinic_id, given, family, birth_date) VALUES (?,?,?,?,?)", rows
        )


async def add_pages(clinic: Clinic, sentences: list[str], chance: random.Random) -> None:
    for page in range(PAGES):
        sections = (f"## Topic {at}\n\n{' '.join(chance.sample(sentences, 2))}" for at in range(PASSAGES_A_PAGE))
        text = {"title": f"Page {page}", "markdown": "\n\n".join(sections)}
        await clinic.ask("PUT", f"/v1/clinics/riverside/pages/en/page-{page}", text)


async def time_turns(clinic: Clinic) -> list[float]:
    times_s = []
    for _ in range(CALLS):
        async with clinic.call() as desk:
            for text in TURNS:
                started = time.perf_counter()
                reply = await desk.say(text)
                times_s.append(time.perf_counter() - started)
        if desk.model.calls or "is cancelled" not in reply.say:
            raise SystemExit(f"The call was not routine. It ended with: {reply.say}")
    return times_s


async def time_checks(clinic: Clinic, sentences: list[str]) -> list[float]:
    async with clinic.call() as desk:
        scene = Scene(desk.session.opened.setup, load_language("en"), clinic.clock())
    grounds = Grounds(scene, [verbatim(" ".join(sentences[at : at + 3])) for at in range(0, 15, 3)])
    times_s = []
    for sentence in sentences:
        started = time.perf_counter()
        grounds.check(sentence)
        times_s.append(time.perf_counter() - started)
    return times_s


def show(name: str, times_s: list[float]) -> None:
    median_ms, p95_ms = np.percentile(times_s, [50, 95]) * 1000
    print(f"{name}: median {median_ms:.2f} ms, p95 {p95_ms:.2f} ms, of {len(times_s)}")


async def main(folder: Path) -> None:
    chance, examples = random.Random(0), load_profiles()["receptionist"].examples
    searcher = Searcher(Environment().models_dir)
    searcher.examples(examples)
    sentences = examples["en"]["out_of_scope"]
    async with demo_clinic(folder, PinnedClock(), searcher) as clinic:
        add_patients(folder / "vivoxx.db", chance)
        await add_pages(clinic, sentences, chance)
        await clinic.ask("POST", "/v1/understand", {"text": "Are the pages indexed?", "locale": "en"})
        show("Deciding a routine turn", await time_turns(clinic))
        show("Checking a model's sentence", await time_checks(clinic, sentences))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
