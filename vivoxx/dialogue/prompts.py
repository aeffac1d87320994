"""The open question in words."""

from sse_contract.tools import Option, Tool
from sse_contract.wire import Values
from vivoxx.dialogue import answers, fields
from vivoxx.dialogue.readings import Line, Offer
from vivoxx.dialogue.scene import IDENTIFY, Scene
from vivoxx.dialogue.state import Asking, Open, ReadBack, SamePerson, State, WhatToChange
from vivoxx.dialogue.wording import fill, private_names, styled, verbatim

STYLE_BY_FORMAT = {"date": "date", "birth_date": "date", "phone": "digits"}


def greeting(scene: Scene) -> list[Line]:
    """A tenant may reword both parts. One without a word in it gets the profile's, so neither can be removed."""
    settings = scene.setup.settings
    reworded = {"greeting": settings.greeting, "disclosure": settings.disclosure}
    texts = {key: by_language.get(scene.language.code, "") for key, by_language in reworded.items()}
    return [verbatim(text) if any(map(str.isalpha, text)) else Line(key) for key, text in texts.items()]


def expected_answer(state: State) -> str | None:
    match state.question:
        case Asking(need=need):
            return need.field
        case ReadBack() | SamePerson() | Offer():
            return "confirmation"
    return None


def details(scene: Scene, state: State) -> Line | None:
    """What a read-back says before it asks."""
    if not (isinstance(state.question, ReadBack) and state.task):
        return None
    tool, values = scene.tool(state.task.tool_id), state.question.proposal.values
    hidden = private_names(scene, tool.id)
    listed = [
        f"{scene.label(tool, name)} {field_text(scene, tool, name, values)}"
        for name in tool.parameters.properties
        if name in values.keys() - hidden
    ]
    general: Values = {"title": scene.title(tool), "details": ", ".join(listed)}
    return Line("proposal", general | _patient(state) | values, tool.id)


def question(scene: Scene, state: State) -> Line | None:
    match state.question:
        case Open(key):
            return Line(key) if key else None
        case Asking() as asking:
            return _ask_for_field(scene, state, asking)
        case ReadBack():
            return Line("confirm", tool_id=state.task.tool_id if state.task else None)
        case WhatToChange():
            return Line("ask.change", {"options": [option.label for option in answers.fields_to_change(scene, state)]})
        case SamePerson():
            return Line("ask.same_person", _patient(state))
        case Offer(line):
            return line


def field_text(scene: Scene, tool: Tool, name: str, values: Values) -> str:
    return styled(scene, values[name], STYLE_BY_FORMAT.get(fields.format_of(tool, name)))


def _ask_for_field(scene: Scene, state: State, asking: Asking) -> Line:
    tool, name = scene.tool(asking.tool_id), asking.need.field
    format_name = fields.format_of(tool, name)
    options = answers.options_for(scene, asking) if format_name == "choice" else ()
    keys = [f"ask.{name}", "ask.choice" if options else "ask.field"]
    if tool.id == IDENTIFY and (relation := state.identity.get("acting_for")):
        keys.insert(0, f"ask.{relation}.{name}")
    if asking.so_far:
        keys.insert(0, f"ask.rest_of.{format_name}")
    key = next((key for key in keys if scene.template(key, tool.id)), keys[-1])
    values: Values = {"label": scene.label(tool, name), "so_far": asking.so_far}
    is_public = not (asking.so_far or asking.need.values or any(option.start for option in options))
    return Line(key, values | _option_values(scene, options) | asking.need.values, tool.id, is_public)


def _option_values(scene: Scene, options: tuple[Option, ...]) -> Values:
    """Times on one day name that day once."""
    starts = [option.start.isoformat() for option in options if option.start]
    if not starts:
        return {"options": [option.label for option in options]}
    if len({start[:10] for start in starts}) == 1:
        return {"day": starts[0], "times": [styled(scene, start, "time") for start in starts]}
    return {"moments": [fill(scene, scene.template("item.moment") or "", {"start": start}) for start in starts]}


def _patient(state: State) -> Values:
    return {"patient": state.patient.name, "given_name": state.patient.given_name} if state.patient else {}
