"""Reading labelled rows, and counting how many came out right."""

import json
from dataclasses import dataclass, field
from enum import StrEnum, auto
from pathlib import Path
from typing import Any


class Half(StrEnum):
    """Word lists were written with the even rows in view. The odd rows were kept for measuring."""

    even = auto()
    odd = auto()
    both = auto()


def read_rows(file: Path, half: Half) -> list[dict[str, Any]]:
    rows = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
    return {Half.even: rows[0::2], Half.odd: rows[1::2], Half.both: rows}[half]


@dataclass
class Score:
    name: str
    total: int = 0
    wrong: list[str] = field(default_factory=list)

    def add(self, is_right: bool, text: str, reading: object) -> None:
        self.total += 1
        if not is_right:
            self.wrong.append(f"{text} -> {reading}")

    def show(self, *, misses: bool) -> None:
        right = self.total - len(self.wrong)
        print(f"{self.name}: {right} of {self.total} ({right / max(self.total, 1):.1%})")
        if misses:
            print(*(f"    {miss}\n" for miss in self.wrong), sep="", end="")
