"""Keep erased records from being loaded again. They count as skipped."""

from dataclasses import replace
from typing import Any

from ingest_pipelines.domain import Page, exact_json
from ingest_pipelines.domain.columnar import take
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store.data.schema import TableSchema
from ingest_pipelines.store.state.erasures import Erased, key_field
from ingest_pipelines.sync.normalize.keys import key_of, key_texts, read_field


def value_text(record: Any, field: str, schema: TableSchema, source: Source) -> str | None:
    """Return a field's value in the text form used for keys, which does not change when its column widens."""
    return key_texts([[read_field(record, field, schema, source)]])[0]


def is_erased(record: Any, erased: Erased, schema: TableSchema, source: Source) -> bool:
    if any(erased.has(field, value_text(record, field, schema, source)) for field in erased.fields):
        return True
    return erased.has(key_field(schema.key), key_of(record, schema, source))


def holds_erased(raw: Any, erased: Erased, schema: TableSchema, source: Source) -> bool:
    """Return whether malformed input contains an erased value anywhere."""
    return is_erased(raw, erased, schema, source) or erased.is_in(exact_json.canonical(raw))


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
