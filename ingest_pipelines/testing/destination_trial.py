"""A scratch project whose one source, `orders`, is delivered to the destination under test."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import pytest

from ingest_pipelines.destinations import delivery, reconciliation
from ingest_pipelines.destinations.connection import connected
from ingest_pipelines.domain import FreshnessStatus, Record
from ingest_pipelines.domain.changeset import KEY, Changeset
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.results import queries, verified_tables
from ingest_pipelines.operations.sources import loads
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.destination import CountsRows, Writer
from ingest_pipelines.store.state.reconciliations import Damage


@dataclass(frozen=True)
class DestinationExample:
    """An empty destination, with functions that read and write it through its native client."""

    settings: Mapping[str, Any]
    """The settings of a destination file, with absolute paths: `{"duckdb": {"path": ...}}`."""
    read: Callable[[str], Sequence[Record]]
    """A function that returns a table's rows, with column names in lower case."""
    create: Callable[[str], object]
    """A function that creates an empty table of a given name."""


@dataclass(frozen=True)
class _Altered:
    writer: Writer
    alter: Callable[[Changeset], Changeset]

    def records(self, tables: Sequence[str]) -> Mapping[str, str | None]:
        return self.writer.records(tables)

    def count_rows(self, tables: Sequence[str]) -> Mapping[str, int]:
        return self.writer.count_rows(tables) if isinstance(self.writer, CountsRows) else {}

    def apply(self, changesets: Sequence[Changeset], freshness: Sequence[FreshnessStatus]) -> None:
        self.writer.apply(list(map(self.alter, changesets)), freshness)


class DestinationTrial:
    def __init__(self, example: DestinationExample, folder: Path) -> None:
        self.example, self.folder = example, folder
        self._write("destinations/warehouse.yaml", {"sources": ["orders"], **example.settings})
        self.declare()

    def _write(self, path: str, content: Any) -> None:
        (file := self.folder / path).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(content))

    @property
    def context(self) -> Context:
        return Context(self.folder, {"INGEST_ENV": "development"})

    def declare(self, **settings: Any) -> None:
        usual = {"file": {"path": "orders.json"}, "mode": "replace", "key": "id", "verify": {"min_rows": 0}}
        self._write("sources/orders.yaml", usual | settings)

    def load(self, records: Sequence[Record]) -> int:
        """Make these the source's rows. Returns their revision."""
        self._write("orders.json", records)
        loaded = loads.sync(self.context, "orders")
        assert loaded.outcome == "ok", loaded.message
        return int(loaded.as_json()["revision"])

    def standing(self) -> FreshnessStatus:
        return verified_tables.standing(self.context, "orders")

    def connected(self) -> AbstractContextManager[Writer]:
        return connected(self.context.catalog.destination("warehouse"), Deadline(600))

    def write(self, altering: Callable[[Changeset], Changeset] = lambda same: same) -> delivery.DeliveryReport:
        with self.context.open_store() as store, self.connected() as writer:
            destination = self.context.catalog.destination("warehouse")
            return delivery.write(store, destination, cast(Writer, _Altered(writer, altering)), Deadline(600))

    def deliver(
        self, altering: Callable[[Changeset], Changeset] = lambda same: same, *, compares: bool = True
    ) -> dict[str, tuple[str, int]]:
        """Deliver, and check that the tables equal the verified ones. Return each table's action and insert count."""
        verified_tables.verify(self.context, "orders")
        done = self.write(altering)
        for table in done.tables if compares else ():
            verified = queries.query(self.context, f"select * from verified.{table}", None).records()
            assert list(map(_comparable, self.read(table))) == list(map(_comparable, _sorted(verified))), table
        return {change.table: (change.action, change.inserts.count) for change in done.changesets}

    def reconcile(self) -> dict[str, Damage]:
        """Return what was repaired in each table. The test is skipped for a kind that cannot read its rows back."""
        with self.context.open_store() as store:
            report = reconciliation.reconcile(store, self.context.catalog.destination("warehouse"))
        if not report.is_comparable:
            pytest.skip("the destination has no read_rows")
        return {table: compared.damage for table, compared in report.tables.items() if not compared.skipped}

    def read(self, table: str) -> list[Record]:
        return _sorted([{name: row[name] for name in row if name != KEY} for row in self.example.read(table)])


def _sorted(rows: Sequence[Record]) -> list[Record]:
    return sorted(rows, key=lambda row: (row.get("id", row.get("_parent_id", 0)), row.get("position", 0)))


def _comparable(row: Record) -> Record:
    """Drop the JSON and UUID columns, which some destinations store as text."""
    return {name: value for name, value in row.items() if name not in ("extra", "ref")}
