"""Gives lines their words."""

import re
from collections.abc import Iterable, Iterator
from datetime import date, datetime, time
from typing import Any

from sse_contract.wire import Values
from vivoxx.dialogue.ports import Clause
from vivoxx.dialogue.readings import Line
from vivoxx.dialogue.scene import Scene
from vivoxx.language import split_clauses

PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")
VERBATIM = "verbatim"
SHOWN_ONLY_AT_A_KIOSK = frozenset({"visit_type", "reason", "message", "birth_date"})


def verbatim(text: str, title: str = "") -> Line:
    """Words that hold nothing of a caller's: a tenant's greeting, a passage of the clinic's pages."""
    return Line(VERBATIM, {"text": text, "title": title}, is_public=True)


def clauses(scene: Scene, line: Line, *, is_slow: bool = False) -> Iterator[Clause]:
    template = "{text}" if line.key == VERBATIM else scene.template(line.key, line.tool_id) or ""
    hidden = private_names(scene, line.tool_id)
    clinic: Values = {"clinic": scene.setup.clinic.name, "emergency_number": scene.setup.clinic.emergency_number}
    values = clinic | {name: value for name, value in line.values.items() if name not in hidden}
    for part in template.splitlines():
        if text := fill(scene, part, values):
            is_fixed = line.is_public or all(name in clinic for name, _ in PLACEHOLDER.findall(part))
            for sentence in split_clauses(text):
                yield Clause(capitalised(sentence), scene.language.code, is_fixed, is_slow)


def text_of(scene: Scene, lines: Iterable[Line]) -> str:
    return " ".join(clause.text for line in lines for clause in clauses(scene, line))


def private_names(scene: Scene, tool_id: str | None) -> frozenset[str]:
    """The values of a tool that people in the queue must not overhear."""
    if scene.setup.venue != "kiosk" or tool_id is None:
        return frozenset()
    fields = scene.tool(tool_id).parameters.properties
    return SHOWN_ONLY_AT_A_KIOSK | {name for name, field in fields.items() if field.format == "birth_date"}


def fill(scene: Scene, template: str, values: Values) -> str:
    """The template with its values, or nothing if one is missing."""
    if any(values.get(name) in (None, "", []) for name, _ in PLACEHOLDER.findall(template)):
        return ""
    return PLACEHOLDER.sub(lambda found: styled(scene, values[found[1]], found[2], found[1]), template)


def styled(scene: Scene, value: Any, style: str | None, name: str = "") -> str:
    language, today = scene.language, scene.now.date()
    match style:
        case "day":
            return language.say_day(datetime.fromisoformat(value).date(), today)
        case "on_day":
            return language.say_on_day(datetime.fromisoformat(value).date(), today)
        case "time":
            return language.say_time(time.fromisoformat(value.rpartition("T")[2]).replace(tzinfo=None))
        case "date":
            return language.say_date(date.fromisoformat(value))
        case "weekdays":
            return language.say_weekdays(value)
        case "digits":
            return language.say_digits(value)
        case "and" | "or":
            return language.say_list(value, style)
        case "each":
            return language.say_list([fill(scene, scene.template(f"item.{name}") or "", item) for item in value], "and")
        case _ if isinstance(value, bool):
            return scene.template("button.yes" if value else "button.no") or ""
        case _:
            return " ".join(str(value).split())


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
