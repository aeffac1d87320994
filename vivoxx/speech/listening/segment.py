"""One stretch of speech between pauses. Its start is settled while it goes on, so that a final redoes only the tail."""

from dataclasses import dataclass, replace

from sse_contract.speech import Word
from vivoxx.speech.listening.parakeet import FRAME, Context, Recognition, Token
from vivoxx.speech.listening.vad import SAMPLE_RATE

UNSETTLED_FRAMES = 20
"""A frame is settled only once it has been heard with 1.6 s of what follows it."""
MIN_SETTLED_FRAMES = 20
"""So nothing under 3.2 s is cut at all. Cuts that are earlier or closer together cost words, and names first."""


@dataclass(frozen=True)
class Segment:
    start: int
    """In samples from the start of the stream."""
    context: Context
    settled_frames: int = 0
    settled_tokens: tuple[Token, ...] = ()

    @property
    def tail_start(self) -> int:
        """Where the audio still to be recognised begins, with its lead-in."""
        return self.start + (self.settled_frames - 1) * FRAME

    def settle(self, tail: Recognition) -> "Segment":
        """Up to the start of a word, since a word cut in two is often doubled or lost."""
        word_starts = [token.frame for token in tail.tokens if token.text.startswith(" ")]
        latest = tail.frames - UNSETTLED_FRAMES
        frame = max((frame for frame in word_starts if frame <= latest), default=0)
        if frame < MIN_SETTLED_FRAMES:
            return self
        tokens = self._followed_by([token for token in tail.tokens if token.frame < frame])
        return Segment(self.start, tail.context_at(frame), self.settled_frames + frame, tokens)

    def words(self, tail: Recognition, end: int) -> list[Word]:
        groups: list[list[Token]] = []
        for token in self._followed_by(tail.tokens):
            if token.text.startswith(" ") or not groups:
                groups.append([])
            groups[-1].append(token)
        words: list[Word] = []
        for group in groups:
            if any(map(_is_spoken, group)):
                words.append(self._word(group, end))
            elif words:  # French sets "?" apart. Before any word, a mark belongs to the segment before.
                words[-1].punctuated_word += "".join(token.text for token in group).rstrip()
        return words

    def _followed_by(self, tail: list[Token]) -> tuple[Token, ...]:
        return (*self.settled_tokens, *(replace(token, frame=token.frame + self.settled_frames) for token in tail))

    def _word(self, tokens: list[Token], end: int) -> Word:
        text = "".join(token.text for token in tokens).strip()
        spoken = list(filter(_is_spoken, tokens))
        start_s, end_s = (
            round(min(self.start + frame * FRAME, end) / SAMPLE_RATE, 3)
            for frame in (spoken[0].frame, spoken[-1].frame + max(spoken[-1].frames, 1))
        )
        confidence = round(min(token.probability for token in spoken), 3)
        bare = text.strip('.,;:!?"').lower()
        return Word(word=bare, punctuated_word=text, start=start_s, end=end_s, confidence=confidence)


def _is_spoken(token: Token) -> bool:
    return any(map(str.isalnum, token.text))
