"""Keep erased records from being loaded again. They count as skipped."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from ingest_pipelines.domain import Page, exact_json
from ingest_pipelines.domain.columnar import take
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store.data.schema import TableSchema
from ingest_pipelines.store.state.erasures import Erased, is_distinctive, key_field
from ingest_pipelines.sync.normalize.keys import key_of, key_texts, read_field
from ingest_pipelines.sync.transform.shape import ErasedRecord


def value_text(record: Any, field: str, schema: TableSchema, source: Source) -> str | None:
    """Return a field's value spelled as a key would be, which stays the same when its column widens."""
    return key_texts([[read_field(record, field, schema, source)]])[0]


def is_erased(record: Any, erased: Erased, schema: TableSchema, source: Source) -> bool:
    """Return whether a record has an erased value, or an erased key. That key may be one from before a rekey."""
    if isinstance(record, ErasedRecord):
        return True
    if any(erased.has(field, value_text(record, field, schema, source)) for field in erased.fields):
        return True
    keys = erased.keys(lambda field: read_field(record, field, schema, source) is not None)
    return any(erased.has(key_field(key), key_of(record, replace(schema, key=tuple(key)), source)) for key in keys)


def erased_test(erased: Erased, schema: TableSchema, source: Source) -> Callable[[Any], bool] | None:
    """Return the test that a `Shaper` applies before it masks a record, or None if nothing is erased."""
    return partial(is_erased, erased=erased, schema=schema, source=source) if erased else None


def holds_erased(raw: Any, erased: Erased, schema: TableSchema, source: Source) -> bool:
    """Test input that is no proper record, in which an erased value may stand anywhere."""
    if is_erased(raw, erased, schema, source) or erased.is_in(exact_json.canonical(raw)):
        return True
    return any(map(is_distinctive, erased_cells(raw, erased, schema, source)))


def erased_cells(raw: Any, erased: Erased, schema: TableSchema, source: Source) -> list[str]:
    """Return the erased values among the cells of input in which the erased fields cannot be read."""
    if all(value_text(raw, field, schema, source) for field in erased.fields):
        return []
    return erased.among_cells(exact_json.canonical(raw))


def without_erased(page: Page, erased: Erased, schema: TableSchema, source: Source) -> Page:
    """Remove erased records from a page, and delete the stored row of a record that now has an erased value."""
    if not erased:
        return page
    gone = {at: record for at, record in enumerate(page.records) if is_erased(record, erased, schema, source)}
    rejects = [reject for reject in page.rejects if not holds_erased(reject.raw, erased, schema, source)]
    if not (count := len(gone) + len(page.rejects) - len(rejects)):
        return page
    records = take(page.records, [at for at in range(len(page.records)) if at not in gone])
    keys = {key: record for record in gone.values() if (key := key_of(record, schema, source))}
    keys = {key: raw for key, raw in keys.items() if not (erased.has(key_field(schema.key), key) or erased.is_in(key))}
    for record in records if keys else ():
        keys.pop(key_of(record, schema, source) or "", None)
    deletions = [*page.deletions, *keys.values()]
    return replace(page, records=records, rejects=rejects, deletions=deletions, skipped=page.skipped + count)
