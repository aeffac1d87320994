"""What reading a file turns up: faults, questions and notes. All are collected, so that one attempt names them all."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from sse_contract.imports import Fault, Question

MAX_FAULTS_NAMED = 1000
MAX_LINES_NAMED = 5


class Unreadable(Exception):
    """Nothing can be made of the file."""


class BadCell(Exception):
    """Says what follows the column's heading in a sentence, and never repeats the cell."""


@dataclass
class Findings:
    faults: list[Fault] = field(default_factory=list)
    fault_count: int = 0
    questions: list[Question] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def fault(self, line: int | None, cause: str) -> None:
        self.fault_count += 1
        if self.fault_count <= MAX_FAULTS_NAMED:
            self.faults.append(Fault(line=line, cause=cause))

    def ask(self, option: str, text: str, choices: dict[str, str], answer: str | None, word: str | None = None) -> None:
        """A question that is answered stays on the list, so that the answer can be changed."""
        if not any((asked.option, asked.word) == (option, word) for asked in self.questions):
            self.questions.append(Question(option=option, word=word, text=text, choices=choices, answer=answer))

    def note(self, text: str, lines: Sequence[int]) -> None:
        if lines:
            self.notes.append(f"{text}: {name_lines(lines)}.")

    @property
    def is_clear(self) -> bool:
        return not self.fault_count and all(question.answer is not None for question in self.questions)


def name_lines(lines: Sequence[int]) -> str:
    named, more = ", ".join(map(str, lines[:MAX_LINES_NAMED])), len(lines) - MAX_LINES_NAMED
    return f"line{'s' if len(lines) > 1 else ''} {named}{f' and {more:,} more' if more > 0 else ''}"
