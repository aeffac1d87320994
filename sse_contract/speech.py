"""The speech service's wires."""

from typing import Literal

from sse_contract.wire import Wire

VisemeName = Literal["sil", "PP", "FF", "TH", "DD", "kk", "CH", "SS", "nn", "RR", "aa", "E", "I", "O", "U"]


class Viseme(Wire):
    """One shape of the mouth, timed from the start of its utterance."""

    name: VisemeName
    start_ms: float
    duration_ms: float
