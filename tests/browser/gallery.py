"""Every screen. `python -m tests.browser.gallery FOLDER [SCENE...]` saves each in all sizes and languages."""

import itertools
import shutil
import sys
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from sse_contract.page import WaitingPlace
from sse_contract.room import Caption, Ended, Trouble
from sse_contract.wire import Problem
from tests.browser import chromium
from tests.browser.samples import LANGUAGES, SCREENS, screen
from tests.browser.stand_in import FRONTAGE, StandIn


def asked(name, site, path="/kiosk/riverside"):
    shown = screen(name, site.language)
    heard = Caption(turn_id=1, role="caller", text="Maria Schmidt")
    site.call(shown, heard, Caption(turn_id=1, role="agent", text=shown.question), path=path)


def after(name, *selectors):
    def scene(site):
        asked(name, site)
        for selector in selectors:
            site.page.locator(selector).first.click()

    return scene


def typed_date(site):
    asked("date", site)
    site.page.locator("[name=day]").press_sequentially("14031985")


def idle_warning(site):
    site.frontage = FRONTAGE.model_copy(update={"idle_timeout_s": 21})
    asked("read-back", site)
    site.page.locator("dialog").wait_for()


def farewell(site):
    asked("tasks", site)
    site.send(Ended(ending="goodbye"))


def without_speech(site):
    asked("name", site)
    site.send(Trouble(code="speech_unavailable", message="The speech service at 10.0.4.7:4650 does not answer."))


def refused(code, site):
    site.ticket = Problem(code=code, message="LiveKit at 10.0.4.7:7880 refused the key. Check LIVEKIT_API_SECRET.")
    site.start()
    site.page.locator(".failure").wait_for()


def expired_link(site):
    site.frontage = Problem(code="link_expired", message="The link has expired. Send a new one.")
    site.open("/wait")


def waiting(place, site):
    site.place = place
    site.open("/wait")


SCENES = {
    "attract": StandIn.open,
    "connecting": StandIn.start,
    **{name: partial(asked, name) for name in SCREENS},
    "date": typed_date,
    "accents": after("name", ".key-row .key", ".key-row.last .action"),
    "large-text": after("ticket", ".tool[aria-pressed]"),
    "push-to-talk": after("slots", ".tool[aria-pressed] >> nth=1"),
    "volume": after("tasks", ".tool[aria-haspopup]"),
    "language": after("tasks", ".quiet[aria-haspopup]"),
    "idle": idle_warning,
    "farewell": farewell,
    "no-speech": without_speech,
    "busy": partial(refused, "busy"),
    "broken": partial(refused, "livekit_key_mismatch"),
    "expired": expired_link,
    "sound-check": partial(waiting, WaitingPlace(status="expected")),
    "phone-name": partial(asked, "name", path="/wait"),
    "phone-booked": partial(asked, "booked", path="/wait"),
    "queue": partial(waiting, WaitingPlace(status="waiting", position=3, delay_minutes=15)),
    "admitted": partial(waiting, WaitingPlace(status="admitted", visit_url="https://video.example/visit")),
}


def save_pictures(folder, names):
    folder.mkdir(parents=True, exist_ok=True)
    with sync_playwright() as playwright, chromium.launch(playwright, shutil.which("chromium")) as browser:
        for name, language in itertools.product(names, LANGUAGES):
            with browser.new_context(permissions=["microphone"]) as context:
                page = context.new_page()
                SCENES[name](StandIn(page, language))
                for size in "upright", "wide", "phone":
                    page.set_viewport_size(chromium.viewport(size))
                    page.screenshot(path=folder / f"{size}-{language}-{name}.jpg", animations="disabled")


if __name__ == "__main__":
    save_pictures(Path(sys.argv[1]), sys.argv[2:] or SCENES)
