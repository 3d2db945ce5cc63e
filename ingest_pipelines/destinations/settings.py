"""The settings of the built-in kinds. Each imports its library only when it connects."""

import re
from contextlib import AbstractContextManager
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, Field

from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.destination import DestinationSettings, Writer
from ingest_pipelines.spec.values import Text


def _plain(name: str) -> str:
    if not re.fullmatch(r"[\w$.:-]+|\$\{\w+\}", name):
        raise ValueError(f"{name!r} should have only letters, digits, underscores and hyphens")
    return name


Identifier = Annotated[str, AfterValidator(_plain)]


class _BuiltIn(DestinationSettings):
    def connect(self, folder: Path, deadline: Deadline) -> AbstractContextManager[Writer]:
        kind = import_module(f"ingest_pipelines.destinations.kinds.{type(self).__name__.lower()}")
        opened: AbstractContextManager[Writer] = kind.connect(self, folder, deadline)
        return opened


class DuckDB(_BuiltIn):
    path: Text
    schema_name: Text = Field("main", alias="schema")

    def location_of(self, table: str) -> str:
        return f"{self.schema_name}.{table} in {self.path}"


class Postgres(_BuiltIn):
    bounds_decimals: ClassVar[bool] = False

    url: Text
    schema_name: Text | None = Field(None, alias="schema")

    def location_of(self, table: str) -> str:
        return f"{self.schema_name}.{table}" if self.schema_name else table


class LakeSettings(_BuiltIn):
    keep_versions: int = Field(20, ge=2)
    """The number of versions to keep of each table, for time travel and for running queries."""


class Delta(LakeSettings):
    largest_merge: ClassVar[int | None] = 64 * 2**20  # delta-rs holds all the changes of a merge in memory.

    path: Text
    storage_options: dict[str, str | bool] = Field(default_factory=dict)

    def location_of(self, table: str) -> str:
        return f"{self.path.rstrip('/')}/{table}"


class Iceberg(LakeSettings):
    catalog: dict[str, str | bool | dict[str, Any]]
    """pyiceberg's properties, of which `auth` and `ssl` are nested, and the catalog's `name`."""
    namespace: Text

    def location_of(self, table: str) -> str:
        return f"{self.namespace}.{table}"


class Snowflake(_BuiltIn):
    account: Text
    user: Text
    password: Text | None = None
    private_key_file: Text | None = None
    role: Text | None = None
    warehouse: Text | None = None
    database: Identifier
    schema_name: Identifier = Field("public", alias="schema")
    options: dict[str, Any] = Field(default_factory=dict)
    """Further arguments of the connector."""

    def location_of(self, table: str) -> str:
        return f"{self.database}.{self.schema_name}.{table}"


class BigQuery(_BuiltIn):
    project: Identifier
    dataset: Identifier
    location: Text | None = None
    credentials_file: Text | None = None
    endpoint: Text | None = None

    def location_of(self, table: str) -> str:
        return f"{self.project}.{self.dataset}.{table}"
