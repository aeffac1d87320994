"""The desk copilot's tool: its figures, and who may have them."""

import random
from collections import Counter
from datetime import datetime, timedelta
from statistics import mean
from zoneinfo import ZoneInfo

import pytest

from tests.api.client import MARIA, RIVERSIDE, TUESDAY_AT_TEN, code_of, gist
from tests.api.serving import OPERATOR_KEY, SERVICE_KEY
from tests.console.people import log_in
from vivoxx.store.tables import ApiKey, Appointment, Login

MINUTE = timedelta(minutes=1)
TODAY = {"first": "2027-01-04", "last": "2027-01-04"}
AUTUMN = {"first": "2026-10-20", "last": "2026-10-30"}  # Berlin's clocks go back on the 25th.


async def ask(copilot, subject, period=TODAY, **query):
    return (await copilot.run("desk_report", subject=subject, period=period, **query))["values"]


def groups_of(report):
    return {group["key"]: group["value"] for group in report["groups"]}


def invent_visits(api, zone):
    chance, first = random.Random(8), datetime(2026, 10, 19, tzinfo=zone).astimezone(ZoneInfo("UTC"))
    visits = []
    for _ in range(300):
        start = first + 15 * chance.randrange(13 * 96) * MINUTE
        visit = Appointment(clinic_id="riverside", patient_id="robert-klein", start=start, end=start + MINUTE)
        visit.clinician_id, visit.visit_type_id = chance.choice(["patel", "weber"]), "consultation"
        visit.status = chance.choice(["fulfilled"] * 4 + ["arrived", "booked", "cancelled", "held"])
        if visit.status in ("fulfilled", "arrived"):
            visit.arrived_at = start + timedelta(seconds=chance.choice([-600, 0, 59, 60, 600, 659, 660, 1500]))
        if visit.status == "fulfilled":
            visit.admitted_at = visit.arrived_at + timedelta(seconds=chance.randrange(3000))
        visits.append(visit)
    with api.services.store.writing() as tx:
        tx.add_all(visits)
    return [one for one in visits if AUTUMN["first"] <= str(one.start.astimezone(zone).date()) <= AUTUMN["last"]]


@pytest.mark.usefixtures("any_database")
@pytest.mark.parametrize("zone", [ZoneInfo("Europe/Berlin"), ZoneInfo("Asia/Kathmandu")])
async def test_the_figures_are_those_of_a_count_by_hand_in_the_clinics_time(api, zone):
    await api.change_plan(timeZone=zone.key)
    visits, copilot = invent_visits(api, zone), await api.call(agent="desk-copilot")
    kept = [one for one in visits if one.status not in ("cancelled", "held")]
    for grouping, key in {"hour": "%H", "day": "%Y-%m-%d"}.items():
        report = await ask(copilot, "appointments", AUTUMN, grouping=grouping)
        assert groups_of(report) == Counter(one.start.astimezone(zone).strftime(key) for one in kept)
    by_status = groups_of(await ask(copilot, "appointments", AUTUMN, grouping="status"))
    assert by_status["absent"] == sum(one.status == "booked" for one in kept)

    minutes = [(one.arrived_at - one.start) // MINUTE for one in kept if one.arrived_at and one.clinician_id == "patel"]
    late = await ask(copilot, "arrivals", AUTUMN, status="late", clinician="patel")
    assert (late["count"], late["outOf"]) == (sum(one > 0 for one in minutes), len(minutes))
    over_ten = await ask(copilot, "arrivals", AUTUMN, status="late", clinician="patel", threshold={"minutes": 10})
    assert over_ten["count"] == sum(one > 10 for one in minutes)

    waited = sorted(((one.admitted_at - one.arrived_at) // MINUTE for one in kept if one.admitted_at), reverse=True)
    waits = await ask(copilot, "waits", AUTUMN)
    assert (waits["count"], waits["average"]) == (len(waited), round(mean(waited)))
    assert [item["amount"] for item in waits["items"]] == waited[:20]


@pytest.mark.usefixtures("any_database")
async def test_what_happens_in_a_call_is_counted_and_the_copilots_own_session_is_not(api):
    call, copilot = await api.call(MARIA), await api.call(agent="desk-copilot")
    proposal = await call.run("check_in")
    await call.confirm(proposal)
    await call.confirm(proposal)
    await call.run("check_in")
    await call.run("call_staff", reason="asked", summary="")
    await call.confirm(await call.run("leave_request", name="Ann Lee", phone="0301234567", message="Hello"))
    api.clock.advance(minutes=7)

    waits = await ask(copilot, "waits", status="waiting")
    assert [(item["patientId"], item["amount"]) for item in waits["items"]] == [("maria-schmidt", 7)]
    assert groups_of(await ask(copilot, "calls", grouping="language")) == {"en": 1}
    assert groups_of(await ask(copilot, "handoffs", status="open", grouping="reason")) == {"asked": 1}
    assert groups_of(await ask(copilot, "requests", grouping="status")) == {"open": 1}
    assert (await ask(copilot, "emergencies"))["count"] == 0
    completed = await ask(copilot, "tools", status="completed", grouping="tool")
    assert groups_of(completed) == {"identify_patient": 1, "check_in": 1, "leave_request": 1}
    assert groups_of(await ask(copilot, "tools", status="refused", grouping="reason")) == {"already_checked_in": 1}
    assert gist(await copilot.run("desk_report", subject="requests", period=AUTUMN)) == "refused not_kept"


async def test_a_patients_session_can_never_reach_the_report(api):
    frontage = await api.ok("GET", "/v1/frontage/riverside")
    new = {"clinicId": "riverside", "agent": "desk-copilot"}
    assert code_of(await api.send("POST", "/v1/sessions", new, frontage["key"])) == (403, "staff_only")
    room = new | {"mode": "vivoxx", "sessionId": "own-room", "orgId": "demo", "locale": "en"}
    assert code_of(await api.send("POST", "/v1/sessions/open", room, SERVICE_KEY)) == (403, "staff_only")
    call = await api.call()
    assert code_of(await call.post("desk_report", subject="calls", period=TODAY)) == (422, "unknown_tool")


async def test_the_copilot_cannot_write_or_be_taken_over(api):
    copilot = await api.call(MARIA, agent="desk-copilot")
    assert code_of(await copilot.post("book_appointment", when=TUESDAY_AT_TEN)) == (422, "unknown_tool")
    assert (await api.send("POST", f"{copilot.path}/takeover")).status_code == 404


async def test_a_report_and_its_names_keep_to_one_clinic(api):
    rival = await api.found_rival()
    copilot = await api.call(key=rival, clinicId="hillside", agent="desk-copilot")
    assert (await ask(copilot, "appointments"))["count"] == 0
    maria = {"params": {"ids": "maria-schmidt"}}
    assert await api.ok("GET", f"{RIVERSIDE}/patient-names", **maria) == {"maria-schmidt": "Maria Schmidt"}
    assert await api.ok("GET", "/v1/clinics/hillside/patient-names", key=rival, **maria) == {}
    assert (await api.send("GET", f"{RIVERSIDE}/patient-names", key=rival, **maria)).status_code == 404


async def test_the_reports_end_with_the_log_in_or_the_key_that_began_them(api):
    by_key, by_operator = await api.call(agent="desk-copilot"), await api.call(key=OPERATOR_KEY, agent="desk-copilot")
    log_in(api, api.http, "receptionist")
    by_log_in = await api.call(key=None, agent="desk-copilot")
    assert (await ask(by_log_in, "appointments"))["count"] > 0
    with api.services.store.writing() as tx:
        tx.query(Login).delete()
        tx.query(ApiKey).delete()
    outcomes = [await one.run("desk_report", subject="calls", period=TODAY) for one in (by_key, by_log_in, by_operator)]
    assert list(map(gist, outcomes)) == ["refused not_allowed", "refused not_allowed", "done reported"]


async def test_a_query_whose_parts_do_not_fit_is_refused_by_name(api):
    copilot = await api.call(agent="desk-copilot")
    for name, query in {
        "clinician": {"subject": "calls", "clinician": "patel"},
        "status": {"status": "'; DROP TABLE patients"},
        "period": {"period": {"first": "2020-01-01", "last": "2027-01-04"}},
        "grouping": {"grouping": "patient"},
    }.items():
        refusal = await copilot.post("desk_report", **{"subject": "waits", "period": TODAY} | query)
        assert code_of(refusal) == (422, "invalid_args")
        assert name in refusal.json()["message"]
