"""A browser for each module, as Playwright's event loop must be gone before any async test runs."""

import uuid

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.clinic import Clinic
from tests.browser.stand_in import PAGE, StandIn
from tests.browser.watch import watched_page

PATIENCE_MS = 30_000


@pytest.fixture(scope="module")
def microphone_wav(tmp_path_factory):
    return tmp_path_factory.mktemp("microphone") / "microphone.wav"


@pytest.fixture(autouse=True)
def _silence(microphone_wav):
    """No test hears what another has said."""
    chromium.write_wav(microphone_wav, b"")


@pytest.fixture(scope="module")
def browser(require_program, microphone_wav):
    executable = require_program("chromium", "apt-get install chromium")
    assert (PAGE / "index.html").is_file(), "The page is not built. Run `npm ci && npm run build` in web/."
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright, chromium.launch(playwright, executable, microphone_wav) as launched:
        yield launched


@pytest.fixture
def page(browser):
    """Fails its test if a script throws, the content security policy is violated, or another host is asked."""
    with watched_page(browser) as opened:
        yield opened
    assert opened.watch.faults == []


@pytest.fixture
def site(page):
    return StandIn(page)


@pytest.fixture
def clinic(stack):
    """One of its own, so that no test uses up another's patient."""
    headers = {"Authorization": f"Bearer {stack.env.api_key}"}
    with httpx.Client(base_url=stack.env.url, headers=headers, trust_env=False, timeout=PATIENCE_MS / 1000) as api:
        yield Clinic(api, f"test-{uuid.uuid4().hex[:8]}")
