"""A caller at the front desk, in text: the real conversation on whichever backend and model a test gives it."""

import asyncio
from dataclasses import dataclass, field

from sse_contract.screen import Pressed, Screen, Tapped
from vivoxx.dialogue import Conversation
from vivoxx.dialogue.ports import Clause, Heard, Said, Unavailable


@dataclass
class Played:
    turn_id: int
    clauses: list = field(default_factory=list)
    screen: Screen | None = None

    @property
    def say(self):
        return " ".join(clause.text for clause in self.clauses)

    @property
    def rows(self):
        return {row.label: row.value for row in self.screen.card.rows}


class NoModel:
    """A gateway that is down."""

    calls = 0

    async def choose(self, messages, labels):
        self.calls += 1
        raise Unavailable("The gateway is down.")

    async def converse(self, messages, tools):
        self.calls += 1
        raise Unavailable("The gateway is down.")
        yield


class Desk:
    def __init__(self, setup, backend, model, clock, saved_state=None):
        self.model = model
        self.conversation = Conversation(setup, saved_state, backend, model, clock)
        self.replies = []
        self._inputs = asyncio.Queue()
        self._finished = asyncio.Queue()
        self._heard = Heard(0)

    async def __aenter__(self):
        self.running = asyncio.create_task(self.conversation.run(self))
        self.greeting = await self.next_reply()
        return self

    async def __aexit__(self, *_):
        self.send(None)
        await self.running

    async def inputs(self):
        while received := await self._inputs.get():
            yield received

    async def play(self, turn_id, reply):
        played = Played(turn_id)
        async for part in reply:
            if isinstance(part, Clause):
                played.clauses.append(part)
            else:
                played.screen = part
        self._heard = Heard(turn_id, len(played.clauses), has_begun=True)
        self.replies.append(played)
        self._finished.put_nowait(played)

    def heard(self):
        return self._heard

    def send(self, received):
        self._inputs.put_nowait(received)

    async def next_reply(self):
        reply = asyncio.ensure_future(self._finished.get())
        await asyncio.wait([reply, self.running], return_when=asyncio.FIRST_COMPLETED)
        if not reply.done():
            reply.cancel()
            raise AssertionError(f"The call has ended: {self.running.result()}")
        return reply.result()

    async def say(self, *turns):
        """Returns the reply to the last."""
        for text in turns:
            self.send(Said(text, self._heard))
            reply = await self.next_reply()
        return reply

    async def tap(self, *values):
        """Touches a button by its value or its place, or types."""
        for value in values:
            screen = self.replies[-1].screen
            if screen.widget.kind == "buttons":
                offered = [button.value for button in screen.widget.buttons]
                value = offered[value] if isinstance(value, int) else value
                assert value in offered
            self.send(
                Tapped(turn_id=screen.turn_id, value=value, proposal_id=getattr(screen.widget, "proposal_id", None))
            )
            reply = await self.next_reply()
        return reply

    async def press(self, control, language=None):
        self.send(Pressed(control=control, language=language))
        return await self.next_reply()
