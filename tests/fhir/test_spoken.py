"""By voice, through a whole installation, with the reply to every write dropped."""

import asyncio
import datetime as dt
from contextlib import closing

import pytest
from httpx_sse import aconnect_sse

from sse_contract.events import ProposalSettled, ToolCompleted, Transcript
from sse_contract.sessions import SessionTicket
from tests.api.serving import BERLIN
from tests.calls.errands import Errand
from tests.calls.patient import EVENT, PATIENCE_S, api_client, calling
from tests.fhir.practices import PLAN
from tests.fhir.proxy import drop_reply
from vivoxx.config.environment import Environment
from vivoxx.ops.up.keys import Keys
from vivoxx.store import Store
from vivoxx.store.tables import Organisation

pytestmark = [pytest.mark.models, pytest.mark.soak, pytest.mark.timeout(600)]

CLINIC_ID = "westside"
"""After the demo's in the alphabet, so that it does not become the shared installation's default."""
CLINIC, FHIR = f"/v1/clinics/{CLINIC_ID}", f"/v1/clinics/{CLINIC_ID}/fhir"
TIME_BY_WEEKDAY = {3: "09:00", 4: "15:00"}
"""The callers ask for Thursday morning and Friday afternoon."""
EXPECTED = {
    "book_appointment": ("booked", "booked", "1"),
    "move_appointment": ("moved", "booked", "2"),
    "cancel_appointment": ("cancelled", "cancelled", "2"),
    "check_in": ("checked_in", "arrived", "2"),
}
"""What the caller is told, and the appointment's status and version on the server."""


def stock(site, errands):
    """Gives each errand's patient, who has the appointment and the slots that it needs."""
    now, patients = dt.datetime.now(BERLIN).replace(second=0, microsecond=0, tzinfo=None), []
    for day in (now.date() + dt.timedelta(ahead) for ahead in range(21)):
        if time := TIME_BY_WEEKDAY.get(day.weekday()):
            site.add_slots(f"{day}T{time}", 3)
    for errand in errands:
        known = errand.patient
        patients.append(site.add_patient(known["given"], known["family"], birthDate=known["birthDate"])[0])
        if errand.task != "book_appointment":
            ahead = dt.timedelta(minutes=30) if errand.task == "check_in" else dt.timedelta(15 - now.weekday())
            site.add_appointment(patients[-1], (now + ahead).isoformat())
    return patients


def allow(stack, origin):
    """As its operator would."""
    environment = Environment(data_dir=stack.data_dir, secret_key=Keys.read(stack.data_dir).secret_key)
    with closing(Store(environment)) as store, store.writing() as tx:
        tx.get_one(Organisation, "demo").webhook_origins = [origin]


async def result_of_the_yes(api, session_id):
    """Waits for one that is pending."""
    async with asyncio.timeout(PATIENCE_S), aconnect_sse(api, "GET", f"/v1/sessions/{session_id}/events") as source:
        async for sent in source.aiter_sse():
            match sent.data and EVENT.validate_json(sent.data):
                case ToolCompleted(tool_id="confirm", outcome=told) | ProposalSettled(outcome=told):
                    if told.kind != "pending":
                        return told.code
    return None


async def call_with(env, api, errand):
    """Gives what the caller was told of their entry."""
    ticket = (await api.post("/v1/sessions", json={"clinicId": CLINIC_ID})).raise_for_status()
    async with calling(env, SessionTicket.model_validate_json(ticket.content)) as caller:
        await errand.run(caller)
        try:
            return await result_of_the_yes(api, caller.session_id)
        finally:
            events = await caller.journal()
            print(*(f"{errand.task} {e.role}: {e.text}" for e in events if isinstance(e, Transcript)), sep="\n")


async def test_each_spoken_entry_appears_exactly_once_though_its_reply_is_dropped(stack, site, proxy):
    errands = [Errand(task, "en") for task in EXPECTED]
    patients = stock(site, errands)
    allow(stack, proxy.origin)
    for _ in errands:
        proxy.on_write(drop_reply)
    async with api_client(stack.env) as api:
        (await api.put(CLINIC, json=PLAN)).raise_for_status()
        (await api.put(FHIR, json={"url": proxy.url, "practitioners": {"patel": site.patel}})).raise_for_status()
        assert (await api.post(f"{FHIR}/refresh")).json()["canPromise"]
        told = [await call_with(stack.env, api, errand) for errand in errands]  # HAPI shares the cores with the call.
        (await api.delete(FHIR)).raise_for_status()
    for errand, patient, code in zip(errands, patients, told, strict=True):
        [appointment] = site.search("Appointment", patient=patient)
        assert (code, appointment["status"], appointment["meta"]["versionId"]) == EXPECTED[errand.task]
    assert (len(proxy.writes), proxy.faults) == (len(errands), [])
