"""The copilot's panel on the board. The API is real, and the room is a stand-in that is sent real screens."""

import json

import pytest
from playwright.sync_api import expect

from benchmarks.text.inquiries import copilot_setup
from sse_contract.reports import ReportQuery
from sse_contract.room import Caption
from sse_contract.screen import Screen
from tests.api.serving import PinnedClock
from tests.browser.stand_in import ROOM, TICKET
from tests.console.browsing import check_accessible, running_site
from tests.console.people import log_in
from vivoxx.clinic.reports.counting import report_on
from vivoxx.dialogue import inquiry
from vivoxx.dialogue.scene import Scene
from vivoxx.language import load_language
from vivoxx.store.tables import Clinic

TODAY = {"first": "2027-01-04", "last": "2027-01-04"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    clock = PinnedClock()
    clock.advance(hours=5, minutes=20)
    with running_site(tmp_path_factory.mktemp("site"), clock, demo_history=True) as running:
        yield running


def screen_of(site, turn_id, **query):
    with site.services.store.reading() as tx:
        report = report_on(tx, tx.get(Clinic, "riverside"), ReportQuery(period=TODAY, **query))
    view = inquiry.view_of(Scene(copilot_setup("en"), load_language("en"), site.clock()), report)
    return Screen(turn_id=turn_id, language="en", report=view)


def test_the_panel_shows_the_newest_report_and_goes_on_from_it_in_a_new_session(site, page):
    log_in(site, page, "receptionist")
    page.route("**/assets/room-*.js", lambda route: route.fulfill(body=ROOM, content_type="text/javascript"))
    page.route("**/v1/sessions", lambda route: route.fulfill(json=TICKET.model_dump()))
    page.goto(f"{site.url}/console/clinics/riverside/desk")
    panel = page.get_by_role("region", name="Copilot")
    expect(panel.get_by_role("button", name="Who has waited longest?")).to_be_visible()
    check_accessible(page, "copilot-panel-empty")

    def send(*messages):
        page.wait_for_function("() => window.room")
        page.evaluate(
            "(all) => all.forEach(room.listener.onMessage)", [one.model_dump(mode="json") for one in messages]
        )

    panel.get_by_label("Ask the copilot").fill("Late arrivals")
    page.keyboard.press("Enter")
    send(Screen(turn_id=1, language="en"))
    assert page.evaluate("room.sent") == [{"type": "typed", "text": "Late arrivals"}]
    late, older = screen_of(site, 3, subject="arrivals", status="late"), screen_of(site, 2, subject="calls")
    said = f"{late.report.title}: {late.report.figures[0].value} of {late.report.figures[1].value}."
    send(
        late, Caption(turn_id=3, role="agent", text=said), older, Caption(turn_id=2, role="agent", text="Calls today.")
    )
    expect(panel.get_by_role("heading", level=4)).to_have_text("Late arrivals today")
    expect(panel.get_by_role("status")).to_have_text(f"Late arrivals{said}")
    names = site.ok("GET", "/v1/clinics/riverside/patient-names", params={"ids": late.report.rows[0].patient_id})
    expect(panel.get_by_role("cell").first).to_have_text(*names.values())
    check_accessible(page, "copilot-panel-full")
    panel.get_by_role("button", name="Enlarge").click()
    check_accessible(page, "copilot-panel-wide")

    page.evaluate("room.listener.onMessage({type: 'ended', ending: 'silence'})")
    panel.get_by_label("Clinician").select_option(label="Dr Patel")
    send(Screen(turn_id=1, language="en"))
    restored, changed = (json.loads(message["value"]) for message in page.evaluate("room.sent"))
    assert (restored["status"], changed) == ("late", {"clinician": "patel"})
    expect(panel.get_by_role("heading", level=4)).to_have_text("Late arrivals today")
