"""Calls, as staff look back on them: search, each call's turns, and figures over time.

`write_up` sees every event before the journal does, masks it, and keeps the row that lists and charts are made from.
"""

from vivoxx.clinic.calls.figures import Figures, Period, Trend, trend_of
from vivoxx.clinic.calls.finding import (
    CallQuery,
    CallRecord,
    CallSummary,
    FoundCalls,
    call_for,
    find_calls,
    read_call,
    summaries_of,
)
from vivoxx.clinic.calls.scribe import write_up
from vivoxx.clinic.calls.turns import ToolUse, Turn, audit_reading, turns_of

__all__ = [
    "CallQuery",
    "CallRecord",
    "CallSummary",
    "Figures",
    "FoundCalls",
    "Period",
    "ToolUse",
    "Trend",
    "Turn",
    "audit_reading",
    "call_for",
    "find_calls",
    "read_call",
    "summaries_of",
    "trend_of",
    "turns_of",
    "write_up",
]
