"""The demo clinic on the real API, as its staff see it."""

import asyncio
from contextlib import asynccontextmanager

import httpx

from sse_contract.sessions import RoomMetadata
from tests.api.serving import ADMIN_KEY, SERVICE_KEY, serving_demo
from tests.dialogue.desk import Desk, NoModel
from vivoxx.client import ApiClient
from vivoxx.store.tables import new_id
from voice_providers.transport import AllowList


class Clinic:
    def __init__(self, url, clock, staff):
        self.url, self.clock, self.staff = url, clock, staff

    @asynccontextmanager
    async def call(self, locale="en", *, model=None, agent="receptionist", through=lambda session: session):
        """A call at the kiosk. `through` may put faults between the conversation and the API."""
        room = RoomMetadata(
            mode="vivoxx", session_id=new_id(), org_id="demo", clinic_id="riverside", locale=locale, agent=agent
        )
        async with ApiClient(self.url, SERVICE_KEY, AllowList([self.url])) as api:
            session = await api.open_room(room)
            async with Desk(session.opened.setup, through(session), model or NoModel(), self.clock) as desk:
                desk.session = session
                relay = asyncio.create_task(_relay(session, desk))
                try:
                    yield desk
                finally:
                    relay.cancel()
                    await asyncio.wait([relay])
            await session.complete("caller_left")

    async def ask(self, method, path, body=None, key=ADMIN_KEY):
        response = await self.staff.request(method, path, json=body, headers={"Authorization": f"Bearer {key}"})
        assert response.is_success, response.text
        return response.json() if response.content else None

    async def appointments(self, patient_id, day):
        listed = await self.ask("GET", f"/v1/clinics/riverside/appointments?day={day}")
        return [appointment for appointment in listed if appointment["patient"]["id"] == patient_id]

    async def attend_desk(self):
        await self.ask("PUT", "/v1/clinics/riverside/presence")

    async def desk_items(self, kind):
        return [item for item in await self.ask("GET", "/v1/desk/items") if item["kind"] == kind]


async def _relay(session, desk):
    async for notice in session.notices():
        desk.send(notice)


@asynccontextmanager
async def demo_clinic(folder, clock, searcher, **settings):
    async with (
        serving_demo(folder, clock, searcher, **settings) as url,
        httpx.AsyncClient(base_url=url, timeout=120) as staff,
    ):
        clinic = Clinic(url, clock, staff)
        # The first search indexes the pages, which on a busy machine outlasts a call's patience.
        await clinic.ask("POST", "/v1/understand", {"text": "Hello", "locale": "en"})
        yield clinic
