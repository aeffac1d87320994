"""Keeps the agent from hearing itself where the caller's device cancels no echo, or too little.

A window of the microphone is echo if it is no louder than what the agent lately sent, times the share that has been
coming back. That share is learnt, so behind a good canceller the gate stays open for the quietest voice.
"""

from collections import deque

import numpy as np

TAIL_FRAMES = 40
"""How many of the track's 20 ms frames may still be on their way back."""
AUDIBLE_LEVEL = 0.01
ASSUMED_SHARE = 0.16
"""Until enough has been heard: an echo at -20 dB, with a margin."""
MAX_SHARE = 0.4
MARGIN = 2.2
WIDE_MARGIN = 8
WINDOWS_TO_RETURN = 32
WINDOWS_TO_LEARN = 80
WINDOWS_TO_REMEMBER = 128
OPEN_WINDOWS = 5
STAYS_OPEN_ABOVE = 0.5
"""Of the level that opens the gate. By this and the one before, a word's weak sounds follow its loud ones through."""


class EchoGate:
    """Levels are RMS, from 0 to 1."""

    def __init__(self) -> None:
        self._sent: deque[float] = deque([0.0], maxlen=TAIL_FRAMES)
        self._spoken: deque[float] = deque(maxlen=WINDOWS_TO_REMEMBER)
        self._returned: deque[float] = deque(maxlen=WINDOWS_TO_REMEMBER)
        self._open_for = 0

    def sent(self, level: float) -> None:
        self._sent.append(level)

    def is_echo(self, level: float) -> bool:
        loudest = max(self._sent)
        if loudest < AUDIBLE_LEVEL:
            self._open_for = 0
            return False
        threshold = loudest * self._share() * (STAYS_OPEN_ABOVE if self._open_for else 1)
        self._open_for = OPEN_WINDOWS if level > threshold else max(self._open_for - 1, 0)
        if self._sent[-1] >= AUDIBLE_LEVEL:  # The agent pauses for a caller, so little of their voice is learnt.
            self._spoken.append(self._sent[-1])
            self._returned.append(level)
        return self._open_for == 0

    def _share(self) -> float:
        """Compares the loud end of each side, which needs no knowledge of the delay."""
        if len(self._spoken) < WINDOWS_TO_RETURN:
            return ASSUMED_SHARE
        loud = len(self._spoken) * 9 // 10
        spoken, returned = sorted(self._spoken), sorted(self._returned)
        if len(spoken) < WINDOWS_TO_LEARN:  # Too few to measure an echo, but enough to see that there is none.
            return min(returned[-1] / spoken[loud] * WIDE_MARGIN, ASSUMED_SHARE)
        # The loud end also holds the first sound of each interruption. An echo is there most of the time.
        echo = min(returned[loud] * MARGIN, returned[len(returned) * 2 // 3] * WIDE_MARGIN)
        return min(echo / spoken[loud], MAX_SHARE)


def levels_of(pcm: bytes, samples: int) -> list[float]:
    """The level of each run of `samples` in 16-bit audio."""
    runs = np.frombuffer(pcm, "<i2").reshape(-1, samples) / np.float32(32768)
    levels: list[float] = np.sqrt((runs * runs).sum(axis=1) / samples).tolist()
    return levels
