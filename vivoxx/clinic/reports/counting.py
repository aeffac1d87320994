"""Answers a query in two passes over its period: one for the groups and their sums, and one for the first rows."""

import datetime as dt
import math
import operator
from collections import Counter
from collections.abc import Callable
from typing import Any

from sqlalchemy import SQLColumnExpression, func, literal, null

from sse_contract.reports import SHAPES, TIME_GROUPINGS, Group, Grouping, Item, Period, Report, ReportQuery
from vivoxx.clinic.reports.epoch import Epoch
from vivoxx.clinic.reports.sources import Condition, Source, source_of
from vivoxx.store import Transaction
from vivoxx.store.tables import Clinic
from vivoxx.tenancy.plan import ClinicPlan, plan_of

MAX_ITEMS = 20
MAX_GROUPS = 40
"""With `MAX_ITEMS`, this keeps a screen within one packet of the data channel."""
DAY = dt.timedelta(days=1)
RELATIONS = {"over": operator.gt, "at_least": operator.ge, "under": operator.lt, "at_most": operator.le}
KEYS: dict[Grouping, Callable[[dt.datetime], str]] = {
    "hour": lambda at: f"{at.hour:02}",
    "weekday": lambda at: str(at.weekday()),
    "day": lambda at: at.date().isoformat(),
    "week": lambda at: (at.date() - at.weekday() * DAY).isoformat(),
    "month": lambda at: at.date().replace(day=1).isoformat(),
}


def report_on(tx: Transaction, clinic: Clinic, query: ReportQuery) -> Report:
    plan, source = plan_of(clinic), source_of(clinic.id, query, tx.now)
    scope, narrowing = _scope(plan, source, query), _narrowing(source, query)
    grouping = query.grouping or _grouping_for(query.period)
    counts, sums = _tally(tx, plan, source, query, grouping, [*scope, *narrowing])
    count = counts.total()
    values = {key: _mean(sums[key], counts[key]) for key in counts} if query.ranks_by_amount else dict(counts)
    if grouping == "clinician" and not (query.ranks_by_amount or query.clinician):  # None at all may be the fewest.
        values = {one.id: 0 for one in plan.clinicians} | values
    sign = 1 if query.focus in ("fewest", "shortest") else -1
    ranked = sorted(values.items(), key=lambda pair: (sign * pair[1], pair[0]))
    has_share = narrowing and query.status not in ("open", "waiting", "live")
    return Report(
        query=query,
        count=count,
        out_of=tx.scalar(source.select(func.count()).where(*scope)) if has_share else None,
        average=_mean(sums.total(), count) if query.unit and count else None,
        grouping=grouping,
        groups=tuple(Group(key=key, value=value) for key, value in ranked[:MAX_GROUPS]),
        groups_left_out=max(len(ranked) - MAX_GROUPS, 0),
        items=_first_items(tx, plan, source, query, [*scope, *narrowing]),
    )


def _scope(plan: ClinicPlan, source: Source, query: ReportQuery) -> list[Condition]:
    period = query.period
    since = plan.instant(period.first, period.since or dt.time.min)
    until = plan.instant(period.last, period.until) if period.until else plan.instant(period.last + DAY)
    chosen: dict[Grouping, str | None] = {"clinician": query.clinician, "visit_type": query.visit_type}
    filters = [source.traits[name] == value for name, value in chosen.items() if value]
    return [source.belongs, source.at >= since, source.at < until, *filters]


def _narrowing(source: Source, query: ReportQuery) -> list[Condition]:
    conditions = [source.statuses[query.status]] if query.status else []
    if query.threshold and source.amount is not None:
        limit = query.threshold.minutes * (60 if query.unit == "seconds" else 1)
        conditions.append(RELATIONS[query.threshold.relation](source.amount, limit))
    return conditions


def _grouping_for(period: Period) -> Grouping:
    return "hour" if period.days == 1 else "day" if period.days <= 31 else "week" if period.days <= 100 else "month"


def _tally(
    tx: Transaction, plan: ClinicPlan, source: Source, query: ReportQuery, grouping: Grouping, where: list[Condition]
) -> tuple[Counter[str], Counter[str]]:
    """The count and the summed amount of each group. The database knows no time zone, so it groups by a short step."""
    step_s = _step_s(plan, query.period.first.year)
    key = (Epoch(source.at) // step_s if grouping in TIME_GROUPINGS else source.trait(grouping)).label("key")
    total = func.sum(source.amount) if query.unit else literal(0)
    counts, sums = Counter[str](), Counter[str]()
    for value, count, amount in tx.execute(source.select(key, func.count(), total).where(*where).group_by(key)):
        name = KEYS[grouping](dt.datetime.fromtimestamp(value * step_s, plan.time_zone)) if grouping in KEYS else value
        counts[name or ""] += count
        sums[name or ""] += int(amount)
    return counts, sums


def _step_s(plan: ClinicPlan, year: int) -> int:
    """The longest that never straddles an hour of the clinic's clock, in winter or in summer."""
    offsets = (dt.datetime(year, month, 1, tzinfo=plan.time_zone).utcoffset() for month in (1, 7))
    return math.gcd(3600, *(int(offset.total_seconds()) for offset in offsets if offset))


def _first_items(
    tx: Transaction, plan: ClinicPlan, source: Source, query: ReportQuery, where: list[Condition]
) -> tuple[Item, ...]:
    at = source.at if source.shown_at is None else source.shown_at
    amount = source.amount if query.unit else None
    order: list[SQLColumnExpression[Any]] = [at.desc() if query.focus == "latest" else at]
    if amount is not None and query.focus not in ("earliest", "latest"):
        order.insert(0, amount if query.focus == "shortest" else amount.desc())
    names = SHAPES[query.subject].traits
    optional = (null() if column is None else column for column in (source.patient_id, amount))
    first = source.select(at, *optional, *map(source.trait, names)).where(*where).order_by(*order).limit(MAX_ITEMS)
    return tuple(
        Item(at=plan.local(when), patient_id=patient_id, amount=size, traits=dict(zip(names, traits, strict=True)))
        for when, patient_id, size, *traits in tx.execute(first)
    )


def _mean(total: int, count: int) -> int:
    return round(total / count)
