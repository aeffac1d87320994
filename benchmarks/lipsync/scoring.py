"""When each cue sounded and when the mouth showed it. Nothing here comes from the page's own clock or calibration."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import groupby

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from benchmarks.lipsync.loudspeaker import Recording
from sse_contract.room import LEVEL_MS, MouthCues
from sse_contract.speech import Viseme

R37_MS = (-40, 60)
"""Sound minus mouth: EBU R37 lets the sound be 40 ms early or 60 ms late."""
SHORTEST_CUE_MS = 34
"""Two frames. A shorter cue may rightly fall between frames."""
CONTEXT_MS = 250
SEARCHED_MS = (-300, 900)
"""Around the moment at which a cue would be played on arrival."""
GOOD_MATCH = 0.9


@dataclass(frozen=True)
class Reply:
    """Times are milliseconds since the Unix epoch."""

    messages: Sequence[tuple[float, MouthCues]]
    shown: Sequence[tuple[float, str]]
    recording: Recording


@dataclass(frozen=True)
class Errors:
    """Sound minus mouth for each cue, in order; NaN for one that was not found in the recording, or never shown."""

    face_ms: list[float]
    on_arrival_ms: list[float]
    """Of a mouth that would start the reply's cues as soon as the first arrives."""


@dataclass(frozen=True)
class Score:
    cues: int
    within_r37: float
    percentiles_ms: tuple[float, ...]
    """The 5th, 50th and 95th."""
    drift_ms: float
    """The median of the last quarter of the cues minus that of the first."""


def errors_of(replies: Sequence[Reply]) -> Errors:
    errors = Errors([], [])
    for reply in replies:
        cues = _changes_of_shape(reply)
        shown_ms = _shown_at(cues, reply.shown)
        arrived_ms, first = reply.messages[0]
        for index, cue in enumerate(cues):
            if cue.duration_ms >= SHORTEST_CUE_MS:
                on_arrival_ms = arrived_ms + cue.start_ms - first.start_ms
                sounded_ms = _sounded_at(cue.start_ms, reply, near_ms=on_arrival_ms)
                errors.face_ms.append(sounded_ms - shown_ms.get(index, math.nan))
                errors.on_arrival_ms.append(sounded_ms - on_arrival_ms)
    return errors


def score(errors_ms: Sequence[float]) -> Score:
    """A cue without an error counts as outside the limits."""
    found = np.array([error for error in errors_ms if not math.isnan(error)])
    if len(found) < 4:
        return Score(len(errors_ms), 0, (math.nan,) * 3, math.nan)
    first, *_, last = np.array_split(found, 4)
    within = np.count_nonzero((found >= R37_MS[0]) & (found <= R37_MS[1])) / len(errors_ms)
    drift_ms = float(np.median(last) - np.median(first))
    return Score(len(errors_ms), float(within), tuple(np.percentile(found, [5, 50, 95])), drift_ms)


def _changes_of_shape(reply: Reply) -> list[Viseme]:
    visemes = (viseme for _, message in reply.messages for viseme in message.visemes)
    return [next(run) for name, run in groupby(visemes, lambda viseme: viseme.name) if name != "sil"]


def _shown_at(cues: Sequence[Viseme], shown: Sequence[tuple[float, str]]) -> dict[int, float]:
    """Pairs them by order alone. Pairing by nearness in time would flatter a mouth that is far off."""
    shapes = [(at_ms, name) for at_ms, name in shown if name != "sil"]
    matcher = SequenceMatcher(None, [str(cue.name) for cue in cues], [name for _, name in shapes], autojunk=False)
    return {
        cue + step: shapes[shape + step][0]
        for cue, shape, size in matcher.get_matching_blocks()
        for step in range(size)
    }


def _sounded_at(track_ms: float, reply: Reply, near_ms: float) -> float:
    """Finds the loudness around `track_ms` in the recording, to the millisecond."""
    levels = {
        round(message.start_ms / LEVEL_MS) + index: level
        for _, message in reply.messages
        for index, level in enumerate(message.levels)
    }
    bins = range(round(track_ms - CONTEXT_MS) // LEVEL_MS, round(track_ms + CONTEXT_MS) // LEVEL_MS)
    sent = np.array([levels.get(each, 0) for each in bins])
    lead_ms = track_ms - bins[0] * LEVEL_MS

    earliest, latest = (max(0, round(near_ms + ms - lead_ms - reply.recording.began_ms)) for ms in SEARCHED_MS)
    span_ms = len(bins) * LEVEL_MS
    power = np.pad(reply.recording.power[earliest : latest + span_ms], (0, span_ms + LEVEL_MS))
    loudness = np.sqrt(sliding_window_view(power, LEVEL_MS).mean(axis=1))
    heard = sliding_window_view(loudness, span_ms)[:, ::LEVEL_MS]
    matches = heard @ sent / (np.linalg.norm(heard, axis=1) * np.linalg.norm(sent) + 1e-9)
    if matches.max() < GOOD_MATCH:
        return math.nan
    return float(reply.recording.began_ms + earliest + matches.argmax() + lead_ms)
