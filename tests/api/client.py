"""The API as its users see it: an admin with a key, and calls that run tools."""

import json
from dataclasses import dataclass

import httpx
from httpx_sse import aconnect_sse

from tests.api.serving import ADMIN_KEY, OPERATOR_KEY, SERVICE_KEY, PinnedClock

RIVERSIDE = "/v1/clinics/riverside"
MARIA = {"name": "Maria Schmidt", "birth_date": "1985-03-14"}
THOMAS = {"name": "Thomas Miller", "birth_date": "1962-07-23"}
ROBERT = {"name": "Robert Klein", "birth_date": "1955-08-30"}
DAVID = {"name": "David Brown", "birth_date": "1979-01-25"}
SOPHIE = {"name": "Sophie Laurent", "birth_date": "1973-10-19"}
EMMA = {"name": "Emma Fischer", "birth_date": "2019-09-21"}
TUESDAY_AT_TEN = {"date": "2027-01-05", "time": "10:00"}


def bearer(key):
    return {"authorization": f"Bearer {key}"} if key else {}


def code_of(response):
    return response.status_code, response.json()["code"]


def gist(outcome):
    """Its kind, then whichever of field and code it has."""
    return " ".join(filter(None, map(outcome.get, ("kind", "field", "code"))))


def starts(need):
    return [option["start"][:16] for option in need["options"]]


@dataclass
class Api:
    http: httpx.AsyncClient
    clock: PinnedClock
    services: object

    async def send(self, method, path, body=None, key=ADMIN_KEY, **options):
        return await self.http.request(method, path, json=body, headers=bearer(key), **options)

    async def ok(self, method, path, body=None, key=ADMIN_KEY, **options):
        response = await self.send(method, path, body, key, **options)
        assert response.is_success, response.text
        return response.json() if response.content else None

    async def call(self, patient=None, key=ADMIN_KEY, **new):
        ticket = await self.ok("POST", "/v1/sessions", {"clinicId": "riverside", "venue": "text", **new}, key)
        call = await self.open(ticket)
        if patient:
            assert gist(await call.run("identify_patient", **patient)) == "done identified"
        return call

    async def open(self, ticket):
        return Call(self, ticket, await self.ok("POST", f"/v1/sessions/{ticket['sessionId']}/open", key=SERVICE_KEY))

    async def heartbeat(self, *session_ids):
        report = {"workerId": "w1", "sessionIds": session_ids, "maxCalls": 2}
        await self.ok("POST", "/v1/workers/heartbeat", report, SERVICE_KEY)

    async def change_plan(self, **changes):
        await self.ok("PUT", RIVERSIDE, await self.ok("GET", RIVERSIDE) | changes)

    async def add_patient(self, given, family, birth_date="1980-04-20"):
        new = {"given": given, "family": family, "birthDate": birth_date}
        return (await self.ok("POST", f"{RIVERSIDE}/patients", new))["id"]

    async def add_appointment(self, start, patient="robert-klein", clinician="weber", visit_type="consultation"):
        new = {"patientId": patient, "clinicianId": clinician, "visitTypeId": visit_type, "start": start}
        return (await self.ok("POST", f"{RIVERSIDE}/appointments", new))["id"]

    async def diary(self, day, patient=None):
        appointments = await self.ok("GET", f"{RIVERSIDE}/appointments", params={"day": day})
        return [one for one in appointments if patient in (None, one["patient"]["id"])]

    async def attend_desk(self):
        await self.ok("PUT", f"{RIVERSIDE}/presence")

    async def desk_items(self, **query):
        return await self.ok("GET", "/v1/desk/items", params=query)

    async def answer(self, item, decision, message=""):
        return await self.send(
            "POST", f"/v1/desk/items/{item['id']}/answer", {"decision": decision, "message": message}
        )

    async def found_rival(self):
        """Another organisation, with the clinic `hillside`. Gives its admin's key."""
        key = (await self.ok("POST", "/v1/organisations", {"id": "rival", "name": "Rival"}, OPERATOR_KEY))["key"]
        await self.ok("PUT", "/v1/clinics/hillside", await self.ok("GET", RIVERSIDE), key)
        return key


class Call:
    def __init__(self, api, ticket, opened):
        self.api, self.ticket, self.opened = api, ticket, opened
        self.id, self.token, self.setup = ticket["sessionId"], opened["token"], opened["setup"]
        self.path = f"/v1/sessions/{self.id}"

    async def post(self, tool_id, ctx=None, **args):
        call = {"toolId": tool_id, "args": args, "ctx": ctx or {}}
        return await self.api.send("POST", "/voice/tools/execute", call, self.token)

    async def run(self, tool_id, ctx=None, **args):
        response = await self.post(tool_id, ctx, **args)
        assert response.status_code == 200, response.text
        return response.json()

    async def book(self, when, ctx=None, **args):
        return await self.run("book_appointment", ctx, **{"visit_type": "consultation", "when": when, **args})

    async def confirm(self, proposal, ctx=None):
        assert proposal["kind"] == "proposal", proposal
        return await self.run("confirm", ctx, proposal=proposal["id"])

    async def report(self, *events):
        await self.api.ok("POST", f"{self.path}/events", events, self.token)

    async def complete(self):
        await self.api.ok("POST", f"{self.path}/complete", {"ending": "goodbye"}, self.token)

    async def events(self, until="session_completed", key=ADMIN_KEY, after=None):
        headers = bearer(key) | ({"last-event-id": str(after)} if after else {})
        events = []
        async with aconnect_sse(self.api.http, "GET", f"{self.path}/events", headers=headers) as source:
            async for sent in source.aiter_sse():
                event = json.loads(sent.data)
                assert (sent.id, sent.event) == (str(event["seq"]), event["type"])
                if not events or events[-1]["type"] != until:
                    events.append(event)
                if event["type"] == until != "session_completed":
                    await source.response.aclose()
                    break
        return events

    async def notice(self, kind):
        return (await self.events(until=kind, key=self.token))[-1]
