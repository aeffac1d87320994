"""A report in words. What is said and what is shown take their figures from the same place."""

import datetime as dt
from dataclasses import dataclass

from sse_contract.reports import REPORT_TOOL, Grouping, Period, Report, ReportQuery, Threshold, Unit
from sse_contract.wire import Values
from vivoxx.dialogue.readings import Line
from vivoxx.dialogue.scene import Scene
from vivoxx.dialogue.wording import fill
from vivoxx.language import calendar_span, recent_span

GROUPS_SAID = 3


def named_periods(today: dt.date) -> dict[str, Period]:
    day = calendar_span(today, "day")
    return {
        "today": day,
        "this_morning": day.model_copy(update={"until": dt.time(12)}),
        "this_afternoon": day.model_copy(update={"since": dt.time(12), "until": dt.time(18)}),
        "yesterday": calendar_span(today, "day", -1),
        "tomorrow": calendar_span(today, "day", 1),
        "this_week": calendar_span(today, "week"),
        "last_week": calendar_span(today, "week", -1),
        "next_week": calendar_span(today, "week", 1),
        "this_month": calendar_span(today, "month"),
        "last_month": calendar_span(today, "month", -1),
        "past_30_days": recent_span(today, "day", 30),
        "past_year": recent_span(today, "year", 1),
    }


@dataclass(frozen=True)
class Teller:
    scene: Scene

    def word(self, key: str, **values: str | int) -> str:
        return fill(self.scene, self.scene.template(key) or "", {**values})

    def lines(self, report: Report) -> list[Line]:
        query, figures = report.query, self.figures(report)
        values: Values = {"title": self.title(query), **figures}
        lines = [Line("answer.share" if "out_of" in figures else "answer.count", values)]
        lines += [
            Line(f"answer.{name}", values) for name in ("longest", "shortest", "average", "at") if name in figures
        ]
        if query.grouping and report.count:
            groups = [
                self.word("answer.group", name=self.trait(query.grouping, one.key), value=self.value(query, one.value))
                for one in report.groups[:GROUPS_SAID]
            ]
            key = "answer.averages" if query.ranks_by_amount else "answer.groups"
            lines.append(Line(key, {"by": self.word(f"by.{query.grouping}"), "groups": "; ".join(groups)}))
            lines += [Line("answer.more")] if len(report.groups) > GROUPS_SAID else []
        return lines

    def figures(self, report: Report) -> dict[str, str]:
        query, first = report.query, next(iter(report.items), None)
        figures = {"count": str(report.count)} | ({"out_of": str(report.out_of)} if report.out_of else {})
        if first and query.focus in ("earliest", "latest"):
            figures["at"] = self.moment(first.at, query.period)
        elif query.unit and first and first.amount is not None:
            figures["shortest" if query.focus == "shortest" else "longest"] = self.amount(query.unit, first.amount)
        if query.unit and report.average is not None and report.count > 1:
            figures["average"] = self.amount(query.unit, report.average)
        return figures

    def title(self, query: ReportQuery) -> str:
        what = self.word(f"what.{query.subject}.{query.status or 'all'}")
        parts = (
            f"{what} {self.period(query.period)}",
            query.clinician and self.word("scope.clinician", name=self.trait("clinician", query.clinician)),
            query.visit_type and self.word("scope.visit_type", name=self.trait("visit_type", query.visit_type)),
            self.threshold(query.threshold) if query.threshold else None,
        )
        return ", ".join(filter(None, parts))

    def period(self, period: Period) -> str:
        today, language = self.scene.now.date(), self.scene.language
        if name := next((name for name, known in named_periods(today).items() if known == period), None):
            return self.word(f"period.{name}")
        if period.since or period.until:
            hours = {name: language.say_time(time) for name, time in period if isinstance(time, dt.time)}
            return self.word(f"period.{'_'.join(hours)}", day=self.period(calendar_span(period.first, "day")), **hours)
        style = "day" if period.first.year == period.last.year == today.year else "day_and_year"
        if period.days == 1:
            return self.word("period.day", day=self.date(period.first, f"week{style}"))
        if period.last == today and period.days <= 31:
            return self.word("period.past_days", days=period.days)
        first, last = (self.date(day, style) for day in (period.first, period.last))
        return self.word("period.span", first=first, last=last)

    def date(self, day: dt.date, style: str) -> str:
        return self.scene.language.write_date(day, self.word(f"date.{style}"))

    def threshold(self, threshold: Threshold) -> str:
        return self.word(f"threshold.{threshold.relation}", amount=self.amount("minutes", threshold.minutes))

    def amount(self, unit: Unit, number: int) -> str:
        return self.word(f"unit.{unit}.{'one' if number == 1 else 'other'}", number=number)

    def value(self, query: ReportQuery, number: int) -> str:
        return self.amount(query.unit, number) if query.unit and query.ranks_by_amount else str(number)

    def moment(self, at: dt.datetime, period: Period) -> str:
        local, language = at.astimezone(self.scene.now.tzinfo), self.scene.language
        time = language.say_time(local.time())
        return time if period.days == 1 else f"{self.date(local.date(), 'day')}, {time}"

    def trait(self, name: Grouping, key: str | None) -> str:
        """A code that the profile has no words for, such as a tenant's tool, is given as it is."""
        language = self.scene.language
        if not key:
            return self.word("none")
        if name in ("day", "week", "month"):
            return self.date(dt.date.fromisoformat(key), name)
        if name in ("hour", "weekday"):
            return language.say_time(dt.time(int(key))) if name == "hour" else language.say_weekdays([int(key)])
        options = self.scene.tool(REPORT_TOOL.id).options.get(name, ())
        known = next((option.label for option in options if option.id == key), None)
        return known or self.word(f"{name}.{key}") or key.replace("_", " ")
