"""Tells a store from its copies.

A copy has the same content as the original, so a stored id alone cannot tell them apart. Each id is therefore stored
with the location at which it was created, and a store that finds itself at another location gets a new id.
"""

import secrets
from dataclasses import asdict

import sqlalchemy as sa

from ingest_pipelines.domain.ownership import Owner
from ingest_pipelines.store.backends.database import Location
from ingest_pipelines.store.lifecycle import keep_always
from ingest_pipelines.store.repository import Repository, table

identities = table(
    "identities",
    sa.Column("storage", sa.Text, primary_key=True),
    sa.Column("address", sa.Text, primary_key=True),
    sa.Column("server_run", sa.Text, nullable=False),
    sa.Column("id", sa.Text, nullable=False),
)
keep_always(identities)


class Identity(Repository):
    def current(self) -> Owner:
        """Return this store's identity. The first call at a new location creates it."""
        location = self._db.location(identities.name)
        if (store_id := self._id_recorded_at(location)) is None:
            with self._db.transaction():
                row = {**asdict(location), "id": self._id_under_another_address(location) or secrets.token_hex(8)}
                insert = self._db.insert(identities).values(row)
                keep_id = {"server_run": location.server_run}
                self._db.execute(insert.on_conflict_do_update(index_elements=["storage", "address"], set_=keep_id))
                store_id = self._id_recorded_at(location)
        assert store_id is not None
        return Owner(store_id, self._db.described)

    def addresses(self) -> list[tuple[str, str, str]]:
        """Return the address, server run and id of each way to reach this store, so that a restore can keep them."""
        if not self._db.has(identities.name):
            return []
        columns = sa.select(identities.c.address, identities.c.server_run, identities.c.id)
        rows = self._db.execute(columns.filter_by(storage=self._db.location(identities.name).storage))
        return [(row.address, row.server_run, row.id) for row in rows]

    def replace(self, addresses: list[tuple[str, str, str]]) -> None:
        """Replace the identity that came with a restored backup by the one that `addresses` returned before."""
        storage = self._db.location(identities.name).storage
        with self._db.transaction():
            self._db.execute(identities.delete())
            for address, server_run, store_id in addresses:
                self._put(identities, storage=storage, address=address, server_run=server_run, id=store_id)

    def _id_recorded_at(self, location: Location) -> str | None:
        return self._db.execute(sa.select(identities.c.id).filter_by(**asdict(location))).scalar()

    def _id_under_another_address(self, location: Location) -> str | None:
        """Two addresses that reach the same running server, such as a host name and its IP address, are one store."""
        same_server = {"storage": location.storage, "server_run": location.server_run}
        return self._db.execute(sa.select(identities.c.id).filter_by(**same_server)).scalar()
