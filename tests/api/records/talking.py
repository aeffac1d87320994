"""A call's turns, reported as a worker would report them."""

from tests.api.client import MARIA, RIVERSIDE

STAGES_MS = {"recognition": 40, "pause": 60, "deciding": 10, "synthesis": 80, "sending": 10}
PHONE = "01712345678"


class Talk:
    def __init__(self, call):
        self.call, self.id, self.turn_id, self.history = call, call.id, 1, []

    async def turn(self, said, *tools, reply="All right.", task=None, slowness=1):
        """Each tool is its id and its arguments. Gives the last one's outcome."""
        self.turn_id += 1
        self.history += [said, reply]
        turn, outcome = {"turnId": self.turn_id}, None
        for tool_id, args in tools:
            outcome = await self.call.run(tool_id, turn | {"requestId": f"request-{self.turn_id}"}, **args)
        stages_ms = {stage: ms * slowness for stage, ms in STAGES_MS.items()}
        await self.call.report(
            turn | {"type": "transcript", "role": "caller", "text": said},
            turn | {"type": "state_saved", "state": {"history": self.history}, "task": task},
            turn | {"type": "turn_timed", "stagesMs": stages_ms | {"total": sum(stages_ms.values())}},
            turn | {"type": "transcript", "role": "agent", "text": reply},
        )
        return outcome

    async def write(self, said, tool_id, **args):
        proposal = await self.turn(said, (tool_id, args), task=tool_id)
        return await self.turn("Yes.", ("confirm", {"proposal": proposal["id"]}))

    async def ask_for_appointments(self, opening, patient=MARIA):
        await self.turn(opening, task="find_appointments")
        await self.turn(f"{patient['name']}.", ("identify_patient", patient), ("find_appointments", {}))

    async def leave_request(self, name, message):
        await self.write(message, "leave_request", name=name, phone=PHONE, message=message)

    async def ask_for_staff(self, said, **args):
        summary = "\n".join([*self.history, said])
        await self.turn(said, ("call_staff", {"reason": "asked", "summary": summary, **args}))


async def talk(api, **new):
    return Talk(await api.call(**new))


async def found(api, **query):
    return (await api.ok("POST", f"{RIVERSIDE}/calls/search", query))["calls"]
