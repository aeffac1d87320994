"""Reads agents from their folders: `profile.yaml`, `phrases/<language>.yaml` and `examples/<language>.yaml`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError
from typing_extensions import TypeAliasType

from sse_contract.cascade import CallSettings
from sse_contract.tools import Tool
from sse_contract.wire import Values, Wire
from vivoxx.errors import VivoxxError

T = TypeVar("T")
Loader = type[yaml.CSafeLoader | yaml.CBaseLoader]
PhraseTree = TypeAliasType("PhraseTree", "dict[str, str | list[str] | PhraseTree]")


class BadProfile(VivoxxError):
    pass


class _Manifest(Wire, extra="forbid"):
    extends: str | None = None
    is_for_staff: bool = False
    settings: Values = {}


@dataclass(frozen=True)
class Profile:
    id: str
    settings: Values
    """Only the fields that this profile sets."""
    phrases: dict[str, dict[str, str]]
    """By language and dotted key. A template has one clause a line."""
    examples: dict[str, dict[str, list[str]]]
    """By language and intent."""
    is_for_staff: bool = False


@cache
def built_in_tools() -> dict[str, Tool]:
    return {tool.id: tool for tool in _read(files("profiles") / "tools.yaml", TypeAdapter(list[Tool]))}


@cache
def load_profiles(extra_dir: Path | None = None) -> dict[str, Profile]:
    """The built-in agents, and one for each folder in `extra_dir`."""
    if extra_dir and not extra_dir.is_dir():
        raise BadProfile(f"{extra_dir} is not a folder. Check VIVOXX_PROFILES_DIR.")
    profiles: dict[str, Profile] = {}
    for root in filter(None, [files("profiles") / "agents", extra_dir]):
        for folder in sorted(root.iterdir(), key=str):
            if (folder / "profile.yaml").is_file():
                profiles[folder.name] = _load(folder, profiles)
    return profiles


def _load(folder: Traversable, earlier: Mapping[str, Profile]) -> Profile:
    manifest = _read(folder / "profile.yaml", TypeAdapter(_Manifest))
    if manifest.extends and manifest.extends not in earlier:
        raise BadProfile(f"{folder} extends {manifest.extends!r}, which is not one of: {', '.join(earlier)}.")
    parent = earlier[manifest.extends] if manifest.extends else Profile("", {}, {}, {})
    try:
        CallSettings.model_validate(manifest.settings, extra="forbid")
    except ValidationError as error:
        raise _bad(folder / "profile.yaml", error) from None
    trees: dict[str, PhraseTree] = _read_languages(folder / "phrases", TypeAdapter(PhraseTree))
    examples = _read_languages(folder / "examples", TypeAdapter(dict[str, list[str]]))
    return Profile(
        id=folder.name,
        settings=parent.settings | manifest.settings,
        phrases=_overlay(parent.phrases, {language: dict(_flatten(tree)) for language, tree in trees.items()}),
        examples=_overlay(parent.examples, examples),
        is_for_staff=manifest.is_for_staff or parent.is_for_staff,
    )


def _overlay(lower: dict[str, dict[str, T]], upper: dict[str, dict[str, T]]) -> dict[str, dict[str, T]]:
    return {language: lower.get(language, {}) | upper.get(language, {}) for language in lower | upper}


def _flatten(tree: PhraseTree, prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, phrase in tree.items():
        if isinstance(phrase, dict):
            yield from _flatten(phrase, f"{prefix}{key}.")
        else:
            yield prefix + key, phrase if isinstance(phrase, str) else "\n".join(phrase)


def _read_languages(folder: Traversable, shape: TypeAdapter[T]) -> dict[str, T]:
    paths = [path for path in folder.iterdir() if path.name.endswith(".yaml")] if folder.is_dir() else []
    # The base loader leaves scalars as text, so `no`, `on` and `10:30` stay the words that their writer meant.
    return {path.name.removesuffix(".yaml"): _read(path, shape, yaml.CBaseLoader) for path in sorted(paths, key=str)}


def _read(path: Traversable, shape: TypeAdapter[T], loader: Loader = yaml.CSafeLoader) -> T:
    try:
        return shape.validate_python(yaml.load(path.read_bytes(), loader) or {})
    except yaml.YAMLError as error:
        raise BadProfile(f"{path} is not YAML: {error}") from None
    except ValidationError as error:
        raise _bad(path, error) from None


def _bad(path: Traversable, error: ValidationError) -> BadProfile:
    first = error.errors()[0]
    return BadProfile(f"{path}: {'.'.join(map(str, first['loc']))}: {first['msg']}.")
