"""Delta Lake: a table for each source, under one folder or prefix."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any
from urllib.parse import unquote

import pyarrow as pa
import pyarrow.fs
import pyarrow.parquet as pq
from deltalake import CommitProperties, DeltaTable, QueryBuilder, Transaction, WriterProperties, write_deltalake
from deltalake.exceptions import TableNotFoundError
from deltalake.fs import DeltaStorageHandler

from ingest_pipelines.destinations.kinds.lake import FILE_SIZE, MOST_SMALL_FILES, OWNER, RECORD, LakeWriter
from ingest_pipelines.destinations.kinds.sql import scratch_name
from ingest_pipelines.destinations.settings import Delta
from ingest_pipelines.domain.changeset import KEY, Batches, Changeset
from ingest_pipelines.runtime.deadline import Deadline

_DELETES, _MARK = "_ingest_deletes", "_ingest_table"
_HARMLESS = ("OPTIMIZE", "VACUUM START", "VACUUM END", "SET TBLPROPERTIES")
"""Operations of other writers that change no row."""
_COMMITS_SEARCHED = 100
_PROPERTIES = {
    "delta.targetFileSize": str(FILE_SIZE),
    "delta.logRetentionDuration": "interval 2 days",
    "delta.checkpointInterval": "10",
}
_MERGE_MEMORY = 10 * FILE_SIZE
"""A join cannot spill, so this leaves room for a few copies of `Delta.largest_merge`."""
_ROWS_PER_GROUP, _ROWS_PER_WRITE = 100_000, 1024


@contextmanager
def connect(settings: Delta, folder: Path, deadline: Deadline) -> Iterator["DeltaWriter"]:
    root = settings.path.rstrip("/") if "://" in settings.path else str(folder / Path(settings.path).expanduser())
    options = {
        name: str(value).lower() if isinstance(value, bool) else value
        for name, value in settings.storage_options.items()
    }
    _plan_for_one_processor()
    yield DeltaWriter(root, options, settings.keep_versions)


class DeltaWriter(LakeWriter):
    def __init__(self, root: str, options: dict[str, str], keep_versions: int) -> None:
        super().__init__(keep_versions)
        self._root, self._options = root, options
        self._tables: dict[str, DeltaTable] = {}

    def _files(self) -> Any:
        return pa.fs.PyFileSystem(DeltaStorageHandler(self._root, self._options))

    def records(self, tables: Sequence[str]) -> dict[str, str | None]:
        by_table: dict[str, str | None] = {}
        for name in tables:
            try:
                self._open(name)
            except TableNotFoundError:
                self._tables.pop(name, None)
                by_table |= {name: None} if self._holds_others_files(name) else {}
            else:
                by_table[name] = _record(self._tables[name])
        return by_table

    def _holds_others_files(self, table: str) -> bool:
        """Return whether the folder has someone else's files. A first delivery writes a marker before any data."""
        if "://" not in self._root and not Path(self._root, table).exists():
            return False
        files = self._files().get_file_info(pa.fs.FileSelector(table, allow_not_found=True))
        return bool(files) and all(file.base_name != _MARK for file in files)

    def read_rows(self, table: str) -> Any:
        return pa.RecordBatchReader.from_stream(self._tables[table].scan())

    def commit(self, changeset: Changeset) -> None:
        name, table = changeset.table, self._tables.get(changeset.table)
        properties = _commit(changeset.record, _commit_count(table) + 1 if table else 1)
        options: dict[str, Any] = {"commit_properties": properties, "writer_properties": _parquet(changeset.inserts)}
        rows = changeset.inserts.read
        if table is None:
            place = f"{self._root}/{name}"
            if "://" not in place:
                Path(place).mkdir(parents=True, exist_ok=True)
            self._files().open_output_stream(f"{name}/{_MARK}").close()
            write_deltalake(place, rows(), configuration=_PROPERTIES, storage_options=self._options, **options)
            self._open(name)
            return
        version = table.version()
        if changeset.action != "merge":
            write_deltalake(table, rows(), mode="overwrite", schema_mode="overwrite", **options)
        elif changeset.deletes.count:
            _merge(table, changeset, options)
        if (
            changeset.action == "merge" and table.version() == version
        ):  # a merge that finds nothing to do commits nothing
            write_deltalake(table, rows(), mode="append", schema_mode="merge", **options)
        sizes = pa.table(table.get_add_actions())["size_bytes"].to_pylist()
        if sum(size < FILE_SIZE / 4 for size in sizes) > MOST_SMALL_FILES:
            table.optimize.compact(target_size=FILE_SIZE, max_concurrent_tasks=1, **options)

    def expire(self, table: str, keep: int) -> None:
        """Vacuum after every `keep` commits of ours, because a vacuum loads each kept version."""
        if _commit_count(self._tables[table]) % keep == 0:
            self._vacuum(table, keep)

    def _open(self, table: str) -> DeltaTable:
        """Load a table anew, because an open one may still refer to log files that have been deleted."""
        self._tables[table] = DeltaTable(f"{self._root}/{table}", storage_options=self._options)
        return self._tables[table]

    def _vacuum(self, table: str, keep: int) -> set[str]:
        """Delete the files that the last `keep` versions do not need, and return those that had to stay.

        A file that the log lists as removed goes at once. A file that the log does not list may belong to another
        writer's next commit, so it goes only after the table's retention period, which is a week by default.
        """
        held, files = self._open(table), self._files()
        kept = [commit["version"] for commit in held.history(keep)]
        regardless_of_age = partial(held.vacuum, 0, dry_run=True, enforce_retention_duration=False)
        unneeded = set(regardless_of_age(full=True, keep_versions=kept))
        # Without `full`, a vacuum finds only the files that were removed since the last checkpoint.
        removed = {*regardless_of_age(), *self._removed_before_checkpoint(table)}
        due = unneeded & (removed | set(held.vacuum(dry_run=True, full=True)))
        for path in due:
            with suppress(FileNotFoundError):
                files.delete_file(f"{table}/{path}")
        return unneeded - due

    def _removed_before_checkpoint(self, table: str) -> Iterator[str]:
        files = self._files()
        log = files.get_file_info(pa.fs.FileSelector(f"{table}/_delta_log"))
        parts = [file for file in log if ".checkpoint." in file.base_name and file.extension == "parquet"]
        latest = max((file.base_name[:20] for file in parts), default="")
        for part in (file for file in parts if file.base_name.startswith(latest)):
            with files.open_input_file(part.path) as checkpoint:
                actions = pq.ParquetFile(checkpoint).read(["remove.path"], use_threads=False).to_pylist()
            yield from (unquote(action["remove"]["path"]) for action in actions if action.get("remove"))

    def erase_history(self, table: str, record: str) -> str | None:
        uncommitted = self._vacuum(table, 1)
        (held := self._tables[table]).create_checkpoint()
        files = self._files()
        for file in files.get_file_info(pa.fs.FileSelector(f"{table}/_delta_log")):
            if file.base_name[:20].isdigit() and int(file.base_name[:20]) < held.version():
                files.delete_file(file.path)
        if not uncommitted:
            return None
        return (
            f"the uncommitted files in {table} ({len(uncommitted)}, such as {min(uncommitted)}), which another "
            "writer may be about to commit. If none is at work, run Delta's VACUUM with a retention of 0 hours"
        )

    def check(self) -> None:
        if "://" not in self._root:
            TemporaryFile(dir=next(folder for folder in Path(self._root, "table").parents if folder.exists())).close()
            return
        files, name = self._files(), scratch_name()
        files.open_output_stream(name).close()
        files.delete_file(name)


def _plan_for_one_processor() -> None:
    """Keep delta-rs from gathering 8,192 rows for each processor, whatever their size.

    It has no setting for that, but it passes batches on as they are if it counts only one processor. It counts them
    once in a process, for its first session, so this opens a session while the thread is restricted to one. Only Linux
    lets a thread restrict itself.
    """
    if sys.platform != "linux":
        return
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(allowed)})
    try:
        QueryBuilder()
    finally:
        os.sched_setaffinity(0, allowed)


def _parquet(rows: Batches) -> WriterProperties:
    """Size row groups by bytes, because a writer holds a whole one in memory, and so does a later merge."""
    return WriterProperties(
        compression="SNAPPY",
        max_row_group_size=rows.rows_in(FILE_SIZE, _ROWS_PER_GROUP),
        write_batch_size=rows.rows_in(FILE_SIZE // 32, _ROWS_PER_WRITE),
    )


def _commit(record: str, count: int) -> CommitProperties:
    """Return commit properties. The transaction marks the table as ours, counts our commits, and never expires."""
    return CommitProperties({RECORD: record}, max_commit_retries=0, app_transactions=[Transaction(OWNER, count)])


def _commit_count(table: DeltaTable) -> int:
    return table.transaction_version(OWNER) or 0


def _record(table: DeltaTable) -> str | None:
    if table.transaction_version(OWNER) is None:
        return None
    for limit in (1, _COMMITS_SEARCHED):
        for commit in table.history(limit):
            if RECORD in commit or commit.get("operation") not in _HARMLESS:
                return str(commit.get(RECORD, ""))
    return ""


def _merge(table: DeltaTable, changeset: Changeset, options: dict[str, Any]) -> None:
    """Apply a changeset as one MERGE, whose source has both the deletes and the inserts, told apart by a flag."""
    inserts = changeset.inserts.read()
    schema = inserts.schema.append(pa.field(_DELETES, pa.bool_()))

    def flagged(batch: Any, deletes: bool) -> Any:
        columns = (
            batch[f.name] if f.name in batch.schema.names else pa.nulls(len(batch), f.type) for f in inserts.schema
        )
        return pa.record_batch([*columns, pa.repeat(deletes, len(batch))], schema=schema)

    def batches() -> Iterator[Any]:
        yield from (flagged(batch, True) for batch in changeset.deletes.read())
        yield from (flagged(batch, False) for batch in inserts)

    source, matches = pa.RecordBatchReader.from_batches(schema, batches()), f"t.{KEY} = s.{KEY} and s.{_DELETES}"
    merger = table.merge(
        source, matches, "s", "t", merge_schema=bool(changeset.added), max_spill_size=_MERGE_MEMORY, **options
    )
    merger.when_matched_delete().when_not_matched_insert_all(f"not s.{_DELETES}", except_cols=[_DELETES]).execute()
