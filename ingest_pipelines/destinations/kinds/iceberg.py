"""Apache Iceberg. Each changeset is one snapshot, so readers never see its deletes without its inserts."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import Any
from uuid import UUID, uuid4

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.fs
from pyiceberg.catalog import Catalog, load_catalog
from pyiceberg.catalog.rest import RestCatalog
from pyiceberg.exceptions import BadRequestError, NoSuchTableError, RESTError
from pyiceberg.expressions import AlwaysTrue
from pyiceberg.io import FileIO, load_file_io
from pyiceberg.io.pyarrow import ArrowScan, PyArrowFileIO, _dataframe_to_data_files
from pyiceberg.table import FileScanTask, Table, Transaction
from pyiceberg.table.snapshots import Operation, Snapshot, ancestors_of
from pyiceberg.utils.properties import property_as_bool

from ingest_pipelines.destinations.kinds.lake import FILE_SIZE, MOST_SMALL_FILES, OWNER, RECORD, LakeWriter
from ingest_pipelines.destinations.kinds.sql import KEYS, scratch_name
from ingest_pipelines.destinations.settings import Iceberg
from ingest_pipelines.domain.changeset import KEY, Changeset, arrow_schema
from ingest_pipelines.runtime.deadline import Deadline

_REQUEST_TIMEOUT = 60
_MARK_LENGTH = 13
_USUAL_TYPES = {pa.large_string(): pa.string(), pa.large_binary(): pa.binary()}
_FILE_PROPERTIES = ("ssl.cabundle", "ssl.client.cert", "ssl.client.key", "auth.google.credentials_path")
_UNSUPPORTED = (BadRequestError, RESTError, NotImplementedError)
"""The exact types that pyiceberg raises for HTTP 400, 406 and 501, with which catalogs refuse to stage a creation."""


class _RestCatalog(RestCatalog):
    """A REST catalog with a timeout. pyiceberg's own would wait for a silent server for ever."""

    def _create_session(self) -> Any:
        session: Any = super()._create_session()
        session.request = partial(session.request, timeout=_REQUEST_TIMEOUT)
        return session


@contextmanager
def connect(settings: Iceberg, folder: Path, deadline: Deadline) -> Iterator["IcebergWriter"]:
    properties: dict[str, Any] = {
        name: str(value).lower() if isinstance(value, bool) else _with_paths(value, name, folder)
        for name, value in settings.catalog.items()
    }
    name, uri = properties.pop("name", "default"), properties.get("uri", "")
    if uri.startswith("sqlite:///"):  # relative to the project, as every other path is
        properties["uri"] = f"sqlite:///{folder / uri.removeprefix('sqlite:///')}"
        if ":" not in (warehouse := properties.get("warehouse", ":")):
            properties["warehouse"] = f"file://{folder / warehouse}"
    is_rest = properties.get("type", "rest") == "rest" and uri.startswith("http")
    with closing(_RestCatalog(name, **properties) if is_rest else load_catalog(name, **properties)) as catalog:
        yield IcebergWriter(catalog, settings.namespace, settings.keep_versions)


def _with_paths(value: Any, name: str, folder: Path) -> Any:
    """Make the paths of files in a nested property relative to the project."""
    if isinstance(value, dict):
        return {key: _with_paths(item, f"{name}.{key}", folder) for key, item in value.items()}
    return str(folder / Path(value).expanduser()) if name in _FILE_PROPERTIES and isinstance(value, str) else value


class IcebergWriter(LakeWriter):
    def __init__(self, catalog: Catalog, namespace: str, keep_versions: int) -> None:
        super().__init__(keep_versions)
        self._catalog, self._namespace = catalog, namespace
        self._tables: dict[str, Table] = {}

    def records(self, tables: Sequence[str]) -> dict[str, str | None]:
        by_table = {}
        for name in tables:
            self._tables.pop(name, None)
            with suppress(NoSuchTableError):
                self._tables[name] = self._catalog.load_table(f"{self._namespace}.{name}")
                by_table[name] = _record(self._tables[name])
        return by_table

    def read_rows(self, table: str) -> Any:
        """Read one file at a time, because pyiceberg's own reader reads ahead without a limit."""
        held = self._tables[table]
        schema = held.schema().as_arrow()
        parts = (_rows(held, held.transaction(), file).cast(schema) for file in held.scan().plan_files())
        return pa.RecordBatchReader.from_batches(schema, (batch for part in parts for batch in part.to_batches()))

    def _new_table(self, name: str, schema: Any) -> Transaction:
        """Return the transaction of a table's first commit. If the catalog allows, the table is hidden until then."""
        if not self._catalog.namespace_exists(self._namespace):
            self._catalog.create_namespace(self._namespace)
        if staged := self._stage(name, schema):
            return staged
        # AWS Glue also leaves the table's location to the client.
        parent = self._catalog.load_namespace_properties(self._namespace).get("location")
        location = f"{parent.rstrip('/')}/{name}" if parent else None
        identifier = f"{self._namespace}.{name}"
        return self._catalog.create_table(identifier, schema, location, properties=self._properties()).transaction()

    def _stage(self, name: str, schema: Any) -> Transaction | None:
        """Stage a table's creation, or return None if the catalog cannot, as AWS Glue's REST endpoint cannot."""
        identifier = f"{self._namespace}.{name}"
        try:
            return self._catalog.create_table_transaction(identifier, schema, properties=self._properties())
        except _UNSUPPORTED as error:
            if type(error) not in _UNSUPPORTED:
                raise
            return None

    def _properties(self) -> dict[str, str]:
        return {
            "created-by": OWNER,
            "commit.retry.num-retries": "0",  # a changeset is right only on the version that it was made for
            "write.metadata.delete-after-commit.enabled": "true",
            "write.metadata.previous-versions-max": str(self._keep_versions),
        }

    def commit(self, changeset: Changeset) -> None:
        table, schema = self._tables.get(changeset.table), arrow_schema(changeset.fields)
        transaction = table.transaction() if table else self._new_table(changeset.table, schema)
        files = list(table.scan().plan_files()) if table else []
        kept: Iterable[Any] = ()
        if table and _empty_manifests(table) > MOST_SMALL_FILES:
            _drop_empty_manifests(transaction, _record(table) or "")
        if table:
            _evolve(transaction, table, changeset)
        if table and changeset.action == "merge":
            keys = changeset.deletes.read().read_all()[KEY].combine_chunks()
            files = _to_rewrite(table, files, keys)
            rows = (_rows(table, transaction, file).select(schema.names).cast(schema) for file in files)
            kept = (batch for part in rows for batch in part.filter(pc.invert(pc.is_in(part[KEY], keys))).to_batches())
        commit_uuid = UUID(_mark(transaction.table_metadata.table_uuid) + str(uuid4())[_MARK_LENGTH:])
        with transaction.update_snapshot({RECORD: changeset.record}).overwrite(commit_uuid) as snapshot:
            for file in files:
                snapshot.delete_data_file(file.file)
            numbers, io = count(), transaction._table.io
            for part in _in_files(chain(kept, changeset.inserts.read())):
                for written in _dataframe_to_data_files(
                    transaction.table_metadata, part, io, snapshot.commit_uuid, numbers
                ):
                    snapshot.append_data_file(written)
        transaction.commit_transaction()
        self._tables[changeset.table] = self._catalog.load_table(f"{self._namespace}.{changeset.table}")

    def expire(self, table: str, keep: int) -> None:
        """Expire old snapshots and delete their files, which pyiceberg leaves. This is slow, so it is batched."""
        held = self._tables[table]
        if not _may_delete_files(held):
            return
        snapshots = sorted(
            held.snapshots(), key=lambda snapshot: (snapshot.sequence_number or 0, snapshot.timestamp_ms)
        )
        named = {ref.snapshot_id for ref in held.refs().values()}
        old = [snapshot for snapshot in snapshots[:-keep] if snapshot.snapshot_id not in named]
        if len(old) >= keep:
            kept = [snapshot for snapshot in snapshots if snapshot not in old]
            unneeded = _files_of(held, old) - _files_of(held, kept)
            held.maintenance.expire_snapshots().by_ids([snapshot.snapshot_id for snapshot in old]).commit()
            for file in unneeded:
                with suppress(FileNotFoundError):
                    held.io.delete(file)

    def erase_history(self, table: str, record: str) -> str | None:
        if not _may_delete_files(self._tables[table]):
            return (
                f"the earlier snapshots of {table}, because its property gc.enabled is false. "
                "Once no other table shares its files, set that to true and forget again"
            )
        with self._tables[table].transaction() as transaction:
            _drop_empty_manifests(transaction, record)  # they still have the statistics of deleted files
        self.records([table])
        self.expire(table, 1)
        held, left = self._tables[table], []
        if names := sorted(set(held.refs()) - {"main"}):
            left.append(f"the tags and branches of {table} ({', '.join(names)}). Remove them and forget again")
        if others := _delete_our_orphans(held):
            left.append(
                f"the uncommitted files in {table} ({len(others)}, such as {min(others)}), which another writer may "
                "be about to commit. If none is at work, remove the table's orphan files with your engine"
            )
        return "; ".join(left) or None

    def check(self) -> None:
        """Write and delete a file where tables go. No namespace or table is created, as that cannot be rolled back."""
        if self._catalog.namespace_exists(self._namespace):
            staged = self._stage(scratch_name(), arrow_schema(KEYS))
            if staged:
                _try_to_write(staged._table.io, f"{staged._table.location()}.probe")
            elif table := next(iter(self._tables.values()), None):
                _try_to_write(table.io, f"{table.location()}/{scratch_name()}")
        elif not isinstance(self._catalog, RestCatalog):  # a REST catalog chooses the location and may hold its key
            warehouse = self._catalog.properties.get("warehouse", "")
            if "://" in warehouse and not warehouse.startswith("file:"):
                io = load_file_io(self._catalog.properties, warehouse)
                _try_to_write(io, f"{warehouse.rstrip('/')}/{scratch_name()}")


def _try_to_write(io: FileIO, file: str) -> None:
    io.new_output(file).create().close()
    io.delete(file)


def _mark(table_uuid: UUID) -> str:
    """Return the beginning of the UUIDs of our commits to a table. It is part of the name of each file they write."""
    return str(UUID(bytes=table_uuid.bytes[::-1]))[:_MARK_LENGTH]


def _delete_our_orphans(table: Table) -> list[str]:
    """Delete the files that failed deliveries left, and return the names of other files that no snapshot lists."""
    io = PyArrowFileIO(table.io.properties)
    scheme, host, path = io.parse_location(table.location(), io.properties)
    storage = io.fs_by_scheme(scheme, host)
    listed = {file.rpartition("/")[2] for file in _files_of(table, table.snapshots())}
    others = []
    for file in storage.get_file_info(pa.fs.FileSelector(path, allow_not_found=True, recursive=True)):
        if file.extension in ("parquet", "avro") and file.base_name not in listed:
            if _mark(table.metadata.table_uuid) in file.base_name:
                storage.delete_file(file.path)
            else:
                others.append(file.base_name)
    return others


def _may_delete_files(table: Table) -> bool:
    """Return False if `gc.enabled` is false, which marks a table whose files other tables may share."""
    return property_as_bool(table.properties, "gc.enabled", True)


def _record(table: Table) -> str | None:
    """Read the record from the snapshot, so that a rollback brings back the right one. Compactions are skipped."""
    if table.properties.get("created-by") != OWNER:
        return None
    summaries = filter(None, (snapshot.summary for snapshot in ancestors_of(table.current_snapshot(), table.metadata)))
    last = next((summary for summary in summaries if summary.operation != Operation.REPLACE), None)
    return last.additional_properties.get(RECORD, "") if last else ""


def _empty_manifests(table: Table) -> int:
    """Count the manifests that list only deleted files."""
    manifests = snapshot.manifests(table.io) if (snapshot := table.current_snapshot()) else []
    return sum(not (manifest.has_added_files() or manifest.has_existing_files()) for manifest in manifests)


def _drop_empty_manifests(transaction: Transaction, record: str) -> None:
    """Append nothing, which drops the empty manifests that pyiceberg's overwrite would keep for ever."""
    transaction.update_snapshot({RECORD: record}).fast_append().commit()


def _evolve(transaction: Transaction, table: Table, changeset: Changeset) -> None:
    """Update the table's schema. Iceberg widens few types, so a changed column is dropped and added again."""
    wanted = arrow_schema(changeset.fields)
    if changeset.action == "create":
        types = {field.name: field.type for field in wanted}
        with transaction.update_schema() as update:
            for field in table.schema().as_arrow():
                if types.get(field.name) != _USUAL_TYPES.get(field.type, field.type):
                    update.delete_column(field.name)
    if changeset.action == "create" or changeset.added:
        with transaction.update_schema() as update:
            update.union_by_name(wanted)


def _to_rewrite(table: Table, files: Sequence[FileScanTask], keys: Any) -> list[FileScanTask]:
    """Return the files that hold any of the keys, and also the small files if there are too many."""
    small = [file for file in files if file.file.file_size_in_bytes < FILE_SIZE / 32]
    scan = ArrowScan(table.metadata, table.io, table.schema().select(KEY), AlwaysTrue())

    def is_touched(file: FileScanTask) -> bool:
        return bool(len(keys) and pc.any(pc.is_in(scan.to_table([file])[KEY].cast(pa.string()), keys)).as_py())

    return [file for file in files if (len(small) > MOST_SMALL_FILES and file in small) or is_touched(file)]


def _rows(table: Table, transaction: Transaction, file: FileScanTask) -> Any:
    metadata = transaction.table_metadata
    return ArrowScan(metadata, table.io, metadata.schema(), AlwaysTrue()).to_table([file])


def _in_files(batches: Iterable[Any]) -> Iterator[Any]:
    waiting, size = [], 0
    for batch in filter(len, batches):
        waiting.append(batch)
        if (size := size + batch.nbytes) >= FILE_SIZE:
            yield pa.Table.from_batches(waiting)
            waiting, size = [], 0
    if waiting:
        yield pa.Table.from_batches(waiting)


def _files_of(table: Table, snapshots: Sequence[Snapshot]) -> set[str]:
    manifests = {
        manifest.manifest_path: manifest for snapshot in snapshots for manifest in snapshot.manifests(table.io)
    }
    entries = (entry for manifest in manifests.values() for entry in manifest.fetch_manifest_entry(table.io))
    lists = (snapshot.manifest_list for snapshot in snapshots)
    return {*lists, *manifests, *(entry.data_file.file_path for entry in entries)}
