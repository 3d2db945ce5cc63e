"""A schema in Snowflake. Rows go there as Parquet, by PUT to a stage and COPY INTO."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, ClassVar

import snowflake.connector

from ingest_pipelines.destinations.kinds.sql import KEYS, RACE, RECORDS, WarehouseWriter, scratch_name
from ingest_pipelines.destinations.kinds.staging import parquet_files
from ingest_pipelines.destinations.settings import Snowflake
from ingest_pipelines.errors import DestinationError
from ingest_pipelines.model import ColumnType
from ingest_pipelines.model.changeset import Batches, Field
from ingest_pipelines.runtime.deadline import Deadline

_SESSION = {"CLIENT_TELEMETRY_ENABLED": False, "LOCK_TIMEOUT": 60, "ABORT_DETACHED_QUERY": True}
_IN_UTC = {"TIMEZONE": "UTC"}
"""A loaded time keeps the offset of the session, by default that of Los Angeles, and its date follows that offset."""
_LONGEST_STATEMENT = 86400


@contextmanager
def connect(settings: Snowflake, folder: Path, deadline: Deadline) -> Iterator["SnowflakeWriter"]:
    arguments = settings.model_dump(include={"account", "user", "password", "role", "warehouse"}, exclude_none=True)
    if settings.private_key_file:
        arguments["private_key_file"] = str(folder / settings.private_key_file)
    arguments["platform_detection_timeout_seconds"] = 0.0  # or it asks the clouds' metadata services, for telemetry
    arguments |= {"login_timeout": 60, "network_timeout": _seconds(deadline), **settings.options}
    arguments["session_parameters"] = _SESSION | arguments.get("session_parameters", {}) | _IN_UTC
    with closing(snowflake.connector.connect(**arguments)) as connection:
        yield SnowflakeWriter(connection, settings, deadline)


def _seconds(deadline: Deadline) -> int:
    deadline.check()
    return math.ceil(min(deadline.remaining(), _LONGEST_STATEMENT))


class SnowflakeWriter(WarehouseWriter):
    """Names are in upper case there, so that queries need no quotes."""

    types: ClassVar[Mapping[ColumnType, str]] = {
        "integer": "bigint",
        "float": "double",
        "text": "varchar",
        "boolean": "boolean",
        "timestamp": "timestamp_tz",
        "date": "date",
        "json": "varchar",
        "uuid": "varchar",
        "binary": "binary",
    }
    keeps_grants = "copy grants"

    def __init__(self, connection: Any, settings: Snowflake, deadline: Deadline) -> None:
        self._connection, self._deadline = connection, deadline
        self._database, self._schema = settings.database, settings.schema_name

    def run(self, sql: str) -> Sequence[Sequence[Any]]:
        return list(self._connection.cursor().execute(sql, timeout=_seconds(self._deadline)).fetchall())

    def quote(self, name: str) -> str:
        return super().quote(name.upper())

    def literal(self, value: str | int | datetime | None) -> str:
        return super().literal(value.replace("\\", "\\\\") if isinstance(value, str) else value)

    def qualified(self, table: str) -> str:
        return ".".join(map(self.quote, (self._database, self._schema, table)))

    def _from_catalog(self, select: str, view: str, condition: str) -> Sequence[Sequence[Any]]:
        own = f"{self.quote(self._database)}.information_schema.{view}"
        return self.run(f"select {select} from {own} where {condition} = {self.literal(self._schema.upper())}")

    def columns(self, tables: Sequence[str]) -> dict[str, list[str]]:
        names, found = {table.upper(): table for table in tables}, dict[str, list[str]]()
        for table, column in self._from_catalog("table_name, column_name", "columns", "table_schema"):
            if table in names:
                found.setdefault(names[table], []).append(column.lower())
        return found

    def create_schema(self) -> None:
        if not self._from_catalog("1", "schemata", "schema_name"):
            self.run(f"create schema {self.quote(self._database)}.{self.quote(self._schema)}")

    def stage(self, fields: Sequence[Field], rows: Batches) -> str:
        """The table and its stage are temporary, and end with the session."""
        table, stage = scratch_name().upper(), scratch_name().upper()
        self.run(f"use schema {self.quote(self._database)}.{self.quote(self._schema)}")
        self.run(f"create temporary table {table} ({self.definitions(fields)})")
        self.run(f"create temporary stage {stage}")
        for file in parquet_files(rows, [f"c{at}" for at in range(len(fields))]):
            self.run(f"put {self.literal(f'file://{file}')} @{stage} auto_compress = false")
        if rows.count:
            form = "type = parquet use_logical_type = true binary_as_text = false"
            values = ", ".join(f"$1:c{at}::{self.type_of(field)}" for at, field in enumerate(fields))
            self.run(f"copy into {table} from (select {values} from @{stage}) file_format = ({form})")
        if (loaded := self.run(f"select count(*) from {table}")[0][0]) != rows.count:
            raise DestinationError(f"it staged {loaded} of {rows.count} rows")
        return table

    def commit(self, statements: Sequence[str], expected: Mapping[str, str]) -> None:
        self.run("begin")
        try:
            self.run(f"update {self.qualified(RECORDS)} set name = name")  # deliveries take turns from here
            if self.run(self.mismatches(expected))[0][0]:
                raise DestinationError(RACE)
            for statement in statements:
                self.run(statement)
        except BaseException:
            self._connection.rollback()
            raise
        self.run("commit")

    def check(self) -> None:
        """Creating a schema cannot be rolled back, so where there is none yet, only the connection is tried."""
        if self._from_catalog("1", "schemata", "schema_name"):
            self.run(f"create table {(table := self.qualified(scratch_name()))} ({self.definitions(KEYS)})")
            self.run(f"drop table {table}")
