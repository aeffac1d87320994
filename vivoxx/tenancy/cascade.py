"""A call's settings: installation, profile, organisation, clinic. The later layer wins, field by field.

A layer's content is any part of `CallSettings`, and `locks`: the fields that later layers cannot change.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any, get_args, get_origin

from pydantic import JsonValue, ValidationError

from sse_contract.cascade import CallSettings, Layer
from sse_contract.wire import Values, Wire
from vivoxx.tenancy.problems import Invalid, describe_faults

AGENTS_OWN = ("persona", "greeting", "disclosure", "tools")
"""What makes an agent the one that it is. An agent for staff takes these from its profile alone."""


class LayerContent(CallSettings):
    """Any part of the settings."""

    locks: tuple[str, ...] = ()
    """The dotted paths of the fields that later layers cannot change."""


class Cascade(Wire):
    settings: CallSettings
    layers: dict[str, Layer]
    """Where each setting came from, by its dotted path."""
    locks: dict[str, Layer] = {}
    """The layer that holds each lock."""


def resolve(layers: Iterable[tuple[Layer, Values]]) -> Cascade:
    """`layers` runs from the weakest to the strongest. A value under an earlier layer's lock lies idle."""
    values: Values = {}
    sources: dict[str, Layer] = {}
    locks: dict[str, Layer] = {}
    for name, content in layers:
        own = {path: value for path, value in flatten(content).items() if path not in locks}
        values |= own
        sources |= dict.fromkeys(own, name)
        locks = dict.fromkeys(locks_of(content), name) | locks
    return Cascade(settings=CallSettings.model_validate(nest(values)), layers=sources, locks=locks)


@lru_cache(maxsize=256)
def parse_cascade(cascade_json: str) -> Cascade:
    return Cascade.model_validate_json(cascade_json)


def well_formed(content: Values) -> Values:
    """In camelCase, and without empty groups, so that equal layers compare equal."""
    try:
        layer = LayerContent.model_validate(content, extra="forbid")
    except ValidationError as error:
        raise Invalid("invalid_settings", describe_faults(error.errors())) from None
    return content_of(flatten(layer.model_dump(mode="json", exclude_unset=True)), layer.locks)


def content_of(values: Values, locks: Iterable[str] = ()) -> Values:
    """A layer, from its values by dotted path."""
    listed: list[JsonValue] = [*sorted(set(locks))]
    return nest(values) | ({"locks": listed} if listed else {})


def locks_of(content: Values) -> list[str]:
    locks = content.get("locks")
    return list(map(str, locks)) if isinstance(locks, list) else []


def without_agents_own(content: Values) -> Values:
    values = {path: value for path, value in flatten(content).items() if not path.startswith(AGENTS_OWN)}
    return content_of(values, (path for path in locks_of(content) if not path.startswith(AGENTS_OWN)))


def flatten(content: Values) -> Values:
    """A layer's values by dotted path. A list is one value."""
    return {path: value for path, value in _leaves(content, "") if path != "locks"}


def nest(values: Mapping[str, JsonValue]) -> Values:
    nested: dict[str, Any] = {}
    for path, value in values.items():
        *groups, name = path.split(".")
        group = nested
        for key in groups:
            if not isinstance(group := group.setdefault(key, {}), dict):
                raise Invalid("invalid_settings", f"{path} is no setting. Remove it.")
        group[name] = value
    return nested


def field_paths(languages: Iterable[str]) -> list[str]:
    """Every field that can be set or locked."""
    return list(_paths(CallSettings, "", tuple(languages)))


def _leaves(group: Values, prefix: str) -> Iterator[tuple[str, JsonValue]]:
    for key, value in group.items():
        if isinstance(value, dict):
            yield from _leaves(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _paths(kind: Any, path: str, languages: tuple[str, ...]) -> Iterator[str]:
    if get_origin(kind) is dict:
        members = dict.fromkeys(languages, get_args(kind)[1])
    elif get_origin(kind) is None and issubclass(kind, Wire):
        members = {field.alias or name: field.annotation for name, field in kind.model_fields.items()}
    else:
        yield path.removeprefix(".")
        return
    for name, member in members.items():
        yield from _paths(member, f"{path}.{name}", languages)
