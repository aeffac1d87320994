"""The one loop behind every task: find out who the patient is, gather facts, call the tool, take in its outcome."""

from contextlib import suppress
from dataclasses import replace

from sse_contract.tools import Done, Need, Outcome, Pending, Proposal, Refused, Tool
from sse_contract.wire import Values
from vivoxx.dialogue import answers, fields
from vivoxx.dialogue.handoff import hand_over
from vivoxx.dialogue.readings import Facts, Line
from vivoxx.dialogue.scene import IDENTIFY, Execute, Scene
from vivoxx.dialogue.state import Asking, Open, Patient, ReadBack, SamePerson, State, Task, finished, saying, showing
from vivoxx.dialogue.wording import text_of


async def advance(scene: Scene, state: State, execute: Execute) -> State:
    """Takes the task in hand as far as it goes without the caller."""
    if state.task is None:
        return replace(state, question=Open())
    tool = scene.tool(state.task.tool_id)
    if tool.needs_patient and state.patient is None:
        return await _identify(scene, state, execute)
    if tool.needs_patient and state.patient and state.patient.may_have_left:
        return replace(state, question=SamePerson())
    if missing := _first_missing(tool, state.task.facts):
        return replace(state, question=Asking(tool.id, Need(field=missing)))
    return await _take_in(scene, state, state.task, await execute(tool.id, state.task.facts), execute)


def with_facts(scene: Scene, state: State, facts: Facts) -> State:
    """A correction only overwrites a fact. Choices that were offered on the strength of the old one go with it."""
    task = state.task
    if task and facts.task:
        tool = scene.tool(task.tool_id)
        names = list(tool.parameters.properties)
        later = names[min(map(names.index, facts.task)) + 1 :]
        stale: Values = {name: None for name in fields.offered_choices(tool) if name in later}
        task = replace(task, facts=_given(task.facts | stale | facts.task))
    return replace(state, task=task, identity=_given(state.identity | facts.identity))


def outcome_line(scene: Scene, tool_id: str, outcome: Done | Refused | Pending) -> Line:
    """An outcome that the profile has no words for is told by its kind, so that it is never passed over."""
    values = {} if isinstance(outcome, Pending) else outcome.values
    line = Line(outcome.code, values, tool_id, is_public=tool_id == "opening_hours")
    with suppress(ValueError, TypeError, AttributeError):  # A webhook's values may not suit its phrase's styles.
        if text_of(scene, [line]):
            return line
    return Line(outcome.kind)


def asking(state: State, task: Task, need: Need) -> State:
    facts = {name: value for name, value in task.facts.items() if name != need.field}
    return replace(state, task=Task(task.tool_id, facts), question=Asking(task.tool_id, need))


async def _take_in(scene: Scene, state: State, task: Task, outcome: Outcome, execute: Execute) -> State:
    match outcome:
        case Need() if option := answers.chosen_at_the_outset(scene, task, outcome):
            chosen = Task(task.tool_id, task.facts | {outcome.field: option.id})
            return await advance(scene, replace(state, task=chosen), execute)
        case Need(code=code, values=values):
            return asking(saying(state, Line(code, values, task.tool_id)) if code else state, task, outcome)
        case Proposal():
            return replace(state, question=ReadBack(outcome))
        case Refused(code="taken_over"):  # The news of it is on its way.
            return replace(state, question=Open(None))
        case Refused(code="not_identified"):
            return await _identify(scene, replace(state, patient=None), execute)
        case Refused(needs_staff=True):
            return await hand_over(
                scene, saying(state, outcome_line(scene, task.tool_id, outcome)), outcome.code, execute
            )
    line = outcome_line(scene, task.tool_id, outcome)
    return finished(scene.setup.venue, showing(saying(state, line), line))


async def _identify(scene: Scene, state: State, execute: Execute) -> State:
    if missing := _first_missing(scene.tool(IDENTIFY), state.identity):
        return replace(state, question=Asking(IDENTIFY, Need(field=missing)))
    match await execute(IDENTIFY, state.identity):
        case Done(values=values):
            patient = Patient(
                name=str(values["name"]),
                given_name=str(values["given_name"]),
                birth_date=str(values["birth_date"]),
                is_someone_else="acting_for" in state.identity,
            )
            return await advance(scene, replace(state, patient=patient, identity={}), execute)
        case Need() as need:
            return replace(state, question=Asking(IDENTIFY, need))
        case Refused(needs_staff=False) as refusal:
            identity = {name: value for name, value in state.identity.items() if name == "acting_for"}
            state = saying(replace(state, identity=identity), outcome_line(scene, IDENTIFY, refusal))
            return await _identify(scene, state, execute)
    return await hand_over(scene, saying(state, Line("not_confirmed", tool_id=IDENTIFY)), "not_confirmed", execute)


def _given(values: Values) -> Values:
    return {name: value for name, value in values.items() if value is not None}


def _first_missing(tool: Tool, facts: Values) -> str | None:
    return next((name for name in tool.parameters.required if name not in facts), None)
