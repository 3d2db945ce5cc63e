"""Compute an embedding of each row's text, and find the rows nearest to a text."""

from collections.abc import Sequence

import numpy as np

from ingest_pipelines.domain import Record
from ingest_pipelines.enrich import models
from ingest_pipelines.enrich.base import text_of
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.enrichment import Embedding
from ingest_pipelines.spec.source import Source

VECTOR = "vector"
_TEXTS_AT_ONCE = 32


class EmbeddingEnricher:
    version = ""

    def __init__(self, source: Source, settings: Embedding) -> None:
        self._encode = models.encoder(source.folder, settings.model)

    def enrich(self, rows: Sequence[Record], deadline: Deadline) -> list[Record]:
        """Return an embedding for each row. A row without text gets no vector."""
        texts = list(map(text_of, rows))
        distinct = list(dict.fromkeys(filter(None, texts)))
        vectors: dict[str, list[float]] = {}
        for start in range(0, len(distinct), _TEXTS_AT_ONCE):
            deadline.check()
            some = distinct[start : start + _TEXTS_AT_ONCE]
            vectors |= dict(zip(some, self.vectors(some), strict=True))
        return [{VECTOR: vectors.get(text)} for text in texts]

    def vectors(self, texts: Sequence[str]) -> list[list[float]]:
        """Return unit vectors, whose dot product is their cosine, rounded to the model's precision of 7 decimals."""
        raw = np.asarray(self._encode(texts), dtype=float)
        lengths = np.linalg.norm(raw, axis=1, keepdims=True)
        vectors: list[list[float]] = np.round(raw / np.where(lengths, lengths, 1), 7).tolist()
        return vectors


def nearest(target: Sequence[float], vectors: Sequence[Sequence[float]], limit: int) -> list[tuple[int, float]]:
    """Return the position and the cosine of the most similar vectors, best first."""
    cosines = np.asarray(vectors, dtype=float).reshape(len(vectors), len(target)) @ np.asarray(target)
    return [(int(at), round(float(cosines[at]), 4)) for at in np.argsort(-cosines, kind="stable")[:limit]]
