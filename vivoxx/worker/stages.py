"""Where a reply's time went, from the end of the caller's speech to the first frame on the track."""

import itertools
import time
from dataclasses import dataclass, field
from typing import Literal

Stage = Literal["recognition", "pause", "deciding", "synthesis", "sending"]


@dataclass
class Stopwatch:
    began_s: float = field(default_factory=time.monotonic)
    ends_s: dict[Stage, float] = field(default_factory=dict)

    def end(self, stage: Stage, at_s: float | None = None) -> None:
        """Only a stage's first end counts."""
        self.ends_s.setdefault(stage, time.monotonic() if at_s is None else at_s)

    def stages_ms(self) -> dict[str, float]:
        times = [self.began_s, *self.ends_s.values()]
        stages: dict[str, float] = dict(zip(self.ends_s, (b - a for a, b in itertools.pairwise(times)), strict=True))
        return {stage: round(s * 1000, 1) for stage, s in (stages | {"total": times[-1] - times[0]}).items()}
