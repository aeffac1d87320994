"""Asks for a person, with a note that spares the caller from repeating their story."""

from dataclasses import replace

from sse_contract.tools import Done
from sse_contract.wire import Values
from vivoxx.dialogue.readings import Line, Offer, Wish
from vivoxx.dialogue.scene import Execute, Scene
from vivoxx.dialogue.state import Open, State, finished, saying
from vivoxx.dialogue.wording import fill
from vivoxx.language import load_language

MAX_SUMMARY_CHARS = 8000
RESUMABLE = ("asked", "not_understood")
"""After any other reason, the task would only meet the same rule again."""


async def hand_over(scene: Scene, state: State, reason: str, execute: Execute) -> State:
    note: Values = {"reason": reason, "summary": _summary(scene, state, reason)}
    outcome = await execute("call_staff", note | doubt_about_patient(state))
    code = outcome.code if isinstance(outcome, Done) else "unavailable"
    set_aside = (state.task or state.set_aside) if reason in RESUMABLE else None
    state = finished(scene.setup.venue, saying(state, Line(code, tool_id="call_staff")))
    state = replace(state, set_aside=set_aside, failures=0)
    if code == "staff_away":
        return offering_a_message(scene, state)
    return replace(state, question=Open(None), awaits_staff=code == "staff_called")


def offering_a_message(scene: Scene, state: State) -> State:
    message = scene.task_for("leave_request")
    offer = Offer(Line("offer.task", tool_id=message.id), Wish(message.id)) if message else Open(None)
    return replace(state, question=offer, awaits_staff=False)


def doubt_about_patient(state: State) -> Values:
    """Keeps the next in the queue from being filed under the last patient's name."""
    return {} if state.present_patient else {"may_be_anyone": True}


def _summary(scene: Scene, state: State, reason: str) -> str:
    """In the clinic's first language, whichever the caller spoke."""
    desk = replace(scene, language=load_language(scene.setup.clinic.languages[0]))
    patient = state.present_patient
    values: Values = {
        "patient": patient.name if patient else None,
        "name": state.identity.get("name"),
        "title": desk.title(desk.tool(state.task.tool_id)) if state.task else None,
        "cause": desk.template(f"summary.{reason}") or desk.template("summary.refused"),
    }
    note = [fill(desk, part, values) for part in (desk.template("summary.note") or "").splitlines()]
    talk = [fill(desk, desk.template(f"summary.{said.role}") or "", {"text": said.text}) for said in state.history]
    return "\n\n".join("\n".join(filter(None, lines)) for lines in (note, talk)).strip()[:MAX_SUMMARY_CHARS]
