"""Each task finishes by voice in each language, as the journal, the diary and the desk show."""

import asyncio
import datetime as dt
from dataclasses import dataclass
from zoneinfo import ZoneInfo

import pytest

from sse_contract.events import ToolCompleted, Transcript
from tests.calls.errands import LINES, Errand
from tests.calls.patient import api_client, calling
from tests.calls.voices import robotic
from vivoxx.language import fold

pytestmark = [pytest.mark.models, pytest.mark.timeout(400)]

CLINIC = "/v1/clinics/riverside"
ZONE = ZoneInfo("Europe/Berlin")
DIARY_DAYS = 22
THURSDAY, FRIDAY = 3, 4
CLINICIAN_BY_LANGUAGE = {"en": "patel", "de": "weber", "fr": "martin"}
BOOKED_HOUR_BY_TASK = {"move_appointment": 9, "cancel_appointment": 10, "find_appointments": 11}


@dataclass
class Traces:
    """What a call has left behind."""

    lines: dict
    events: list
    appointments: list
    desk_items: list

    @property
    def told(self):
        return fold(" ".join(e.text for e in self.events if isinstance(e, Transcript) and e.role == "agent"))

    @property
    def handoffs(self):
        return [item["details"]["reason"] for item in self.desk_items if item["kind"] == "handoff"]

    def results(self, tool_id):
        return [e.outcome for e in self.events if isinstance(e, ToolCompleted) and e.tool_id == tool_id]

    def codes(self, tool_id):
        return [outcome.code for outcome in self.results(tool_id) if outcome.kind == "done"]


def local(start):
    return dt.datetime.fromisoformat(start).astimezone(ZONE)


def booked_start(task):
    """On the Tuesday of the week after next."""
    today = dt.datetime.now(ZONE).date()
    return dt.datetime.combine(today + dt.timedelta(15 - today.weekday()), dt.time(BOOKED_HOUR_BY_TASK[task]), ZONE)


async def register(api, errand):
    patient = (await api.post(f"{CLINIC}/patients", json=errand.patient)).raise_for_status().json()
    if errand.task in BOOKED_HOUR_BY_TASK:
        appointment = {
            "patientId": patient["id"],
            "clinicianId": CLINICIAN_BY_LANGUAGE[errand.language],
            "visitTypeId": "consultation",
            "start": booked_start(errand.task).isoformat(),
        }
        (await api.post(f"{CLINIC}/appointments", json=appointment)).raise_for_status()


async def appointments_of(api, patient):
    today = dt.datetime.now(ZONE).date()
    days = [await api.get(f"{CLINIC}/appointments?day={today + dt.timedelta(ahead)}") for ahead in range(DIARY_DAYS)]
    return [entry for day in days for entry in day.json() if patient.items() <= entry["patient"].items()]


async def call_with(env, errand):
    async with api_client(env) as api:
        if errand.patient and errand.task != "check_in":
            await register(api, errand)
        async with calling(env, locale=errand.language) as caller:
            await errand.run(caller)
            events = await caller.journal()
        print(*(f"{errand.language} {e.role}: {e.text}" for e in events if isinstance(e, Transcript)), sep="\n")
        items = [item for item in (await api.get("/v1/desk/items")).json() if item["sessionId"] == caller.session_id]
        return Traces(errand.lines, events, await appointments_of(api, errand.patient) if errand.patient else [], items)


@pytest.fixture(scope="module")
def calls_by_task(require_program):
    require_program("pico2wave", "apt-get install libttspico-utils, from Debian's non-free")
    return {}


@pytest.fixture(params=list(LINES))
def call(request, calls_by_task, stack):
    """Gives the traces of a task's call. Its three languages call at the same time, for the first test that asks."""

    async def call_in_each_language(task):
        errands = [Errand(task, language) for language in LINES]
        calls = await asyncio.gather(*(call_with(stack.env, errand) for errand in errands), return_exceptions=True)
        return dict(zip(LINES, calls, strict=True))

    def call(task):
        if task not in calls_by_task:
            calls_by_task[task] = asyncio.run(call_in_each_language(task))
        if isinstance(traces := calls_by_task[task][request.param], BaseException):
            raise traces
        return traces

    return call


async def test_german_and_french_callers_reach_a_person(stack, require_program):
    require_program("espeak-ng", "apt-get install espeak-ng")
    errands = [Errand("call_staff", language, robotic) for language in ("de", "fr")]
    for traces in await asyncio.gather(*(call_with(stack.env, errand) for errand in errands)):
        assert traces.handoffs == ["asked"]


@pytest.mark.soak
def test_a_patient_checks_in(call):
    traces = call("check_in")
    assert traces.codes("confirm") == ["checked_in"]
    (arrived,) = [entry for entry in traces.appointments if entry["ticket"]]
    assert arrived["ticket"] == traces.results("confirm")[-1].values["ticket"]


@pytest.mark.soak
def test_a_blood_test_is_booked_for_thursday_morning(call):
    traces = call("book_appointment")
    assert traces.codes("confirm") == ["booked"]
    (booked,) = traces.appointments
    assert (booked["status"], booked["visitTypeId"]) == ("booked", "blood_test")
    assert local(booked["start"]).weekday() == THURSDAY
    assert local(booked["start"]).hour < 12


@pytest.mark.soak
def test_an_appointment_is_moved_to_friday_afternoon(call):
    traces = call("move_appointment")
    assert traces.codes("confirm") == ["moved"]
    (moved,) = [entry for entry in traces.appointments if entry["status"] == "booked"]
    assert local(moved["start"]).weekday() == FRIDAY
    assert local(moved["start"]).hour >= 12


@pytest.mark.soak
def test_an_appointment_is_cancelled_with_its_reason(call):
    traces = call("cancel_appointment")
    assert traces.codes("confirm") == ["cancelled"]
    (cancelled,) = traces.appointments
    assert cancelled["status"] == "cancelled"
    assert fold(traces.lines["keyword"]) in fold(cancelled["cancelReason"])


@pytest.mark.soak
def test_a_patient_is_told_when_their_appointment_is(call):
    traces = call("find_appointments")
    assert traces.codes("find_appointments") == ["found"]
    (found,) = traces.results("find_appointments")[-1].values["appointments"]
    assert local(found["start"]) == booked_start("find_appointments")
    assert fold(traces.lines["keyword"]) in traces.told


@pytest.mark.soak
def test_a_request_reaches_the_desk_with_its_number(call):
    traces = call("leave_request")
    assert traces.codes("confirm") == ["request_left"]
    (request,) = traces.desk_items
    assert (request["kind"], request["details"]["phone"]) == ("request", traces.lines["listens_for"])
    assert fold(traces.lines["keyword"]) in fold(request["details"]["message"])


@pytest.mark.soak
def test_a_question_is_answered_from_the_pages(call):
    traces = call("question")
    assert fold(traces.lines["keyword"]) in traces.told
    assert traces.desk_items == []


@pytest.mark.soak
def test_an_emergency_gets_the_number_and_alerts_staff(call):
    traces = call("raise_emergency")
    assert "112" in traces.told.replace(" ", "")
    assert [item["kind"] for item in traces.desk_items] == ["alert"]


@pytest.mark.soak
def test_a_person_is_called_on_request(call):
    assert call("call_staff").handoffs == ["asked"]
