"""Convert a page on its reader's thread while the database is busy with the previous commit.

This assumes that the schema stays the same. If it changes, the commit converts the records again.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ingest_pipelines.domain import Page
from ingest_pipelines.domain.columnar import concatenated
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store.data.schema import TableSchema
from ingest_pipelines.sync.normalize.tabulate import Tabulated, tabulate


@dataclass(frozen=True)
class _TypedPage(Page):
    typed: Tabulated = field(kw_only=True)
    typed_from: Sequence[Any] = field(kw_only=True)
    """The records that `typed` came from, to detect a copy of the page with different records."""


def normalize_speculatively(page: Page, schema: TableSchema, source: Source) -> Page:
    if not (page.records and schema.columns):
        return page
    try:
        typed = tabulate(page.records, schema, source, page.types)
    except UpstreamError:  # the commit raises it again if it still applies
        return page
    return _TypedPage(**vars(page), typed=typed, typed_from=page.records) if typed.schema == schema else page


def speculative_result(pages: Sequence[Page], schema: TableSchema) -> Tabulated | None:
    """Return the combined result of `tabulate` for these pages, if each was converted with this schema."""
    parts = []
    for page in (page for page in pages if page.records):
        if not (isinstance(page, _TypedPage) and page.typed_from is page.records and page.typed.schema == schema):
            return None
        parts.append((page.typed, len(page.records)))
    if len(parts) == 1:
        return replace(parts[0][0], values=dict(parts[0][0].values), doubts={})
    names = dict.fromkeys(name for typed, _ in parts for name in typed.values)
    values = {name: concatenated([typed.values.get(name) or [None] * size for typed, size in parts]) for name in names}
    problems: dict[int, str] = {}
    start = 0
    for typed, size in parts:
        problems |= {start + at: reason for at, reason in typed.problems.items()}
        start += size
    return Tabulated(schema, values, problems, longest=max(t.longest for t, _ in parts)) if parts else None
