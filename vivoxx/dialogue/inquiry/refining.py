"""What a question makes of the query before it."""

import datetime as dt
from typing import Any

from sse_contract.reports import BY_AMOUNT, SHAPES, Period, ReportQuery, Subject, Threshold
from vivoxx.language import Inquiry, calendar_span, recent_span

DIARY: tuple[Subject, ...] = ("appointments", "arrivals", "waits")
NARROWER: dict[str, tuple[Subject, ...]] = {
    "appointments": ("arrivals", "waits"),
    "arrivals": ("waits",),
    "calls": ("handoffs", "emergencies", "requests", "tools"),
}
ALIKE = {
    "waiting": ("open",),
    "open": ("live",),
    "live": ("open",),
    "completed": ("seen", "answered"),
}
"""What a status is called where a subject has none of that name."""
OF_THE_MOMENT = ("waiting", "live")
SPANS_TO_COMPARE = {"day": ("day", 30), "weekday": ("week", 4), "week": ("week", 12), "month": ("year", 1)}
"""The period for a grouping that a single day cannot fill."""


def refined(previous: ReportQuery | None, asked: Inquiry, today: dt.date) -> ReportQuery | None:
    """None if it asks about two unrelated things.

    A new subject keeps the period and the clinician. A question that names its subject and its period stands alone.
    """
    previous = None if "afresh" in asked.cues else previous
    if (found := _subject(previous, asked, today)) is None:
        return None
    subject, status, is_named = found
    is_whole = (is_named or status) and asked.period and "follow_up" not in asked.cues
    kept = _kept(None if is_whole else previous, subject, is_named=is_named)
    said = {name: None if value == "any" else value for name, value in asked.parts.items()}
    said |= {"status": status} if "status" in said else {}
    kept.pop(said.get("grouping") or "", None)  # "Which doctor?" compares them all.
    fields: dict[str, Any] = kept | said | _threshold(asked, kept.get("threshold"))
    if subject == "arrivals" and _is_about_amounts(asked):
        fields["status"] = fields.get("status") or "late"
    elif subject == "arrivals" and fields.get("status") != "late":  # Only a late arrival has minutes.
        fields |= {"threshold": None, "focus": said.get("focus")}
    period = _period(asked, subject, fields, kept.get("period"), today)
    return ReportQuery.model_validate(fields | {"subject": subject, "period": period})


def is_wholly_read(previous: ReportQuery | None, asked: Inquiry, query: ReportQuery) -> bool:
    """The diary does not know where a check-in was made, and a number alone may count anything."""
    has_threshold = "relation" in asked.parts or (previous and previous.threshold)
    is_bare_number = "bare_number" in asked.cues and not has_threshold
    return asked.is_whole and not is_bare_number and not ("assistant" in asked.cues and query.subject in DIARY)


def _subject(previous: ReportQuery | None, asked: Inquiry, today: dt.date) -> tuple[Subject, str | None, bool] | None:
    """With the status that was asked for, and whether the question names it."""
    named = [one for one in SHAPES if one in asked.subjects and asked.subjects.isdisjoint(NARROWER.get(one, ()))]
    if len(named) > 1:
        return None
    status = asked.parts.get("status", "any")
    is_over = "past" in asked.cues or (asked.period and asked.period.last < today)
    is_a_habit = "grouping" in asked.parts and _is_about_amounts(asked)  # "Who keeps people waiting longest?"
    if status == "waiting" and (is_over or is_a_habit) and all(one in DIARY for one in named):
        return "waits", None, True
    usual = named[0] if named else _unnamed_subject(previous, asked)
    if status == "any" or (usual, status) == ("calls", "answered"):  # Every call is.
        return usual, None, bool(named) or _is_about_patients(asked)
    for subject in (usual, *(NARROWER.get(usual, ()) if usual in DIARY else ()), *(() if named else SHAPES)):
        for name in (status, *(ALIKE.get(status, ()) if subject == usual and named else ())):
            if name in SHAPES[subject].statuses:
                return subject, name, bool(named)
    return usual, status, True


def _unnamed_subject(previous: ReportQuery | None, asked: Inquiry) -> Subject:
    if "assistant" in asked.cues and (previous is None or previous.subject in DIARY):
        return "calls"
    if previous and not _is_about_patients(asked) and (previous.subject in DIARY or "people" not in asked.cues):
        return previous.subject
    return "waits" if _is_about_amounts(asked) else "appointments"


def _is_about_amounts(asked: Inquiry) -> bool:
    return "minutes" in asked.parts or asked.parts.get("focus") in BY_AMOUNT


def _is_about_patients(asked: Inquiry) -> bool:
    """A "how many patients today?" asks for appointments, whatever came before it."""
    is_whole = "people" in asked.cues and (asked.period or asked.parts.get("focus") == "any")
    return bool(is_whole) and asked.cues.isdisjoint({"follow_up", "assistant"}) and "minutes" not in asked.parts


def _kept(previous: ReportQuery | None, subject: Subject, *, is_named: bool) -> dict[str, Any]:
    if previous is None:
        return {}
    if subject == previous.subject and not is_named:
        return dict(previous)
    return {name: value for name, value in previous if name in ("period", *SHAPES[subject].traits) and name != "status"}


def _threshold(asked: Inquiry, earlier: Threshold | None) -> dict[str, Threshold]:
    if "minutes" not in asked.parts:
        return {}
    relation = asked.parts.get("relation", earlier.relation if earlier else "at_least")
    return {"threshold": Threshold.model_validate({"relation": relation, "minutes": asked.parts["minutes"]})}


def _period(asked: Inquiry, subject: Subject, fields: dict[str, Any], kept: Period | None, today: dt.date) -> Period:
    status = fields.get("status")
    looks_ahead = subject == "appointments" and status in (None, "expected") and "past" not in asked.cues
    if said := asked.period_ahead if looks_ahead else asked.period:
        return said
    if "status" in asked.parts and status == "open":  # Last week's may be open still.
        return recent_span(today, "day", 30)
    is_of_the_moment = "status" in asked.parts and status in OF_THE_MOMENT
    period = kept if kept and not is_of_the_moment else calendar_span(today, "day")
    span = SPANS_TO_COMPARE.get(asked.parts.get("grouping", ""))
    return recent_span(today, *span) if span and period.days == 1 else period
