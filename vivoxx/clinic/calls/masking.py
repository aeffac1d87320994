"""An event as the journal keeps it: without phone numbers, e-mail addresses or the dialogue's state."""

from pydantic import JsonValue

from sse_contract.events import (
    DeskAnswered,
    DeskSaid,
    Event,
    ProposalSettled,
    QuestionUnanswered,
    StateSaved,
    ToolCompleted,
    ToolStarted,
    Transcript,
)
from sse_contract.tools import Pending
from vivoxx.language import mask_contacts
from vivoxx.store.tables import Call


def masked(event: Event, call: Call) -> Event:
    """The same object if it has nothing to hide. The `call` remembers a number that is being dictated."""
    changed: dict[str, object] = {}
    match event:
        case Transcript():
            changed["text"], call.dictation_lines = mask_contacts(event.text, call.dictation_lines)
        case QuestionUnanswered() | DeskSaid():
            changed["text"] = mask_contacts(event.text, call.dictation_lines).text
        case DeskAnswered():
            changed["message"] = _masked_value(event.message)
        case StateSaved():  # It repeats what was said, also by whoever stood at the kiosk before.
            changed["state"] = {}
        case ToolStarted():
            changed["args"] = _masked_value(event.args)
        case ToolCompleted(outcome=outcome) | ProposalSettled(outcome=outcome) if not isinstance(outcome, Pending):
            changed["outcome"] = outcome.model_copy(update={"values": _masked_value(outcome.values)})
    is_same = all(getattr(event, field) == value for field, value in changed.items())
    return event if is_same else event.model_copy(update=changed)


def _masked_value(value: JsonValue) -> JsonValue:
    match value:
        case str():  # A handoff's summary is a conversation of its own.
            lines, dictation_lines = [], 0
            for line in value.split("\n"):
                shown, dictation_lines = mask_contacts(line, dictation_lines)
                lines.append(shown)
            return "\n".join(lines)
        case list():
            return list(map(_masked_value, value))
        case dict():
            return {name: _masked_value(inner) for name, inner in value.items()}
        case _:
            return value
