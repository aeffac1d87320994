"""Charts that the server draws, by the macros in `charts.html`. Places are percentages, so a chart fits any width."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple

GRID_STEPS = 4
MOST_LABELS = 6
BAR_SHARE = 0.7
WIDEST_BAR_PERCENT = 12


@dataclass(frozen=True)
class Series:
    name: str
    values: Sequence[float | None]
    """One for each of the chart's labels. None leaves a gap."""
    tone: str = ""
    """A colour of `charts.css`. Without one, the next in turn."""


class Point(NamedTuple):
    label: str
    value: float
    x: float
    y: float
    height: float
    """Of its bar."""


@dataclass(frozen=True)
class Chart:
    title: str
    labels: Sequence[str]
    series: Sequence[Series]
    kind: Literal["bars", "lines"] = "bars"
    """Several series of bars are stacked."""
    unit: str = ""

    @cached_property
    def top(self) -> int:
        """A round number, whose grid lines fall on whole ones."""
        columns = zip(*([value or 0 for value in one.values] for one in self.series), strict=True)
        highest = max((sum(column) if self.kind == "bars" else max(column) for column in columns), default=0)
        step = max(highest / GRID_STEPS, 1)
        magnitude: int = 10 ** math.floor(math.log10(step))
        steps = (factor * magnitude for factor in (1, 1.5, 2, 2.5, 3, 4, 5, 7.5, 10))
        return GRID_STEPS * next(int(one) for one in steps if one >= step and one == int(one))

    @property
    def grid(self) -> dict[int, float]:
        return {self.top * step // GRID_STEPS: 100 - 100 * step / GRID_STEPS for step in range(GRID_STEPS + 1)}

    @property
    def ticks(self) -> list[tuple[str, float]]:
        every = max(math.ceil(len(self.labels) / MOST_LABELS), 1)
        return [(label, self._x(n)) for n, label in enumerate(self.labels) if n % every == every // 2]

    @property
    def bar_width(self) -> float:
        return min(100 * BAR_SHARE / len(self.labels), WIDEST_BAR_PERCENT)

    def points(self, position: int) -> Iterator[Point]:
        """Of the series at this position."""
        below = self.series[:position] if self.kind == "bars" else ()
        for n, (label, value) in enumerate(zip(self.labels, self.series[position].values, strict=True)):
            if value is not None:
                level = value + sum(other.values[n] or 0 for other in below)
                yield Point(label, value, self._x(n), 100 - 100 * level / self.top, 100 * value / self.top)

    def segments(self, position: int) -> Iterator[tuple[Point, Point]]:
        return pairwise(self.points(position))

    def _x(self, n: int) -> float:
        return 100 * (n + 0.5) / len(self.labels)


class Span(NamedTuple):
    stage: str
    ms: float
    x: float
    width: float


def waterfall(stages_ms: Mapping[str, float], longest_ms: float) -> list[Span]:
    """Each stage begins where the one before ends. `longest_ms` fills the width, so a call's turns compare."""
    stages = {stage: max(ms, 0) for stage, ms in stages_ms.items() if stage != "total"}
    scale = 100 / max(longest_ms, sum(stages.values()), 1)
    starts = accumulate(stages.values(), initial=0.0)
    return [Span(stage, ms, at * scale, ms * scale) for (stage, ms), at in zip(stages.items(), starts, strict=False)]
