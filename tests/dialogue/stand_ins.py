"""A backend that keeps a tiny diary in memory, for tests of ordering and of faults."""

import asyncio
from datetime import timedelta

from sse_contract.cascade import CallSettings
from sse_contract.search import IntentMatch, Matches, Passage
from sse_contract.sessions import ClinicFacts, Setup
from sse_contract.tools import Done, Need, Proposal, Refused
from tests.api.serving import MONDAY_MORNING
from vivoxx.config.profiles import built_in_tools, load_profiles
from vivoxx.dialogue.ports import Unavailable

PARKING = Passage(
    id="p", title="Parking", text="Parking is free for two hours. After that it costs 2 euros.", similarity=1
)
KEYWORDS = {"book": "book", "park": "clinic_info", "dog": "clinic_info", "hello": "small_talk", "fading": "emergency"}


def clock():
    return MONDAY_MORNING


def setup_with(venue="kiosk", **settings):
    return Setup(
        session_id="s",
        agent="receptionist",
        venue=venue,
        language="en",
        clinic=ClinicFacts(
            id="c", name="Hill Clinic", time_zone="Europe/Berlin", languages=("en", "de"), emergency_number="112"
        ),
        settings=CallSettings.model_validate(settings),
        tools=tuple(built_in_tools().values()),
        phrases=load_profiles()["receptionist"].phrases,
    )


class MemoryBackend:
    def __init__(self, delay_s=lambda: 0, is_lost=lambda: False):
        """`is_lost` decides whether a request, and then whether its answer, goes astray."""
        self._delay_s, self._is_lost = delay_s, is_lost
        self.calls, self.events, self.alerts = [], [], {}
        self.proposals, self.booked = {}, {}
        self._open_id = None

    async def search(self, query):
        await self._travel()
        intent = next((intent for word, intent in KEYWORDS.items() if word in query.text.lower()), None)
        if "peculiar" in query.text:
            return Matches(intents=(IntentMatch(intent="emergency", probability=0.3),))
        if intent is None:
            unsure = (IntentMatch(intent="book", probability=0.45), IntentMatch(intent="cancel", probability=0.3))
            return Matches(intents=unsure if "doctor" in query.text else (), passages=(PARKING,))
        intents = (IntentMatch(intent=intent, probability=1),)
        return Matches(intents=intents, is_clear=True, passages=(PARKING,), is_answered="park" in query.text)

    async def execute(self, call):
        await self._travel()
        self.calls.append(call)
        outcome = self._apply(call)
        await self._travel()
        return outcome

    def record(self, event):
        self.events.append(event)

    async def _travel(self):
        await asyncio.sleep(self._delay_s())
        if self._is_lost():
            raise Unavailable("Lost.")

    def _apply(self, call):
        match call.tool_id, call.args:
            case "identify_patient", {"name": name, "birth_date": born}:
                return Done(values={"name": name, "given_name": name.split()[0], "birth_date": born})
            case "book_appointment", {"when": {"date": day, "time": time}}:
                self._open_id = f"proposal-{len(self.proposals)}"
                values = self.proposals[self._open_id] = {"start": f"{day}T{time}+01:00", "clinician": "Dr Hill"}
                return Proposal(id=self._open_id, values=values, expires_at=MONDAY_MORNING + timedelta(minutes=3))
            case "book_appointment" | "move_appointment", _:
                return Need(field="when")
            case "confirm", {"proposal": proposal_id} if proposal_id in (self._open_id, *self.booked):
                return Done(code="booked", values=self.booked.setdefault(proposal_id, self.proposals[proposal_id]))
            case "confirm", _:
                return Refused(code="void")
            case "withdraw", {"proposal": self._open_id}:
                self._open_id = None
            case "raise_emergency", {"words": words}:
                self.alerts[call.ctx.request_id] = words
        return Done(code="staff_called")
