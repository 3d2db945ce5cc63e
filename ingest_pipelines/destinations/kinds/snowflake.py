"""A schema in Snowflake. Rows go there as Parquet, by PUT to a stage and COPY INTO."""

import json
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any, ClassVar

import snowflake.connector

from ingest_pipelines.destinations.kinds.sql import KEYS, RACE, RECORDS, scratch_name
from ingest_pipelines.destinations.kinds.staging import parquet_files
from ingest_pipelines.destinations.kinds.warehouse import (
    UNKNOWN,
    ExistingColumn,
    Redefinition,
    TableWrite,
    WarehouseWriter,
)
from ingest_pipelines.destinations.settings import Snowflake
from ingest_pipelines.domain import ColumnType
from ingest_pipelines.domain.changeset import Batches, Changeset, Field
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.errors import DestinationError
from ingest_pipelines.runtime.deadline import Deadline

_SESSION = {"CLIENT_TELEMETRY_ENABLED": False, "LOCK_TIMEOUT": 60, "ABORT_DETACHED_QUERY": True}
_IN_UTC = {"TIMEZONE": "UTC"}
"""A loaded time keeps the offset of the session, by default that of Los Angeles, and its date follows that offset."""
_LONGEST_STATEMENT = 86400
_NO_POLICY_CATALOG = (2, 1003)
"""The error numbers with which a server says that it does not support, or cannot parse, `policy_references`."""


@contextmanager
def connect(settings: Snowflake, folder: Path, deadline: Deadline) -> Iterator["SnowflakeWriter"]:
    arguments = settings.model_dump(include={"account", "user", "password", "role", "warehouse"}, exclude_none=True)
    if settings.private_key_file:
        arguments["private_key_file"] = str(folder / settings.private_key_file)
    # otherwise the driver queries cloud metadata services for telemetry
    arguments["platform_detection_timeout_seconds"] = 0.0
    arguments |= {"login_timeout": 60, "network_timeout": _seconds(deadline), **settings.options}
    arguments["session_parameters"] = _SESSION | arguments.get("session_parameters", {}) | _IN_UTC
    with closing(snowflake.connector.connect(**arguments)) as connection:
        yield SnowflakeWriter(connection, settings, deadline)


def _seconds(deadline: Deadline) -> int:
    deadline.check()
    return math.ceil(min(deadline.remaining(), _LONGEST_STATEMENT))


def _spelled(described: str) -> str:
    """Return a type from `describe table` in the spelling of our definitions."""
    if decimal := re.fullmatch(r"NUMBER\((\d+),([1-9]\d*)\)", described):
        return f"decimal({decimal[1]}, {decimal[2]})"
    name = described.partition("(")[0].lower()
    return {"number": "bigint", "float": "double"}.get(name, name)


class SnowflakeWriter(WarehouseWriter):
    """Names are written in upper case, so that queries need no quotes.

    A table is never replaced, since that would detach its masking and row access policies.
    """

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

    def __init__(self, connection: Any, settings: Snowflake, deadline: Deadline) -> None:
        self._connection, self._deadline = connection, deadline
        self._database, self._schema = settings.database, settings.schema_name

    def run(self, sql: str) -> Sequence[Sequence[Any]]:
        return list(self._connection.cursor().execute(sql, timeout=_seconds(self._deadline)).fetchall())

    def stream(self, select: str) -> Iterator[Sequence[Any]]:
        yield from self._connection.cursor().execute(select, timeout=_seconds(self._deadline))

    def hash_of(self, values: Sequence[str]) -> str:
        return f"cast(mod(hash(hash({', '.join(values)})), {2**63 - 1}) as bigint)"

    def extend_view(self, view: str, select: str) -> None:
        self.run(f"create or replace view {self.qualified(view)} copy grants as {select}")

    def quote(self, name: str) -> str:
        return super().quote(name.upper())

    def literal(self, value: str | int | datetime | None) -> str:
        return super().literal(value.replace("\\", "\\\\") if isinstance(value, str) else value)

    def type_of(self, field: Field) -> str:
        return "bigint" if field.scale == 0 else super().type_of(field)  # Both are NUMBER(38,0).

    def qualified(self, table: str) -> str:
        return ".".join(map(self.quote, (self._database, self._schema, table)))

    def _from_catalog(self, select: str, view: str, condition: str) -> Sequence[Sequence[Any]]:
        catalog_view = f"{self.quote(self._database)}.information_schema.{view}"
        return self.run(f"select {select} from {catalog_view} where {condition} = {self.literal(self._schema.upper())}")

    def columns(self, tables: Sequence[str]) -> dict[str, list[str]]:
        names, by_table = {table.upper(): table for table in tables}, dict[str, list[str]]()
        for table, column in self._from_catalog("table_name, column_name", "columns", "table_schema"):
            if table in names:
                by_table.setdefault(names[table], []).append(column.lower())
        return by_table

    def create_schema(self) -> None:
        if not self._from_catalog("1", "schemata", "schema_name"):
            self.run(f"create schema {self.quote(self._database)}.{self.quote(self._schema)}")

    def _use_schema(self) -> None:
        self.run(f"use schema {self.quote(self._database)}.{self.quote(self._schema)}")

    def stage(self, fields: Sequence[Field], rows: Batches) -> str:
        """Load the rows into a temporary table, through a temporary stage, and return the table's name."""
        table, stage = scratch_name().upper(), scratch_name().upper()
        self._use_schema()
        self.run(f"create temporary table {table} ({self.definitions(fields)})")
        self.run(f"create temporary stage {stage}")
        for file in parquet_files(rows, [f"c{at}" for at in range(len(fields))]):
            self.run(f"put {self.literal(f'file://{file}')} @{stage} auto_compress = false")
        if rows.count:
            form = "type = parquet use_logical_type = true binary_as_text = false"
            values = ", ".join(f"$1:c{at}::{self.type_of(field)}" for at, field in enumerate(fields))
            self.run(f"copy into {table} from (select {values} from @{stage}) file_format = ({form})")
        if (loaded := self.run(f"select count(*) from {table}")[0][0]) != rows.count:
            raise DestinationError(f"it staged {loaded} of {counted(rows.count, 'row')}")
        return table

    def describe(self, table: str) -> dict[str, ExistingColumn]:
        self._use_schema()
        cursor = self._connection.cursor(snowflake.connector.DictCursor)
        rows = cursor.execute(f"describe table {self.qualified(table)}", timeout=_seconds(self._deadline)).fetchall()
        policies = self._policy_references(table)
        return {
            row["name"].lower(): ExistingColumn(_spelled(row["type"]), row["policy name"] or policies.get(row["name"]))
            for row in rows
        }

    def _policy_references(self, table: str) -> dict[str, str]:
        """Return by column the policies that `describe` leaves out: those set through tags, and row access policies."""
        arguments = f"ref_entity_name => {self.literal(self.qualified(table))}, ref_entity_domain => 'table'"
        references = f"table({self.quote(self._database)}.information_schema.policy_references({arguments}))"
        try:
            rows = self.run(f"select policy_name, ref_column_name, ref_arg_column_names from {references}")
        except snowflake.connector.ProgrammingError as error:
            if error.errno not in _NO_POLICY_CATALOG:
                raise
            return {}  # A server without this catalog has no such policies.
        return {name: policy for policy, column, read in rows for name in (column, *json.loads(read or "[]")) if name}

    def must_redefine(self, changeset: Changeset, columns: Mapping[str, ExistingColumn], change: Redefinition) -> bool:
        for name in change.obsolete:
            if policy := columns[name].policy:
                raise self.policy_refusal(changeset, change, f"the policy {policy} from {name}")
        return bool(change.obsolete)

    def redefine(self, changeset: Changeset, change: Redefinition, staged: str) -> None:
        """Alter the table in place. A new column gets its name only once it has its values."""
        table, drafts = changeset.table, {field.name: scratch_name() for field in change.missing}
        fields = [replace(field, name=drafts.get(field.name, field.name)) for field in changeset.fields]
        for name in change.obsolete:
            self.alter(table, f"drop column {self.quote(name)}")
        self.add_columns(table, [field for field in fields if field.name in drafts.values()])
        insertion = f"insert into {self.qualified(table)} ({self.names(fields)}) select * from {staged}"
        statements = [self.removal(changeset, ""), insertion]
        self.commit([TableWrite(table, UNKNOWN, UNKNOWN, statements, changeset.inserts.count)], ())
        for name, draft in drafts.items():
            self.alter(table, f"rename column {self.quote(draft)} to {self.quote(name)}")

    def commit(self, writes: Sequence[TableWrite], statements: Sequence[str]) -> None:
        self.run("begin")
        try:
            self.run(f"update {self.qualified(RECORDS)} set name = name")  # this lock serializes deliveries
            if self.run(self.mismatches(writes))[0][0]:
                raise DestinationError(RACE)
            for statement in (*(sql for write in writes for sql in write.statements), *statements):
                self.run(statement)
            self._require_row_counts({write.table: write.rows for write in writes if write.rows is not None})
        except BaseException:
            self._connection.rollback()
            raise
        self.run("commit")

    def _require_row_counts(self, expected: Mapping[str, int]) -> None:
        """Refuse a write that missed rows, as a delete silently does when a policy hides them or masks their keys."""
        for table, rows in self.count_rows(list(expected)).items():
            if rows != expected[table]:
                raise DestinationError(
                    f"{table} would show {counted(rows, 'row')} instead of {expected[table]:,}, "
                    "so its rows were left as they were. "
                    "If it has access policies, let the role that delivers see every row and the column _ingest_key"
                )

    def check(self) -> None:
        """Test writing, or only connecting if the schema is missing, since creating it cannot be rolled back."""
        if self._from_catalog("1", "schemata", "schema_name"):
            self.run(f"create table {(table := self.qualified(scratch_name()))} ({self.definitions(KEYS)})")
            self.run(f"drop table {table}")
