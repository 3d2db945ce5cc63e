"""Changes to every stored version of a source's rows, whichever revisions show it."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from ingest_pipelines.domain import exact_json
from ingest_pipelines.store.backends.database import Database, quote
from ingest_pipelines.store.data.derived import exact
from ingest_pipelines.store.data.rows import KEY, Rows, tables
from ingest_pipelines.store.data.schema import Column
from ingest_pipelines.store.repository import Repository
from ingest_pipelines.store.state.revisions import revisions
from ingest_pipelines.store.state.verdicts import verified

_NEVER = 2**31 - 1
_BATCH = 20_000
_REV, _UNTIL, _NEW = Column("_rev", (), "integer"), Column("_until", (), "integer"), Column("_new", (), "text")


class Versions(Repository):
    """Edits all versions of a source's rows. Use it in a transaction, under the source's lock."""

    def __init__(self, database: Database, rows: Rows) -> None:
        super().__init__(database)
        self._rows = rows
        self._current, self._past = quote(rows.current_table), quote(rows.past_table)

    def batches(self, columns: Sequence[Column]) -> Iterator[list[Sequence[Any]]]:
        """Yield each version's key, its first revision, the first revision without it, and its values in `columns`."""
        if not self._db.has(self._rows.current_table):
            return
        listed = "".join(f", {self._db.stored_name(column)}" for column in columns)
        both = f"select _key, _rev, {_NEVER} as _until{listed} from {self._current} "
        both += f"union all select _key, _rev, _until{listed} from {self._past}"
        for batch in self._db.fetch_in_batches(both, _BATCH):
            yield [[*row[:3], *exact(columns, row[3:])] for row in batch]

    def has_values(self, column: Column) -> bool:
        """Return whether any version has a value in this column."""
        filled = f"where {self._db.stored_name(column)} is not null limit 1"
        return any(self._db.fetch(f"select 1 from {table} {filled}") for table in (self._current, self._past))

    def copy_values(self, origin: Column, target: Column) -> None:
        """Give each version's null in `target` the value of another column of the same type."""
        given, wanted = map(self._db.stored_name, (origin, target))
        for table in (self._current, self._past):
            self._db.run(f"update {table} set {wanted} = {given} where {wanted} is null and {given} is not null")

    def clear(self, column: Column) -> int:
        """Set a column to null in every version, and return how many had a value."""
        name = self._db.stored_name(column)
        cleared = f"set {name} = null where {name} is not null"
        return sum(self._db.run(f"update {table} {cleared}") for table in (self._current, self._past))

    def rewrite(self, column: Column, change: Callable[[Any], Any]) -> int:
        """Pass every value of a text or JSON column through a function, and return how many it changed."""
        name, new, count = self._db.stored_name(column), Column("_new", (), column.type), 0
        decode, encode = (exact_json.decode, exact_json.canonical) if column.type == "json" else (str, str)
        for table in (self._current, self._past):
            kinds = f"_key {self._db.key_type}, _rev bigint, _new {self._db.types[column.type]}"
            self._db.run(f"create temp table _rewritten ({kinds})")
            filled = f"select _key, _rev, cast({name} as text) from {table} where {name} is not null"
            for batch in self._db.fetch_in_batches(filled, _BATCH):
                changed = [
                    (key, revision, None if value is None else encode(value))
                    for key, revision, text in batch
                    if (value := change(old := decode(text))) != old
                ]
                if changed:
                    self._db.load("_rewritten", [KEY, _REV, new], list(map(list, zip(*changed, strict=True))))
            same_version = f"n._key = {table}._key and n._rev = {table}._rev"
            count += self._db.run(f"update {table} set {name} = n._new from _rewritten as n where {same_version}")
            self._db.run("drop table _rewritten")
        return count

    def delete(self, keys: Sequence[str]) -> int:
        """Delete all versions of these keys, and return their number.

        The recorded revision sizes are reduced to match, so that verification does not see the table shrink.
        """
        if not keys or not self._db.has(self._rows.current_table):
            return 0
        self._db.run(f"create temp table _erased (_key {self._db.key_type})")
        self._db.load("_erased", [KEY], [keys])
        mine, name = "where _key in (select _key from _erased)", self._rows.name
        spans = self._db.fetch(
            f"select _rev, {_NEVER}, count(*) from {self._current} {mine} group by 1 "
            f"union all select _rev, _until, count(*) from {self._past} {mine} group by 1, 2"
        )
        count = self._db.run(f"delete from {self._current} {mine}")
        self._db.run(f"delete from {self._past} {mine}")
        self._db.run("drop table _erased")
        self._write(tables.update().filter_by(name=name).values(rows=tables.c.rows - count))
        is_snapshot = self._rows.state().schema.mode == "snapshot"  # a revision's size is then its last snapshot's
        for first, until, rows in spans:
            for table, number in ((revisions, revisions.c.number), (verified, verified.c.revision)):
                shows = number == first if is_snapshot else (number >= first) & (number < until)
                self._write(table.update().filter_by(source=name).where(shows).values(rows=table.c.rows - rows))
        return sum(rows for _, _, rows in spans)

    def plan_keys(self, columns: Sequence[Column], key_of: Callable[[Sequence[Any]], str | None]) -> None:
        """Compute each version's new key, for `collisions`, `oldest_with_new_keys` and `apply_keys`."""
        kind = self._db.key_type
        self._db.run(f"create temp table _new_keys (_key {kind}, _rev bigint, _until bigint, _new {kind})")
        for batch in self.batches(columns):
            old = [[row[at] for row in batch] for at in range(3)]
            self._db.load("_new_keys", [KEY, _REV, _UNTIL, _NEW], [*old, list(map(key_of, batch))])
        self._db.run("create index _new_keys_by_old on _new_keys (_key, _rev)")
        self._db.run("create index _new_keys_by_new on _new_keys (_new, _rev)")
        self._db.run("analyze _new_keys")

    def collisions(self, limit: int) -> list[tuple[str | None, int]]:
        """Return each new key that several current rows would share, with their number. None means a missing key."""
        grouped = f"select _new, count(*) from _new_keys where _until = {_NEVER} group by 1"
        return self._db.fetch(f"{grouped} having count(*) > 1 or _new is null order by 2 desc, 1 limit {limit}")

    def oldest_with_new_keys(self) -> int:
        """Return the first revision from which every row has a unique new key."""
        earlier = "over (partition by _new order by _rev, _until rows between unbounded preceding and 1 preceding)"
        spans = f"select _new, _rev, _until, max(_until) {earlier} as _before from _new_keys"
        end = "case when _new is null or _until < _before then _until else _before end"
        return int(
            self._db.fetch(f"select max({end}) from ({spans}) as s where _new is null or _before > _rev")[0][0] or 0
        )

    def apply_keys(self) -> None:
        """Switch to the new keys. A temporary prefix avoids clashes, since a new key may be another row's old one."""
        for table, mark in ((self._current, "\U0010fffe"), (self._past, "")):
            new = f"select _new from _new_keys as n where n._key = {table}._key and n._rev = {table}._rev"
            self._db.run(f"update {table} set _key = '{mark}' || ({new})")
        self._db.run(f"update {self._current} set _key = substr(_key, 2)")
        self._db.run("drop table _new_keys")
