"""Quick refinements whose results return out of order, on a virtual clock."""

import asyncio
import random
import zlib
from dataclasses import dataclass, field

import pytest

from benchmarks.text.inquiries import NOW, copilot_setup, gist
from sse_contract.reports import Report, ReportQuery
from sse_contract.screen import Screen, Tapped, Typed
from sse_contract.tools import Done
from tests.dialogue.desk import NoModel
from tests.dialogue.virtual_time import run_on_virtual_time
from vivoxx.dialogue import Conversation
from vivoxx.dialogue.ports import Heard, Said

RUNS = 1000
SETUP = copilot_setup("en")
OPENING = {"subject": "arrivals", "status": "late", "period": "today"}
REFINEMENTS = {
    "Wait, only Doctor Patel's.": {"clinician": "patel"},
    "No, Weber.": {"clinician": "weber"},
    '{"clinician": null}': {"clinician": None},
    "And last week?": {"period": "last_week"},
    "Yesterday.": {"period": "yesterday"},
    "More than ten minutes.": {"threshold": "over:10"},
    '{"grouping": "hour"}': {"grouping": "by:hour"},
    "By kind of visit.": {"grouping": "by:visit_type"},
}


def count_of(parts):
    """A figure that tells which query it belongs to."""
    return zlib.crc32(" ".join(sorted(parts)).encode()) % 10**6


@dataclass
class Run:
    chance: random.Random
    counts: list = field(default_factory=list)
    """For each question so far, what its answer must be."""
    returned: list = field(default_factory=list)
    played: list = field(default_factory=list)
    """Each part, with the count of the newest question when it was played."""
    _heard: Heard = field(default_factory=lambda: Heard(0))

    async def inputs(self):
        parts = OPENING
        for text in ("Show today's late arrivals.", *self.chance.sample(sorted(REFINEMENTS), 3)):
            if pause_s := self.chance.choice([0, 0, 0.02, 0.15, 0.6]):
                await asyncio.sleep(pause_s)
            parts = parts | REFINEMENTS.get(text, {})
            self.counts.append(count_of(filter(None, parts.values())))
            words = self.chance.choice([Said(text, self._heard), Typed(text=text)])
            yield Tapped(turn_id=0, value=text) if text.startswith("{") else words
        await asyncio.sleep(10)

    async def play(self, turn_id, reply):
        self._heard = Heard(turn_id)
        async for part in reply:
            await asyncio.sleep(0.001)  # An input that was just handed in gets its chance to raise the fence.
            self.played += [(part, self.counts[-1])] if self.counts else []
            self._heard = Heard(turn_id, has_begun=True)

    def heard(self):
        return self._heard

    async def execute(self, call):
        """Like a server, it finishes a request whether or not anybody still waits."""
        query, answer = ReportQuery.model_validate(call.args), asyncio.Future()
        report = Report(query=query, count=count_of(gist(query)), grouping="hour", groups=(), items=())

        def finish():
            self.returned.append(call.ctx.turn_id)
            answer.set_result(Done(values=report.model_dump(mode="json")))

        asyncio.get_running_loop().call_later(self.chance.choice([0.003, 0.05, 0.41, 1.7]), finish)
        return await asyncio.shield(answer)

    def record(self, event):
        pass


@pytest.fixture(scope="module")
def runs():
    async def hold_all():
        runs = [Run(random.Random(seed)) for seed in range(RUNS)]
        for run in runs:
            await Conversation(SETUP, None, run, NoModel(), lambda: NOW).run(run)
        return runs

    return run_on_virtual_time(hold_all())


def test_results_do_return_out_of_order(runs):
    assert sum(run.returned != sorted(run.returned) for run in runs) > RUNS / 3


def test_the_screen_and_the_speech_always_belong_to_the_newest_turn(runs):
    for seed, run in enumerate(runs):
        for part, count in run.played:
            if isinstance(part, Screen):
                assert part.report.figures[0].value == str(count), seed
            elif part.text.startswith("Late arrivals"):
                assert part.text.endswith(f": {count}."), seed


def test_no_refinement_is_lost_and_the_last_is_shown_and_said(runs):
    for seed, run in enumerate(runs):
        last = [part for part, count in run.played if count == run.counts[-1]]
        assert [type(part) for part in last[:1]] == [Screen], seed
        assert str(run.counts[-1]) in last[1].text, seed
