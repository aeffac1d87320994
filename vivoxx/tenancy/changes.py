"""What differs between two versions of a document, and how two editors' changes to one are joined."""

from collections.abc import Iterator
from enum import Enum

from pydantic import JsonValue

from sse_contract.configuration import Change
from sse_contract.wire import Values


class _Absent(Enum):
    ABSENT = "absent"


ABSENT = _Absent.ABSENT
Part = JsonValue | _Absent


class Clash(Exception):
    """Both editors changed the value at `path`, and differently."""

    def __init__(self, path: str) -> None:
        self.path = path


def changes_between(before: Values, after: Values) -> list[Change]:
    return list(_changes(before, after, ()))


def join(base: Values, mine: Values, theirs: Values) -> Values:
    """`base` with the changes of both."""
    joined = _join(base, mine, theirs, ())
    assert isinstance(joined, dict)
    return joined


def _changes(before: Part, after: Part, path: tuple[str, ...]) -> Iterator[Change]:
    if before == after:
        return
    old, new = _members(before), _members(after)
    if old is None or new is None or not (old or new):
        values = [None if side is ABSENT else side for side in (before, after)]
        yield Change(path=".".join(path), before=values[0], after=values[1])
    elif old == new:
        yield Change(path=".".join(path), before=list(old), after=list(new))  # Only their order differs.
    else:
        for key in old | new:
            yield from _changes(old.get(key, ABSENT), new.get(key, ABSENT), (*path, key))


def _join(base: Part, mine: Part, theirs: Part, path: tuple[str, ...]) -> Part:
    if mine in (base, theirs):
        return theirs
    if theirs == base:
        return mine
    old, my, their = _members(base), _members(mine), _members(theirs)
    is_item_removed = "id" in (old or {}) and ABSENT in (mine, theirs)
    if old is None or my is None or their is None or is_item_removed:
        raise Clash(".".join(path))
    parts = {
        key: _join(old.get(key, ABSENT), my.get(key, ABSENT), their.get(key, ABSENT), (*path, key))
        for key in my | their
    }
    kept = {key: part for key, part in parts.items() if part is not ABSENT}
    return list(kept.values()) if isinstance(mine, list) or isinstance(theirs, list) else kept


def _members(part: Part) -> Values | None:
    """None for a value that changes only as a whole."""
    if part is ABSENT:
        return {}
    if isinstance(part, list):
        by_id: Values = {str(item["id"]): item for item in part if isinstance(item, dict) and "id" in item}
        return by_id if len(by_id) == len(part) else None
    return part if isinstance(part, dict) else None
