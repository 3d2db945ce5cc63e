"""Reads what the catalog of MySQL or MariaDB says about the followed tables and the tables that cascade to them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sa
from pymysql.constants import ER

from ingest_pipelines.connectors.sql.log.binlog_statements import Name
from ingest_pipelines.connectors.sql.log.mysql_server import Server, error_code, quoted
from ingest_pipelines.connectors.sql.log.mysql_values import Column
from ingest_pipelines.connectors.sql.log.reader import key_columns
from ingest_pipelines.connectors.sql.relation import find_table
from ingest_pipelines.connectors.sql.settings import sql_of
from ingest_pipelines.spec.source import Source

_COLUMNS = """
select table_name, column_name, lower(data_type), column_type, character_set_name from information_schema.columns
where table_schema = :schema order by table_name, ordinal_position
"""
_BASE_TABLES = """
select table_name, engine from information_schema.tables where table_schema = :schema and table_type = 'BASE TABLE'
"""
_UNIQUE_INDEXES = """
select table_name, index_name, column_name, index_type from information_schema.statistics
where table_schema = :schema and not non_unique
"""
_IDENTIFIER = r"""`(?:[^`]|``)+`|"(?:[^"]|"")+"|[^\s`",.()]+"""
_FOREIGN_KEY = re.compile(
    rf"^ +CONSTRAINT (?:{_IDENTIFIER}) FOREIGN KEY \((?:(?:{_IDENTIFIER})(?:, ?)?)++\) "
    rf"REFERENCES (?:(?P<schema>{_IDENTIFIER})\.)?(?P<table>{_IDENTIFIER}) ?"
    rf"\((?P<columns>(?:(?:{_IDENTIFIER})(?:, ?)?)++)\)(?P<rules>.*)",
    re.M,
)
"""A foreign key as `show create table` prints it, in each of the three ways in which a server may quote names."""
_LABEL_ESCAPES = {"''": "'", "\\\\": "\\", "\\n": "\n", "\\r": "\r", "\\0": "\0"}


@dataclass(frozen=True)
class Cascade:
    """A foreign key through which a change to the parent table changes rows of the child."""

    parent: Name
    parent_columns: frozenset[str]
    """The referenced columns, in lower case."""
    on_delete: bool
    on_update: bool


@dataclass
class Table:
    columns: list[Column] = field(default_factory=list)
    engine: str | None = None
    """The storage engine, or None for a view or a system-versioned table."""
    unique_indexes: dict[str, set[str]] = field(default_factory=dict)
    hashed_indexes: set[str] = field(default_factory=set)
    """MariaDB backs each of these unique indexes with a hidden column of hashes, which the catalog does not list."""
    cascades: list[Cascade] = field(default_factory=list)
    is_definition_hidden: bool = False
    """The user may not see the table's definition, so its foreign keys are unknown."""

    @property
    def logged_columns(self) -> list[Column]:
        """Return the columns of a row in the binlog, where the hidden ones come last."""
        hashes = [Column(f"hash of index {index}", "bigint") for index in sorted(self.hashed_indexes)]
        return [*self.columns, *hashes]

    def key(self, source: Source) -> list[str]:
        return key_columns(source, (column.name for column in self.columns))


class Catalog:
    """The catalog entries of the watched tables. Names are in lower case if the server ignores their case."""

    def __init__(self, connection: sa.Connection, server: Server, sources: Mapping[str, Source]) -> None:
        self._server, self._sources = server, sources
        self._schemas_read: set[str] = set()
        self.tables: dict[Name, Table] = {}
        default_schema = connection.exec_driver_sql("select database()").scalar() or ""
        self.names = {name: self._find(connection, source, default_schema) for name, source in sources.items()}
        """The table of each source."""
        self.watched = list(dict.fromkeys(self.names.values()))
        """The tables of the sources, and all tables from which a foreign key cascades to them."""
        for name in self.watched:
            self._read_cascades(connection, name)
            self.watched += sorted({cascade.parent for cascade in self.tables[name].cascades} - {*self.watched})

    def cascades_into(self, name: Name) -> list[Cascade]:
        """Return the foreign keys through which a change can reach a table, directly or through other tables."""
        found = list(self.tables[name].cascades)
        for cascade in found:
            found += [further for further in self.tables[cascade.parent].cascades if further not in found]
        return found

    def problems(self) -> Iterator[str]:
        for source_name, name in self.names.items():
            source, table = self._sources[source_name], self.tables[name]
            if table.engine is None:
                yield (
                    f"{name[1]} is a view or a versioned table, so the log lacks its changes. "
                    "Set sql.changes to null for it."
                )
            if missing := {*table.key(source)} - {column.name for column in table.columns}:
                yield f"{name[1]} has no column {', '.join(sorted(missing))}. Check key in {source.file}."
        for name in self.watched:
            if self.tables[name].is_definition_hidden:
                yield (
                    f"{self._server.user} may not see the foreign keys of {'.'.join(name)}, and the log lacks the rows "
                    f"that they cascade to. {self._server.grant('references', quoted(*name))}"
                )

    def _name(self, schema: str, table: str) -> Name:
        return self._server.folded(schema), self._server.folded(table)

    def _find(self, connection: sa.Connection, source: Source, default_schema: str) -> Name:
        written = sql_of(source).table or ""
        *schema, table = written.split(".", 1)
        name = self._name(schema[0] if schema else default_schema, table)
        self._read_schema(connection, name[0])
        if name in self.tables:
            return name
        found = find_table(sa.inspect(connection), written, source)
        return self._name(found.schema or default_schema, found.name)

    def _read_schema(self, connection: sa.Connection, schema: str) -> None:
        def ask(sql: str) -> Iterator[tuple[Table, Sequence[Any]]]:
            for table, *facts in connection.execute(sa.text(sql), {"schema": schema}):
                yield self.tables.setdefault(self._name(schema, table), Table()), facts

        if schema in self._schemas_read:
            return
        self._schemas_read.add(schema)
        for table, (name, kind, definition, charset) in ask(_COLUMNS):
            labels = _labels(definition) if kind in ("enum", "set") else ()
            is_unsigned = not labels and "unsigned" in definition
            table.columns.append(Column(name, kind, is_unsigned, charset, labels, definition))
        for table, (engine,) in ask(_BASE_TABLES):
            table.engine = engine
        for table, (index, column, index_type) in ask(_UNIQUE_INDEXES):
            table.unique_indexes.setdefault(index, set()).add(column)
            if self._server.is_mariadb and index_type == "HASH" and table.engine != "MEMORY":
                table.hashed_indexes.add(index)

    def _read_cascades(self, connection: sa.Connection, name: Name) -> None:
        """Read the table's own definition, as MariaDB's catalog hides the rules from a user who may only select."""
        self._read_schema(connection, name[0])
        table = self.tables.setdefault(name, Table())
        if table.columns and table.engine is None and name in self.names.values():
            return  # It is a view or a versioned table, and is refused for that.
        try:
            shown = connection.exec_driver_sql(
                f"show create table {quoted(*name)}", execution_options={"no_parameters": True}
            )
        except sa.exc.DBAPIError as error:
            if error_code(error) not in (ER.TABLEACCESS_DENIED_ERROR, ER.NO_SUCH_TABLE, ER.BAD_DB_ERROR):
                raise
            # With foreign_key_checks off, a key can refer to a table that does not exist. Nothing cascades from it.
            table.is_definition_hidden = error_code(error) == ER.TABLEACCESS_DENIED_ERROR
            return
        for key in _FOREIGN_KEY.finditer(shown.one()[1]):
            parent = self._name(_unquoted(key["schema"]) if key["schema"] else name[0], _unquoted(key["table"]))
            columns = frozenset(_unquoted(column).lower() for column in re.findall(_IDENTIFIER, key["columns"]))
            events = re.findall(r"ON (DELETE|UPDATE) (?:CASCADE|SET)", key["rules"])
            if events:
                table.cascades.append(Cascade(parent, columns, "DELETE" in events, "UPDATE" in events))


def _unquoted(identifier: str) -> str:
    quote = identifier[0]
    return identifier[1:-1].replace(quote * 2, quote) if quote in '`"' else identifier


def _labels(definition: str) -> tuple[str, ...]:
    """Return the labels in a column definition such as `enum('a','b')`."""
    escaped = re.findall(r"'((?:''|\\.|[^'\\])*)'", definition, re.S)
    return tuple(re.sub(r"''|\\.", lambda found: _LABEL_ESCAPES.get(found[0], "?"), label) for label in escaped)
