"""A part of the real installation stops, and comes back."""

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.gestures import button, expect_question

pytestmark = pytest.mark.models


@pytest.fixture
def freeze(stack):
    """Harder to notice than a crash, as the part's sockets stay open. Gives the function that thaws it."""
    frozen = []

    def thaw():
        while frozen:
            frozen.pop().resume()

    def freeze_part(part):
        process = psutil.Process(stack.pid(part))
        for each in process, *process.children(recursive=True):
            each.suspend()
            frozen.append(each)
        return thaw

    yield freeze_part
    thaw()


@pytest.mark.parametrize("part", ["worker", "livekit"])
def test_a_call_that_falls_silent_says_so_and_goes_on_when_it_can(page, clinic, freeze, part):
    page.goto(clinic.kiosk_url)
    button(page, "Start").tap()
    expect_question(page, "How can I help you?")
    thaw = freeze(part)
    expect_question(page, "Our connection was lost")
    expect(page.get_by_role("alert")).to_contain_text("call 112")
    thaw()
    button(page, "Check in").tap()
    expect_question(page, "name")


def test_a_stopped_speech_service_is_named_and_the_call_starts_when_it_is_back(page, clinic, freeze):
    page.goto(clinic.kiosk_url)
    thaw = freeze("speech")
    button(page, "Start").tap()
    expect(page.locator(".cause")).to_contain_text("speech service")
    thaw()
    expect_question(page, "How can I help you?")


def test_a_kiosk_with_a_wrong_key_sends_patients_to_the_desk(page, clinic):
    page.goto(f"{clinic.kiosk_url}0")
    expect_question(page, "not set up")
    expect(page.get_by_role("main")).to_contain_text("Please come to the desk.")
    expect(page.get_by_role("main")).to_contain_text("call 112")
