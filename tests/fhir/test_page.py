"""The console's page, in a browser, against HAPI."""

from playwright.sync_api import expect

from tests.api.serving import ADMIN_KEY
from tests.console.browsing import browser, check_accessible, page, running_site
from tests.console.people import log_in
from tests.fhir.practices import CLINIC, FHIR, PLAN, TUESDAY

__all__ = ["browser", "page"]


def test_an_admin_connects_a_server_tests_it_and_says_who_is_who(site, page, tmp_path):
    url = str(site.http.base_url)
    site.add_slots(f"{TUESDAY}T10:00", 1, serviceType=[{"coding": [{"code": "31", "display": "<b>Lab</b>"}]}])
    with running_site(tmp_path) as vivoxx:
        vivoxx.ok("PUT", CLINIC, PLAN, ADMIN_KEY)
        log_in(vivoxx, page)
        page.goto(f"{vivoxx.url}/console/clinics/lakeside/diary")
        check_accessible(page, "diary-empty")
        page.get_by_label("Base address").fill(url)
        page.get_by_role("button", name="Connect").click()
        expect(page.get_by_text("is not on the allow-list")).to_be_visible()
        vivoxx.ok("PUT", "/v1/organisations/demo/webhook-origins", [url.removesuffix("/fhir/")])
        page.get_by_role("button", name="Connect").click()

        expect(page.get_by_text("Dr Patel has no practitioner")).to_be_visible()
        page.get_by_label("Dr Patel").select_option(site.patel)
        page.get_by_role("button", name="Save who is who").click()
        expect(page.get_by_text("Dr Patel has slots for <b>Lab</b>.")).to_be_visible()
        page.get_by_label("Blood test").select_option("31")
        page.get_by_role("button", name="Save who is who").click()
        expect(page.get_by_text("Dr Patel has free slots.")).to_be_visible()
        page.get_by_role("button", name="Read everything again").click()
        expect(page.get_by_text("Up to date")).to_be_visible()
        check_accessible(page, "diary-full")

        page.get_by_label("Sign-in").select_option("smart")
        page.get_by_label("Client id").fill("vivoxx")
        page.get_by_role("button", name="Save", exact=True).click()
        expect(page.get_by_text('"kty": "RSA"')).to_be_visible()
        expect(page.locator("#checkup").get_by_text("The server names no token endpoint.")).to_be_visible()
        check_accessible(page, "diary-smart")
        assert vivoxx.ok("GET", FHIR)["settings"]["practitioners"] == {"patel": site.patel}

        page.locator("#server").get_by_role("button", name="Disconnect").click()
        page.get_by_role("dialog").get_by_role("button", name="Disconnect").click()
        expect(page.get_by_text("are kept in Vivoxx")).to_be_visible()
        page.goto("about:blank")
