"""A destination's settings, and the interface that each kind of destination implements."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, Protocol, Self, runtime_checkable

from pydantic import Field, create_model, model_validator

from ingest_pipelines.domain import FreshnessStatus
from ingest_pipelines.domain.changeset import Changeset
from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.runtime.redaction import Secrets
from ingest_pipelines.spec.dagster import AssetSettings
from ingest_pipelines.spec.registry import Registry, built_in
from ingest_pipelines.spec.schedule import Schedule, When, WhenOrNever, declared_or_spread
from ingest_pipelines.spec.values import Duration, Names, Settings

FRESHNESS = "_ingest_freshness"
_BYTES_A_NULL = 16


class Writer(Protocol):
    """A connection to a destination. Any exception is a failed delivery."""

    def records(self, tables: Sequence[str]) -> Mapping[str, str | None]:
        """Return the stored `Changeset.record` of each of these tables that exists.

        That is "" for a table of ours whose contents are unknown, and None for a table that we did not create.
        """
        ...

    def apply(self, changesets: Sequence[Changeset], freshness: Sequence[FreshnessStatus]) -> None:
        """Commit each changeset atomically, and upsert the `freshness` rows into `_ingest_freshness` by name."""
        ...

    def erase(self, tables: Sequence[str]) -> str | None:
        """Remove all earlier versions of these tables from storage. Return a description of any that must remain."""
        ...

    def check(self) -> None:
        """Test the privileges that a delivery needs, and leave nothing behind."""
        ...


@runtime_checkable
class CountsRows(Protocol):
    """A writer that counts rows, to detect when someone else has changed a delivered table."""

    def count_rows(self, tables: Sequence[str]) -> Mapping[str, int]:
        """Count the rows of these tables, which exist. A table with an unexpected count is written again."""
        ...


@runtime_checkable
class ReadsRows(Protocol):
    """A writer that reads its tables back, so that they can be reconciled."""

    def read_rows(self, table: str) -> Any:
        """Return a `pyarrow.RecordBatchReader` of a table that exists, with each value as it was delivered."""
        ...


class DestinationSettings(Settings):
    """The settings under a kind's name in a destination file."""

    bounds_decimals: ClassVar[bool] = True
    """False if the destination has an unbounded decimal type. Decimal columns are then delivered without a scale."""
    largest_merge: ClassVar[int | None] = None
    """The largest change, in bytes, that the destination can merge. A table with a larger one is rewritten."""

    def can_merge(self, size: int, keys: int, columns: int) -> bool:
        """Return whether a change of `size` bytes that removes so many keys fits `largest_merge`."""
        # In a merge, each key becomes a row whose other columns are null, and a null takes room too.
        return self.largest_merge is None or size + keys * columns * _BYTES_A_NULL <= self.largest_merge

    def location_of(self, table: str) -> str | None:
        """Return where a delivered table is, for people to read. This must hold no credential."""
        return None

    def connect(self, folder: Path, deadline: Deadline) -> AbstractContextManager[Writer]:
        """Connect for one delivery. `folder` is the project folder. Import libraries here, to keep start-up fast."""
        raise NotImplementedError(f"{type(self).__name__} has no connect method")


_BUILT_IN = {"bigquery": "BigQuery", "duckdb": "DuckDB"} | {
    name: name.title() for name in ("delta", "iceberg", "postgres", "snowflake")
}
KINDS = Registry(
    "kind of destination",
    "ingest_pipelines.destinations",
    DestinationSettings,
    lambda: built_in(
        {name: f"ingest_pipelines.destinations.settings:{class_name}" for name, class_name in _BUILT_IN.items()}
    ),
)


class DestinationReconcile(Settings):
    schedule: WhenOrNever | None = None
    """When the tables are compared with the store and repaired. By default that is daily."""


class DeliverySettings(Settings):
    """The settings of a destination file. `model_for` adds a field for each kind that the file names."""

    sources: Names = Field(min_length=1)
    schedule: When | None = None
    reconcile: DestinationReconcile = Field(default_factory=DestinationReconcile)
    deadline: Duration = timedelta(hours=1)
    description: str = ""
    dagster: AssetSettings = Field(default_factory=AssetSettings)

    def declared(self) -> dict[str, DestinationSettings]:
        return {name: value for name, value in self if isinstance(value, DestinationSettings)}

    @model_validator(mode="after")
    def _has_one_kind(self) -> Self:
        if len(self.declared()) != 1:
            raise ValueError(f"a destination needs exactly one of {', '.join(KINDS.names())}, with its settings")
        return self


def model_for(data: Mapping[str, Any]) -> type[DeliverySettings]:
    return _model(tuple(sorted(KINDS.among(name for name in data if name not in DeliverySettings.model_fields))))


@cache
def _model(kinds: tuple[str, ...]) -> type[DeliverySettings]:
    fields: dict[str, Any] = {name: (KINDS.settings_class(name) | None, None) for name in kinds}
    return create_model(DeliverySettings.__name__, __base__=DeliverySettings, **fields)


@dataclass(frozen=True)
class Destination:
    name: str
    settings: DeliverySettings
    sources: tuple[str, ...]
    """The names of the sources to deliver, with each variant listed separately."""
    folder: Path = Path()
    file: str = ""
    secrets: Secrets = field(default_factory=Secrets, repr=False, compare=False)
    unset: tuple[str, ...] = ()
    """An error message for each variable that is missing."""
    home: Path | None = None

    @property
    def state_folder(self) -> Path:
        return self.home or self.folder / ".ingest"

    @property
    def kind(self) -> str:
        return next(iter(self.settings.declared()))

    @property
    def target(self) -> DestinationSettings:
        return self.settings.declared()[self.kind]

    @property
    def reconcile_schedule(self) -> Schedule | None:
        return declared_or_spread(self.settings.reconcile.schedule, self.name, "day")

    def require_variables(self) -> None:
        if self.unset:
            raise DefinitionError("\n".join(self.unset), code="variable")
