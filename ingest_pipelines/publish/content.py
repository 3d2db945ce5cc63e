"""A result as the store keeps it, so that any machine can read it back with its types."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from typing import Any

from ingest_pipelines.domain import exact_json
from ingest_pipelines.publish.result import Batch, Cells, Result
from ingest_pipelines.publish.values import kind_of
from ingest_pipelines.store.state.publications import Publications, Version


def pack(result: Result) -> Iterator[bytes]:
    """A JSON document for each batch, with the name of each column's type where all its values share one."""
    for batch in result.batches() if result.size else [[Cells([], None)] * len(result.columns)]:
        rows = list(zip(*map(Cells.for_output, batch), strict=True))
        types = [cells.type for cells in batch]
        yield exact_json.encode({"columns": result.columns, "kinds": result.kinds, "types": types, "rows": rows})


def _batch(stored: dict[str, Any]) -> Batch:
    return [
        Cells([None if value is None else float(value) for value in held] if kind == "float" else held, kind)
        for kind, held in zip(stored["types"], zip(*stored["rows"], strict=True), strict=False)
    ]


@contextmanager
def current(publications: Publications, name: str) -> Iterator[tuple[Version, Result] | None]:
    """It can be read until the block ends, also if another version is published meanwhile. The block cannot write."""
    with publications.current_with_content(name) as found:
        if found is None:
            yield None
            return
        version, stored = found[0], exact_json.decode(found[1])
        first = _batch(stored)

        def batches() -> Iterator[Batch]:
            later = (_batch(exact_json.decode(part)) for part in publications.later_parts(version))
            return chain([first], later) if first else iter(())

        # Format 1 kept a result in one part, without its kinds.
        kinds = stored.get("kinds") or [kind_of(cells.values()) for cells in first] or [None] * len(version.columns)
        yield version, Result(version.columns, tuple(kinds), version.row_count, batches)


def summary(version: Version | None) -> dict[str, Any]:
    """A version's headline figures, by name."""
    if not (version and version.packed_summary):
        return {}
    stored = exact_json.decode(version.packed_summary)
    return {name: cells.values()[0] for name, cells in zip(stored["columns"], _batch(stored), strict=True)}
