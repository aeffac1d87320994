"""How model-written replies and wishes are read: `python -m benchmarks.text.replies`."""

import datetime as dt
import re
from pathlib import Path
from typing import Annotated

import typer
import yaml

from benchmarks.text.scores import Score
from sse_contract.tools import When
from vivoxx.language import Language, load_language

_PHRASES = Path(__file__).parent / "phrases" / "replies.yaml"
_NOW = dt.datetime(2027, 1, 6, 9, 15, tzinfo=dt.UTC)


def main(misses: Annotated[bool, typer.Option(help="List them.")] = False) -> None:
    for batch, by_language in yaml.load(_PHRASES.read_bytes(), yaml.CBaseLoader).items():
        for code, by_kind in by_language.items():
            for kind, rows in by_kind.items():
                score = Score(f"Batch {batch}, {code}, {kind}")
                for row in re.split(r" \| |\n", rows.strip()):
                    _add(score, load_language(code), kind, row)
                score.show(misses=misses)


def _add(score: Score, language: Language, kind: str, row: str) -> None:
    if kind == "when":
        text, readings = row.split(" = ")
        heard = _notation(language.when(text, _NOW, expected=True))
        score.add(heard in readings.split(" / "), row, heard)
    else:
        verdict = language.answer(row).verdict
        score.add(verdict != "yes" if kind == "not_yes" else verdict == kind, row, verdict)


def _notation(when: When | None) -> str:
    if when is None:
        return "none"
    days = "..".join(str(day).removeprefix(f"{_NOW.year}-") for day in (when.date, when.last_date) if day)
    clocks = {"": when.time, ">": when.not_before, "<": when.not_after}
    return " ".join([days, *(f"{sign}{time:%H:%M}" for sign, time in clocks.items() if time)]).strip()


if __name__ == "__main__":
    typer.run(main)
