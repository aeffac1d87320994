"""Finds the passages that may answer a question."""

from collections.abc import Sequence

import numpy as np

from sse_contract.search import Passage
from vivoxx.clinic.search.embedder import Embedder, Vectors
from vivoxx.clinic.search.pages import Page, split_page


class Library:
    def __init__(self, pages: Sequence[Page], embedder: Embedder) -> None:
        self._passages = [(page, text) for page in pages for text in split_page(page)]
        self._vectors = embedder.embed_all(f"{page.title}. {text}" for page, text in self._passages)

    def find(self, vector: Vectors, language: str) -> tuple[Passage, ...]:
        similarities = np.vecdot(self._vectors, vector)
        found = (
            Passage(id=f"{page.id}#{at}", title=page.title, text=text, similarity=float(similarities[at]))
            for at in np.argsort(-similarities)[:9]
            for page, text in [self._passages[at]]
            if page.language == language
        )
        return tuple(found)[:3]
