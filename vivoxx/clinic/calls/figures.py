"""A clinic's volume, completion, handoffs and reply times, by day. They name nobody, and outlive the transcripts."""

import datetime as dt
import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pydantic import Field
from sqlalchemy import select

from sse_contract.wire import Wire
from vivoxx.store import Transaction
from vivoxx.store.tables import Call, CallOutcome
from vivoxx.tenancy.actors import Staff, clinic_for
from vivoxx.tenancy.plan import Form, plan_of


class Period(Form):
    days: int = Field(default=30, ge=1, le=366)
    """Up to and including the clinic's today."""


class Figures(Wire):
    calls: int
    outcomes: dict[CallOutcome, int]
    completed_percent: float | None
    """Of the tasks that callers began, those that the agent finished."""
    handoff_reasons: dict[str, int]
    median_reply_ms: float | None
    p95_reply_ms: float | None


class Trend(Wire):
    whole: Figures
    by_day: dict[dt.date, Figures]


class _Counted(NamedTuple):
    started_at: dt.datetime
    outcome: CallOutcome
    handoff_reason: str | None
    tasks: dict[str, bool]
    reply_ms: list[float]


def trend_of(tx: Transaction, staff: Staff, clinic_id: str, period: Period) -> Trend:
    """Counts the calls that have ended, each on the day on which it began."""
    clinic = clinic_for(tx, staff, clinic_id)
    plan = plan_of(clinic)
    today = plan.local(tx.now).date()
    days: dict[dt.date, list[_Counted]] = {today - dt.timedelta(ago): [] for ago in reversed(range(period.days))}
    counted = select(Call.started_at, Call.outcome, Call.handoff_reason, Call.tasks, Call.reply_ms).where(
        Call.started_at.between(plan.instant(min(days)), plan.instant(today, dt.time.max)), Call.ended_at.is_not(None)
    )
    for row in tx.execute(counted.filter_by(clinic_id=clinic.id, is_listed=True)):
        days[plan.local(row.started_at).date()].append(_Counted(*row))
    whole = [call for calls in days.values() for call in calls]
    return Trend(whole=_figures(whole), by_day={day: _figures(calls) for day, calls in days.items()})


def _figures(calls: Sequence[_Counted]) -> Figures:
    finished = [is_finished for call in calls for is_finished in call.tasks.values()]
    replies_ms = sorted(ms for call in calls for ms in call.reply_ms)
    return Figures(
        calls=len(calls),
        outcomes=Counter(call.outcome for call in calls),
        completed_percent=round(100 * sum(finished) / len(finished), 1) if finished else None,
        handoff_reasons=dict(Counter(call.handoff_reason for call in calls if call.handoff_reason).most_common()),
        median_reply_ms=_percentile(replies_ms, 50),
        p95_reply_ms=_percentile(replies_ms, 95),
    )


def _percentile(ascending: Sequence[float], percent: int) -> float | None:
    """By nearest rank."""
    return ascending[math.ceil(len(ascending) * percent / 100) - 1] if ascending else None
