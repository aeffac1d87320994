"""The copilot on the real API, over the demo's day."""

import re

import pytest

from sse_contract.screen import Tapped
from sse_contract.sessions import NewSession
from tests.api.serving import ADMIN_KEY, PinnedClock, serving_demo
from tests.dialogue.desk import Desk, NoModel
from vivoxx.client import ApiClient
from vivoxx.clinic.demo.script import history
from voice_providers.transport import AllowList

QUESTIONS = {
    "en": "Show today's late arrivals. | Wait, only Doctor Patel's. | And last week? | Who has waited longest? | "
    "Why were calls handed over yesterday? | Which tools failed this morning? | How many emergencies, chest pain?",
    "de": "Wer kam heute zu spät? | Moment, nur die von Doktor Patel. | Und letzte Woche? | Wer hat am längsten "
    "gewartet? | Warum wurden gestern Gespräche übergeben? | Welche Werkzeuge sind heute Morgen fehlgeschlagen?",
    "fr": "Montre les retards du jour. | Attends, seulement ceux du docteur Patel. | Et la semaine dernière ? | Qui a "
    "attendu le plus longtemps ? | Pourquoi des appels ont-ils été transférés hier ? | Quels outils ont échoué ce "
    "matin ?",
}


@pytest.fixture
async def copilot(tmp_path):
    clock = PinnedClock()
    async with (
        serving_demo(tmp_path, clock, demo_history=True) as url,
        ApiClient(url, ADMIN_KEY, AllowList([url])) as api,
    ):
        ticket = await api.create_session(NewSession(clinic_id="riverside", agent="desk-copilot", venue="text"))
        session = await api.open_session(ticket.session_id)
        async with Desk(session.opened.setup, session, NoModel(), clock) as desk:
            yield desk
        await session.complete("goodbye")


def check_said_as_shown(reply):
    report = reply.screen.report
    shown = " ".join([report.title, *(f"{one.label} {one.value}" for one in (*report.figures, *report.bars))])
    assert set(re.findall(r"\d+", reply.say)) <= set(re.findall(r"\d+", shown)), reply.say
    assert f"{report.title} " in reply.say.replace(":", " ")
    assert all(figure.value in reply.say for figure in report.figures), reply.say
    assert not any(name in reply.say + report.model_dump_json() for name in history().family_names)


async def test_the_demo_answers_in_each_language_and_by_each_chip_with_the_figures_that_it_shows(copilot):
    counts = []
    for language, questions in QUESTIONS.items():
        await copilot.press("language", language)
        replies = [await copilot.say(question) for question in questions.split(" | ")]
        assert not any(reply.screen.card for reply in replies)  # Asking about an emergency is none.
        for reply in replies[:6]:
            check_said_as_shown(reply)
        counts.append([int(reply.screen.report.figures[0].value) for reply in replies[:6]])
    assert counts[0] == counts[1] == counts[2]
    assert min(counts[0]) > 0

    chips = (await copilot.say("Les retards de la semaine dernière")).screen.report.chips
    for chip in reversed(chips):
        for choice in chip.choices if chip.name in ("subject", "grouping") else chip.choices[-2:]:
            copilot.send(Tapped(turn_id=0, value=choice.change))
            check_said_as_shown(reply := await copilot.next_reply())
            changed = next(one for one in reply.screen.report.chips if one.name == chip.name)
            assert changed.choices[changed.chosen] == choice
            assert len(reply.screen.model_dump_json().encode()) < 15_000
    assert (await copilot.press("start_again")).screen.report is None
