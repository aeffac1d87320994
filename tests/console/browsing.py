"""The console in a real browser, on the API alone.

A module's tests share its browser and its site. Playwright's event loop lasts as long, so none of them may be async.
"""

import os
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx
import pytest
from anyio.from_thread import start_blocking_portal
from playwright.sync_api import expect, sync_playwright

from tests.api.serving import OPERATOR_KEY, PinnedClock, environment_in, serving
from tests.browser import chromium
from tests.browser.test_accessibility import AXE, VIOLATIONS
from tests.browser.watch import watched_page
from vivoxx.api import create_app
from vivoxx.api.services import Services

PATIENCE_MS = 30_000
DESK_SCREEN = {"width": 1440, "height": 900}


@dataclass
class Site:
    url: str
    clock: PinnedClock
    services: Services
    http: httpx.Client

    def ok(self, method, path, body=None, key=OPERATOR_KEY, **options):
        response = self.http.request(method, path, json=body, headers={"authorization": f"Bearer {key}"}, **options)
        assert response.is_success, response.text
        return response.json() if response.content else None


@contextmanager
def running_site(folder, clock=None, searcher=None, **settings):
    """The API, with the demo unless told otherwise, in a thread of its own."""
    clock = clock or PinnedClock()
    app = create_app(environment_in(folder, **settings), clock=clock, searcher=searcher)
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(serving(app)) as url,
        httpx.Client(base_url=url, verify=False, trust_env=False, timeout=PATIENCE_MS / 1000) as http,
    ):
        yield Site(url, clock, app.state.services, http)


@contextmanager
def console_page(browser):
    """With cookies of its own. Fails if a script throws, the security policy is violated, or a host is asked."""
    with watched_page(browser) as opened:
        opened.set_viewport_size(DESK_SCREEN)
        yield opened
    assert opened.watch.faults == []


@pytest.fixture(scope="module")
def browser(require_program):
    executable = require_program("chromium", "apt-get install chromium")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright, chromium.launch(playwright, executable) as launched:
        yield launched


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with running_site(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.fixture
def page(browser):
    with console_page(browser) as opened:
        yield opened


def check_accessible(page, name=None):
    """With SCREENSHOTS set to a folder, also leaves `<name>.png` there, to be looked at."""
    page.wait_for_load_state()
    if name and (folder := os.environ.get("SCREENSHOTS")):
        page.evaluate("scrollTo(0, 0)")
        page.screenshot(path=Path(folder, f"{name}.png"), full_page=True)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    assert page.evaluate(VIOLATIONS) == []
