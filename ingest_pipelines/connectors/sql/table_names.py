"""Rules about the names of a database's tables: which ones a file covers, and which of those it does not declare."""

from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from ingest_pipelines.connectors.sql.settings import Sql, sql_of
from ingest_pipelines.spec.source import Source

_MOST_LISTED = 20

TableName = tuple[str | None, str]
"""A schema and a table. The schema is None for the default one."""


def spelled(table: TableName) -> str:
    return ".".join(filter(None, table))


def listed(names: Sequence[str]) -> str:
    """Join table names for a message, and count those that would make it too long."""
    rest = len(names) - _MOST_LISTED
    return ", ".join(names[:_MOST_LISTED]) + (f" and {rest} more" if rest > 0 else "")


def is_covered(table: TableName, default_schema: str | None, sql: Sql) -> bool:
    """Return whether `include` selects the table and `exclude` leaves it."""
    schema, name = table
    qualified = f"{schema or default_schema}.{name}"

    def fits(pattern: str) -> bool:
        return fnmatchcase((qualified if "." in pattern or schema else name).lower(), pattern.lower())

    is_reached = not schema or reaches_other_schemas(sql)
    return is_reached and any(map(fits, sql.include or ["*"])) and not any(map(fits, sql.exclude))


def reaches_other_schemas(sql: Sql) -> bool:
    return any("." in pattern for pattern in sql.include)


@dataclass(frozen=True)
class FoundTables:
    """Tables that were seen in a database's catalog."""

    default_schema: str | None = None
    tables: tuple[TableName, ...] = ()

    def not_declared_by(self, sources: Sequence[Source]) -> tuple[TableName, ...]:
        """Return the tables that the file of these sources covers, and none of them reads."""
        sql, default = sql_of(sources[0]), self.default_schema
        declared = {(sql_of(source).table or "").lower().strip('"`[]') for source in sources}
        return tuple(
            (schema, name)
            for schema, name in self.tables
            if is_covered((schema, name), default, sql)
            and not declared & {spelled((schema, name)).lower(), spelled((schema or default, name)).lower()}
        )

    def missing_from(self, sources: Sequence[Source]) -> list[str]:
        """Return the same tables, spelled as a file would name them."""
        return [spelled(table) for table in self.not_declared_by(sources)]
