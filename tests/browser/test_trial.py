"""A real test call, on practice data."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import expect_question, tab_to_and_press

pytestmark = pytest.mark.models


def test_a_test_call_greets_with_unsaved_words_and_checks_in_a_practice_patient(page, clinic):
    respelled = {"en": [{"written": "Nguyen", "spoken": "Win"}]}
    unsaved = {"greeting": {"en": "Welcome to Dr Nguyen."}, "tts": {"pronunciations": respelled}}
    trial = clinic.ask("POST", f"{clinic.path}/trials", {"settings": unsaved})
    admins = {"authorization": clinic.api.headers["authorization"]}
    page.route("**/v1/trials/*/frontage", lambda route: route.continue_(headers=route.request.headers | admins))
    page.goto(str(clinic.api.base_url.join(f"{trial['url']}?face=2d")))
    tab_to_and_press(page, "Start")
    expect(page.get_by_role("log")).to_contain_text("Welcome to Dr Nguyen.")
    tab_to_and_press(page, "Check in")
    for question, answer in ("name", "Alex Walker"), ("date of birth", "25.4.1980"):
        expect_question(page, question)
        page.keyboard.type(f"{answer}\n")
    tab_to_and_press(page, "Yes")
    expect(page.locator(".ticket")).to_be_visible()
