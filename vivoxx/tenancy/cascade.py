"""A call's settings: installation, profile, organisation, clinic. The later layer wins, field by field."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from pydantic import JsonValue, ValidationError

from sse_contract.cascade import CallSettings, Layer, LlmSettings
from sse_contract.wire import Values, Wire
from vivoxx.config.environment import Environment
from vivoxx.tenancy.problems import Invalid, describe_faults

PROVIDERS = {
    "stt": ("dudoxx-stt", "deepgram-onprem"),
    "llm": ("dudoxx", "DUDOXX", "LITELLM", "litellm", "DUDOXX_LITELLM", "DUDOXX_LLM"),
    "tts": ("dudoxx-tts",),
}


class Cascade(Wire):
    settings: CallSettings
    layers: dict[str, Layer]
    """Where each setting came from, by its dotted path."""


def installation_layer(environment: Environment) -> Values:
    return CallSettings(llm=LlmSettings(model=environment.gateway_model)).model_dump(mode="json")


def checked_layer(layer: Values, environment: Environment) -> Values:
    """The fields that `layer` sets, in camelCase, if all are known and name services that this installation has."""
    try:
        settings = CallSettings.model_validate(layer, extra="forbid")
    except ValidationError as error:
        raise Invalid("invalid_settings", describe_faults(error.errors())) from None
    for part, provider in (("stt", settings.stt), ("llm", settings.llm), ("tts", settings.tts)):
        if provider.provider not in PROVIDERS[part]:
            raise Invalid("unknown_provider", f"{part}.provider must be one of {', '.join(PROVIDERS[part])}.")
    if settings.stt.provider == "deepgram-onprem" and not environment.deepgram_url:
        raise Invalid("unknown_provider", "This installation has no deepgram-onprem. Set VIVOXX_DEEPGRAM_URL.")
    return settings.model_dump(mode="json", exclude_unset=True)


def resolve(layers: Mapping[Layer, Values]) -> Cascade:
    """`layers` runs from the weakest to the strongest."""
    merged: Values = {}
    sources: dict[str, Layer] = {}
    for name, layer in layers.items():
        merged = _overlay(merged, layer)
        sources |= dict.fromkeys(_dotted_paths(layer), name)
    return Cascade(settings=CallSettings.model_validate(merged), layers=sources)


@lru_cache(maxsize=256)
def parse_cascade(cascade_json: str) -> Cascade:
    return Cascade.model_validate_json(cascade_json)


def _overlay(under: JsonValue, over: Values) -> Values:
    merged = dict(under) if isinstance(under, dict) else {}
    for key, value in over.items():
        merged[key] = _overlay(merged.get(key), value) if isinstance(value, dict) else value
    return merged


def _dotted_paths(layer: Values, prefix: str = "") -> Iterator[str]:
    for key, value in layer.items():
        if isinstance(value, dict):
            yield from _dotted_paths(value, f"{prefix}{key}.")
        else:
            yield prefix + key
