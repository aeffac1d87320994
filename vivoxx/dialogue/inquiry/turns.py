"""A turn in two steps: the query changes at once, so that no refinement is lost, and its result may come too late."""

from dataclasses import replace

from pydantic import TypeAdapter, ValidationError

from sse_contract.reports import REPORT_TOOL, Report, ReportQuery
from sse_contract.screen import Pressed, Tapped, Typed
from sse_contract.tools import Done, Refused
from sse_contract.wire import Values
from vivoxx.dialogue.inquiry.refining import is_wholly_read, refined
from vivoxx.dialogue.inquiry.telling import Teller
from vivoxx.dialogue.ports import Rejected, Said, Unavailable
from vivoxx.dialogue.readings import Facts, Line, Offer, Wish
from vivoxx.dialogue.scene import Execute, Scene
from vivoxx.dialogue.state import Open, Reply, State, Task, saying
from vivoxx.dialogue.turn import Cue
from vivoxx.language import Inquiry, calendar_span

CHANGE = TypeAdapter(Values)
ANSWER = Line("answer")
"""Stands in the reply for the result, until that has come."""


def take_in(scene: Scene, state: State, cue: Cue) -> State:
    """Never waits, so a turn that the next one cancels has still left its change."""
    question, state = state.question, replace(state, reply=Reply(), question=Open(None))
    match question:
        case Offer(accepted=Wish(facts=guessed)) if _plain_verdict(scene, cue) == "yes":
            return _ask(state, ReportQuery.model_validate(guessed.task))
        case Offer() if _plain_verdict(scene, cue) == "no":
            return saying(state, Line("help"))
    match cue:
        case Said(text=text) | Typed(text=text):
            return _hear(scene, state, text)
        case Tapped(value=change):
            return _tap(scene, state, change)
        case Pressed(control="language", language=str(code)):
            return _switch(scene, state, code)
        case Pressed(control=name):
            return _control(state, name)
        case "opening":
            return saying(state, Line("greeting"))
        case "gone_quiet":
            return replace(state, reply=Reply(ending="silence"))
    return state


async def answer(scene: Scene, state: State, execute: Execute) -> State:
    """Also brings the screen up to a query whose own turn was cut short, but then says nothing of it."""
    if state.task and state.report is None and not state.reply.ending:
        try:
            outcome = await execute(REPORT_TOOL.id, state.task.facts)
        except (Unavailable, Rejected):
            return _without_answer(state, "unavailable")
        if not isinstance(outcome, Done):
            return _without_answer(state, outcome.code if isinstance(outcome, Refused) else "unavailable")
        state = replace(state, report=Report.model_validate(outcome.values))
    told = Teller(scene).lines(state.report) if state.report else [Line("help")]
    lines = [part for line in state.reply.lines for part in (told if line == ANSWER else [line])]
    return replace(state, reply=replace(state.reply, lines=tuple(lines)))


def is_one_question(scene: Scene, first: str, rest: str) -> bool:
    """Whether `rest` goes on with a sentence that a pause cut in two. The recogniser then gives it no capital."""
    asked = _read(scene, None, f"{first} {rest}")
    return rest[:1].islower() and isinstance(asked, Inquiry) and asked.is_whole


def _without_answer(state: State, key: str) -> State:
    return replace(state, reply=Reply((Line(key),)), question=Open(None))


def _hear(scene: Scene, state: State, text: str) -> State:
    """A whole question comes before a control, or "what is the wait?" would ask the agent to wait."""
    asked = _read(scene, _query(state), text)
    if isinstance(asked, Inquiry) and asked.is_whole and _asks_something(asked):
        return _refine(scene, state, asked)
    if code := scene.language.wanted_language(text):
        return _switch(scene, state, code)
    if (control := scene.language.control(text)) and control != "call_staff":
        return _control(state, control)
    if isinstance(asked, str):
        return saying(state, Line(asked))
    if _asks_something(asked):
        return _refine(scene, state, asked)
    if asked.is_whole and "afresh" in asked.cues:
        return _control(state, "start_again")
    return saying(state, Line("not_understood" if text.strip() else "not_heard"))


def _plain_verdict(scene: Scene, cue: Cue) -> str | None:
    yes_or_no = scene.language.answer(cue.text, action="") if isinstance(cue, Said | Typed) else None
    return yes_or_no.verdict if yes_or_no and yes_or_no.is_plain else None


def _asks_something(asked: Inquiry) -> bool:
    return bool(asked.parts or asked.subjects or asked.period or not asked.cues.isdisjoint({"again", "people"}))


def _refine(scene: Scene, state: State, asked: Inquiry) -> State:
    """A question with a word that could not be read is never answered. At most, what was read is put to the asker."""
    previous = _query(state)
    query = refined(previous, asked, scene.now.date())
    if query is None:
        return saying(state, Line("several"))
    if is_wholly_read(previous, asked, query):
        return _ask(state, query)
    if query.fault or not (asked.subjects or asked.parts.keys() - {"focus", "minutes", "relation"}):
        return saying(state, Line("not_understood"))
    guess = Line("offer.report", {"title": Teller(scene).title(query)})
    wish = Wish(REPORT_TOOL.id, Facts(_facts(query)))
    return replace(saying(state, Line("partly_understood")), question=Offer(guess, wish))


def _tap(scene: Scene, state: State, change: str) -> State:
    """A chip sets its part outright, so it holds whichever screen it was tapped on."""
    try:
        parts = CHANGE.validate_json(change)
        current = _query(state) or ReportQuery(subject="appointments", period=calendar_span(scene.now.date(), "day"))
        if subject := parts.get("subject"):
            current = refined(current, Inquiry(subjects=frozenset([str(subject)])), scene.now.date()) or current
        query = ReportQuery.model_validate(current.model_dump(by_alias=False) | parts)
    except ValidationError:
        return saying(state, Line("not_understood"))
    return _ask(state, query if query.unit else query.without_amounts())


def _ask(state: State, query: ReportQuery) -> State:
    if query.fault:
        return saying(state, Line(f"fault.{query.fault}"))
    facts = _facts(query)
    return saying(replace(state, task=Task(REPORT_TOOL.id, facts), report=None), ANSWER)


def _control(state: State, name: str) -> State:
    match name:
        case "start_again":
            return saying(replace(state, task=None, report=None), Line("started_again"))
        case "repeat" | "slower":
            return saying(replace(state, is_slow=state.is_slow or name == "slower"), ANSWER)
        case "goodbye":
            return replace(state, reply=Reply((Line("goodbye"),), ending="goodbye"))
    return saying(state, Line("thanks" if name == "thanks" else "all_right"))


def _switch(scene: Scene, state: State, code: str) -> State:
    if code not in scene.setup.clinic.languages or not scene.setup.phrases.get(code):
        return saying(state, Line("language_missing"))
    return saying(replace(state, language=code), Line("language_changed"))


def _read(scene: Scene, query: ReportQuery | None, text: str) -> Inquiry | str:
    return scene.language.inquiry(text, scene.now, query.period if query else None, scene.tool(REPORT_TOOL.id).options)


def _query(state: State) -> ReportQuery | None:
    return ReportQuery.model_validate(state.task.facts) if state.task else None


def _facts(query: ReportQuery) -> Values:
    return query.model_dump(mode="json", by_alias=False, exclude_none=True)
