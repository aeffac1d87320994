"""How days and times are read on the public SGD and Recognizers-Text rows: `python -m benchmarks.text.dates FOLDER`."""

import datetime as dt
from pathlib import Path
from typing import Annotated, Any

import typer

from benchmarks.text.scores import Half, Score, read_rows
from sse_contract.tools import When
from vivoxx.language import load_language

_ANY_NOW = "2016-11-07T00:00:00"


def main(
    folder: Path, half: Half = Half.both, misses: Annotated[bool, typer.Option(help="List them.")] = False
) -> None:
    scores = [_score_dialogues(read_rows(folder / "sgd_appointments.jsonl", half))]
    scores += [
        _score_parser_tests(code, read_rows(folder / f"datetime_{code}.jsonl", half)) for code in ("en", "de", "fr")
    ]
    for score in scores:
        score.show(misses=misses)


def _score_dialogues(rows: list[dict[str, Any]]) -> Score:
    score = Score("SGD, en")
    for row in rows:
        wanted = {name: slot["value"] for name, slot in row["slots"].items() if name in ("date", "time")}
        if wanted:
            now = dt.datetime.fromisoformat(row["today"] + "T08:00")
            when = load_language("en").when(row["user"], now, expected=True) or When()
            heard = {"date": when.date and when.date.isoformat(), "time": when.time and f"{when.time:%H:%M}"}
            score.add({name: value for name, value in heard.items() if value} == wanted, row["user"], heard)
    return score


def _score_parser_tests(code: str, rows: list[dict[str, Any]]) -> Score:
    """Any of the listed readings is right. Where a weekday contradicts its date, no date is right too."""
    score = Score(f"Recognizers-Text, {code}")
    for row in rows:
        if row.get("idiomatic", True):
            now = dt.datetime.fromisoformat(row["reference"] or _ANY_NOW)
            when = load_language(code).when(row["input"], now, expected=True) or When()
            is_right = bool(_readings(when, row) & set(row["expected"])) or (row["weekday_conflict"] and not when.date)
            score.add(is_right, f"{row['input']} (at {now:%a %F}) = {row['expected']}", f"{when.date} {when.time}")
    return score


def _readings(when: When, row: dict[str, Any]) -> set[str]:
    times = [when.time]
    # The parser tests list only the morning reading of a bare hour, which a clinic takes for the afternoon.
    if when.time and when.time.hour > 12 and "Parser" in row["id"] and not _names_its_half(row):
        times.append(when.time.replace(hour=when.time.hour - 12))
    return {str(when.date), *map(str, times), *(f"{when.date} {time}" for time in times)}


def _names_its_half(row: dict[str, Any]) -> bool:
    return any(
        word in row["span"].lower() for word in ("am", "a.m", "morning", "morgen", "früh", "nacht", "matin", "nuit")
    )


if __name__ == "__main__":
    typer.run(main)
