"""What staff's words make of the query. It is Wednesday 13 January 2027."""

import random
import re

import pytest
import yaml

from benchmarks.text.inquiries import NOW, QUESTIONS, copilot_setup, gist, read, verdicts
from sse_contract.reports import SHAPES, ReportQuery
from sse_contract.screen import Tapped, Typed
from vivoxx.config.profiles import load_profiles
from vivoxx.dialogue import inquiry
from vivoxx.dialogue.scene import Scene
from vivoxx.dialogue.state import State
from vivoxx.language import load_language
from vivoxx.language.wordlists import LANGUAGES_DIR

LANGUAGES = ("en", "de", "fr")


def query_of(state):
    return gist(ReportQuery.model_validate(state.task.facts)) if state.task else None


def said(state):
    return [line.key for line in state.reply.lines]


def test_the_word_lists_read_every_question_that_they_were_tuned_on():
    for questions in yaml.load(QUESTIONS.read_bytes(), yaml.CBaseLoader).values():
        assert [(result, turns) for result, turns, _ in verdicts(questions) if not result.startswith("right")] == []


@pytest.mark.parametrize(
    ("turns", "parts"),
    [
        ("Late arrivals for Patel last week > Who has waited longest?", "waits patel last_week"),
        ("Late arrivals for Patel > How many appointments are there tomorrow?", "appointments tomorrow"),
        ("Late arrivals for Patel > And the appointments tomorrow?", "appointments tomorrow patel"),
        ("Late arrivals for Patel > Calls", "calls today"),
        ("Late arrivals for Patel > Which doctor has the most?", "arrivals late today by:clinician"),
        ("Arrivals more than 10 minutes late > Show all arrivals", "arrivals today"),
        ("Waits last week > Who is waiting?", "waits waiting today"),
        ("Late arrivals for Patel, no, Weber", "arrivals late today weber"),
        ("Late arrivals for Doctor Patell", "arrivals late today patel"),
        ("Late arrivals for Patel > Start again, show me the waits", "waits today"),
        ("Late arrivals on Tuesday last week", "arrivals late 01-05"),
        ("How many kids were late yesterday? > Yes", "arrivals late yesterday"),
        ("How many kids were late yesterday? > No, the waits", "waits today"),
        ("What is the wait?", "waits today"),
    ],
)
def test_a_question_changes_only_what_it_names(turns, parts):
    assert query_of(read("en", turns)) == set(parts.split())


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("Only the children", "not_understood"),
        ("How many kids were late yesterday?", "partly_understood"),
        ("How many checked in at the kiosk?", "partly_understood"),
        ("Patel and Weber", "several"),
        ("Only Doctor Smith's", "unknown_clinician"),
        ("On the 31st of February", "no_period"),
        ("Calls for Dr Patel", "fault.clinician"),
        ("Why were appointments cancelled?", "fault.grouping"),
        ("The past 900 days", "fault.period"),
        ("Delete them", "only_reads"),
        ("", "not_heard"),
    ],
)
def test_what_cannot_be_answered_is_said_and_changes_nothing(text, reply):
    state = read("en", f"Late arrivals > {text}")
    assert (said(state), query_of(state)) == ([reply], {"arrivals", "late", "today"})


@pytest.mark.parametrize(
    ("language", "text"), [("en", "Start again."), ("de", "Fang noch mal von vorne an."), ("fr", "On recommence.")]
)
def test_starting_again_forgets_the_query(language, text):
    state = read(language, f"Patel > {text}")
    assert (said(state), state.task) == (["started_again"], None)


@pytest.mark.parametrize("change", ['{"status": "failed"}', '{"subject": "salaries"}', "[]", '{"period": 3}', "late"])
def test_a_tap_that_no_chip_offers_changes_nothing(change):
    scene = Scene(copilot_setup("en"), load_language("en"), NOW)
    state = inquiry.take_in(scene, read("en", "Late arrivals"), Tapped(turn_id=1, value=change))
    assert query_of(state) == {"arrivals", "late", "today"}
    assert said(state) != ["answer"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_jumble_of_known_words_gets_a_reply_and_leaves_a_sound_query(language):
    listed = yaml.load((LANGUAGES_DIR / language / "inquiries.yaml").read_bytes(), yaml.CBaseLoader)["meanings"]
    chance, scene = random.Random(1), Scene(copilot_setup(language), load_language(language), NOW)
    state = State(language)

    def phrase():
        text = chance.choice(chance.choice(list(listed.values())).split(","))
        text = re.sub(r"[(\[](.*?)[)\]]", lambda group: chance.choice(group[1].split("|")), text)
        text = text.replace("<weekday>", scene.language.say_weekdays([chance.randrange(7)]))
        text = text.replace("<month>", scene.language.write_date(NOW.replace(month=chance.randint(1, 12)), "MMMM"))
        return re.sub(r"<\w+>", lambda _: chance.choice(["0", "3", "12", "31", "999", "2026"]), text)

    for _ in range(500):
        state = inquiry.take_in(scene, state, Typed(text=" ".join(phrase() for _ in range(chance.randint(1, 4)))))
        assert all(line.key == "answer" or scene.template(line.key) for line in state.reply.lines)
        assert state.reply.lines
        assert not (state.task and ReportQuery.model_validate(state.task.facts).fault)


def test_every_language_has_words_for_every_part_of_a_report():
    phrases = load_profiles()["desk-copilot"].phrases
    shapes = [{key: set(re.findall(r"\{(\w+)", text)) for key, text in phrases[code].items()} for code in LANGUAGES]
    assert shapes[0] == shapes[1] == shapes[2]
    for subject, shape in SHAPES.items():
        assert all({f"what.{subject}.{status}", f"status.{status}"} <= shapes[0].keys() for status in shape.statuses)
