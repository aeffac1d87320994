"""What passes the fence: the result of a write, a word from the desk, and an emergency. Each is told until heard."""

from dataclasses import replace

from sse_contract.events import DeskAnswered, DeskSaid, HandoffUnanswered, Notice, ProposalSettled
from sse_contract.tools import Done, Need, Outcome, Pending, Refused
from vivoxx.dialogue import takeover
from vivoxx.dialogue.handoff import offering_a_message
from vivoxx.dialogue.readings import Emergency, Line
from vivoxx.dialogue.scene import Scene
from vivoxx.dialogue.state import Commit, Open, Reply, State, Task, finished, showing, still_here
from vivoxx.dialogue.tasks import asking, outcome_line

PROPOSE_AGAIN = ("expired", "void", "not_read_back")


def must_wait(state: State, notice: Notice) -> bool:
    """A write's result is the agent's to tell, once it has the call back."""
    return state.takeover is not None and isinstance(notice, ProposalSettled)


def is_new(state: State, notice: Notice) -> bool:
    """A write's result may come twice: as the answer to `confirm`, and from the journal."""
    if isinstance(notice, ProposalSettled):
        return any(commit.proposal_id == notice.proposal_id for commit in state.commits)
    return True


def take_notice(scene: Scene, state: State, notice: Notice) -> State:
    match notice:
        case DeskSaid(text=text) | DeskAnswered(message=text) if state.takeover or isinstance(notice, DeskSaid):
            return _to_tell(state, Line("desk_said", {"text": text, "id": notice.id}))  # Twice typed is twice said.
        case DeskAnswered(message=message):
            return _to_tell(state, Line("desk_answered", {"message": message}))
        case HandoffUnanswered() if not state.takeover:
            state = _to_tell(replace(state, awaits_staff=False), Line("nobody_came", tool_id="call_staff"))
            is_free = state.task is None and isinstance(state.question, Open)
            return offering_a_message(scene, state) if is_free else state
        case ProposalSettled(proposal_id=proposal_id, outcome=outcome):
            commit = next((commit for commit in state.commits if commit.proposal_id == proposal_id), None)
            return _settle(scene, state, commit, outcome) if commit else state
    return state


def take_alarm(scene: Scene, state: State, emergency: Emergency) -> State:
    advice = Line(f"emergency.{emergency.danger}")
    if state.takeover:
        return takeover.take_alarm(scene, state, state.takeover, advice)
    others = tuple(line for line in state.untold if not line.key.startswith("emergency."))
    return replace(
        finished(scene.setup.venue, state),
        untold=(advice, *others),
        question=Open(None),
        reply=Reply(card=advice, expression="concerned"),
        failures=0,
    )


def _settle(scene: Scene, state: State, commit: Commit, outcome: Outcome) -> State:
    task = commit.task
    state = replace(state, commits=tuple(other for other in state.commits if other != commit))
    is_free = state.task is None and isinstance(state.question, Open) and not commit.is_pending
    match outcome:
        case Pending():
            state = replace(state, commits=(*state.commits, replace(commit, is_pending=True)))
            return _to_tell(state, outcome_line(scene, task.tool_id, outcome))
        case Need(code=code) if is_free:
            return asking(_to_tell(_reopened(state, commit), Line(code or "failed")), task, outcome)
        case Refused(code=code) if is_free and code in PROPOSE_AGAIN:
            return _to_tell(_reopened(state, commit), Line(code))
        case Done(values=values):
            line = outcome_line(scene, task.tool_id, outcome)
            state = showing(replace(_to_tell(state, line), written=Task(task.tool_id, values)), line, "smile")
            is_over = scene.setup.only_task == task.tool_id
            return replace(state, reply=replace(state.reply, asks=False, ending="goodbye")) if is_over else state
        case Refused(code=code) if code not in PROPOSE_AGAIN:
            return _to_tell(state, outcome_line(scene, task.tool_id, outcome))
    return _to_tell(state, Line("failed"))


def _reopened(state: State, commit: Commit) -> State:
    return replace(still_here(state), task=commit.task)


def _to_tell(state: State, line: Line) -> State:
    return replace(state, untold=(*state.untold, line))
