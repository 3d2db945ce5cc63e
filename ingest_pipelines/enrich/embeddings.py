"""Enriching by a vector for each row's text, and finding the rows nearest to a text."""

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
        """A row with no text has no vector."""
        texts = list(map(text_of, rows))
        distinct = list(dict.fromkeys(filter(None, texts)))
        vectors: dict[str, list[float]] = {}
        for start in range(0, len(distinct), _TEXTS_AT_ONCE):
            deadline.check()
            some = distinct[start : start + _TEXTS_AT_ONCE]
            vectors |= dict(zip(some, self.vectors(some), strict=True))
        return [{VECTOR: vectors.get(text)} for text in texts]

    def vectors(self, texts: Sequence[str]) -> list[list[float]]:
        """Of length one, so that a dot product is a cosine. Seven decimals are what the model computes in."""
        found = np.asarray(self._encode(texts), dtype=float)
        lengths = np.linalg.norm(found, axis=1, keepdims=True)
        vectors: list[list[float]] = np.round(found / np.where(lengths, lengths, 1), 7).tolist()
        return vectors


def nearest(target: Sequence[float], vectors: Sequence[Sequence[float]], limit: int) -> list[tuple[int, float]]:
    """The positions of the most similar vectors, each with its cosine, best first."""
    cosines = np.asarray(vectors, dtype=float).reshape(len(vectors), len(target)) @ np.asarray(target)
    return [(int(at), round(float(cosines[at]), 4)) for at in np.argsort(-cosines, kind="stable")[:limit]]
