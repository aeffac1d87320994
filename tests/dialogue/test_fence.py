"""Seeded interleavings of a hasty caller, a slow API and lost messages, on a virtual clock."""

import asyncio
import random
from dataclasses import dataclass, field

import pytest

from sse_contract.screen import Tapped
from tests.dialogue.desk import NoModel
from tests.dialogue.stand_ins import MemoryBackend, clock, setup_with
from tests.dialogue.virtual_time import run_on_virtual_time
from vivoxx.dialogue import Conversation
from vivoxx.dialogue.ports import Clause, Heard, Said

CLAUSE_S = 0.5
OPENING = "I am Ann Lee, born 20 May 1970, and I want to book tomorrow at 10 am."
PHRASES = [
    *["Yes."] * 8,
    "No.",
    "Maybe.",
    "",
    "Yes, but Friday at 11 am.",
    "Book Thursday at 3 pm.",
    "Book Wednesday at 9 am.",
    "Where do I park?",
    "Say that again.",
]
EMERGENCY = "I have chest pain."


@dataclass
class Call:
    backend: MemoryBackend
    random: random.Random
    said: list = field(default_factory=list)
    heard_clauses: list = field(default_factory=list)
    late_parts: list = field(default_factory=list)
    informed: set = field(default_factory=set)
    """Proposals to which the caller said or tapped yes after all their details."""

    def __post_init__(self):
        self._heard, self._screen, self._read_back = Heard(0), None, None
        self._superseded_turn = 0

    async def inputs(self):
        await asyncio.sleep(5)
        yield Said(OPENING, self._heard)
        for _ in range(14):
            await asyncio.sleep(self.random.choice([0, 0.01, 0.2, 0.7, 1.2, 3, 6]))
            onset, screen, read_back = self._heard, self._screen, self._read_back
            proposal_id = getattr(screen and screen.widget, "proposal_id", None)
            if proposal_id and self.random.random() < 0.15:
                self.informed.add(proposal_id)
                yield Tapped(turn_id=screen.turn_id, value="yes", proposal_id=proposal_id)
                continue
            await asyncio.sleep(self.random.choice([0, 0.3, 1]))
            text = EMERGENCY if self.random.random() < 0.03 else self.random.choice(PHRASES)
            if text == "Yes." and read_back:
                self.informed.add(read_back)
            self.said.append(text)
            self._superseded_turn = self._heard.turn_id
            yield Said(text, onset)
        await asyncio.sleep(120)

    async def play(self, turn_id, reply):
        self._heard = Heard(turn_id)
        async for part in reply:
            await asyncio.sleep(0.001)  # An input that was just handed in gets its chance to raise the fence.
            if turn_id <= self._superseded_turn:
                self.late_parts.append(part)
            if not isinstance(part, Clause):
                self._screen = part
                continue
            self._heard = Heard(turn_id, self._heard.clauses, has_begun=True)
            await asyncio.sleep(CLAUSE_S)
            self._heard = Heard(turn_id, self._heard.clauses + 1, has_begun=True)
            self.heard_clauses.append(part.text)
            if part.text.endswith("with Dr Hill."):
                self._read_back = self._screen.widget.proposal_id
            if part.text == "Your appointment is booked.":
                assert self.backend.booked, "Success was claimed before the commit."

    def heard(self):
        return self._heard


def hold_call(seed):
    chance = random.Random(seed)
    loss = chance.choice([0, 0.15])
    backend = MemoryBackend(lambda: chance.choice([0, 0, 0.013, 0.11, 0.41, 1.7]), lambda: chance.random() < loss)
    call = Call(backend, chance)
    run_on_virtual_time(Conversation(setup_with(), None, backend, NoModel(), clock).run(call))
    return call


@pytest.fixture(scope="module")
def calls():
    return {seed: hold_call(seed) for seed in range(200)}


def test_the_calls_reach_writes_and_emergencies(calls):
    assert sum(len(call.backend.booked) for call in calls.values()) > 80
    assert sum(len(call.backend.alerts) for call in calls.values()) > 40


def test_no_superseded_turn_speaks_or_changes_the_screen(calls):
    assert [seed for seed, call in calls.items() if call.late_parts] == []


def test_only_a_yes_after_the_details_confirms(calls):
    for seed, call in calls.items():
        confirmed = {tool.args["proposal"] for tool in call.backend.calls if tool.tool_id == "confirm"}
        assert confirmed <= call.informed, seed


def test_every_write_is_told(calls):
    for seed, call in calls.items():
        told = call.heard_clauses.count("Your appointment is booked.")
        assert told >= len({values["start"] for values in call.backend.booked.values()}), seed


def test_every_emergency_is_stored_once_and_its_advice_is_heard(calls):
    for seed, call in calls.items():
        assert len(call.backend.alerts) == call.said.count(EMERGENCY), seed
        assert (EMERGENCY in call.said) == ("I am alerting our staff." in call.heard_clauses), seed
