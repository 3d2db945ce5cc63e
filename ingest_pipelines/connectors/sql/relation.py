"""Finding a table or a query's columns, and how each is fetched so that it keeps its type."""

import difflib
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from typing import Any

import sqlalchemy as sa

from ingest_pipelines.connectors.sql.settings import Sql
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.model import ColumnType, exact_json
from ingest_pipelines.spec.fields import likeness
from ingest_pipelines.spec.source import Source

Expression = sa.ColumnElement[Any]


def as_is(column: Expression) -> Expression:
    return column


def as_text(column: Expression) -> Expression:
    return sa.cast(column, sa.Text)


@dataclass(frozen=True)
class UpstreamColumn:
    name: str
    type: ColumnType | None = None
    """None leaves it to the values."""
    zoned: bool = False
    fetch: Callable[[Expression], Expression] = as_is
    decode: Callable[[Any], Any] | None = None
    """For values that are not null. Raises `ValueError` for one that is not of the type."""

    @property
    def sql(self) -> Expression:
        return sa.column(sa.quoted_name(self.name, quote=True))


@dataclass(frozen=True)
class Relation:
    shown: str
    clause: sa.FromClause
    columns: Sequence[UpstreamColumn]

    def find(self, setting: str) -> UpstreamColumn | None:
        best = max(self.columns, key=lambda column: likeness(setting, [column.name]))
        return best if likeness(setting, [best.name]) else None

    def require(self, setting: str, role: str, source: Source) -> UpstreamColumn:
        if column := self.find(setting):
            return column
        hint = _nearest(setting, [column.name for column in self.columns])
        raise UpstreamError(
            f"The database has no column {setting} in {self.shown}.{hint} Check {role} in {source.file}."
        )


def describe(connection: sa.Connection, sql: Sql, source: Source) -> Relation:
    clause: sa.FromClause
    if sql.table:
        table = clause = _find_table(sa.inspect(connection), sql.table, source)
        shown = table.fullname
    else:
        # A colon is not a parameter here, and the line break ends a closing comment.
        query = re.sub(r";[\s;]*(--[^\n']*\s*)*\Z", "", sql.query or "").replace(":", r"\:")
        clause, shown = sa.text(f"{query}\n").columns().subquery("ingest_query"), "the query"
    everything: sa.Select[Any] = sa.select(sa.literal_column("*")).select_from(clause)
    with connection.execute(everything.where(sa.false())) as result:
        codes = [(str(name), code) for name, code, *_ in result.cursor.description]
    names = [name for name, _ in codes]
    if not names:
        raise UpstreamError(f"The database has no column in {shown}. Check sql in {source.file}.")
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise UpstreamError(f"The query in {source.file} has two columns named {twice}. Rename one with AS.")
    if connection.dialect.name == "postgresql":
        columns = _postgres_columns(connection, codes, source.times.zone)
    elif connection.dialect.name == "sqlite":
        columns = _sqlite_columns(connection, everything)
    else:
        reflected = sa.inspect(connection).get_columns(table.name, table.schema) if sql.table else []
        types = {column["name"]: column["type"] for column in reflected}
        columns = [_other_column(name, types.get(name)) for name in names]
    return Relation(shown, clause, [_as_declared(column, source) for column in columns])


def _find_table(inspector: sa.Inspector, setting: str, source: Source) -> sa.TableClause:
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
    found = [name for name in known if name == bare] or [name for name in known if name.casefold() == bare.casefold()]
    if len(found) == 1:
        return found[0]
    hint = f" Did you mean {' or '.join(found)}?" if found else _nearest(bare, known)
    raise UpstreamError(f"The database has no {kind} {written}.{hint} Check sql.table in {source.file}.")


def _nearest(written: str, known: Sequence[str]) -> str:
    folded = {name.casefold(): name for name in known}
    if close := difflib.get_close_matches(written.casefold(), folded, n=1):
        return f" Did you mean {folded[close[0]]}?"
    return f" It has {', '.join(known[:10])}{', ...' if len(known) > 10 else ''}." if known else ""


def _postgres_columns(connection: sa.Connection, codes: Sequence[tuple[str, Any]], zone: str) -> list[UpstreamColumn]:
    catalogue = sa.text("select oid, typname, typcategory from pg_catalog.pg_type where oid = any(:oids)")
    found = connection.execute(catalogue, {"oids": [code for _, code in codes]})
    types = {oid: "array" if category in ("A", "C") else name for oid, name, category in found}
    return [_postgres_column(name, types[code], zone) for name, code in codes]


def _postgres_column(name: str, kind: str, zone: str) -> UpstreamColumn:
    """Times come as text: a driver fails the whole statement on `infinity`, where the engine turns down one row."""
    match kind:
        case "int2" | "int4" | "int8":
            return UpstreamColumn(name, "integer")
        case "float4" | "float8":
            return UpstreamColumn(name, "float")
        case "numeric" | "money":
            return UpstreamColumn(
                name, "decimal", fetch=lambda c: sa.func.nullif(sa.cast(c, sa.Numeric), sa.text("'NaN'"))
            )
        case "bool":
            return UpstreamColumn(name, "boolean")
        case "text" | "varchar" | "bpchar" | "bytea":
            return UpstreamColumn(name, "text")
        case "timestamp" if zone == "UTC":  # times that name their zone are read much faster
            return UpstreamColumn(name, "timestamp", fetch=lambda c: as_text(sa.func.timezone(sa.text("'UTC'"), c)))
        case "timestamp" | "timestamptz":
            return UpstreamColumn(name, "timestamp", zoned=kind == "timestamptz", fetch=as_text)
        case "date":
            return UpstreamColumn(name, "date", fetch=as_text)
        case "json" | "jsonb":
            return UpstreamColumn(name, "json", fetch=as_text, decode=_json)
        case "array":
            return UpstreamColumn(name, "json", fetch=lambda c: as_text(sa.func.to_json(c)), decode=_json)
    return UpstreamColumn(name, "text", fetch=as_text)


_SQLITE_TYPES: dict[str, ColumnType] = {
    "BOOL": "boolean",
    "DATETIME|TIMESTAMP": "timestamp",
    "DATE": "date",
    "JSON": "json",
    r"(?<!PO)INT(?!ERVAL)": "integer",
    "CHAR|CLOB|TEXT|UUID|TIME": "text",
    "REAL|FLOA|DOUB": "float",
    "NUMERIC|DECIMAL|MONEY": "decimal",
}


def _sqlite_columns(connection: sa.Connection, everything: sa.Select[Any]) -> list[UpstreamColumn]:
    """A temporary view tells the declared types of a query's columns too, and leaves the file as it is."""
    connection.exec_driver_sql(f"create temp view if not exists ingest_view as {everything.compile(connection)}")
    columns = []
    for name, declared in connection.exec_driver_sql("select name, upper(type) from pragma_table_info('ingest_view')"):
        kind = next((kind for pattern, kind in _SQLITE_TYPES.items() if re.search(pattern, declared)), None)
        decode: Callable[[Any], Any] | None = _json if kind == "json" else None
        if kind == "decimal" and (scale := re.search(r",\s*(\d{1,2})\s*\)", declared)):
            decode = partial(_with_scale, int(scale[1]))
        columns.append(UpstreamColumn(name, kind, decode=decode))
    return columns


_OTHER_TYPES: dict[type, ColumnType] = {
    sa.Boolean: "boolean",
    sa.Integer: "integer",
    sa.Float: "float",
    sa.Numeric: "decimal",
    sa.DateTime: "timestamp",
    sa.Date: "date",
    sa.JSON: "json",
    sa.String: "text",
}


def _other_column(name: str, reflected: object) -> UpstreamColumn:
    kind = next((kind for base, kind in _OTHER_TYPES.items() if isinstance(reflected, base)), None)
    return UpstreamColumn(
        name, kind, bool(getattr(reflected, "timezone", False)), decode=_json if kind == "json" else None
    )


def _as_declared(column: UpstreamColumn, source: Source) -> UpstreamColumn:
    """JSON that is declared as text stays text, and text that is declared as JSON is parsed."""
    declared = next((kind for name, kind in source.settings.columns.items() if likeness(name, [column.name])), None)
    if {declared, column.type} == {"json", "text"} or (declared, column.type) == ("json", None):
        return UpstreamColumn(column.name, declared, fetch=column.fetch, decode=_json if declared == "json" else None)
    return column


def _json(value: Any) -> Any:
    return exact_json.decode(value) if isinstance(value, str | bytes) else value


def _with_scale(scale: int, value: Any) -> Any:
    """SQLite holds 2.50 as the float 2.5. Zeros are put back, but no digit is rounded away."""
    if not isinstance(value, int | float):
        return value
    exact = Decimal(repr(value))
    padded = Decimal(f"{exact:.{scale}f}")
    return padded if padded == exact else exact
