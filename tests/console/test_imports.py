"""An admin imports a diary in the browser, and the desk works off what was changed here."""

from playwright.sync_api import expect

from tests.api.client import RIVERSIDE
from tests.clinic.imports.practice import APPOINTMENTS, csv_of, imported
from tests.console.browsing import check_accessible
from tests.console.people import log_in

HOME = "/console/clinics/riverside"
DIARY = csv_of(
    "Terminliste",
    "Name;Vorname;Geboren;Datum;Uhrzeit;Wer;Terminart",
    "Müller;Jürgen;14.03.1985;15.01.2027;09:00;Dr. A. Weber;Impfung",
    "<b>Abel</b>;Ada;03.07.1962;15.01.2027;09:30;PT;Vorsorge",
    encoding="cp1252",
)


def choose(page, content):
    page.locator("[type=file]").set_input_files({"name": "export.csv", "mimeType": "text/csv", "buffer": content})


def test_a_file_is_previewed_corrected_and_imported(site, page):
    log_in(site, page, "admin")
    page.goto(f"{site.url}{HOME}/imports?kind=appointments")
    check_accessible(page, "imports-page-empty")

    choose(page, DIARY.replace(b"03.07.1962", b"31.02.1962"))
    expect(page.get_by_role("alert")).to_contain_text("Line 4: “Geboren” is no date that exists")
    check_accessible(page, "imports-page-faults")

    choose(page, DIARY)
    expect(page.get_by_role("alert")).to_contain_text("a question open")
    page.locator("#column-clinician").select_option("Wer")
    page.get_by_label("Which clinician is “PT”?").select_option("Dr Patel")
    expect(page.get_by_role("row", name="<b>Abel</b>")).to_contain_text("15 January 2027, 09:30–10:00")
    check_accessible(page, "imports-page-preview")
    assert site.ok("GET", f"{RIVERSIDE}/appointments", params={"day": "2027-01-15"}) == []

    page.get_by_role("button", name="Import 2 appointments").click()
    expect(page.get_by_role("region", name="Latest imports")).to_contain_text("Imported")
    check_accessible(page, "imports-page-full")
    diary = site.ok("GET", f"{RIVERSIDE}/appointments", params={"day": "2027-01-15"})
    assert [(one["patient"]["family"], one["clinicianId"]) for one in diary] == [
        ("Müller", "weber"),
        ("<b>Abel</b>", "patel"),
    ]


def test_the_desk_sees_the_copys_age_and_ticks_off_a_booking(site, page):
    imported(site, "appointments", APPOINTMENTS, "1,Cole,Cy,1983-05-16,2027-01-22,09:00,patel,")
    site.clock.advance(hours=50)
    log_in(site, page, "receptionist")
    page.goto(f"{site.url}{HOME}/desk")
    worklist = page.locator("#worklist")
    expect(worklist).to_contain_text("imported 2 days ago")
    expect(worklist).to_contain_text("come to you as requests")
    check_accessible(page, "imports-desk-full")
    worklist.get_by_role("button", name="Entered: David Brown").click()
    expect(worklist).not_to_contain_text("David Brown")
