"""Finds a table or query in the upstream database, and describes its columns."""

import difflib
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import sqlalchemy as sa

from ingest_pipelines.connectors.sql.column import UpstreamColumn, from_json
from ingest_pipelines.connectors.sql.database import MYSQL
from ingest_pipelines.connectors.sql.dialects import mysql, other, postgres, sqlite
from ingest_pipelines.connectors.sql.settings import Sql
from ingest_pipelines.connectors.sql.store_tables import refuse_store
from ingest_pipelines.domain import ColumnType
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.spec.fields import likeness
from ingest_pipelines.spec.source import Source


@dataclass(frozen=True)
class Relation:
    shown: str
    clause: sa.FromClause
    columns: Sequence[UpstreamColumn]
    can_copy: bool = False
    """Whether it can be read as Arrow arrays."""

    @property
    def types(self) -> dict[str, ColumnType]:
        return {column.name: column.type for column in self.columns if column.type}

    @property
    def catalog(self) -> dict[str, str]:
        return {column.name: column.type or "" for column in self.columns}

    def find(self, setting: str) -> UpstreamColumn | None:
        best = max(self.columns, key=lambda column: likeness(setting, [column.name]))
        return best if likeness(setting, [best.name]) else None

    def require(self, setting: str, role: str, source: Source) -> UpstreamColumn:
        if column := self.find(setting):
            return column
        hint = _nearest(setting, [column.name for column in self.columns])
        raise UpstreamError(
            f"The database has no column {setting} in {self.shown}.{hint} Check {role} in {source.file}.",
            code="no_relation",
        )


def describe(connection: sa.Connection, sql: Sql, source: Source) -> Relation:
    clause: sa.FromClause
    if sql.table:
        table = clause = find_table(sa.inspect(connection), sql.table, source)
        shown = table.fullname
    else:
        # Escape colons, which are not parameters here. The added line break ends any trailing comment.
        query = re.sub(r";[\s;]*(--[^\n']*\s*)*\Z", "", sql.query or "").replace(":", r"\:")
        clause, shown = sa.text(f"{query}\n").columns().subquery("ingest_query"), "the query"
    everything: sa.Select[Any] = sa.select(sa.literal_column("*")).select_from(clause)
    refuse_store(connection, everything, shown, source)
    with connection.execute(everything.where(sa.false())) as result:
        codes = [(str(name), code) for name, code, *_ in result.cursor.description]
    names = [name for name, _ in codes]
    if not names:
        raise UpstreamError(f"The database has no column in {shown}. Check sql in {source.file}.", code="no_relation")
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise UpstreamError(f"The query in {source.file} has two columns named {twice}. Rename one with AS.")
    if (dialect := connection.dialect.name) == "postgresql":
        columns = postgres.columns(connection, codes, source.times.zone)
    elif dialect == "sqlite":
        columns = sqlite.columns(connection, everything)
    elif dialect in MYSQL:
        columns = mysql.columns(connection, codes, table if sql.table else None)
    else:
        reflected = sa.inspect(connection).get_columns(table.name, table.schema) if sql.table else []
        types = {column["name"]: column["type"] for column in reflected}
        columns = [other.column(name, types.get(name), connection.dialect) for name in names]
    is_unused = source.settings.shape.never_uses
    columns = [replace(_as_declared(column, source, dialect), is_withheld=is_unused(column.name)) for column in columns]
    if dialect != "postgresql":
        return Relation(shown, clause, columns)
    if postgres.is_sql_ascii(connection):
        return Relation(shown, clause, list(map(postgres.from_bytes, columns)))
    has_ties = (connection.dialect.server_version_info or ()) >= (13,)
    return Relation(shown, clause, columns, can_copy=has_ties and connection.dialect.driver == "psycopg")


def find_table(inspector: sa.Inspector, setting: str, source: Source) -> sa.TableClause:
    schema, name = None, setting
    if "." in setting and not inspector.has_table(setting):
        written, _, name = setting.partition(".")
        schema = _match(written, inspector.get_schema_names(), "schema", source)
    if not inspector.has_table(name, schema):
        known = [*inspector.get_table_names(schema), *inspector.get_view_names(schema)]
        with suppress(NotImplementedError):
            known += inspector.get_materialized_view_names(schema)
        name = _match(name, known, "table", source)
    return sa.table(name, schema=schema)


def _match(written: str, known: Sequence[str], kind: str, source: Source) -> str:
    bare = written.strip('"`[]')
    matches = [name for name in known if name == bare] or [name for name in known if name.casefold() == bare.casefold()]
    if len(matches) == 1:
        return matches[0]
    hint = f" Did you mean {' or '.join(matches)}?" if matches else _nearest(bare, known)
    raise UpstreamError(
        f"The database has no {kind} {written}.{hint} Check sql.table in {source.file}.", code="no_relation"
    )


def _nearest(written: str, known: Sequence[str]) -> str:
    folded = {name.casefold(): name for name in known}
    if close := difflib.get_close_matches(written.casefold(), folded, n=1):
        return f" Did you mean {folded[close[0]]}?"
    return f" It has {', '.join(known[:10])}{', ...' if len(known) > 10 else ''}." if known else ""


def _as_declared(column: UpstreamColumn, source: Source, dialect: str) -> UpstreamColumn:
    """Apply the source's declared type: JSON declared as text stays text, and text declared as JSON is parsed."""
    declared = next((kind for name, kind in source.settings.columns.items() if likeness(name, [column.name])), None)
    if {declared, column.type} == {"json", "text"} or (declared, column.type) == ("json", None):
        return replace(column, type=declared, decode=from_json if declared == "json" else None)
    return postgres.as_spelled(column) if (declared, dialect) == ("text", "postgresql") else column
