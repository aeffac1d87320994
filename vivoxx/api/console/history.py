"""A document's versions and their changes, in words."""

import re
from dataclasses import dataclass
from itertools import groupby

from pydantic import JsonValue

from sse_contract.configuration import Change
from sse_contract.wire import Values, Wire
from vivoxx.store import Transaction
from vivoxx.tenancy import revisions
from vivoxx.tenancy.plan import WEEKDAYS
from vivoxx.tenancy.revisions import SavedVersion, Subject


@dataclass(frozen=True)
class Past:
    newest: int
    versions: list[SavedVersion]

    def rows(self, version: SavedVersion) -> list[tuple[str, str, str]]:
        return rows_of(version.changes)


def page_of(tx: Transaction, subject: Subject, before: int | None) -> Past:
    return Past(revisions.latest(tx, subject).version, revisions.history(tx, subject, before))


def rows_of(changes: tuple[Change, ...]) -> list[tuple[str, str, str]]:
    """What changed, from what, to what."""
    rows = [(change.path.replace(".", " › "), in_words(change.before), in_words(change.after)) for change in changes]
    return [(_spaced(path), before, after) for path, before, after in rows if before != after]


def in_words(value: JsonValue | Wire | tuple[Wire, ...]) -> str:
    match value:
        case Wire():
            return in_words(value.model_dump(mode="json"))
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{value:g}"
        case list() | tuple():
            return (", " if all(isinstance(item, str) for item in value) else "; ").join(map(in_words, value))
        case dict():
            return _group_in_words(value)
    return str(value)


def _group_in_words(group: Values) -> str:
    match group:
        case {"weekdays": list(weekdays), "spans": list(spans)}:
            return f"{_days(sorted(int(str(day)) for day in weekdays))} {' and '.join(map(in_words, spans))}"
        case {"opens": first, "closes": last}:
            return f"{first}–{last}"
        case {"first": first, "last": last}:
            return str(first) if first == last else f"{first} to {last}"
    return ", ".join(f"{_spaced(key)}: {in_words(value)}" for key, value in group.items())


def _days(weekdays: list[int]) -> str:
    runs = (
        [WEEKDAYS[day][:3] for _, day in run] for _, run in groupby(enumerate(weekdays), lambda pair: pair[1] - pair[0])
    )
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(run) for run in runs)


def _spaced(camel_case: str) -> str:
    return re.sub("(?<=[a-z])(?=[A-Z])", " ", camel_case).lower()
