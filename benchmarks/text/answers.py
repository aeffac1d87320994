"""How yes and no are read on the public SGD and CLINC rows: `python -m benchmarks.text.answers FOLDER`."""

from pathlib import Path
from typing import Annotated

import typer

from benchmarks.text.scores import Half, Score, read_rows
from vivoxx.language import load_language


def main(
    folder: Path, half: Half = Half.both, misses: Annotated[bool, typer.Option(help="List them.")] = False
) -> None:
    english = load_language("en")
    never_yes, plain_yes, plain_no = Score("Not consent, and not read as yes"), Score("Plain yes"), Score("Plain no")
    with_question, corrections = Score("Yes with a question"), Score("Corrections read as no")
    for row in read_rows(folder / "clinc_short_answers.jsonl", half):
        verdict = english.answer(row["text"]).verdict
        if row["label"] == "yes":
            plain_yes.add(verdict == "yes", row["text"], verdict)
        else:
            never_yes.add(verdict != "yes", row["text"], verdict)
        if row["label"] == "no":
            plain_no.add(verdict == "no", row["text"], verdict)
    for row in read_rows(folder / "sgd_appointments.jsonl", half):
        text, acts = row["user"], set(row["acts"])
        verdict, question, _ = english.answer(text)
        if acts & {"NEGATE", "NEGATE_INTENT", "REQUEST_ALTS", "INFORM"}:
            never_yes.add(verdict != "yes", text, verdict)
        if acts in ({"AFFIRM"}, {"AFFIRM_INTENT"}):
            plain_yes.add(verdict == "yes", text, verdict)
        elif acts in ({"NEGATE"}, {"NEGATE_INTENT"}):
            plain_no.add(verdict == "no", text, verdict)
        elif row["group"] == "confirm_yes_with_question":
            with_question.add(verdict == "yes" and bool(question), text, verdict)
        elif row["group"] == "confirm_no_with_correction":
            corrections.add(verdict == "no", text, verdict)
    for score in (never_yes, plain_yes, plain_no, with_question, corrections):
        score.show(misses=misses)


if __name__ == "__main__":
    typer.run(main)
