"""The set-up pages over plain HTTP: who reaches them, and what they make of bad input."""

import pytest

from tests.api.client import RIVERSIDE
from tests.api.conftest import api, clock, start_api
from tests.console.people import log_in

__all__ = ["api", "clock", "start_api"]

CLINIC, ORGANISATION = "/console/clinics/riverside", "/console/organisations/demo"
MARKUP = "<img src=x>"
CLINIC_PAGES = ["overview", "settings", "settings/history", "details", "details/history", "details/branding"]
CLINIC_PAGES += ["details/hours", "details/clinicians", "details/clinicians/patel", "details/visits/~new"]
ORGANISATION_PAGES = ["settings", "settings/history", "tools", "tools/~new", "file", "clinics/new"]
CLINIC_FORMS = ["settings", "settings/history/0", "details/general", "details/hours", "details/rules"]
CLINIC_FORMS += ["details/branding", "details/history/1", "details/clinicians/~new", "details/visits/check_up"]
ORGANISATION_FORMS = ["name", "clinics", "settings", "tools/~new", "origins", "file"]


async def statuses(api, method, home, paths, **options):
    return {(await api.http.request(method, f"{home}/{path}", **options)).status_code for path in paths}


@pytest.mark.parametrize(
    ("role", "reach", "landing", "at_clinic", "at_organisation"),
    [
        ("admin", {}, f"{ORGANISATION}/clinics", 200, 200),
        ("admin", {"clinics": ("riverside",)}, f"{CLINIC}/overview", 200, 403),
        ("receptionist", {}, f"{CLINIC}/desk", 403, 403),
        ("admin", {"orgs": ("rival",)}, "/console/organisations/rival/clinics", 404, 404),
    ],
)
async def test_staff_land_where_they_work_and_reach_no_further(api, role, reach, landing, at_clinic, at_organisation):
    await api.found_rival()
    log_in(api, api.http, role, **reach)
    assert (await api.http.get("/console", follow_redirects=True)).url.path == landing
    assert await statuses(api, "GET", CLINIC, CLINIC_PAGES) == {at_clinic}
    assert await statuses(api, "GET", ORGANISATION, ORGANISATION_PAGES) == {at_organisation}
    assert await statuses(api, "GET", "/console/installation", ["settings", "settings/profiles/receptionist"]) == {403}
    if at_clinic != 200:
        assert await statuses(api, "POST", CLINIC, CLINIC_FORMS, data={"version": "1"}) == {at_clinic}


async def test_no_form_fails_on_fields_that_are_missing_or_nonsense(api):
    log_in(api, api.http, "operator")
    names = ["name", "id", "timeZone", "first", "last", "opens.0", "closes.0", "field", "kind", "add", "lock", "own"]
    for text in ("", "a.b", "9" * 30, "\N{SNOWMAN}\n"):
        for fields in ({"version": text}, dict.fromkeys(names, text) | {"version": "1"}):
            found = await statuses(api, "POST", CLINIC, CLINIC_FORMS, data=fields)
            found |= await statuses(api, "POST", ORGANISATION, ORGANISATION_FORMS, data=fields)
            assert max(found) < 500


async def test_markup_in_a_name_or_a_setting_stays_text(api):
    log_in(api, api.http, "operator")
    plan = await api.ok("GET", RIVERSIDE)
    await api.change_plan(name=MARKUP, clinicians=[plan["clinicians"][0] | {"name": MARKUP}])
    await api.ok("PUT", "/v1/organisations/demo", {"name": MARKUP})
    await api.ok("PUT", "/v1/organisations/demo/settings", {"persona": f'">{MARKUP}', "greeting": {"en": MARKUP}})
    for page in CLINIC_PAGES:
        html = (await api.http.get(f"{CLINIC}/{page}")).text
        assert (MARKUP in html, "&lt;img src=x&gt;" in html) == (False, True)
