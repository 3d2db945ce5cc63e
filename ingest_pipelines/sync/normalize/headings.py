"""Match a file's headings to existing columns, ignoring case and spacing."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ingest_pipelines.domain import Page
from ingest_pipelines.spec.fields import folded
from ingest_pipelines.store.data.schema import TableSchema


def under_known_headings(pages: Sequence[Page], schema: TableSchema) -> Iterator[Page]:
    """Yield the pages with each heading in its first spelling, so `ORDER ID` fills the column of `Order Id`."""
    stored = [column.path[0] for column in schema.columns]
    first = {folded(name): name for name in reversed(stored)} if any(page.header for page in pages) else {}
    for page in pages:
        known = {name: name if name in stored else first.setdefault(folded(name), name) for name in page.header}
        respelled = {name: spelling for name, spelling in known.items() if spelling not in known}
        if respelled and len(set(known.values())) == len(known):
            records = [_renamed(record, respelled) for record in page.records]
            page = replace(page, records=records, types=_renamed(dict(page.types), respelled))
        yield page


def _renamed(record: dict[str, Any], names: dict[str, str]) -> dict[str, Any]:
    return {names.get(name, name): value for name, value in record.items()}
