"""What the readers of all change logs share."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import sqlalchemy as sa

from ingest_pipelines.connectors.sql.connector import decoded
from ingest_pipelines.connectors.sql.database import UpstreamDatabase
from ingest_pipelines.connectors.sql.keyset import select_all
from ingest_pipelines.connectors.sql.relation import Relation, describe
from ingest_pipelines.connectors.sql.scans import Scan, parameter
from ingest_pipelines.connectors.sql.settings import sql_of
from ingest_pipelines.domain import Page, Record, Reject, exact_json
from ingest_pipelines.domain.changes import Absent, TableChanges
from ingest_pipelines.domain.columnar import Columnar
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.fields import likeness
from ingest_pipelines.spec.source import Source

CHANGES_A_COMMIT, BYTES_A_COMMIT = 10_000, 16 * 2**20
_KEYS_A_FETCH = 200

Key = tuple[Any, ...]


def key_columns(source: Source, names: Iterable[str]) -> list[str]:
    """Return the column for each field of the key, or the field's own name if no column matches."""
    known = list(names)
    best = [max(known, key=lambda name: likeness(setting, [name]), default=setting) for setting in source.settings.key]
    return [
        name if likeness(setting, [name]) else setting for setting, name in zip(source.settings.key, best, strict=True)
    ]


def json_or_unknown(text: str) -> Any:
    """Parse JSON. An invalid value is marked unknown, so the row is read from the table and becomes a dead letter."""
    try:
        return exact_json.decode_column(text)
    except ValueError:
        return Absent.UNKNOWN


class Fold:
    """Reduces a table's changes to the latest one for each key. A row is a list of values, in the table's order."""

    def __init__(self, key: Sequence[int]) -> None:
        self._key = key
        self.rows: dict[Key, list[Any]] = {}
        self.deleted: set[Key] = set()
        self.changes = TableChanges()

    def key_of(self, row: Sequence[Any]) -> Key:
        return (row[self._key[0]],) if len(self._key) == 1 else tuple([row[at] for at in self._key])

    def put(self, row: list[Any], old: Sequence[Any] | None = None, *, has_absent: bool = False) -> None:
        """Record an insert or update. `old` holds the row's previous key, if the key may have changed."""
        if has_absent:
            self._fill(row, old)
        key = self.key_of(row)
        if old is not None and (before := self.key_of(old)) != key:
            self._remove(before)
        self.rows[key] = row
        self.deleted.discard(key)
        self.changes.count += 1

    def delete(self, old: Sequence[Any]) -> None:
        self._remove(self.key_of(old))
        self.changes.count += 1

    def truncate(self) -> None:
        self.rows, self.deleted, self.changes.truncated = {}, set(), True

    def _remove(self, key: Key) -> None:
        self.rows.pop(key, None)
        self.deleted.add(key)
        self.changes.needs_copy |= Absent in map(type, key)

    def _fill(self, row: list[Any], old: Sequence[Any] | None) -> None:
        """Fill in values that the log omits. The stored row under a former key is ignored, as it may be newer."""
        for at, value in enumerate(old or ()):
            if row[at] is Absent.UNCHANGED and value is not None:
                row[at] = value
        key = self.key_of(row)
        earlier = self.rows.get(before := self.key_of(old or row))
        for at in [at for at, value in enumerate(row) if value is Absent.UNCHANGED]:
            row[at] = earlier[at] if earlier else row[at]
            if row[at] is Absent.UNCHANGED and (before != key or key in self.deleted):
                row[at] = Absent.UNKNOWN
        self.changes.needs_copy |= any(isinstance(part, Absent) for part in key)

    def result(
        self, names: Sequence[str], convert: Callable[[str, list[Any]], Iterable[Any]], hidden: Collection[str] = ()
    ) -> TableChanges:
        """Return the changes, without the `hidden` columns. `convert` makes values the same as in a table's copy."""
        if self.changes.needs_copy:
            return TableChanges(needs_copy=True)

        def records(own: Sequence[str], rows: Collection[Sequence[Any]]) -> Sequence[Record]:
            if not rows:
                return []
            given = {name: values for name, values in Columnar.of(own, list(rows)).fields.items() if name not in hidden}
            return Columnar({name: list(convert(name, list(values))) for name, values in given.items()}, len(rows))

        deleted = records([names[at] for at in self._key], self.deleted)
        return replace(self.changes, rows=records(names, self.rows.values()), deleted=deleted)


class LogReader:
    server_start = ""

    def __init__(self, database: UpstreamDatabase, sources: Sequence[Source], deadline: Deadline) -> None:
        self._database, self._deadline = database, deadline
        self._sources = {source.name: source for source in sources}
        self._relations: dict[str, Relation] = {}
        """Cached descriptions of the tables that have had changes. Clear this when the catalog is read again."""

    def close(self) -> None:
        self._database.close()

    def _refuse(self, problems: Sequence[str]) -> None:
        if problems:
            raise UpstreamError(f"The change log of {self._database.shown} cannot be followed. {' '.join(problems)}")

    def _ask(self, sql: str, **parameters: Any) -> list[Sequence[Any]]:
        return self._database.rows(sa.text(sql).bindparams(**parameters))

    def relation(self, source: str) -> Relation:
        if source not in self._relations:
            own = self._sources[source]
            self._relations[source] = self._database.run(partial(describe, sql=sql_of(own), source=own))
        return self._relations[source]

    def page(self, source: str) -> Page:
        relation = self.relation(source)
        return Page(
            place=f"{relation.shown} in {self._database.shown}",
            types=relation.types,
            columns=relation.catalog,
            listing=None,
        )

    def fetch(self, source: str, records: Sequence[Record]) -> tuple[Sequence[Record], list[Reject]]:
        relation, declared = self.relation(source), self._sources[source]
        key, found = [relation.require(setting, "key", declared) for setting in declared.settings.key], []
        for start in range(0, len(records), _KEYS_A_FETCH):
            batch = records[start : start + _KEYS_A_FETCH]
            wanted = sa.or_(
                *(sa.and_(*(column.sql == parameter(record[column.name]) for column in key)) for record in batch)
            )
            found += self._database.rows(select_all(relation, Scan([wanted])))
        names = [column.name for column in relation.columns]
        return decoded([dict(zip(names, row, strict=True)) for row in found], relation, self.page(source).place)

    def require_distinct_keys(self, source: str) -> None:
        relation, declared = self.relation(source), self._sources[source]
        key = [relation.require(setting, "key", declared).sql for setting in declared.settings.key]
        repeated = sa.select(sa.func.count()).select_from(relation.clause).group_by(*key).having(sa.func.count() > 1)
        if self._database.rows(repeated.limit(1)):
            self._refuse(
                [f"Rows of {relation.shown} share a key. Set key in {declared.file} to columns that tell them apart."]
            )
