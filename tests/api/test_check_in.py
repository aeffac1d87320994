from datetime import datetime, timedelta

import pytest

from tests.api.client import DAVID, MARIA, RIVERSIDE, ROBERT, THOMAS, gist
from tests.api.serving import BERLIN


@pytest.mark.usefixtures("any_database")
async def test_checking_in_ends_with_where_to_wait_a_ticket_and_any_delay(api):
    await api.add_appointment("2027-01-04T09:50", clinician="weber")
    await api.ok("PUT", f"{RIVERSIDE}/delay", {"clinicianId": "weber", "minutes": 25})
    robert, maria = await api.call(ROBERT, locale="de-AT"), await api.call(MARIA)
    assert (await robert.confirm(await robert.run("check_in")))["values"] == {
        "start": "2027-01-04T09:50:00+01:00",
        "clinician": "Dr Weber",
        "visit_type": "Sprechstunde",
        "waiting_area": "Wartebereich A",
        "ticket": "A10",
        "delay_minutes": 25,
        "early_minutes": 50,
    }
    values = (await maria.confirm(await maria.run("check_in")))["values"]
    assert (values["ticket"], values.get("delay_minutes"), values.get("early_minutes")) == ("A11", None, None)
    again = await maria.run("check_in")
    assert (gist(again), again["values"]["ticket"]) == ("refused already_checked_in", "A11")


async def test_the_time_for_checking_in_opens_and_closes_to_the_minute(api):
    await api.add_appointment("2027-01-04T12:00")
    call = await api.call(ROBERT)
    outcomes = {}
    for hour, minute in ((10, 59), (11, 0), (12, 15), (12, 16)):
        api.clock.now = datetime(2027, 1, 4, hour, minute, tzinfo=BERLIN)
        outcomes[hour, minute] = await call.run("check_in")
    assert list(map(gist, outcomes.values())) == ["refused too_early", "proposal", "proposal", "refused too_late"]
    assert outcomes[10, 59]["values"]["opens_at"] == "2027-01-04T11:00:00+01:00"
    assert outcomes[12, 16]["needsStaff"]


async def test_someone_who_is_not_expected_today_is_told_so(api):
    assert gist(await (await api.call(ROBERT)).run("check_in")) == "refused no_appointment"
    wrong_day = await (await api.call(DAVID)).run("check_in")
    assert (gist(wrong_day), wrong_day["values"]["start"]) == ("refused wrong_day", "2027-01-11T10:30:00+01:00")


async def test_of_several_appointments_today_the_patient_chooses_among_those_not_missed(api):
    await api.add_appointment("2027-01-04T08:00")
    soon, later = [await api.add_appointment(f"2027-01-04T{time}") for time in ("09:00", "15:00")]
    call = await api.call(ROBERT)
    assert [option["id"] for option in (await call.run("check_in"))["options"]] == [soon, later]
    assert gist(await call.run("check_in", appointment=soon)) == "proposal"


async def test_a_check_in_at_another_kiosk_meanwhile_keeps_its_ticket(api):
    calls = [await api.call(MARIA) for _ in range(2)]
    proposals = [await call.run("check_in") for call in calls]
    first, second = [await call.confirm(proposal) for call, proposal in zip(calls, proposals, strict=True)]
    assert (gist(second), second["values"]["ticket"]) == ("refused already_checked_in", first["values"]["ticket"])


async def test_yesterdays_delay_is_forgotten(api):
    await api.ok("PUT", f"{RIVERSIDE}/delay", {"clinicianId": "weber", "minutes": 25})
    await api.add_appointment("2027-01-05T09:00")
    api.clock.advance(days=1)
    call = await api.call(ROBERT)
    assert "delay_minutes" not in (await call.confirm(await call.run("check_in")))["values"]


async def test_opening_hours_are_told_for_the_week_and_for_a_day(api):
    await api.change_plan(closures=[{"first": "2027-01-06", "last": "2027-01-06"}])
    call = await api.call()
    assert (await call.run("opening_hours"))["values"] == {
        "hours": [
            {"weekdays": [0, 1, 2, 3, 4], "spans": [{"opens": "08:00", "closes": "18:00"}]},
            {"weekdays": [5], "spans": [{"opens": "09:00", "closes": "13:00"}]},
        ],
        "is_open_now": True,
    }
    days = [await call.run("opening_hours", when={"date": f"2027-01-{day:02}"}) for day in (6, 9, 10)]
    assert list(map(gist, days)) == ["done closed_on", "done open_on", "done closed_on"]
    assert days[1]["values"] == {"day": "2027-01-09", "spans": [{"opens": "09:00", "closes": "13:00"}]}


async def check_in_a_demo_patient(api):
    patient = (await api.ok("GET", "/v1/frontage/riverside"))["demoPatients"][0]
    call = await api.call({"name": patient["name"], "birth_date": patient["birthDate"]})
    assert gist(await call.confirm(await call.run("check_in"))) == "done checked_in"
    await call.complete()
    return patient["name"]


async def test_the_demo_can_check_maria_in_at_any_hour_for_months(api):
    awkward = [(1, 4, 23, 50), (1, 5, 0, 2), (1, 10, 3, 0), (3, 28, 1, 45), (3, 28, 3, 5), (10, 31, 2, 50)]
    for month, day, hour, minute in awkward:
        api.clock.now = datetime(2027, month, day, hour, minute, tzinfo=BERLIN)
        assert await check_in_a_demo_patient(api) == MARIA["name"]
        assert gist(await (await api.call(DAVID)).run("check_in")) == "refused wrong_day"


@pytest.mark.usefixtures("any_database")
async def test_the_demo_never_runs_out_of_patients(api):
    names = [await check_in_a_demo_patient(api) for _ in range(9)]
    assert len(set(names[:7])) == 7
    assert names[7:] == [MARIA["name"], THOMAS["name"]]


async def test_the_demo_leaves_an_appointment_alone_while_its_patient_is_talking(api):
    api.clock.now += timedelta(minutes=19)
    call = await api.call(MARIA)
    proposal = await call.run("check_in")
    api.clock.advance(minutes=2)
    await api.ok("GET", "/v1/frontage/riverside")
    assert (await call.confirm(proposal))["values"]["start"] == proposal["values"]["start"]
