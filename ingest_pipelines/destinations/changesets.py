"""Working out the changes that take a destination's table from the revision that it holds to the verified one."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Literal

from ingest_pipelines.destinations import decimals
from ingest_pipelines.destinations.records import KEYS, HeldTable, Record, record_update
from ingest_pipelines.destinations.spool import Spool, Spooled
from ingest_pipelines.domain import Revision
from ingest_pipelines.domain.changeset import KEY, Batches, Changeset, Field, arrow_schema
from ingest_pipelines.domain.ownership import Owner
from ingest_pipelines.spec.destination import DestinationSettings
from ingest_pipelines.store import Store
from ingest_pipelines.store.backends.database import View, quote
from ingest_pipelines.store.data import arrow_batches
from ingest_pipelines.store.data.schema import Column
from ingest_pipelines.store.data.views import views_of


class SourceChanges:
    """The changesets of one source's tables. Use it within one snapshot of the store."""

    def __init__(self, store: Store, owner: Owner, revision: Revision, spool: Spool, kind: DestinationSettings) -> None:
        self._store, self._owner, self._revision = store, owner, revision
        self._spool, self._kind = spool, kind
        self._rows = store.rows(revision.source)
        self._schema = store.schema_at(revision.source, revision.number)
        self._changed_at = store.revisions.changed_at(revision.source, revision.changed_in)
        rewrites = store.events.of_kind(("forgot", "rekeyed", "masked"), revision.source)
        self._rewritten_at = rewrites[-1].at if rewrites else None

    def changesets(self, held: Mapping[str, HeldTable]) -> Iterator[Changeset]:
        """Yield a changeset for each table that the destination lacks, or holds in another state."""
        for table, view in self._views_at(self._revision.number).items():
            if changeset := self._changeset(table, view, held.get(table)):
                yield changeset

    def rewrite(self, table: str, held: HeldTable | None) -> Changeset | None:
        """Return a changeset that writes a table whole, or None if the source has no such table."""
        view = self._views_at(self._revision.number).get(table)
        return self._whole(table, _keyed(view), held, self._record(_keyed(view))) if view else None

    def has_rows_of(self, table: str, record: Record) -> bool:
        """Return whether the store can still give the rows and columns that a delivery with this record wrote."""
        view = self._views_at(self._revision.number).get(table)
        keeps_columns = view and KEY in record.stored and _keeps_columns(record, self._record(_keyed(view)))
        return bool(keeps_columns and self._revision_of(record))

    def rows_of(self, table: str, record: Record) -> Batches | None:
        """Return the rows that a table with this record should have, if the store can still give them."""
        if not (self.has_rows_of(table, record) and (number := self._revision_of(record))):
            return None
        return self._as_delivered(self._views_at(number)[table], record)

    def rows_between(self, table: str, earlier: Record, record: Record) -> tuple[Batches, Batches] | None:
        """Return the rows that were removed and written between two records of the same columns, if both are known."""
        base, number = self._revision_of(earlier), self._revision_of(record)
        if not (base and number and base <= number and self.has_rows_of(table, record)):
            return None
        if base == number:
            nothing = self._spool.batches(Spooled(arrow_schema(record.fields)), record.fields)
            return nothing, nothing
        written = self._views(self._rows.parts_since(base, number))[table]
        if _is_grouped(written):
            return None
        return self._as_delivered(self._retired(table, base, number), record), self._as_delivered(written, record)

    def _as_delivered(self, view: View, record: Record) -> Batches:
        names = ", ".join(quote(field.name) for field in record.fields)
        stored = {field.name: field for field in self._record(_keyed(view)).fields}
        rows = self._read(
            f"select {names} from ({_keyed(view).select}) as held", [stored[field.name] for field in record.fields]
        )
        return self._spool.batches(rows, record.fields)

    def _views_at(self, number: int) -> dict[str, View]:
        return self._views(self._rows.parts_since(0, number)) if self._schema.exists else {}

    def _retired(self, table: str, base: int, number: int) -> View:
        """Return the rows of revision `base` that revision `number` has replaced or deleted."""
        _, past_versions = self._rows.parts(base)
        return self._views([f"{past_versions} and _until <= {number}"])[table]

    def _views(self, parts: Sequence[str]) -> dict[str, View]:
        return views_of(self._store.database, self._rows.name, self._schema, parts, stored=True, keyed=True)

    def _record(self, view: View) -> Record:
        columns = tuple(Field(column.name, column.type or "text") for column in view.columns)
        stored = {field.name: str(field.type) for field in columns}
        paths = {column.name: column.path for column in view.columns}
        revision = self._revision.changed_in
        return Record(revision, self._changed_at, stored, columns, self._rewritten_at, self._owner, paths=paths)

    def _changeset(self, table: str, view: View, held: HeldTable | None) -> Changeset | None:
        is_grouped, view = _is_grouped(view), _keyed(view)
        wanted = self._record(view)
        old = held.record if held else None
        if held and old and _keeps_columns(old, wanted) and (base := self._revision_of(old)):
            rows = self._count(self._views(self._rows.parts(base))[table].select) if old.rows is None else old.rows
            is_intact = held.rows in (None, rows)
            if is_intact and (old.revision, old.stored) == (wanted.revision, wanted.stored):
                is_complete = old.owner and old.rows is not None
                return (
                    None if is_complete else record_update(table, held, replace(wanted, fields=old.fields, rows=rows))
                )
            if is_intact and not is_grouped and (merge := self._merge(table, held, base, replace(wanted, rows=rows))):
                return merge
        return self._whole(table, view, held, wanted)

    def _merge(self, table: str, held: HeldTable, base: int, record: Record) -> Changeset | None:
        """Return the changes since `base`, or None if they are too large or a column must change its type.

        `record` has the number of rows at `base`.
        """
        number, old = self._revision.number, _fields_of(held)
        written = self._views(self._rows.parts_since(base, number))[table]
        inserts = self._read(written.select, record.fields)
        fields = self._fields(record.fields, inserts, old, is_whole=False)
        if not {*old.values()} <= {*fields}:
            return None
        retired = self._rows.keys_retired(base, number)
        deletes = self._read(retired, KEYS)
        if not self._kind.can_merge(inserts.size + deletes.size, deletes.count, len(fields)):
            return None
        if table == self._rows.name:
            removed = deletes.count
            deleted = self._count(f"{retired} except select {KEY} from ({written.select}) as written") if removed else 0
        else:  # A child table loses all the rows of each parent that changed.
            removed = self._count(self._retired(table, base, number).select)
            deleted = max(0, removed - inserts.count)
        record = replace(record, fields=fields, rows=(record.rows or 0) - removed + inserts.count)
        return replace(self._assemble(table, "merge", held, record, inserts, deletes), rows_deleted=deleted)

    def _whole(self, table: str, view: View, held: HeldTable | None, record: Record) -> Changeset:
        old, inserts = _fields_of(held), self._read(view.select, record.fields)
        record = replace(record, fields=self._fields(record.fields, inserts, old, is_whole=True), rows=inserts.count)
        keeps_fields = old and {*old.values()} <= {*record.fields}
        no_keys = Spooled(arrow_schema(KEYS))
        return self._assemble(table, "replace" if keeps_fields else "create", held, record, inserts, no_keys)

    def _assemble(
        self,
        table: str,
        action: Literal["merge", "replace", "create"],
        held: HeldTable | None,
        record: Record,
        inserts: Spooled,
        deletes: Spooled,
    ) -> Changeset:
        old, fields = _fields_of(held), record.fields
        added = () if action == "create" else tuple(field for field in fields if field.name not in old)
        batches = self._spool.batches(deletes, KEYS), self._spool.batches(inserts, fields)
        before, renamed = (held.text, _renamed(held.record, record)) if held else (None, {})
        return Changeset(
            table, action, fields, added, *batches, before, record.encode(), rows=record.rows, renamed=renamed
        )

    def _revision_of(self, record: Record) -> int | None:
        """Return a kept revision that has the rows of this record, and is not newer than the verified one."""
        source, verified = self._rows.name, self._revision.number
        if record.revision > verified or record.rewritten_at != self._rewritten_at:
            return None
        if not record.is_known_to(self._store, source):
            return None
        same = self._store.revisions.last_unchanged_since(source, record.revision)
        return min(same.number, verified) if same and same.changed_in == record.revision else None

    def _count(self, select: str) -> int:
        return int(self._store.database.fetch(f"select count(*) from ({select}) as counted")[0][0])

    def _read(self, select: str, fields: Sequence[Field]) -> Spooled:
        schema = arrow_schema(fields)
        return self._spool.write(schema, arrow_batches.read(self._store.database, select, schema))

    def _fields(
        self, columns: Sequence[Field], rows: Spooled, old: Mapping[str, Field], *, is_whole: bool
    ) -> tuple[Field, ...]:
        """Choose the delivered types. A decimal that had to become text stays so until all its values are seen."""
        digits = decimals.measure(columns, self._spool.read(rows)) if self._kind.bounds_decimals else {}

        def delivered(field: Field) -> Field:
            held = old.get(field.name)
            if field.name not in digits:
                return field
            if held and held.type == "text" and not is_whole:
                return held
            return decimals.bounded(field, digits[field.name], held)

        return tuple(map(delivered, columns))


def _is_grouped(view: View) -> bool:
    return all(column.name != KEY for column in view.columns)


def _keyed(view: View) -> View:
    """Give grouped rows the empty key. They belong to no single parent, but writers expect a key in every table."""
    if not _is_grouped(view):
        return view
    select = f"select *, cast('' as text) as {KEY} from ({view.select}) as grouped"
    return replace(view, select=select, columns=(*view.columns, Column(KEY, (), "text")))


def _fields_of(held: HeldTable | None) -> dict[str, Field]:
    record = held.record if held else None
    return {field.name: field for field in record.fields} if record else {}


def _renamed(old: Record | None, new: Record) -> dict[str, str]:
    """Return the new name of each delivered column whose upstream field now has another."""
    before, after = (old and old.paths) or {}, new.paths or {}
    arrivals = {path: name for name, path in after.items() if before.get(name) != path}
    return {name: arrivals[path] for name, path in before.items() if after.get(name) != path and path in arrivals}


def _keeps_columns(old: Record, new: Record) -> bool:
    """Return whether each delivered column still has its type, and still stands for the same upstream field."""
    if not old.stored.items() <= new.stored.items():
        return False
    if old.paths is not None:
        return old.paths.items() <= (new.paths or {}).items()
    # Format 2 recorded no paths. A renamed column keeps its position, so a name that changed hands has moved.
    names = [name for name in old.stored if name != KEY]
    return names == list(new.stored)[: len(names)]
