"""Reads words or a tap as the answer to the open question, with parsers alone."""

from datetime import date, datetime

from pydantic import JsonValue

from sse_contract.screen import Tapped
from sse_contract.tools import Option, Tool, When
from sse_contract.wire import Values
from vivoxx.dialogue import fields
from vivoxx.dialogue.readings import Control, Facts, Fragment, Offer, Reading, Unclear, Verdict, Wish
from vivoxx.dialogue.scene import IDENTIFY, Scene
from vivoxx.dialogue.state import Asking, Open, ReadBack, SamePerson, State, Task, WhatToChange
from vivoxx.language import Answer


def yes_or_no(scene: Scene, state: State, text: str) -> Answer:
    """What is being asked matters: "yes, cancel it" agrees to a cancellation and to nothing else."""
    match state.question, state.task:
        case (Offer(accepted=Wish(tool_id)), _) | (ReadBack(), Task(tool_id)):
            return scene.language.answer(text, action=scene.tool(tool_id).intent or "")
    return scene.language.answer(text, action="")


def find_identity(scene: Scene, text: str, expected: str | None = None) -> Values:
    return fields.find_values(scene, scene.tool(IDENTIFY), text, expected)


def find_facts(scene: Scene, tool: Tool, text: str) -> Facts:
    """What a request says of its own task, before anything has been asked."""
    identity = find_identity(scene, text) if tool.needs_patient else {}
    return Facts(_without_birth_date(tool, fields.find_values(scene, tool, text), identity), identity)


def answer_field(scene: Scene, state: State, question: Asking, text: str) -> Facts | Fragment | None:
    tool, name = scene.tool(question.tool_id), question.need.field
    if fields.format_of(tool, name) == "phone":
        return _dictated_phone(scene, question, text)
    if tool.id == IDENTIFY:
        return _who(scene, question, text)
    if fields.format_of(tool, name) == "text":  # A day in a message is not a fact of its own.
        return Facts({name: text.strip()})
    options = options_for(scene, question)
    if fields.format_of(tool, name) == "choice" and (option := _chosen(scene, options, text)):
        others = {} if option.start else corrections(scene, state, text)
        return Facts(others | {name: option.id})
    return Facts(corrections(scene, state, text, name)) or None


def corrections(scene: Scene, state: State, text: str, expected: str | None = None) -> Values:
    """New values for the task in hand. A day or a time builds on the one that is being talked about."""
    if state.task is None:
        return {}
    return _changes(scene, state.task, _offered_times(state), text, expected)


def amendments(scene: Scene, tool: Tool, written: Values, text: str) -> Values:
    """Values for `tool` that change the appointment just written."""
    return _changes(scene, Task(tool.id), [datetime.fromisoformat(str(written["start"]))], text, None)


def _changes(scene: Scene, task: Task, offered: list[datetime], text: str, expected: str | None) -> Values:
    tool = scene.tool(task.tool_id)
    when_field = fields.field_with(tool, "when")
    values = fields.find_values(scene, tool, text, when_field if offered else expected)
    if when_field is None:
        return values
    current = _when_in_hand(task.facts.get(when_field), offered)
    if when_field in values:
        return values | {when_field: _json(fields.merged(current, When.model_validate(values[when_field])))}
    if offered and (shift := scene.language.shift(text)):
        # Said of a morning's times, "later" may well mean the afternoon, so the bounds go.
        return values | {when_field: _json(fields.shifted(shift, offered, When(time=current.time)))}
    return values | {when_field: _json(current)} if values and offered else values


def fields_to_change(scene: Scene, state: State) -> list[Option]:
    if state.task is None:
        return []
    tool = scene.tool(state.task.tool_id)
    return [Option(id=name, label=scene.label(tool, name)) for name in tool.parameters.required]


def options_for(scene: Scene, question: Asking) -> tuple[Option, ...]:
    return question.need.options or fields.fixed_options(scene.tool(question.tool_id), question.need.field)


def read_tap(scene: Scene, state: State, tap: Tapped) -> Reading:
    match state.question:
        case ReadBack(proposal) if tap.proposal_id != proposal.id:
            return Unclear("not_sure")
        case ReadBack() | SamePerson() | Offer() if tap.value in ("yes", "no"):
            return Verdict(tap.value == "yes")
        case Open() if tool := scene.task_for(tap.value):
            return Wish(tool.id)
        case Open() if tap.value == "goodbye":
            return Control("goodbye")
        case WhatToChange() if any(option.id == tap.value for option in fields_to_change(scene, state)):
            return Facts({tap.value: None})
        case Asking() as question if facts := _tapped_field(scene, state, question, tap.value.strip()):
            return facts
        case Asking() | WhatToChange() if tap.value == "stop":
            return Control("stop")
    return Unclear("not_usable")


def _tapped_field(scene: Scene, state: State, question: Asking, value: str) -> Facts | None:
    tool, name = scene.tool(question.tool_id), question.need.field
    when_field, offered = fields.field_with(tool, "when"), _offered_times(state)
    if value in fields.SHIFTS and when_field and offered and state.task:
        wished = _when_in_hand(state.task.facts.get(when_field), offered)
        return Facts({when_field: _json(fields.shifted(value, offered, wished))})
    is_option = any(option.id == value for option in options_for(scene, question))
    found: JsonValue
    match fields.format_of(tool, name):
        case "choice":
            found = value if is_option else None
        case "when":
            found = {"date": value} if is_option else None
        case "date" | "birth_date":
            found = value if _is_date(value) else None
        case "person_name" | "spelling" | "phone":  # Typed, so there is nothing to make out.
            found = value or None
        case "boolean":
            found = {"yes": True, "no": False}.get(value)
        case _:
            found = fields.parse(scene, tool, name, value, expected=True)
    if found is None:
        return None
    return Facts(identity={name: found}) if tool.id == IDENTIFY else Facts({name: found})


def _who(scene: Scene, question: Asking, text: str) -> Facts | Fragment | None:
    name = question.need.field
    if name == "spelling":
        spelling = fields.parse(scene, scene.tool(IDENTIFY), name, text, expected=True)
        born = fields.parse(scene, scene.tool(IDENTIFY), "birth_date", text, expected=False)
        return Facts(identity={"birth_date": born} if born else {name: spelling}) if born or spelling else None
    whole = f"{question.so_far} {text}".strip()
    identity = find_identity(scene, text, name)
    if name not in identity and question.so_far:
        identity = find_identity(scene, whole, name) | identity
    if name == "birth_date" and not identity and scene.language.has_partial_date(text):
        return Fragment(text) if not question.so_far else None
    return Facts(identity=identity) or None


def _dictated_phone(scene: Scene, question: Asking, text: str) -> Facts | Fragment | None:
    heard = scene.language.phone(text)
    digits = heard if len(heard) >= fields.WHOLE_PHONE_DIGITS else question.so_far + heard
    if len(digits) >= (fields.WHOLE_PHONE_DIGITS if heard else fields.SHORTEST_PHONE_DIGITS):
        return Facts({question.need.field: digits})
    return Fragment(digits) if heard else None


def _chosen(scene: Scene, options: tuple[Option, ...], text: str) -> Option | None:
    if len(options) == 1 and scene.language.answer(text).verdict == "yes":
        return options[0]
    return scene.language.pick(text, options, scene.now, expected=True)


def _offered_times(state: State) -> list[datetime]:
    """The free times that the caller has just been told."""
    match state.question:
        case ReadBack(proposal) if isinstance(start := proposal.values.get("start"), str):
            return [datetime.fromisoformat(start)]
        case Asking(need=need) if need.field == "slot":
            return [option.start for option in need.options if option.start]
    return []


def _when_in_hand(wished: JsonValue, offered: list[datetime]) -> When:
    when = When.model_validate(wished or {})
    if len(offered) == 1:
        return When(date=offered[0].date(), time=offered[0].time())
    if len({moment.date() for moment in offered}) == 1:
        return when.model_copy(update={"date": offered[0].date(), "last_date": None})
    return when


def _without_birth_date(tool: Tool, values: Values, identity: Values) -> Values:
    """Drops a wished day that is only the birth date, read a second time."""
    when_field = fields.field_with(tool, "when")
    if when_field in values and "birth_date" in identity:
        wished = When.model_validate(values[when_field]).date
        if wished and wished.isoformat()[5:] == str(identity["birth_date"])[5:]:
            return {name: value for name, value in values.items() if name != when_field}
    return values


def _json(when: When | None) -> JsonValue:
    return None if when is None else when.model_dump(mode="json", exclude_defaults=True)


def _is_date(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False
