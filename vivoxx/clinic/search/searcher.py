"""The package's entry: one embedding of a phrase serves both its intent and its passages."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from sse_contract.search import Matches
from vivoxx.clinic.search.embedder import Embedder
from vivoxx.clinic.search.intents import Examples
from vivoxx.clinic.search.library import Library
from vivoxx.clinic.search.pages import Page


class Searcher:
    def __init__(self, models_dir: Path) -> None:
        self._embedder = Embedder(models_dir / "embedder")

    def examples(self, examples: Mapping[str, Mapping[str, Sequence[str]]]) -> Examples:
        return Examples(examples, self._embedder)

    def library(self, pages: Sequence[Page]) -> Library:
        return Library(pages, self._embedder)

    def match(self, text: str, language: str, *, examples: Examples, library: Library) -> Matches:
        vector = self._embedder.embed(text)
        intents, passages = examples.rank(vector), library.find(vector, language)
        return Matches(
            intents=intents,
            is_clear=bool(intents) and intents[0].probability > 0.7,
            passages=passages,
            is_answered=bool(passages) and passages[0].similarity > 0.75,
        )
