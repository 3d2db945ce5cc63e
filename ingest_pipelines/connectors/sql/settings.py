"""The settings of the `sql` connector."""

import re
from typing import Any, Self

from pydantic import Field, model_validator

from ingest_pipelines.model import Order
from ingest_pipelines.spec.connector import Capabilities, Connector, ConnectorSettings
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.values import Text

_DRIVER_AND_PASSWORD = re.compile(r"^(\w+)(?:\+\w+)?://(?:([^:/@]*)(?::.*)?(@))?")
_ACCESS_OPTION = re.compile(r"ssl|pass|pwd|token|secret|timeout|keepalive|application_name", re.IGNORECASE)


class Sql(ConnectorSettings):
    url: Text = Field(repr=False)
    table: Text | None = None
    query: Text | None = None

    @model_validator(mode="after")
    def _one_relation(self) -> Self:
        if (self.table is None) == (self.query is None):
            raise ValueError("needs exactly one of table and query")
        return self

    def connect(self, source: Source, order: Order) -> Connector:
        from ingest_pipelines.connectors.sql.connector import SqlConnector

        return SqlConnector(source, self)

    def capabilities(self) -> Capabilities:
        return Capabilities(takes_since=True, sorts=True)

    def identity(self) -> Any:
        """The user belongs to it, because row security and the search path decide what a user sees."""
        address, _, options = _DRIVER_AND_PASSWORD.sub(r"\1://\2\3", self.url).partition("?")
        deciding = [pair for pair in options.split("&") if pair and not _ACCESS_OPTION.search(pair.partition("=")[0])]
        return {"url": address, "options": deciding, "table": self.table, "query": self.query and self.query.strip()}
