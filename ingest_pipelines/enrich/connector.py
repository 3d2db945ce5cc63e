"""Find the rows that still need enriching, and turn the results into pages."""

import hashlib
import json
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial

from ingest_pipelines.domain import Page, Record, Reject, Revision, Window, exact_json
from ingest_pipelines.enrich.base import Enricher, Failed
from ingest_pipelines.errors import ResumeExpiredError, UpstreamError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.runtime.user_code import UserCode
from ingest_pipelines.spec.derived_source import INPUT, key_names
from ingest_pipelines.spec.enrichment import Enrichment
from ingest_pipelines.spec.fields import column_name
from ingest_pipelines.spec.source import Source, fingerprint
from ingest_pipelines.spec.times import EPOCH
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.derived import Candidate
from ingest_pipelines.store.data.schema import Column
from ingest_pipelines.sync.parent_rows import parent_column

_FIRST_PAGE, _LARGEST_PAGE = 16, 1024
_QUICK, _SLOW = 4.0, 10.0
"""The page size doubles if a page takes fewer seconds than the first, and halves if more than the second."""


def _enricher(source: Source, enrichment: Enrichment, store: Store, deadline: Deadline, held: ExitStack) -> Enricher:
    """Create the enricher, importing its module only now because some have heavy dependencies."""
    if enrichment.lookup:
        from ingest_pipelines.enrich.lookup import LookupEnricher

        return LookupEnricher(source, enrichment.lookup, store)
    if enrichment.python:
        from ingest_pipelines.enrich.function import FunctionEnricher

        return FunctionEnricher(held.enter_context(UserCode(source, enrichment.python, source.secrets, deadline)))
    if enrichment.entities:
        from ingest_pipelines.enrich.entities import EntityEnricher

        return EntityEnricher(source, enrichment.entities)
    from ingest_pipelines.enrich.embeddings import EmbeddingEnricher

    assert enrichment.embedding
    return EmbeddingEnricher(source, enrichment.embedding)


class EnrichmentConnector:
    """Reads an enrichment's results. Its token has the last revision covered and the enricher's version."""

    def __init__(self, source: Source, parent: Source, enrichment: Enrichment, open_store: Callable[[], Store]) -> None:
        self._source, self._parent, self._enrichment, self._open_store = source, parent, enrichment, open_store

    def pages(self, window: Window, resume: str | None, deadline: Deadline) -> Iterator[Page]:
        # this is not the writer's thread, so it needs a separate connection
        with self._open_store() as store, ExitStack() as held:
            enricher = _enricher(self._source, self._enrichment, store, deadline, held)
            version = fingerprint([self._source.upstream_hash, enricher.version])
            number, after_key, begun_with = json.loads(resume) if resume else (None, "", version)
            revisions, name = store.revisions, self._parent.name
            revision = revisions.get(name, number) if number else revisions.latest(name)
            if number and (revision is None or begun_with != version or revisions.was_undone(name, number)):
                raise ResumeExpiredError("The source's revision or the enrichment has changed.")
            if revision is None:
                raise UpstreamError(f"{name} has no revision to enrich. Next: ingest sync {name}")
            covered, _, covered_with = (window.token or "0").partition(" ")
            written_after = int(covered) if covered_with == version else 0
            work = _CatchUp(store, self._source, self._parent, revision, enricher, version)
            as_of, gone = revision.fresh_as_of or EPOCH, []
            if revision.changed_in > written_after or store.dead_letters.open(self._source.name, limit=1):
                for last_key, page in work.pages(self._enrichment.inputs, written_after, after_key, deadline):
                    yield replace(page, as_of=as_of, resume=json.dumps([revision.number, last_key, version]))
                gone = work.gone()
            yield Page(deletions=gone, done=True, as_of=as_of, token=f"{revision.number} {version}")


class _CatchUp:
    def __init__(
        self, store: Store, source: Source, parent: Source, revision: Revision, enricher: Enricher, version: str
    ) -> None:
        self._store, self._source, self._parent = store, source, parent
        self._revision, self._enricher, self._version = revision, enricher, version
        self._rows, self._enriched = store.rows(parent.name), store.rows(source.name)
        self._schema, self._key = self._rows.state().schema, key_names(parent)

    def pages(
        self, inputs: Sequence[str], written_after: int, after_key: str, deadline: Deadline
    ) -> Iterator[tuple[str, Page]]:
        """Yield each page together with the last key that it covers."""
        if not self._revision.rows:
            return
        find = partial(parent_column, self._source, self._parent.name, self._schema)
        stored = {field: column for field in (*self._key, *inputs) if (column := find(field))}
        digest, size = self._enriched.state().schema.find(INPUT), _FIRST_PAGE
        while candidates := self._store.derived.candidates(
            self._rows,
            self._enriched,
            revision=self._revision.number,
            written_after=written_after,
            columns=list(stored.values()),
            digest=digest,
            after_key=after_key,
            limit=_LARGEST_PAGE,
        ):
            rows = [dict(zip(stored, candidate.values, strict=True)) for candidate in candidates]
            given = [{field: row.get(field) for field in inputs} for row in rows]
            due = [at for at, candidate in enumerate(candidates) if candidate.digest != self._digest(given[at])]
            while due:
                some, due, began = due[:size], due[size:], time.monotonic()
                results = self._enricher.enrich([given[at] for at in some], deadline)
                done = [(candidates[at], rows[at], given[at], result) for at, result in zip(some, results, strict=True)]
                yield candidates[some[-1]].key, self._page(done, stored)
                took = time.monotonic() - began
                size = min(size * 2, _LARGEST_PAGE) if took < _QUICK else max(1, size // 2) if took > _SLOW else size
            yield (after_key := candidates[-1].key), Page()

    def _digest(self, given: Record) -> str:
        return hashlib.sha256(f"{self._version} {exact_json.canonical(given)}".encode()).hexdigest()[:24]

    def _page(
        self, done: Sequence[tuple[Candidate, Record, Record, Record | Failed]], stored: dict[str, Column]
    ) -> Page:
        records, rejects, outdated = [], [], []
        for candidate, row, given, result in done:
            key = {name: row[field] for field, name in self._key.items()}
            if isinstance(result, Failed):
                rejects.append(Reject(key, result.reason, f"{self._parent.name} revision {self._revision.number}"))
                outdated += [key] if candidate.digest else []  # a result for older inputs would be wrong, so delete it
            else:
                outputs = {f"result_{n}" if column_name([str(n)]) in key else n: value for n, value in result.items()}
                records.append(key | outputs | {INPUT: self._digest(given)})
        types = {name: kind for field, name in self._key.items() if (kind := stored[field].type)}
        return Page(records, rejects=rejects, deletions=outdated, types=types)

    def gone(self) -> list[Record]:
        """Return the keys of the enriched rows and dead letters whose source row no longer exists."""
        schema, store, number = self._enriched.state().schema, self._store, self._revision.number
        orphans = store.derived.orphans(self._rows, self._enriched, number, schema.identity) if schema.identity else []
        gone = [dict(zip(schema.key, values, strict=True)) for values in orphans]
        letters = {letter.key: letter for letter in store.dead_letters.open(self._source.name) if letter.key}
        live = self._rows.written_in(list(letters))
        return gone + [exact_json.decode(letter.raw) for key, letter in letters.items() if key not in live]
