"""What a save or a tenant's file changes."""

from pydantic import JsonValue

from sse_contract.wire import Wire

MAX_CONFIG_BYTES = 8 * 2**20


class Change(Wire):
    path: str
    """Dotted. An item of a list goes by its id."""
    before: JsonValue = None
    after: JsonValue = None


class ConfigReport(Wire):
    organisation: str
    changes: tuple[Change, ...]
    kept: tuple[str, ...]
    """The paths of what the file leaves out, and that stays as it is."""
    is_applied: bool
