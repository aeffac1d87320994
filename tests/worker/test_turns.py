import random

import pytest

from sse_contract.search import MAX_UTTERANCE_CHARS
from vivoxx.dialogue.ports import Heard, Said, Silence
from vivoxx.worker import turns
from vivoxx.worker.turns import Finalize, Floor, HandIn, LetPass, TurnTaker, Unrecognised, Wait

PAUSES_S = {"Yes.": 1.0, "14 March": 1.5}
SILENCE_S = 12


class Scene:
    """A turn-taker on virtual time, with a dialogue that waits 0.1 s after all but a few phrases."""

    def __init__(self, floor=Floor.FREE):
        self.now = 0.0
        self.floor = floor
        self.heard = Heard(1, 2, has_begun=True)
        self.steps = []
        self.taker = TurnTaker(self, lambda: (self.heard, self.floor), lambda: self.now, silence_s=SILENCE_S)

    def pause_to_wait_s(self, text):
        return PAUSES_S.get(text, 0.1)

    def interrupts(self, text):
        return text not in ("Mm-hm.", "Yeah.")

    def wait(self, seconds):
        end = self.now + seconds
        while True:
            step = self.taker.step()
            if not isinstance(step, Wait):
                self.steps.append((round(self.now, 3), step))
            elif step.until_s <= end:
                self.now = step.until_s
            else:
                self.now = end
                return

    def sound(self, seconds):
        self.taker.voice_began()
        self.wait(seconds)
        self.taker.voice_ended(self.now)

    def say(self, text, seconds=0.5, recognition_s=0.08):
        self.sound(seconds)
        ended = self.now
        self.wait(recognition_s)
        self.taker.recognised(text, ended)

    @property
    def said(self):
        return [step.said.text for _, step in self.steps if isinstance(step, HandIn)]

    @property
    def kinds(self):
        return [(at, type(step)) for at, step in self.steps]


def test_the_pause_counts_from_the_last_speech_and_not_from_the_final():
    scene = Scene()
    scene.say("Hello.")
    scene.wait(1)
    assert scene.kinds == [(0.6, HandIn)]


@pytest.mark.parametrize(
    ("later", "whole"), [("14 March 1985.", "Born. 14 March 1985."), ("", "Born. 14 March")], ids=["words", "nothing"]
)
def test_provisional_words_end_a_turn_and_only_other_words_replace_them(later, whole, monkeypatch):
    monkeypatch.setitem(PAUSES_S, "Born. 14 March", 1.5)
    scene = Scene()
    scene.say("Born.", recognition_s=0)
    for text in "14 March", later:
        scene.sound(0.5)
        scene.taker.recognised(text, scene.now, is_provisional=True)
        scene.wait(1)
    scene.wait(1)
    assert scene.said == [whole]


def test_a_turn_waits_for_its_final_however_short_its_pause():
    scene = Scene()
    scene.say("Hello.", recognition_s=0.25)
    scene.wait(1)
    assert scene.kinds == [(0.75, HandIn)]


@pytest.mark.parametrize("gap_s", [0.4, 0.8, 1.2])
def test_a_date_dictated_with_a_gap_arrives_once_and_whole(gap_s):
    scene = Scene()
    scene.say("14 March")
    scene.wait(gap_s - 0.08)
    scene.say("1985.", seconds=1)
    scene.wait(3)
    assert scene.said == ["14 March 1985."]


@pytest.mark.parametrize(("gap_s", "said"), [(0.95, ["Yes. But on Friday."]), (1.05, ["Yes.", "But on Friday."])])
def test_a_yes_stands_alone_only_after_its_whole_pause(gap_s, said):
    scene = Scene()
    scene.say("Yes.")
    scene.wait(gap_s - 0.08)
    scene.say("But on Friday.")
    scene.wait(3)
    assert scene.said == said


@pytest.mark.parametrize(
    ("earlier", "later", "whole"),
    [("My name.", "is Tom.", "My name is Tom."), ("No.", "Friday.", "No. Friday."), ("Am 3.", "um 9", "Am 3. um 9")],
)
def test_a_full_stop_inside_a_sentence_is_dropped(earlier, later, whole):
    assert turns.joined(earlier, later) == whole


def test_a_late_final_of_earlier_speech_does_not_stand_for_the_speech_after_it():
    scene = Scene()
    scene.sound(0.5)
    scene.wait(0.1)
    scene.sound(0.1)
    scene.taker.recognised("Correct.", 0.56)
    scene.wait(0.2)
    assert scene.said == []
    scene.taker.recognised("Not.", 0.75)
    scene.wait(1)
    assert scene.said == ["Correct. Not."]


def test_what_was_heard_is_taken_when_the_caller_begins():
    scene = Scene()
    scene.sound(0.3)
    at_onset, scene.heard = scene.heard, Heard(1, 3, has_begun=True)
    scene.say("Hello.")
    scene.wait(1)
    assert scene.steps[-1][1].said == Said("Hello.", at_onset)


def test_words_whose_start_nobody_saw_get_no_credit_for_what_was_played():
    scene = Scene()
    scene.taker.recognised("Yes.", 0)
    scene.wait(2)
    assert scene.steps[-1][1].said == Said("Yes.", Heard(1, 0, has_begun=True))


@pytest.mark.parametrize("words", ["Mm-hm.", ""])
def test_a_backchannel_or_a_cough_holds_the_agent_only_for_a_moment(words):
    scene = Scene(Floor.TAKEN)
    scene.say(words)
    assert scene.taker.holds_floor
    scene.wait(1)
    assert scene.kinds == [(0.5 + turns.ASIDE_GAP_S, LetPass)]
    assert not scene.taker.holds_floor


@pytest.mark.parametrize(("floor", "words"), [(Floor.TAKEN, "No."), (Floor.CLOSING, "Yeah."), (Floor.FREE, "")])
def test_these_are_turns(floor, words):
    scene = Scene(floor)
    scene.say(words)
    scene.wait(1)
    assert scene.said == [words]


def test_a_click_is_no_turn():
    scene = Scene()
    scene.say("", seconds=0.06)
    scene.wait(1)
    assert scene.said == []


def test_a_recogniser_that_stays_silent_is_asked_and_then_given_up_with_half_a_turn_dropped():
    scene = Scene()
    scene.say("Yes.")
    scene.sound(0.42)
    scene.wait(10)
    assert scene.kinds == [(1 + turns.FINALIZE_AFTER_S, Finalize), (1 + turns.GIVE_UP_AFTER_S, Unrecognised)]
    assert not scene.taker.holds_floor


def test_endless_chatter_is_cut_off_and_then_no_longer_keeps_the_agent_quiet():
    scene = Scene()
    scene.taker.voice_began()
    for _ in range(240):
        scene.wait(0.5)
        scene.taker.recognised("and so I said to him " * 10, scene.now)
    assert len(scene.said) == 3
    assert max(map(len, scene.said)) <= MAX_UTTERANCE_CHARS
    assert not scene.taker.holds_floor


def test_after_chatter_a_caller_can_interrupt_again():
    scene = Scene()
    scene.taker.voice_began()
    scene.wait(turns.MAX_TURN_S + 0.1)
    scene.taker.recognised("chatter", scene.now)
    scene.wait(0.1)
    scene.say("more chatter")
    scene.wait(1)
    scene.taker.voice_began()
    assert scene.taker.holds_floor


def test_silence_repeats_and_a_touch_puts_it_off():
    scene = Scene()
    scene.taker.expect_input()
    scene.wait(10)
    scene.taker.touched()
    scene.wait(25)
    assert scene.kinds == [(22, Silence), (34, Silence)]


def test_there_is_no_silence_during_a_reply():
    scene = Scene()
    scene.taker.expect_nothing()
    scene.taker.touched()
    scene.wait(100)
    assert scene.steps == []


@pytest.mark.parametrize("seed", range(50))
def test_in_any_rhythm_every_word_is_handed_in_once_and_never_during_speech(seed):
    chance, scene = random.Random(seed), Scene()
    words = [f"word{number}" for number in range(12)]
    for word in words:
        scene.taker.voice_began()
        before = len(scene.said)
        scene.wait(chance.uniform(0.05, 1))
        scene.say(word, seconds=0, recognition_s=chance.uniform(0, 0.6))
        assert len(scene.said) == before
        scene.wait(chance.choice([0, 0.05, 0.3]))
    scene.wait(2)
    assert " ".join(scene.said).split() == words
