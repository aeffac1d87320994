"""Decides what is spoken in place of a model's sentence. No fact is ever said in the model's own words.

A sentence that restates a source is replaced by that source, so that no condition is lost and no number changed. A
sentence made only of the profile's courtesy words, which can state nothing, is spoken as it is. The rest is dropped.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from vivoxx.dialogue.readings import Line
from vivoxx.dialogue.scene import Scene
from vivoxx.dialogue.wording import VERBATIM, text_of
from vivoxx.language import fold

STEM_LETTERS = 5
RESTATING_SHARE = 0.5
RESTATING_STEMS = 2
MAX_OWN_WORDS = 25


@dataclass(frozen=True)
class _Source:
    line: Line
    stems: frozenset[str]


class Grounds:
    def __init__(self, scene: Scene, sources: Iterable[Line]) -> None:
        self._courtesy = frozenset(fold(scene.template("words.courtesy") or "").split())
        self._asking = self._courtesy | frozenset(fold(scene.template("words.asking") or "").split())
        self._sources = [
            _Source(line, self._stems(f"{line.values.get('title', '')} {text_of(scene, [line])}")) for line in sources
        ]

    def check(self, sentence: str) -> Line | None:
        words = fold(sentence).split()
        own_words = self._asking if sentence.endswith("?") else self._courtesy
        is_plain = all(letter.isalpha() or letter in " ,.!?'’-" for letter in sentence)
        if is_plain and 0 < len(words) <= MAX_OWN_WORDS and own_words.issuperset(words):
            return Line(VERBATIM, {"text": sentence})
        return self.source_of(sentence)

    def source_of(self, text: str) -> Line | None:
        stems = self._stems(text)
        best = max(self._sources, key=lambda source: len(source.stems & stems), default=None)
        shared = len(best.stems & stems) if best else 0
        return best.line if best and shared >= max(RESTATING_STEMS, RESTATING_SHARE * len(stems)) else None

    def _stems(self, text: str) -> frozenset[str]:
        return frozenset(word[:STEM_LETTERS] for word in fold(text).split() if word not in self._asking)
