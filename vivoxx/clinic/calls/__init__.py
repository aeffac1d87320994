"""Calls, as staff look back on them: search, each call's turns, and figures over time.

`write_up` sees every event before the journal does, masks it, and keeps the row that lists and charts are made from.
"""

from vivoxx.clinic.calls.scribe import write_up
from vivoxx.clinic.calls.turns import audit_reading

__all__ = ["audit_reading", "write_up"]
