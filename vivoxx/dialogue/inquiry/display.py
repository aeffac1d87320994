"""A report as the board shows it: chips, figures, a chart and a table."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from pydantic_core import to_json

from sse_contract.reports import (
    BY_AMOUNT,
    REPORT_TOOL,
    SHAPES,
    TIME_GROUPINGS,
    Bar,
    Chip,
    Choice,
    Figure,
    Item,
    Report,
    ReportQuery,
    ReportView,
    TableRow,
    Threshold,
)
from vivoxx.dialogue.inquiry.telling import Teller, named_periods
from vivoxx.dialogue.scene import Scene
from vivoxx.dialogue.wording import capitalised

THRESHOLDS = [Threshold(minutes=minutes) for minutes in (1, 5, 10, 15, 30, 60)]


def view_of(scene: Scene, report: Report) -> ReportView:
    teller, query = Teller(scene), report.query
    groups = report.groups
    if report.grouping in TIME_GROUPINGS:
        groups = tuple(sorted(groups, key=lambda group: group.key))
    measure = teller.word(f"heading.average_{query.unit}" if query.ranks_by_amount else "figure.count")
    chart_title = teller.word("chart", measure=measure, by=teller.word(f"by.{report.grouping}"))
    left_out = teller.word("left_out", number=report.groups_left_out) if report.groups_left_out else ""
    headings = [*([f"amount.{query.subject}"] if query.unit else []), "at", *SHAPES[query.subject].traits]
    is_cut = report.count > len(report.items)
    return ReportView(
        title=teller.title(query),
        query=query.model_dump_json(by_alias=False),
        chips=tuple(_chips(teller, query)),
        figures=tuple(
            Figure(label=teller.word(f"figure.{name}"), value=value) for name, value in teller.figures(report).items()
        ),
        chart_title=f"{chart_title} {left_out}".strip(),
        bars=tuple(Bar(label=capitalised(teller.trait(report.grouping, one.key)), value=one.value) for one in groups),
        patient_heading=teller.word("heading.patient") if any(item.patient_id for item in report.items) else None,
        headings=tuple(teller.word(f"heading.{name}") for name in headings),
        rows=tuple(_row(teller, query, item) for item in report.items),
        table_note=teller.word("rows_shown", shown=len(report.items), count=report.count) if is_cut else "",
    )


def _row(teller: Teller, query: ReportQuery, item: Item) -> TableRow:
    traits = [capitalised(teller.trait(name, item.traits[name])) for name in SHAPES[query.subject].traits]
    amount = [teller.amount(query.unit, item.amount or 0)] if query.unit else []
    return TableRow(patient_id=item.patient_id, cells=(*amount, teller.moment(item.at, query.period), *traits))


def _chips(teller: Teller, query: ReportQuery) -> Iterator[Chip]:
    """Only the parts that the subject has."""

    def chip(name: str, values: Iterable[Any], label: Callable[[Any], str]) -> Chip:
        current = getattr(query, name)
        offered = list(dict.fromkeys([*values, current]))
        choices = [
            Choice(
                label=capitalised(teller.word(f"any.{name}") if value is None else label(value)),
                change=to_json({name: value}).decode(),
            )
            for value in offered
        ]
        heading = teller.word(f"heading.{name}")
        return Chip(
            name=name, label=heading, choices=tuple(choices), chosen=offered.index(current), is_set=bool(current)
        )

    shape, options = SHAPES[query.subject], teller.scene.tool(REPORT_TOOL.id).options
    yield chip("subject", SHAPES, lambda subject: teller.word(f"what.{subject}.all"))
    yield chip("period", named_periods(teller.scene.now.date()).values(), teller.period)
    if "clinician" in shape.traits:
        yield chip("clinician", [None, *(one.id for one in options["clinician"])], partial(teller.trait, "clinician"))
        yield chip(
            "visit_type", [None, *(one.id for one in options["visit_type"])], partial(teller.trait, "visit_type")
        )
    yield chip("status", [None, *shape.statuses], partial(teller.trait, "status"))
    if query.unit:
        yield chip("threshold", [None, *THRESHOLDS], teller.threshold)
    yield chip("grouping", [None, *shape.traits, *TIME_GROUPINGS], lambda name: teller.word(f"by.{name}"))
    focuses = [None, *(BY_AMOUNT if query.unit else ()), "earliest", "latest"]
    yield chip("focus", focuses, lambda focus: teller.word(f"focus.{focus}"))
