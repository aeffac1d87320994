"""Times an event's way to the desk's board: from sending its request to the frame that shows it in Chromium.

The API runs in its own process, with 100,000 patients and 100,000 appointments, a full lobby and six calls.

python -m benchmarks.board
"""

import datetime as dt
import random
import shutil
import statistics
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, closing
from pathlib import Path

import httpx
from playwright.sync_api import Page, sync_playwright

from benchmarks.tool_calls import KEY, Timings, api_running, open_session, stock
from vivoxx.clinic import demo
from vivoxx.clinic.desk.board import LINES_SHOWN
from vivoxx.config.environment import Environment
from vivoxx.store import Store
from vivoxx.store.tables import Appointment

TARGET_MS = 300
ROUNDS = 40
CALLS = 6
ARRIVED = 30
LONGEST_PAUSE_S = 0.15
STAFF = {"authorization": f"Bearer {KEY}"}

WATCH_FOR = """(text) => { window.shown = new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    if (!document.querySelector("#desk").textContent.includes(text)) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}); }"""


def fill_lobby(environment: Environment) -> None:
    with closing(Store(environment)) as store, store.writing() as tx:
        for number in range(ARRIVED):
            start = tx.now - dt.timedelta(minutes=number)
            visit = Appointment(clinic_id=demo.CLINIC_ID, patient_id=f"p{number}", clinician_id="c0", status="arrived")
            visit.visit_type_id, visit.start, visit.end, visit.arrived_at = "consultation", start, start, start
            tx.add(visit)


def transcript(text: str) -> list[dict[str, object]]:
    return [{"type": "transcript", "turnId": 1, "role": "caller", "text": text}]


def time_to_board_ms(page: Page, text: str, http: httpx.Client, path: str, body: object) -> float:
    page.evaluate(WATCH_FOR, text)
    sent_at_s = time.time()
    http.post(path, json=body).raise_for_status()
    return float(page.evaluate("shown")) - sent_at_s * 1000


def measure(page: Page, calls: list[tuple[httpx.Client, str]]) -> Timings:
    """The pauses are random, so that events fall anywhere between two drawings of the board."""
    timings: Timings = defaultdict(list)
    rng = random.Random(0)
    for number in range(ROUNDS):
        http, path = calls[number % CALLS]
        text, tools = f"round-{number}-", "/voice/tools/execute"
        handoff = {"toolId": "call_staff", "args": {"reason": "asked", "summary": f"{text}handoff"}}
        for label, target, body in (
            ("emergency", tools, {"toolId": "raise_emergency", "args": {"words": f"{text}emergency"}}),
            ("handoff", tools, handoff),
            ("transcript", f"{path}/events", transcript(f"{text}transcript")),
        ):
            time.sleep(rng.uniform(0, LONGEST_PAUSE_S))
            timings[label].append(time_to_board_ms(page, text + label, http, target, body))
        for item in http.get("/v1/desk/items", headers=STAFF).json():
            http.post(f"/v1/desk/items/{item['id']}/answer", json={"decision": "acknowledge"}, headers=STAFF)
    return timings


def main() -> None:
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        settings = {"data_dir": Path(folder), "secret_key": KEY, "api_key": KEY, "demo_history": False}
        environment = Environment.model_validate(settings)
        stock(environment)
        fill_lobby(environment)
        url = stack.enter_context(api_running({"VIVOXX_DATA_DIR": folder, "VIVOXX_SECRET_KEY": KEY}))
        calls = [open_session(url) for _ in range(CALLS)]
        for http, path in calls:
            stack.callback(http.close)
            http.post(f"{path}/events", json=transcript("I would like to move my appointment.") * LINES_SHOWN)
        browser = stack.enter_context(sync_playwright()).chromium.launch(executable_path=shutil.which("chromium"))
        page = stack.enter_context(browser).new_page(extra_http_headers=STAFF, viewport={"width": 1440, "height": 900})
        page.goto(f"{url}/console/clinics/{demo.CLINIC_ID}/desk")
        page.wait_for_selector("#desk[data-state=live]")
        print(f"{page.locator('#patients li').count()} patients and {CALLS} calls are on the board.\n")
        timings = measure(page, calls)
    print(f"| Event | Median | p95 | Slowest | Within {TARGET_MS} ms |\n|---|---|---|---|---|")
    for label, times in timings.items():
        figures = (statistics.median(times), statistics.quantiles(times, n=20, method="inclusive")[-1], max(times))
        within = f"{sum(ms <= TARGET_MS for ms in times)} of {len(times)}"
        print(f"| {label} | {' | '.join(f'{ms:.0f} ms' for ms in figures)} | {within} |")


if __name__ == "__main__":
    main()
