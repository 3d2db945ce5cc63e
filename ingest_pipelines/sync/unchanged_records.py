"""Leave out the typing and writing of records that are stored already, which their digests show.

Such a record keeps its place, its key and its cursor value in the commit. Deletes, cursors, reconciliations and dead
letters therefore treat it like any other record that changed no row.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import chain, compress
from operator import not_
from typing import Any

from ingest_pipelines.domain import Page
from ingest_pipelines.domain.columnar import joined, take
from ingest_pipelines.domain.json_records import JsonRecords
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.schema import TableSchema
from ingest_pipelines.sync.normalize.digests import digests_of, takes_digests
from ingest_pipelines.sync.normalize.normalizer import Normalized, Normalizer
from ingest_pipelines.sync.normalize.rows import identify, without_future

_SAMPLE = 20
_WORTHWHILE_SHARE = 0.25
"""The smallest share of unchanged records at which looking for them saves more than it costs."""


@dataclass(frozen=True)
class _Identities:
    """The digest, key and cursor value of each of a page's records."""

    records: Sequence[Any]
    schema: TableSchema
    digests: Sequence[int] = ()
    keys: Sequence[Any] = ()
    cursor_values: Sequence[Any] = ()


@dataclass(frozen=True)
class _IdentifiedPage(Page):
    identities: _Identities = field(kw_only=True)


class SkippingNormalizer:
    """Passes only new and changed records to another `Normalizer`.

    While few records are unchanged it passes all of them, and looks up a sample to notice when that changes.
    """

    def __init__(self, inner: Normalizer, store: Store, source: Source) -> None:
        self._inner, self._source, rows = inner, source, store.rows(source.name)
        self._digests = rows.digests
        self._may_skip = self._is_skipping = takes_digests(source) and rows.state().rows > 0

    def prepare(self, page: Page, schema: TableSchema) -> Page:
        if self._is_skipping and (identities := self._identities(page, schema)):
            return _IdentifiedPage(**vars(page), identities=identities)
        return self._inner.prepare(page, schema)

    def normalize(
        self,
        pages: Sequence[Page],
        schema: TableSchema,
        now: datetime,
        slot: datetime | None,
        refused: Mapping[int, str] | None = None,
    ) -> Normalized:
        if self._is_skipping and not refused and (good := self._skip(pages, schema, now)):
            return good
        good = self._inner.normalize(pages, schema, now, slot, refused)
        if self._may_skip and (digests := good.batch.digests):
            step = len(digests) // _SAMPLE + 1
            unchanged = self._digests.of(good.batch.keys[::step]).intersection(sample := digests[::step])
            self._is_skipping = len(unchanged) >= _WORTHWHILE_SHARE * len(sample)
        return good

    def _identities(self, page: Page, schema: TableSchema) -> _Identities | None:
        records = page.records
        if (
            isinstance(page, _IdentifiedPage)
            and page.identities.records is records
            and page.identities.schema == schema
        ):
            return page.identities
        if not records:
            return _Identities(records, schema)
        if not (isinstance(records, JsonRecords) and (digests := digests_of(records, self._source))):
            return None
        identified = identify(records, schema, self._source)
        return identified and _Identities(records, schema, digests, *identified)

    def _skip(self, pages: Sequence[Page], schema: TableSchema, now: datetime) -> Normalized | None:
        """Normalize only the changed records. Return None if all records have to be normalized."""
        parts = [part for page in pages if (part := self._identities(page, schema))]
        keys = list(chain.from_iterable(part.keys for part in parts))
        if len(parts) < len(pages) or not keys:
            return None
        distinct = set(keys)
        wanted = list(filter(None, keys))
        if len(distinct) < len(keys):  # the records that share a key have to be compared with each other
            wanted = [key for key, count in Counter(wanted).items() if count == 1]
        stored = self._digests.of(wanted)
        is_unchanged = list(map(stored.__contains__, chain.from_iterable(part.digests for part in parts)))
        changed = list(compress(range(len(keys)), map(not_, is_unchanged)))
        self._is_skipping = len(keys) - len(changed) >= _WORTHWHILE_SHARE * len(keys)
        records = joined([page.records for page in pages])
        good = self._inner.normalize([Page(take(records, changed))], schema, now, None)
        if good.batch.schema != schema:  # the stored rows may change with it
            return None
        cursor_values = list(chain.from_iterable(part.cursor_values for part in parts))
        cursor_values = list(without_future(cursor_values, now)[0])
        unchanged = list(compress(keys, is_unchanged))
        for at, key, cursor_value in zip(changed, good.keys, good.cursor_values, strict=True):
            keys[at], cursor_values[at] = key, cursor_value
        return replace(
            good,
            records=records,
            keys=keys,
            cursor_values=cursor_values,
            problems={changed[at]: reason for at, reason in good.problems.items()},
            collisions=[(changed[first], changed[second]) for first, second in good.collisions],
            unchanged=unchanged,
        )
