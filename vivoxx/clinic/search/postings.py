"""An inverted index: which texts hold each term, and with what weight."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from vivoxx.clinic.search.cache import Floats


class Postings:
    def __init__(self, texts: Sequence[Mapping[str, float]]) -> None:
        places: dict[str, list[int]] = defaultdict(list)
        for at, terms in enumerate(texts):
            for term in terms:
                places[term].append(at)
        self._count = len(texts)
        self._postings = {
            term: (np.array(holders), np.array([texts[at][term] for at in holders], np.float32))
            for term, holders in places.items()
        }

    def __contains__(self, term: str) -> bool:
        return term in self._postings

    def scores(self, query: Mapping[str, float]) -> Floats:
        """The query's dot product with each text."""
        scores = np.zeros(self._count, np.float32)
        for term in sorted(query.keys() & self._postings.keys()):
            holders, weights = self._postings[term]
            scores[holders] += query[term] * weights
        return scores
