"""What every message has in common."""

from pydantic import BaseModel, ConfigDict, JsonValue
from pydantic.alias_generators import to_camel

VERSION = 1
"""Readers ignore unknown fields, so this rises only when a field goes or changes its meaning."""

Values = dict[str, JsonValue]
"""Named values whose shape a tool's schema gives. Dates and times are ISO strings in the clinic's time zone."""


class Wire(BaseModel):
    """A frozen value that travels as camelCase JSON."""

    model_config = ConfigDict(
        frozen=True,
        alias_generator=to_camel,
        validate_by_name=True,
        serialize_by_alias=True,
        use_attribute_docstrings=True,
        json_schema_serialization_defaults_required=True,
    )


class Problem(Wire):
    """The body of every HTTP error."""

    code: str
    message: str
    """Names the cause and the cure, for whoever runs the installation."""
