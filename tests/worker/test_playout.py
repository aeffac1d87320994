import random

import numpy as np
import pytest

from sse_contract.room import Caption, MouthCues, MouthRest
from sse_contract.speech import Viseme
from vivoxx.dialogue.ports import Heard
from vivoxx.worker.playout import BYTES_PER_MS, FRAME_BYTES, FRAME_MS, Playout, Reply
from vivoxx.worker.turns import Floor


def numbered_audio(first, frames):
    """Each frame holds its own number, so that a test can tell which was played."""
    return np.repeat(np.arange(first, first + frames, dtype="<i2"), FRAME_BYTES // 2).tobytes()


def reply_of(*lengths_ms):
    reply = Reply(turn_id=1)
    for number, length_ms in enumerate(lengths_ms):
        reply.begin_clause(f"Clause {number}.")
        visemes = [Viseme(name="aa", start_ms=at, duration_ms=70) for at in range(0, length_ms, 70)]
        reply.add(numbered_audio(1 + reply.ready_ms // FRAME_MS, length_ms // FRAME_MS), visemes)
        reply.end_clause()
    reply.is_complete = True
    return reply


def playing(reply):
    playout = Playout()
    playout.play(reply)
    return playout


def run(playout, ms, *, is_held=False):
    return [playout.next_frame(is_held=is_held) for _ in range(ms // FRAME_MS)]


def numbers(frames):
    return [int.from_bytes(frame.pcm[:2], "little") for frame in frames]


def sent(frames, kind):
    return [(i * FRAME_MS, m) for i, frame in enumerate(frames) for m in frame.messages if isinstance(m, kind)]


def test_clauses_follow_each_other_without_a_gap_each_with_its_caption():
    frames = run(playing(reply_of(200, 100)), 340)
    assert numbers(frames) == [*range(1, 16), 0, 0]
    assert [(at, caption.text) for at, caption in sent(frames, Caption)] == [(0, "Clause 0."), (200, "Clause 1.")]


def test_cues_are_small_come_before_their_audio_and_are_in_track_time():
    playout = Playout()
    frames = run(playout, 1000)
    playout.play(reply_of(2100, 700))
    cues = sent(frames + run(playout, 3000), MouthCues)
    assert all(at <= cue.start_ms and len(cue.model_dump_json()) < 1200 for at, cue in cues)
    assert all(cue.start_ms - at >= 250 for at, cue in cues[1:])
    assert [viseme.start_ms for _, cue in cues for viseme in cue.visemes] == list(range(1000, 3800, 70))
    assert sum(len(cue.levels) for _, cue in cues) == 280


def test_holding_silences_the_very_next_frame_and_rests_the_mouth():
    playout = playing(reply_of(2000))
    frames = run(playout, 600) + run(playout, 200, is_held=True) + run(playout, 20)
    assert numbers(frames)[30:40] == [0] * 10
    assert sent(frames, MouthRest) == [(600, MouthRest(epoch=1, at_ms=600))]
    at, resumed = sent(frames, MouthCues)[-1]
    assert (at, resumed.epoch, resumed.start_ms) == (800, 1, 800)


def test_stopping_rests_the_mouth_and_keeps_what_was_heard():
    reply = reply_of(400, 1000)
    playout = playing(reply)
    run(playout, 600)
    playout.stop()
    frames = run(playout, 100)
    assert numbers(frames) == [0] * 5
    assert len(sent(frames, MouthRest)) == 1
    assert reply.heard == Heard(1, clauses=1, has_begun=True)


@pytest.mark.parametrize("seed", range(30))
def test_however_it_is_held_nothing_is_skipped_and_the_reply_ends(seed):
    chance, reply = random.Random(seed), reply_of(600, 400, 1000)
    playout, frames = playing(reply), []
    while not reply.is_over:
        frames += run(playout, chance.randrange(20, 700, 20)) + run(playout, chance.randrange(0, 100, 20), is_held=True)
    played = [number for number in numbers(frames) if number]
    assert set(played) == set(range(1, 101))
    assert max(np.diff(played)) == 1
    assert len(sent(frames, Caption)) == reply.heard.clauses == 3


@pytest.mark.parametrize(
    ("played_ms", "has_begun", "floor"),
    [(300, False, Floor.TAKEN), (400, True, Floor.TAKEN), (1500, True, Floor.CLOSING), (2000, True, Floor.FREE)],
)
def test_the_situation_follows_the_audio(played_ms, has_begun, floor):
    reply = reply_of(2000)
    run(playing(reply), played_ms)
    assert (reply.heard.has_begun, reply.floor) == (has_begun, floor)


def test_clauses_without_audio_show_their_captions_and_end():
    reply = reply_of(0, 0)
    assert len(sent(run(playing(reply), 20), Caption)) == 2
    assert reply.is_over
    assert reply.heard == Heard(1, clauses=2, has_begun=True)


def test_chunks_of_any_size_are_played_whole():
    reply, audio = Reply(turn_id=1), numbered_audio(1, 10)[: 190 * BYTES_PER_MS]
    reply.begin_clause("Hello.")
    for at in range(0, len(audio), 777):
        reply.add(audio[at : at + 777])
    reply.end_clause()
    assert b"".join(frame.pcm for frame in run(playing(reply), 200)) == audio + bytes(10 * BYTES_PER_MS)
