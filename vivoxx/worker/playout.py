"""What goes on the agent's track, frame by frame, and the captions and mouth cues that belong to it. No I/O."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field

from sse_contract.room import LEVEL_MS, Caption, MouthCues, MouthRest
from sse_contract.speech import Viseme
from vivoxx.dialogue.ports import Heard
from vivoxx.worker.echo import levels_of
from vivoxx.worker.stages import Stopwatch
from vivoxx.worker.turns import Floor

SAMPLE_RATE = 24_000
FRAME_MS = 20
BYTES_PER_MS = SAMPLE_RATE // 1000 * 2
FRAME_BYTES = FRAME_MS * BYTES_PER_MS

CUE_LEAD_MS = 300
CUE_SPAN_MS = 500
"""Keeps a packet of cues within one datagram."""
NOTICEABLE_MS = 400
"""A caller who speaks before this much was sent has not reacted to it."""
CLOSING_MS = 700
REWIND_MS = 300
"""After a pause the audio goes on from the quietest point this far back, which is mostly between two words."""

Message = Caption | MouthCues | MouthRest


@dataclass
class _Span:
    text: str
    start_ms: int
    end_ms: float = math.inf


@dataclass
class Reply:
    """One reply's audio as it is synthesised, and how far it has been played. Times count from its start."""

    turn_id: int
    stopwatch: Stopwatch = field(default_factory=Stopwatch)
    is_complete: bool = False
    """No more clauses will come."""
    position_ms: int = 0
    furthest_ms: int = 0
    clauses_begun: int = 0
    spans: list[_Span] = field(default_factory=list)
    pcm: bytearray = field(default_factory=bytearray)
    levels: list[float] = field(default_factory=list)
    visemes: list[Viseme] = field(default_factory=list)

    def begin_clause(self, text: str) -> None:
        self.spans.append(_Span(text, self.ready_ms))

    def add(self, pcm: bytes, visemes: Iterable[Viseme] = ()) -> None:
        """The visemes are timed from the start of the clause."""
        self.pcm += pcm
        self.visemes += (_shifted(viseme, self.spans[-1].start_ms) for viseme in visemes)
        whole_frames = self.pcm[self.ready_ms * BYTES_PER_MS : len(self.pcm) // FRAME_BYTES * FRAME_BYTES]
        self.levels += levels_of(bytes(whole_frames), SAMPLE_RATE * LEVEL_MS // 1000)

    def end_clause(self) -> None:
        self.add(bytes(-len(self.pcm) % FRAME_BYTES))
        self.spans[-1].end_ms = self.ready_ms

    @property
    def ready_ms(self) -> int:
        return len(self.levels) * LEVEL_MS

    @property
    def ahead_ms(self) -> int:
        return self.ready_ms - self.position_ms

    @property
    def is_over(self) -> bool:
        return self.is_complete and not self.ahead_ms and self.clauses_begun == len(self.spans)

    @property
    def heard(self) -> Heard:
        clauses = sum(span.end_ms <= self.furthest_ms for span in self.spans[: self.clauses_begun])
        return Heard(self.turn_id, clauses, has_begun=self.furthest_ms >= NOTICEABLE_MS or self.is_over)

    @property
    def floor(self) -> Floor:
        if self.is_over:
            return Floor.FREE
        is_closing = self.is_complete and self.heard.has_begun and self.ahead_ms <= CLOSING_MS
        return Floor.CLOSING if is_closing else Floor.TAKEN

    def rewind(self) -> None:
        earliest = max(self.furthest_ms - REWIND_MS, 0)
        starts = range(min(earliest, self.position_ms), self.position_ms, FRAME_MS)
        self.position_ms = min(starts, key=lambda ms: self.levels[ms // LEVEL_MS], default=self.position_ms)


@dataclass(frozen=True)
class Frame:
    pcm: bytes = bytes(FRAME_BYTES)
    level: float = 0
    messages: tuple[Message, ...] = ()
    """To be sent before the audio."""


class Playout:
    """The one continuous track: silence, and the current reply whenever it has audio and is not held."""

    def __init__(self) -> None:
        self._reply: Reply | None = None
        self._track_ms = 0
        self._epoch = 0
        self._cued_ms = 0
        """How much of the reply the page has cues for, beyond what was played."""
        self._rests: list[Message] = []

    def play(self, reply: Reply) -> None:
        self.stop()
        self._reply = reply

    def stop(self) -> None:
        self._void_cues()
        self._reply = None

    def next_frame(self, *, is_held: bool) -> Frame:
        reply = self._reply
        if reply and is_held and self._cued_ms:
            self._void_cues()
            reply.rewind()
        messages, self._rests = self._rests, []
        frame = self._advance(reply, messages) if reply and not is_held else Frame(messages=tuple(messages))
        self._track_ms += FRAME_MS
        return frame

    def _advance(self, reply: Reply, messages: list[Message]) -> Frame:
        for span in reply.spans[reply.clauses_begun :]:
            if span.start_ms > reply.position_ms or not (reply.ahead_ms or span.end_ms == span.start_ms):
                break
            messages.append(Caption(turn_id=reply.turn_id, role="agent", text=span.text))
            reply.clauses_begun += 1
        if not reply.ahead_ms:
            return Frame(messages=tuple(messages))
        if self._cued_ms < min(CUE_LEAD_MS, reply.ahead_ms):
            messages.append(self._cue(reply))
        at_ms = reply.position_ms
        reply.position_ms += FRAME_MS
        reply.furthest_ms = max(reply.furthest_ms, reply.position_ms)
        self._cued_ms -= FRAME_MS
        pcm = bytes(reply.pcm[at_ms * BYTES_PER_MS : reply.position_ms * BYTES_PER_MS])
        return Frame(pcm, max(reply.levels[at_ms // LEVEL_MS : reply.position_ms // LEVEL_MS]), tuple(messages))

    def _cue(self, reply: Reply) -> MouthCues:
        start_ms = reply.position_ms + self._cued_ms
        end_ms = min(start_ms + CUE_SPAN_MS, reply.ready_ms)
        self._cued_ms = end_ms - reply.position_ms
        to_track_ms = self._track_ms - reply.position_ms
        return MouthCues(
            epoch=self._epoch,
            start_ms=start_ms + to_track_ms,
            levels=tuple(round(level, 3) for level in reply.levels[start_ms // LEVEL_MS : end_ms // LEVEL_MS]),
            visemes=tuple(_shifted(v, to_track_ms) for v in reply.visemes if start_ms <= v.start_ms < end_ms),
        )

    def _void_cues(self) -> None:
        if self._cued_ms:
            self._epoch += 1
            self._cued_ms = 0
            self._rests.append(MouthRest(epoch=self._epoch, at_ms=self._track_ms))


def _shifted(viseme: Viseme, by_ms: float) -> Viseme:
    return Viseme(name=viseme.name, start_ms=round(viseme.start_ms + by_ms), duration_ms=round(viseme.duration_ms))
