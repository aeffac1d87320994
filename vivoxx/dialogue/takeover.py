"""While a member of staff has the call, the agent says only what they type, and keeps its task for afterwards."""

from dataclasses import replace

from sse_contract.events import HandedBack
from sse_contract.screen import Pressed
from vivoxx.dialogue.readings import Line
from vivoxx.dialogue.scene import Scene
from vivoxx.dialogue.state import Open, Reply, State, Takeover, finished
from vivoxx.dialogue.turn import Cue

OVERTAKEN = ("emergency.", "desk_answered", "nobody_came", "handed_back", "staff_left")
"""The keys of news that a person's arrival makes pointless."""


def begin(state: State) -> State:
    """Closes the open question, so that no later yes can answer a read-back from before."""
    if state.takeover:
        return state
    held = tuple(line for line in state.untold if not line.key.startswith(OVERTAKEN))
    shown = (*state.untold, state.reply.card)
    advice = next((line for line in shown if line and line.key.startswith("emergency.")), None)
    return replace(state, takeover=Takeover(held, advice), untold=(), question=Open(None), awaits_staff=False)


def listen_in(scene: Scene, state: State, takeover: Takeover, cue: Cue) -> State:
    if isinstance(cue, Pressed) and cue.language in scene.setup.clinic.languages:
        state = replace(state, language=cue.language)
    return replace(state, reply=Reply(card=takeover.advice, asks=False))


def take_alarm(scene: Scene, state: State, takeover: Takeover, advice: Line) -> State:
    """The advice stays on the screen. It is said only once, or it would drown the person who is helping."""
    reply = Reply(() if takeover.advice == advice else (advice,), card=advice, expression="concerned", asks=False)
    state = finished(scene.setup.venue, state)
    return replace(state, takeover=replace(takeover, advice=advice), question=Open(None), reply=reply)


def end(state: State, event: HandedBack) -> State:
    """If staff were cut off, nobody can say that an emergency was dealt with, so its advice is given again."""
    if (takeover := state.takeover) is None:
        return state
    advice = takeover.advice if event.has_lapsed else None
    opening = (advice, Line("staff_left" if event.has_lapsed else "handed_back"))
    return replace(
        state,
        takeover=None,
        untold=(*state.untold, *filter(None, opening), *takeover.held),
        task=state.task or state.set_aside,
        set_aside=None,
        question=Open(None) if advice else Open(),
        failures=0,
    )
