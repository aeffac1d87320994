"""The copilot's panel in a real room, under a receptionist's log-in."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_desk import desk

__all__ = ["desk"]

pytestmark = [pytest.mark.models, pytest.mark.soak]


def test_quick_questions_and_a_chip_end_in_the_newest_report(desk):
    panel = desk.get_by_role("region", name="Copilot")
    for question in "Late arrivals", "And last week?", "Appointments today":
        panel.get_by_label("Ask the copilot").fill(question)
        desk.keyboard.press("Enter")
    expect(panel.get_by_role("heading", level=4)).to_have_text("Appointments today")
    panel.get_by_label("Period").select_option(label="Last month")
    expect(panel.get_by_role("heading", level=4)).to_have_text("Appointments last month")
    expect(panel.get_by_role("status")).to_have_text("Appointments last month: 0.")
