"""Extract the entities that a row's text mentions.

Each row stores both its edges and their nodes, so no edge dangles and a node exists as long as an edge refers to it.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence

from ingest_pipelines.domain import Record
from ingest_pipelines.enrich import models
from ingest_pipelines.enrich.base import text_of
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.derived_source import EDGES, NODES
from ingest_pipelines.spec.enrichment import Entities
from ingest_pipelines.spec.source import Source

_MODEL_TYPES = {"per": "person", "org": "organization", "loc": "location"}


def _tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).split())


class EntityEnricher:
    version = ""

    def __init__(self, source: Source, settings: Entities) -> None:
        self._relation = settings.relation
        self._patterns = {kind: re.compile(pattern) for kind, pattern in settings.patterns.items()}
        self._known: dict[str, list[tuple[str, str]]] = {}
        for kind, entries in settings.dictionary.items():
            for name, others in entries.items():
                for spelling in {_tidy(text).casefold() for text in (name, *others)}:
                    self._known.setdefault(spelling, []).append((kind, name))
        longest_first = "|".join(map(re.escape, sorted(self._known, key=len, reverse=True)))
        self._dictionary = re.compile(rf"(?<!\w)(?:{longest_first})(?!\w)") if self._known else None
        self._model = models.recogniser(source.folder, settings.model) if settings.model else None

    def enrich(self, rows: Sequence[Record], deadline: Deadline) -> list[Record]:
        return [self._graph(text_of(row), deadline) for row in rows]

    def _graph(self, text: str, deadline: Deadline) -> Record:
        deadline.check()
        times: Counter[str] = Counter()
        nodes: dict[str, Record] = {}
        for kind, name in self._mentions(text):
            if name := _tidy(name):
                times[entity := f"{kind}:{name.casefold()}"] += 1
                nodes.setdefault(entity, {"entity_id": entity, "type": kind, "name": name})
        edges = [{"relation": self._relation, "entity_id": entity, "times": times[entity]} for entity in sorted(times)]
        return {"entities": len(edges), EDGES: edges, NODES: [nodes[entity] for entity in sorted(times)]}

    def _mentions(self, text: str) -> Iterator[tuple[str, str]]:
        if self._dictionary:
            for spelling in self._dictionary.findall(_tidy(text).casefold()):
                yield from self._known[spelling]
        for kind, pattern in self._patterns.items():
            yield from ((kind, match[1 if pattern.groups else 0] or "") for match in pattern.finditer(text))
        for label, name in self._model(text) if self._model and text else ():
            if _tidy(name).casefold() not in self._known:  # the dictionary has given its canonical name
                yield _MODEL_TYPES.get(label.lower(), label.lower()), name
