from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import chromium
from tests.browser.gallery import SCENES
from tests.browser.samples import LANGUAGES
from tests.browser.stand_in import FRONTAGE
from tests.browser.watch import watched_page

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
VIOLATIONS = """async () => {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => [id, html, failureSummary]));
}"""
SETTLED = """() => Promise.all(
  [...document.querySelectorAll(".screen")].flatMap((one) => one.getAnimations()).map(({ finished }) => finished)
)"""
OVERFLOWING = """() => [...document.querySelectorAll("html, main, dialog, button, .card")]
  .filter((element) => element.scrollWidth > element.clientWidth + 1)
  .map((element) => element.innerText)"""
HIDDEN_PX_IN_LARGE_TEXT = """() => {
  document.documentElement.classList.add("large-text");
  const { scrollHeight, clientHeight } = document.querySelector("main");
  return scrollHeight - clientHeight;
}"""


@pytest.fixture(scope="module")
def shared_page(browser):
    with watched_page(browser) as opened:
        yield opened


@pytest.fixture
def page(shared_page):
    """One for all scenes, so that its process starts and compiles axe once."""
    shared_page.set_viewport_size(chromium.viewport("small"))
    yield shared_page
    shared_page.goto("about:blank")
    shared_page.unroute_all()
    faults, shared_page.watch.faults = shared_page.watch.faults, []
    assert faults == []


def expect_accessible(page, sizes):
    page.evaluate(AXE.read_text("utf-8"))
    page.evaluate(SETTLED)
    for size in sizes:
        page.set_viewport_size(chromium.viewport(size))
        assert page.evaluate(VIOLATIONS) == [], size
        assert page.evaluate(OVERFLOWING) == [], size
        for help_button in page.locator(".help").all():
            expect(help_button).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("name", SCENES)
def test_every_screen_meets_wcag_aa_fits_a_kiosk_in_large_text_and_keeps_help_in_view(site, name):
    site.language = LANGUAGES[list(SCENES).index(name) % len(LANGUAGES)]
    SCENES[name](site)
    expect_accessible(site.page, ["small", "phone"])
    for size in "wide", "upright":
        site.page.set_viewport_size(chromium.viewport(size))
        assert site.page.evaluate(HIDDEN_PX_IN_LARGE_TEXT) == 0, size


@pytest.mark.parametrize("colour", ["#ffee00", "#ffffff", "#000000"])
def test_contrast_holds_in_any_colour(site, colour):
    site.frontage = FRONTAGE.model_copy(update={"colour": colour})
    SCENES["large-text"](site)
    expect_accessible(site.page, ["upright"])
