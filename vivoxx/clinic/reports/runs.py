"""Counts how each tool ended."""

from sse_contract.tools import Done, Outcome, Refused
from vivoxx.store import Transaction
from vivoxx.store.tables import SessionRecord, ToolRun

FAULTS = ("failed", "unknown", "requested")
"""The codes by which a webhook or a diary says that it did not work."""
NOT_COUNTED = ("confirm", "withdraw", "forget_patient", "call_staff", "raise_emergency")
"""A write is counted under its own tool, when its proposal is settled."""


def note_run(tx: Transaction, session: SessionRecord, tool_id: str, outcome: Outcome) -> None:
    if tool_id in NOT_COUNTED or session.staff_id or session.venue == "desk" or not isinstance(outcome, Done | Refused):
        return
    run = ToolRun(clinic_id=session.clinic_id, at=tx.now, tool_id=tool_id, result="completed")
    if isinstance(outcome, Refused):
        run.result, run.code = "failed" if outcome.code in FAULTS else "refused", outcome.code
    tx.add(run)
