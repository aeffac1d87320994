"""How long a pause must last before it ends the caller's turn. Parsers only, since every pause asks."""

from sse_contract.tools import When
from vivoxx.dialogue import answers, fields
from vivoxx.dialogue.readings import Facts, Offer
from vivoxx.dialogue.scene import Scene
from vivoxx.dialogue.state import Asking, ReadBack, SamePerson, State

WHOLE_REQUEST_WORDS = 3
DICTATED = ("text", "spelling", "phone")


def pause_to_wait_s(scene: Scene, state: State, text: str) -> float:
    timing, language = scene.setup.settings.timing, scene.language
    verdict = answers.yes_or_no(scene, state, text).verdict
    is_unfinished = language.is_unfinished(text)
    if isinstance(state.question, ReadBack) and verdict == "yes":
        return max(timing.consent_gap_s, timing.dictation_gap_s if is_unfinished else 0)
    if is_unfinished:
        return timing.dictation_gap_s
    match state.question:
        case Asking() as question if not text.endswith("?") and not language.control(text):
            return _pause_in_answer_s(scene, state, question, text)
        case ReadBack() | SamePerson() | Offer() if verdict:  # A no is often followed by what is wanted instead.
            return timing.answered_gap_s if verdict == "yes" else timing.default_gap_s
    is_whole = len(text.split()) >= WHOLE_REQUEST_WORDS or language.control(text) is not None
    if language.has_partial_date(text) and language.person_name(text, expected=False):
        return timing.dictation_gap_s
    return timing.answered_gap_s if is_whole else timing.default_gap_s


def _pause_in_answer_s(scene: Scene, state: State, question: Asking, text: str) -> float:
    timing = scene.setup.settings.timing
    format_name = fields.format_of(scene.tool(question.tool_id), question.need.field)
    found = answers.answer_field(scene, state, question, text)
    if format_name in DICTATED:
        return timing.dictation_gap_s
    born = str(found.identity.get("birth_date", "")) if isinstance(found, Facts) else ""
    if format_name in ("birth_date", "person_name") and not born and scene.language.has_partial_date(text):
        return timing.dictation_gap_s
    if born[3:4] == "0" or born[2:4] in ("19", "20"):  # "Nineteen" and "nineteen eighty" may both go on.
        return timing.dictation_gap_s
    if not isinstance(found, Facts):
        return (
            timing.dictation_gap_s if format_name == "birth_date" and len(text.split()) <= 2 else timing.default_gap_s
        )
    if format_name == "person_name" and not born and len(text.split()) == 1:
        return timing.dictation_gap_s
    if format_name == "when" and not When.model_validate(found.task.get(question.need.field) or {}).time:
        return timing.default_gap_s
    return timing.answered_gap_s
