"""The settings of the `sql` connector."""

import re
from collections.abc import Iterable
from typing import Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from ingest_pipelines.spec.connector import Capabilities, ConnectorSettings
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.values import Names, Size, Text

_DRIVER_AND_PASSWORD = re.compile(r"^(\w+)(?:\+\w+)?://(?:([^:/@]*)(?::.*)?(@))?")
_ACCESS_OPTION = re.compile(r"ssl|pass|pwd|token|secret|timeout|keepalive|application_name", re.IGNORECASE)


class Sql(ConnectorSettings):
    table_setting: ClassVar[str] = "table"

    url: Text = Field(repr=False)
    table: Text | None = None
    query: Text | None = None
    changes: Literal["log"] | None = None
    lists_everything: bool = True
    """Set this to false if old rows are purged upstream and should stay here."""
    include: Names = ()
    exclude: Names = ()
    """Patterns of the tables that the file is meant to have, by which `check` and the alerts recognize a new table."""
    retained_limit: Size = 2**30
    """An alert is sent when the upstream retains more change log for us than this."""

    @model_validator(mode="after")
    def _one_relation(self) -> Self:
        if (self.table is None) == (self.query is None):
            raise ValueError("needs exactly one of table and query")
        if self.changes and self.query:
            raise ValueError("a query has no change log. Name a table, or set changes to null for it")
        if self.changes and not self.lists_everything:
            raise ValueError("a change log applies every delete. Remove lists_everything, or set changes to null")
        return self

    @classmethod
    def for_table(cls, entry: str, settings: dict[str, Any]) -> dict[str, Any]:
        return settings if settings.get("query") else super().for_table(entry, settings)

    def capabilities(self) -> Capabilities:
        return Capabilities(
            takes_since=True,
            lists_everything=self.lists_everything,
            sorts=True,
            has_catalog=True,
            has_log=bool(self.changes),
        )

    @property
    def server(self) -> tuple[str, list[str]]:
        """Return the address without driver and password, and the options that affect which data is visible."""
        address, _, options = _DRIVER_AND_PASSWORD.sub(r"\1://\2\3", self.url).partition("?")
        return address, [
            option for option in options.split("&") if option and not _ACCESS_OPTION.search(option.partition("=")[0])
        ]

    def identity(self) -> Any:
        """Include the user in the identity, because row security and the search path decide what a user sees."""
        address, deciding = self.server
        return {"url": address, "options": deciding, "table": self.table, "query": self.query and self.query.strip()}


def database_tables(sources: Iterable[Source]) -> list[Source]:
    """Return the sources that the `sql` connector reads."""
    return [source for source in sources if isinstance(source.upstream, Sql)]


def sql_of(source: Source) -> Sql:
    assert isinstance(source.upstream, Sql)
    return source.upstream
