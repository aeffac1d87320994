"""The desk copilot's one tool: a typed query, its figures, and how the board shows them."""

import datetime as dt
from typing import Literal, NamedTuple, Self, get_args

from pydantic import AwareDatetime, Field

from sse_contract.tools import Parameter, Parameters, Tool
from sse_contract.wire import Wire

LONGEST_PERIOD_DAYS = 400

Subject = Literal["appointments", "arrivals", "waits", "calls", "handoffs", "emergencies", "requests", "tools"]
TimeGrouping = Literal["hour", "weekday", "day", "week", "month"]
Grouping = Literal["clinician", "visit_type", "status", "reason", "tool", "language", TimeGrouping]
Focus = Literal["most", "fewest", "longest", "shortest", "average", "earliest", "latest"]
Relation = Literal["over", "at_least", "under", "at_most"]
Unit = Literal["minutes", "seconds"]

TIME_GROUPINGS: tuple[TimeGrouping, ...] = get_args(TimeGrouping)
BY_AMOUNT: tuple[Focus, ...] = ("longest", "shortest", "average")


class Shape(NamedTuple):
    """What is known of each of a subject's items."""

    statuses: tuple[str, ...]
    traits: tuple[Grouping, ...]
    """Beside its time."""
    unit: Unit | None = None
    """Of its amount: how late it was, or how long it took."""


VISIT: tuple[Grouping, ...] = ("clinician", "visit_type", "status")
SHAPES: dict[Subject, Shape] = {
    "appointments": Shape(("expected", "absent", "arrived", "seen", "cancelled"), VISIT),
    "arrivals": Shape(("late", "on_time"), VISIT, "minutes"),
    "waits": Shape(("waiting", "seen"), VISIT, "minutes"),
    "tools": Shape(("failed", "refused", "completed"), ("tool", "status", "reason")),
    "calls": Shape(
        ("live", "completed", "informed", "unfinished", "silent", "failed", "handed_off", "emergency"),
        ("status", "language"),
        "seconds",
    ),
    "requests": Shape(("open", "answered"), ("reason", "status")),
    "handoffs": Shape(("open", "answered"), ("reason", "status", "language")),
    "emergencies": Shape(("open", "answered"), ("status", "language")),
}


class Period(Wire):
    """In the clinic's time."""

    first: dt.date = Field(ge=dt.date(1970, 1, 1))
    last: dt.date = Field(le=dt.date(2200, 1, 1))
    since: dt.time | None = None
    until: dt.time | None = None
    """This and `since` take a part of one day."""

    @property
    def days(self) -> int:
        return (self.last - self.first).days + 1


class Threshold(Wire):
    relation: Relation = "over"
    minutes: int = Field(ge=0, le=100_000)


class ReportQuery(Wire):
    subject: Subject
    period: Period
    clinician: str | None = None
    visit_type: str | None = None
    status: str | None = None
    threshold: Threshold | None = None
    grouping: Grouping | None = None
    focus: Focus | None = None
    """What is asked for beside the count. It orders the rows and ranks the groups."""

    @property
    def unit(self) -> Unit | None:
        """Of the amounts that mean something. Only a late arrival is some minutes late."""
        return None if self.subject == "arrivals" and self.status != "late" else SHAPES[self.subject].unit

    @property
    def ranks_by_amount(self) -> bool:
        return self.focus in BY_AMOUNT

    def without_amounts(self) -> Self:
        return self.model_copy(update={"threshold": None, "focus": None if self.ranks_by_amount else self.focus})

    @property
    def fault(self) -> str | None:
        """The part that cannot go with the rest."""
        shape, period = SHAPES[self.subject], self.period
        faults = {
            "period": not 0 < period.days <= LONGEST_PERIOD_DAYS,
            "hours": bool(period.since or period.until) and period.days > 1,
            "clinician": self.clinician and "clinician" not in shape.traits,
            "visit_type": self.visit_type and "visit_type" not in shape.traits,
            "status": self.status not in (None, *shape.statuses),
            "grouping": self.grouping not in (None, *shape.traits, *TIME_GROUPINGS),
            "amount": (self.threshold or self.ranks_by_amount) and not self.unit,
        }
        return next((part for part, is_faulty in faults.items() if is_faulty), None)


REPORT_TOOL = Tool(
    id="desk_report",
    intent="report",
    description="Count and list a clinic's appointments, arrivals, waits, calls and tools.",
    parameters=Parameters(
        properties={
            name: Parameter(type="object" if name in ("period", "threshold") else "string")
            for name in ReportQuery.model_fields
        },
        required=("subject", "period"),
    ),
)


class Group(Wire):
    key: str
    """An id, a code, an hour, a weekday's number, or the first day of a span."""
    value: int
    """The count, or the average amount where the query ranks by that."""


class Item(Wire):
    at: AwareDatetime
    patient_id: str | None = None
    """Never a name: the agent cannot say what it is not told."""
    traits: dict[Grouping, str | None]
    amount: int | None = None


class Report(Wire):
    query: ReportQuery
    count: int
    out_of: int | None = None
    """The count without the query's status and threshold, where a share of that means something."""
    average: int | None = None
    grouping: Grouping
    """The query's, or else one that suits its period."""
    groups: tuple[Group, ...]
    """The highest ranked first."""
    groups_left_out: int = 0
    items: tuple[Item, ...]
    """The first few, in the focus's order."""


class Choice(Wire):
    label: str
    change: str
    """What a tap on it sends: some of a query's fields, as JSON."""


class Chip(Wire):
    """One part of the query, and what it can be changed to."""

    name: str
    label: str
    choices: tuple[Choice, ...]
    chosen: int
    is_set: bool


class Figure(Wire):
    label: str
    value: str


class Bar(Wire):
    label: str
    value: int


class TableRow(Wire):
    patient_id: str | None
    cells: tuple[str, ...]


class ReportView(Wire):
    """A report in the staff's language. The page asks for its patients' names under its own log-in."""

    title: str
    query: str
    """As a `change`, by which a new session can go on from here."""
    chips: tuple[Chip, ...]
    figures: tuple[Figure, ...]
    chart_title: str
    bars: tuple[Bar, ...]
    patient_heading: str | None
    headings: tuple[str, ...]
    rows: tuple[TableRow, ...]
    table_note: str
