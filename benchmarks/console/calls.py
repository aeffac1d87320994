"""An invented call, with the events that a real one leaves."""

import datetime as dt
from random import Random

from sse_contract.events import AgentStateChanged, StateSaved, ToolCompleted, ToolStarted, Transcript, TurnTimed
from sse_contract.tools import Done, Outcome, Proposal
from sse_contract.wire import Values
from vivoxx.store import Transaction
from vivoxx.store.tables import Clinic, Patient, SessionRecord, new_id
from vivoxx.tenancy import sessions

STAGES_MS = {"recognition": 70, "pause": 50, "deciding": 25, "synthesis": 110, "sending": 15}
TASK = "check_in"

Run = tuple[str, Values, Outcome]


def hold_call(tx: Transaction, clinic: Clinic, patient: Patient, cascade_json: str, chance: Random) -> SessionRecord:
    """A check-in that begins at `tx.now`. One in ten is given up, and one in ten goes to the desk."""
    session = SessionRecord(id=new_id(), org_id=clinic.org_id, clinic_id=clinic.id, cascade_json=cascade_json)
    session.agent, session.language, session.venue = "receptionist", "en", "kiosk"
    sessions.start_session(tx, session)
    tx.record(session, Transcript(turn_id=1, role="agent", text="Hello, I am the clinic's automated assistant."))
    for turn_id, (said, runs, reply, task) in enumerate(_turns(patient, tx.now, chance), start=2):
        tx.now += dt.timedelta(seconds=chance.randint(5, 15))
        tx.record(session, AgentStateChanged(state="thinking"), Transcript(turn_id=turn_id, role="caller", text=said))
        for tool_id, args, outcome in runs:
            session.patient_id = patient.id
            started = ToolStarted(turn_id=turn_id, request_id=new_id(), tool_id=tool_id, args=args)
            completed = ToolCompleted(turn_id=turn_id, request_id=started.request_id, tool_id=tool_id, outcome=outcome)
            tx.record(session, started, completed)
        stages_ms = {stage: round(ms * chance.lognormvariate(0, 0.4), 1) for stage, ms in STAGES_MS.items()}
        tx.record(
            session,
            StateSaved(turn_id=turn_id, state={}, task=task),
            TurnTimed(turn_id=turn_id, stages_ms=stages_ms | {"total": round(sum(stages_ms.values()), 1)}),
            AgentStateChanged(state="speaking"),
            Transcript(turn_id=turn_id, role="agent", text=reply),
            AgentStateChanged(state="listening"),
        )
    sessions.end_session(tx, session, "goodbye")
    return session


def _turns(patient: Patient, now: dt.datetime, chance: Random) -> list[tuple[str, list[Run], str, str | None]]:
    who: Values = {"name": f"{patient.given} {patient.family}", "birth_date": str(patient.birth_date)}
    proposal = Proposal(id=new_id(), values={"clinician": "Dr Weber"}, expires_at=now)
    identifying: list[Run] = [("identify_patient", who, Done(code="identified", values=who)), (TASK, {}, proposal)]
    confirming: Run = ("confirm", {"proposal": proposal.id}, Done(code="checked_in", values={"ticket": "A12"}))
    calling: Run = ("call_staff", {"reason": "asked", "summary": "They asked for a person."}, Done(code="staff_called"))
    endings: list[tuple[str, list[Run], str, str | None]] = [
        ("Yes, please.", [confirming], "You are checked in. Your ticket is A12.", None),
        ("I would rather talk to somebody.", [calling], "I have called a colleague for you.", None),
        ("No, never mind.", [], "All right. Is there anything else?", None),
    ]
    return [
        ("Good morning, I'm here for my appointment.", [], "What is your name and date of birth?", TASK),
        (
            f"{who['name']}, born {patient.birth_date:%d %B %Y}.",
            identifying,
            "Shall I check you in for Dr Weber?",
            TASK,
        ),
        *chance.choices(endings, weights=(8, 1, 1)),
        ("That is all, thank you.", [], "Goodbye.", None),
    ]
