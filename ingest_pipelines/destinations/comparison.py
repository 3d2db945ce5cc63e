"""Comparing one delivered table with the revision that it claims to hold, and repairing it.

The destination's lock is held only to read the table's record and to write a repair, so deliveries go on meanwhile.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from typing import TypeVar

from ingest_pipelines.destinations import ownership
from ingest_pipelines.destinations.changesets import SourceChanges
from ingest_pipelines.destinations.differences import Differences, differences
from ingest_pipelines.destinations.hashing import HASHES, MODULUS, HashesRows, Obstacles, sum_of
from ingest_pipelines.destinations.records import KEYS, HeldTable, Record
from ingest_pipelines.destinations.spool import Spool
from ingest_pipelines.domain.changeset import KEY, Batches, Changeset, Field, arrow_schema
from ingest_pipelines.spec.destination import Destination, Writer
from ingest_pipelines.store import Store, locks
from ingest_pipelines.store.data.streams import snapshot
from ingest_pipelines.store.state.reconciliations import Baseline, Damage

T = TypeVar("T")


@dataclass(frozen=True)
class Compared:
    damage: Damage = Damage()
    """What was repaired."""
    skipped: str | None = None
    """Why the table could not be compared, if it could not."""
    protected: tuple[str, ...] = ()
    """The columns that were left out because they have an access policy."""
    baseline: Baseline | None = None


class _NotComparableError(Exception):
    """The store cannot say which rows the table should have."""

    def __init__(self) -> None:
        super().__init__("the store no longer has its revision in that form, so the next delivery writes it whole")


@dataclass(frozen=True)
class _Reading:
    """A table at one moment."""

    held: HeldTable
    record: Record
    obstacles: Obstacles

    @property
    def fields(self) -> list[Field]:
        """Return the columns that are compared."""
        return _without(self.record.fields, self.obstacles)


@dataclass(frozen=True)
class TableComparison:
    store: Store
    destination: Destination
    writer: Writer
    hasher: HashesRows
    spool: Spool
    table: str
    source: str

    def run(self, baseline: Baseline | None) -> Compared:
        try:
            with self._locked():
                held = self._held()
                if held is None or held.record is None:
                    return self._without_record(held)
            return self._with_record(held, baseline)
        except _NotComparableError as reason:
            return Compared(skipped=str(reason))

    def _locked(self) -> AbstractContextManager[object]:
        return self.store.locked(locks.output(self.destination.name, "deliver"))

    def _held(self) -> HeldTable | None:
        found = ownership.survey(self.store, self.destination, self.writer, {self.table: self.source})
        found.require_only_ours(self.destination.name)
        return found.ours.get(self.table)

    @contextmanager
    def _changes(self, number: int | None = None) -> Iterator[SourceChanges]:
        """Read one state of the store, up to this revision or the verified one."""
        store, owner = self.store, self.store.identity.current()
        with snapshot(store.database, [self.source]):
            revision = store.revisions.get(self.source, number or store.verified.revision(self.source) or 0)
            if revision is None:
                raise _NotComparableError
            yield SourceChanges(store, owner, revision, self.spool, self.destination.target)

    def _read(self, held: HeldTable, read: Callable[[Sequence[Field]], T]) -> tuple[_Reading, T | None]:
        """Read the table as it is under one record. If a delivery interferes, read it again while deliveries wait."""

        def attempt(held: HeldTable | None) -> tuple[_Reading, T | None]:
            if held is None or (record := held.record) is None:
                raise _NotComparableError
            with self._changes() as changes:
                if not changes.has_rows_of(self.table, record):
                    raise _NotComparableError
            reading = _Reading(held, record, self.hasher.obstacles(self.table, record.fields))
            return reading, None if reading.obstacles.missing else read(reading.fields)

        result = attempt(held)
        with self._locked():
            return result if (latest := self._held()) == held else attempt(latest)

    def _with_record(self, held: HeldTable, baseline: Baseline | None) -> Compared:
        reading, found = self._read(held, lambda fields: self.hasher.checksum(self.table, fields))
        expected, rows = self._expected(reading, baseline)
        if found == expected:
            return _compared(reading, Damage(), expected)
        earlier = reading
        reading, hashes = self._read(
            reading.held, lambda fields: self.spool.write(HASHES, self.hasher.hashes(self.table, fields))
        )
        if rows is None or reading != earlier:
            rows = self._rows(reading.record)
        if hashes is None:
            self._repair(reading, rows, None)
            return Compared(Damage(edited=rows.count))
        wanted = self.spool.write(HASHES, self.hasher.hashes(_only(rows, reading.fields), reading.fields))
        with differences(self.spool, wanted, hashes) as differing:
            if (damage := differing.damage()).rows:
                self._repair(reading, rows, differing)
        return _compared(reading, damage, sum_of(self.spool.read(wanted)))

    def _expected(self, reading: _Reading, baseline: Baseline | None) -> tuple[int, Batches | None]:
        """Return the checksum that the table should have, and all its rows if they had to be read for that."""

        def checksum(rows: Batches) -> int:
            return self.hasher.checksum(_only(rows, reading.fields), reading.fields) if rows.count else 0

        if baseline and baseline.shape == reading.record.shape(reading.fields):
            earlier = replace(
                reading.record,
                revision=baseline.revision,
                sealed_at=baseline.sealed_at,
                rewritten_at=baseline.rewritten_at,
            )
            with self._changes() as changes:
                changed = changes.rows_between(self.table, earlier, reading.record)
            if changed:
                removed, written = changed
                return (int(baseline.checksum) - checksum(removed) + checksum(written)) % MODULUS, None
        rows = self._rows(reading.record)
        return checksum(rows), rows

    def _rows(self, record: Record | None) -> Batches:
        with self._changes() as changes:
            if record is None or (rows := changes.rows_of(self.table, record)) is None:
                raise _NotComparableError
            return rows

    def _repair(self, reading: _Reading, rows: Batches, differing: Differences | None) -> None:
        """Write the rows of the keys that differ, or all rows. The table keeps its record."""
        with self._locked():
            held = self._held()
            if held is None or (record := held.record) is None:
                raise _NotComparableError
            with self._changes() as changes:
                is_unchanged = held == reading.held and changes.has_rows_of(self.table, record)
            if not is_unchanged:  # A delivery or an erasure came in between, but the same keys need repair.
                rows = self._rows(record)
            no_keys = Batches(0, arrow_schema(KEYS).empty_table().to_reader)
            missing = tuple(field for field in reading.obstacles.missing if field in record.fields)
            whole = Changeset(
                self.table, "replace", record.fields, missing, no_keys, rows, held.text, held.text, rows=rows.count
            )
            self.writer.apply([self._narrowed(whole, differing) if differing else whole], [])

    def _narrowed(self, whole: Changeset, differing: Differences) -> Changeset:
        """Return a merge of only the keys that differ, if the destination can apply it."""
        has_keyless = "" in differing
        if has_keyless and not isinstance(self.writer, HashesRows):
            return whole
        deletes = self.spool.write(arrow_schema(KEYS), differing.keys())
        inserts = self.spool.write(arrow_schema(whole.fields), filter(len, map(differing.among, whole.inserts.read())))
        if not self.destination.target.can_merge(inserts.size + deletes.size, deletes.count, len(whole.fields)):
            return whole
        keys, rows = self.spool.batches(deletes, KEYS), self.spool.batches(inserts, whole.fields)
        return replace(whole, action="merge", deletes=keys, inserts=rows, removes_keyless=has_keyless)

    def _without_record(self, held: HeldTable | None) -> Compared:
        """Compare a table that was dropped, or lost its record in an edit, with the revision in its row of freshness.

        This keeps the lock, since any delivery would have to write the table whole too.
        """
        state = self.store.outputs.get(self.destination.name)
        told = state.told.get(self.source)
        if not (told and told.revision and state.is_settled):
            return Compared(skipped="a delivery has yet to write it")
        with self._changes(told.revision) as changes:
            if (whole := changes.rewrite(self.table, held)) is None:
                raise _NotComparableError
        obstacles = self.hasher.obstacles(self.table, whole.fields) if held else None
        if obstacles is None:
            damage = Damage(missing=whole.inserts.count)
        elif obstacles.missing:
            damage = Damage(edited=whole.inserts.count)
        else:
            fields = _without(whole.fields, obstacles)
            sides = (_only(whole.inserts, fields), self.table)
            wanted, found = (self.spool.write(HASHES, self.hasher.hashes(side, fields)) for side in sides)
            with differences(self.spool, wanted, found) as differing:
                damage = differing.damage()
        if damage.rows or held is None:
            self.writer.apply([whole], [])
        return Compared(damage)


def _without(fields: Sequence[Field], obstacles: Obstacles) -> list[Field]:
    return [field for field in fields if field.name == KEY or field not in obstacles.protected]


def _only(rows: Batches, fields: Sequence[Field]) -> Batches:
    """Return the rows with only these columns, so that protected values are not sent to a staging table."""
    import pyarrow as pa

    schema = arrow_schema(fields)
    return replace(
        rows,
        read=lambda: pa.RecordBatchReader.from_batches(schema, (batch.select(schema.names) for batch in rows.read())),
    )


def _compared(reading: _Reading, damage: Damage, checksum: int) -> Compared:
    protected = tuple(field.name for field in reading.record.fields if field not in reading.fields)
    return Compared(damage, None, protected, reading.record.baseline(reading.fields, checksum))
