"""Tells a phrase's intent, by a linear head trained on examples."""

from collections.abc import Mapping, Sequence

import numpy as np

from sse_contract.search import IntentMatch
from vivoxx.clinic.search.embedder import Embedder, Vectors


class Examples:
    def __init__(self, examples: Mapping[str, Mapping[str, Sequence[str]]], embedder: Embedder) -> None:
        rows = [(intent, text) for each in examples.values() for intent, texts in each.items() for text in texts]
        self._intents = sorted({intent for intent, _ in rows})
        vectors = embedder.embed_all(text for _, text in rows)
        targets = np.eye(len(self._intents))[[self._intents.index(intent) for intent, _ in rows]]
        self._weights = np.linalg.solve(vectors.T @ vectors + 0.1 * np.eye(384), vectors.T @ targets).T

    def rank(self, vector: Vectors) -> tuple[IntentMatch, ...]:
        odds = np.exp(10 * np.vecdot(self._weights, vector))
        return tuple(
            IntentMatch(intent=self._intents[at], probability=odds[at] / odds.sum()) for at in np.argsort(-odds)[:3]
        )
