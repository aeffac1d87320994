"""Which turns of a call are one patient's. At a kiosk, the next person may speak in the same session.

A task is one person's from its first turn, so what they said before giving their name is theirs too.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from sse_contract.tools import Done, Refused
from vivoxx.clinic.calls import ToolUse, Turn
from vivoxx.language import Likeness, compare_names
from vivoxx.store.tables import CallPatient, Patient


@dataclass(frozen=True)
class Share:
    turns: list[Turn]
    withheld: int
    """Turns that are, or may be, somebody else's."""


@dataclass(frozen=True)
class Attribution:
    patient: Patient
    bindings: Sequence[CallPatient]
    patients_tools: Collection[str]
    """Those that run for the identified patient alone."""
    is_public: bool
    """Whether strangers could walk up and speak."""

    def share_of(self, turns: Sequence[Turn]) -> Share:
        tasks = [(task, self._claims(task)) for task in _tasks(turns)]
        claims = [is_theirs for _, claims in tasks for is_theirs in claims.values()]
        is_alone = all(claims) and bool(claims or any(one.patient_id == self.patient.id for one in self.bindings))
        theirs = []
        for task, by_turn in tasks:
            if by_turn:
                theirs += [
                    turn for turn in task if by_turn[min((n for n in by_turn if n >= turn.id), default=max(by_turn))]
                ]
            elif is_alone and not (self.is_public and any(turn.task for turn in task)):
                theirs += task
        return Share(theirs, len(turns) - len(theirs))

    def _claims(self, task: Sequence[Turn]) -> dict[int, bool]:
        """For each turn that shows who is speaking, whether it is this patient."""
        runs = [(turn.id, run) for turn in task for run in turn.tools]
        is_identified = any(run.tool_id == "identify_patient" and isinstance(run.outcome, Done) for _, run in runs)
        claims: dict[int, bool] = {}
        for turn_id, run in runs:
            if self._runs_for_the_bound_patient(run):
                claims[turn_id] = claims.get(turn_id, True) and self._bound_at(turn_id) == {self.patient.id}
            # Before an identification succeeds, a name that fails was most likely misheard.
            elif run.tool_id == "leave_request" or (run.tool_id == "identify_patient" and not is_identified):
                claims[turn_id] = claims.get(turn_id, True) and self._names_them(run)
        return claims

    def _runs_for_the_bound_patient(self, run: ToolUse) -> bool:
        if run.tool_id == "identify_patient":
            return isinstance(run.outcome, Done)
        if run.tool_id in ("call_staff", "raise_emergency"):
            return bool(self.bindings) and not run.args.get("may_be_anyone")
        return run.tool_id in self.patients_tools and run.outcome != Refused(code="not_identified")

    def _bound_at(self, turn_id: int) -> set[str]:
        since = max((one.turn_id for one in self.bindings if one.turn_id <= turn_id), default=None)
        return {one.patient_id for one in self.bindings if one.turn_id == since}

    def _names_them(self, run: ToolUse) -> bool:
        return run.args.get("birth_date") in (None, str(self.patient.birth_date)) and is_named(
            self.patient, run.args.get("name")
        )


def names_of(patient: Patient) -> list[tuple[str, str]]:
    """Given and family. Half a name would fit too many others."""
    return [
        (given, family) for given, family in [(patient.given, patient.family), *patient.other_names] if given and family
    ]


def is_named(patient: Patient, heard: object) -> bool:
    return isinstance(heard, str) and any(compare_names(heard, *name) is Likeness.STRONG for name in names_of(patient))


def _tasks(turns: Sequence[Turn]) -> Iterator[Sequence[Turn]]:
    """A turn outside any task stands alone."""
    start = 0
    for end, turn in enumerate(turns, start=1):
        if turn.is_task_over or end == len(turns):
            yield turns[start:end]
            start = end
