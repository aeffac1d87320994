"""The one rule by which a caller confirms a write."""

from sse_contract.screen import Tapped
from vivoxx.dialogue.ports import Said
from vivoxx.dialogue.readings import Reading, Verdict
from vivoxx.dialogue.state import Commit, ReadBack, State
from vivoxx.dialogue.turn import Cue


def consent_in(state: State, cue: Cue, reading: Reading | None) -> Commit | None:
    """A tap names its proposal. A spoken yes must begin after the last detail was played."""
    question = state.question
    if not (isinstance(question, ReadBack) and state.task and isinstance(reading, Verdict) and reading.is_yes):
        return None
    match cue, question.details_end:
        case Tapped(proposal_id=proposal_id), _:
            is_informed = proposal_id == question.proposal.id
        case Said(heard=heard), end if end:
            is_informed = heard.turn_id == end.turn_id and heard.clauses >= end.clauses
        case _:
            is_informed = False
    return Commit(question.proposal.id, state.task) if is_informed else None
