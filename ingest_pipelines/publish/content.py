"""Reading what a version holds: its rows and its headline figures."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, datetime
from decimal import Decimal
from typing import Any

from ingest_pipelines.domain import Table, exact_json
from ingest_pipelines.store.data.streams import Stream
from ingest_pipelines.store.state.publications import Publications, Version

_PARSERS: dict[str, Callable[[Any], Any]] = {
    "Decimal": Decimal,
    "float": float,
    "datetime": datetime.fromisoformat,
    "date": date.fromisoformat,
}


@contextmanager
def current(publications: Publications, name: str) -> Iterator[tuple[Version, Stream] | None]:
    """Yield the current version and its rows, if there is one.

    The rows stay readable until the block ends, even if another version is published. The block cannot write.
    """
    with publications.current_with_rows(name) as version_and_rows:
        yield version_and_rows


def pack_summary(figures: Table) -> str:
    """Return a row of headline figures as JSON, with the names of their types."""
    if not figures.columns:
        return ""
    types = [type(value).__name__ for value in figures.rows[0]]
    return exact_json.document({"columns": figures.columns, "types": types, "rows": figures.rows}).decode()


def summary(version: Version | None) -> dict[str, Any]:
    """Return a version's headline figures by name."""
    if not (version and version.packed_summary):
        return {}
    stored = exact_json.decode(version.packed_summary)
    figures = zip(stored["columns"], stored["types"], stored["rows"][0], strict=True)
    return {name: _PARSERS[kind](value) if kind in _PARSERS else value for name, kind, value in figures}
