import datetime as dt
import json
import random

import pytest
from playwright.sync_api import expect

from benchmarks.console.calls import hold_call
from tests.console.browsing import check_accessible, running_site
from tests.console.people import log_in
from vivoxx.api.console.charts import Chart, Series, waterfall
from vivoxx.store.tables import Clinic, Patient

CLINIC = "/console/clinics/riverside"
JOURNAL = "/console/organisations/demo/journal"


@pytest.fixture(scope="module")
def busy_site(tmp_path_factory):
    chance = random.Random(3)
    with running_site(tmp_path_factory.mktemp("busy")) as site:
        with site.services.store.writing() as tx:
            now, clinic = tx.now, tx.get_one(Clinic, "riverside")
            cascade_json = site.services.installation.cascade(tx, clinic, "receptionist").model_dump_json()
            for number in range(40):
                tx.now = now - dt.timedelta(hours=4 * number + 1)
                patient = tx.get_one(Patient, "thomas-miller" if number else "maria-schmidt")
                hold_call(tx, clinic, patient, cascade_json, chance)
        yield site


def test_the_pages_say_so_when_they_are_empty(site, page):
    log_in(site, page, "operator")
    for path, name, saying in (
        (f"{CLINIC}/calls", "calls", "No calls yet"),
        (f"{CLINIC}/charts", "charts", "No calls in these 30 days"),
        (f"{CLINIC}/privacy/patients/maria-schmidt", "patient", "None is kept"),
        (f"{JOURNAL}?action=none", "journal", "No entry matches"),
    ):
        page.goto(site.url + path)
        expect(page.get_by_text(saying)).to_be_visible()
        check_accessible(page, f"records-{name}-empty")


def test_a_receptionist_pages_and_searches_to_a_call_and_its_waterfalls(busy_site, page):
    log_in(busy_site, page, "receptionist")
    page.goto(f"{busy_site.url}{CLINIC}/calls")
    check_accessible(page, "records-calls-full")
    page.get_by_role("button", name="Older").click()
    expect(page.get_by_text("Calls 26 to 40")).to_be_visible()
    page.get_by_label("Name or words said").fill("schmidt")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Calls 1 to 1", exact=True)).to_be_visible()
    page.goto(busy_site.url + page.get_by_role("table").get_by_role("link").get_attribute("href"))
    page.locator("summary", has_text="identify_patient").click()
    expect(page.get_by_text("1985-03-14").first).to_be_visible()
    expect(page.locator(".waterfall").first).to_contain_text("Recognition")
    expect(page.get_by_role("button", name="Erase this call")).to_have_count(0)
    check_accessible(page, "records-call-full")


def test_the_charts_have_their_figures_as_tables(busy_site, page):
    log_in(busy_site, page)
    page.goto(f"{busy_site.url}{CLINIC}/charts")
    expect(page.locator(".stat strong").first).to_have_text("40")
    check_accessible(page, "records-charts-full")
    page.get_by_text("Show the figures").first.click()
    expect(page.get_by_role("table").get_by_role("row")).to_have_count(31)


def test_an_admin_exports_and_erases_a_patient_and_the_journal_still_holds_its_checkpoint(busy_site, page):
    log_in(busy_site, page, name="Ida Voss")
    page.goto(busy_site.url + JOURNAL)
    with page.expect_download() as checkpoint:
        page.get_by_role("button", name="Download a checkpoint").click()
    page.goto(f"{busy_site.url}{CLINIC}/privacy")
    page.get_by_label("Name").fill("Miller")
    page.get_by_role("button", name="Find").click()
    expect(page.get_by_role("link", name="Thomas Miller")).to_be_visible()
    check_accessible(page, "records-privacy-full")
    page.goto(f"{busy_site.url}{CLINIC}/privacy/patients/maria-schmidt")
    check_accessible(page, "records-patient-full")
    with page.expect_download() as export:
        page.get_by_role("button", name="Download their data").click()
    assert len(json.loads(export.value.path().read_text())["calls"]) == 1
    page.get_by_role("button", name="Erase calls and record").click()
    page.get_by_role("dialog").get_by_role("button", name="Erase calls and record").click()
    expect(page.get_by_text("Erased. Calls: 1.")).to_be_visible()
    assert busy_site.ok("GET", "/v1/clinics/riverside/patients/maria-schmidt/holdings")["patient"]["birthDate"] is None
    page.goto(busy_site.url + JOURNAL)
    expect(page.get_by_role("row").filter(has_text="patient.erased")).to_contain_text("Ida Voss")
    page.get_by_label("An earlier checkpoint").fill(checkpoint.value.path().read_text())
    page.get_by_role("button", name="Verify").click()
    expect(page.get_by_text("holds all that the checkpoint does")).to_be_visible()
    check_accessible(page, "records-journal-full")


def test_retention_is_set_for_the_organisation_and_for_a_clinic(site, page):
    log_in(site, page)
    for path, days in ((JOURNAL, "60"), (f"{CLINIC}/privacy", "7")):
        page.goto(site.url + path)
        page.get_by_label("Days to keep transcripts").fill(days)
        page.get_by_role("button", name="Save").click()
        page.get_by_role("dialog").get_by_role("button", name="Save").click()
        expect(page.get_by_text("Saved.")).to_be_visible()
    assert site.ok("GET", "/v1/clinics/riverside/retention") == {"transcriptDays": 7, "organisationDays": 60}


def test_bars_are_stacked_under_a_round_top():
    chart = Chart("Calls", ["Mon", "Tue"], [Series("Done", [10, None]), Series("Failed", [9, 5])])
    assert list(chart.grid) == [0, 5, 10, 15, 20]
    assert [(bar.y, bar.height) for bar in chart.points(1)] == [(5, 45), (75, 25)]


def test_a_waterfalls_stages_follow_one_another_on_the_scale_of_the_slowest_turn():
    spans = waterfall({"recognition": 50, "synthesis": 150, "total": 200}, longest_ms=400)
    assert [(span.x, span.width) for span in spans] == [(0, 12.5), (12.5, 37.5)]
