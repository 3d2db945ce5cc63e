"""Deciding which of a destination's tables belong to this store.

A table's record names its owner, and the owner of a source's table also owns that source's row of freshness. A table
can lose its record, as when someone edits it in a lake, so the store also notes which tables it has claimed.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from ingest_pipelines.destinations.records import HeldTable
from ingest_pipelines.domain.changeset import KEY
from ingest_pipelines.domain.ownership import Owner
from ingest_pipelines.domain.wording import plural
from ingest_pipelines.errors import DestinationError
from ingest_pipelines.spec.destination import Destination, Writer
from ingest_pipelines.spec.source import fingerprint
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.outputs import Claim

_TABLES_NAMED = 3


@dataclass(frozen=True)
class Survey:
    """The tables that were found in a destination, grouped by whom they belong to."""

    ours: Mapping[str, HeldTable]
    others: Mapping[str, HeldTable]
    """The tables that another store delivered."""
    undelivered: tuple[str, ...]
    """The tables that no delivery created."""

    def require_only_ours(self, destination: str) -> None:
        if self.undelivered:
            raise DestinationError(
                f"it has a table {_listed(self.undelivered)} that no delivery created, and nothing was changed. "
                "Rename that table, or deliver to another schema or folder"
            )
        if self.others:
            raise DestinationError(
                f"another store owns {self.describe_others()}, so nothing was changed. Give this copy of the project "
                f"its own schema or folder, or, if it replaces that store, run: ingest take-over {destination}"
            )

    def describe_others(self) -> str:
        records = (held.record for held in self.others.values())
        owners = sorted({record.owner.description for record in records if record and record.owner})
        noun = plural(len(self.others), "the table")
        return f"{noun} {_listed(self.others)}" + (f" (delivered from {_listed(owners)})" if owners else "")


def survey(store: Store | None, destination: Destination, writer: Writer, tables: Mapping[str, str]) -> Survey:
    """Look for these tables, each given with its source. A project that has no store yet owns none."""
    found = writer.records(list(tables))
    delivered = {table: HeldTable(tables[table], text) for table, text in found.items() if text is not None}
    ours = _owned(store, destination, delivered) if store else {}
    others = {table: held for table, held in delivered.items() if table not in ours}
    return Survey(ours, others, tuple(table for table in found if table not in delivered))


def _owned(store: Store, destination: Destination, tables: Mapping[str, HeldTable]) -> dict[str, HeldTable]:
    owner, state = store.identity.current(), store.outputs.get(destination.name)
    noted = claimed(store, destination, owner)
    was_delivered_by_format_2 = state.claim is None and state.delivered_at is not None

    def is_ours(table: str, held: HeldTable) -> bool:
        record = held.record
        if record and record.owner:
            return record.owner.id == owner.id
        if record and record.sealed_at and record.is_known_to(store, held.source):
            return True
        if record and record.sealed_at and can_update_record(held):
            return False
        return table in noted or was_delivered_by_format_2

    return {table: held for table, held in tables.items() if is_ours(table, held)}


def can_update_record(held: HeldTable) -> bool:
    """Return whether the table's record can be replaced without writing the table, which takes a merge."""
    return held.record is not None and KEY in held.record.stored


def note_claim(
    store: Store, destination: Destination, gained: Collection[str] = (), lost: Collection[str] = ()
) -> None:
    """Update the store's own note of the tables that it owns. This needs the destination's lock."""
    owner, state = store.identity.current(), store.outputs.get(destination.name)
    tables = {*claimed(store, destination, owner), *gained}.difference(lost)
    if (claim := Claim(owner.id, _place(destination), tuple(sorted(tables)))) != state.claim:
        store.outputs.put(destination.name, replace(state, claim=claim))


def claimed(store: Store, destination: Destination, owner: Owner) -> tuple[str, ...]:
    """Return the tables that this store has noted as its own in the place that the destination now names."""
    claim = store.outputs.get(destination.name).claim
    return claim.tables if claim and (claim.owner, claim.place) == (owner.id, _place(destination)) else ()


def _place(destination: Destination) -> str:
    return fingerprint([destination.kind, destination.secrets.hide(destination.target.model_dump_json())])


def tables_of(store: Store | None, sources: Collection[str]) -> dict[str, str]:
    """Return the source of each table that these sources have or will have in a destination."""
    tables = {source: source for source in sources}
    for rows in map(store.rows, sources) if store else ():
        tables |= dict.fromkeys(rows.view_names(rows.state().schema), rows.name)
    return tables


def _listed(names: Collection[str]) -> str:
    more = len(names) - _TABLES_NAMED
    return ", ".join(list(names)[:_TABLES_NAMED]) + (f" and {more} more" if more > 0 else "")
