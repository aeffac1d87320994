import numpy as np
import pytest

from benchmarks.lipsync.loudspeaker import Recording
from benchmarks.lipsync.scoring import Reply, errors_of, score
from sse_contract.room import LEVEL_MS, MouthCues
from sse_contract.speech import Viseme

ARRIVED_MS, SOUNDED_MS, TRACK_MS = 50_000, 50_137, 8000
LEVELS = np.repeat(np.random.default_rng(0).uniform(0, 0.5, 100) ** 2, 3)
VISEMES = [
    Viseme(name=name, start_ms=TRACK_MS + 100 * index, duration_ms=100)
    for index, name in enumerate(["PP", "aa", "nn", "I", "SS"] * 6)
]


def reply_shown(early_ms, visemes=VISEMES, volume=0.5):
    cues = MouthCues(epoch=0, start_ms=TRACK_MS, levels=LEVELS.tolist(), visemes=VISEMES)
    shown = [(SOUNDED_MS + viseme.start_ms - TRACK_MS - early_ms, viseme.name) for viseme in visemes]
    power = np.pad(np.repeat(volume * LEVELS, LEVEL_MS) ** 2, 1000)
    return Reply([(ARRIVED_MS, cues)], shown, Recording(SOUNDED_MS - 1000, power))


@pytest.mark.parametrize(("early_ms", "share"), [(-45, 0), (-35, 1), (55, 1), (65, 0), (500, 0)])
def test_a_known_error_is_measured_even_when_a_like_shape_falls_on_the_sound(early_ms, share):
    errors = errors_of([reply_shown(early_ms)])
    assert errors.face_ms == pytest.approx([early_ms] * 30, abs=1)
    assert errors.on_arrival_ms == pytest.approx([SOUNDED_MS - ARRIVED_MS] * 30, abs=1)
    assert score(errors.face_ms).within_r37 == share


def test_cues_that_were_never_shown_count_as_misses():
    assert score(errors_of([reply_shown(0, VISEMES[:15])]).face_ms).within_r37 == 0.5


def test_a_silent_loudspeaker_scores_nothing():
    assert score(errors_of([reply_shown(0, volume=0)]).face_ms).within_r37 == 0


def test_a_mouth_that_slips_shows_as_drift():
    assert score(errors_of([reply_shown(0), reply_shown(30)]).face_ms).drift_ms == pytest.approx(30, abs=1)
