"""Finding the keys whose rows differ between two lists of hashes, in memory that does not grow with them."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import repeat
from typing import Any

import numpy as np
import pyarrow as pa

from ingest_pipelines.destinations.spool import Spool, Spooled
from ingest_pipelines.domain.changeset import KEY
from ingest_pipelines.store.state.reconciliations import Damage

_BUCKETS = 2**18
_ROWS_PER_BATCH = 10_000
_BY_KEY = """
create table differing (key text primary key, lacking integer, surplus integer) without rowid;
insert into differing
select key, sum(max(balance, 0)), sum(max(-balance, 0))
from (select key, sum(sign) as balance from suspects group by key, hash having balance <> 0) group by key
"""


class Differences:
    """The keys whose rows differ. They are kept in a temporary database, since every row may differ."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def damage(self) -> Damage:
        """Count the rows. Under one key, a row that is lacking and a row that is surplus make one edited row."""
        totals = "select total(min(lacking, surplus)), total(lacking), total(surplus) from differing"
        edited, lacking, surplus = map(int, self._database.execute(totals).fetchone())
        return Damage(edited, lacking - edited, surplus - edited)

    def __contains__(self, key: str) -> bool:
        return self._database.execute("select 1 from differing where key = ?", [key]).fetchone() is not None

    def keys(self) -> Iterator[Any]:
        cursor = self._database.execute("select key from differing")
        while rows := cursor.fetchmany(_ROWS_PER_BATCH):
            yield pa.record_batch({KEY: pa.array([key for (key,) in rows], pa.string())})

    def among(self, batch: Any) -> Any:
        """Return the rows of a batch that have one of the keys."""
        return batch.filter(pa.array([key in self for key in batch[KEY].to_pylist()], pa.bool_()))


@contextmanager
def differences(spool: Spool, expected: Spooled, found: Spooled) -> Iterator[Differences]:
    """Compare two lists of hashes. Rows are summed into buckets first, and only unequal buckets are sorted."""
    sides, balances = ((expected, 1), (found, -1)), np.zeros(_BUCKETS, np.int64)
    for side, sign in sides:
        for batch in spool.read(side):
            hashes = batch["hash"].to_numpy()
            np.add.at(balances, hashes % _BUCKETS, sign * (hashes | 1))
    with closing(sqlite3.connect("")) as database:
        database.execute("create table suspects (key text, hash integer, sign integer)")
        for side, sign in sides:
            for batch in spool.read(side):
                suspects = batch.filter(balances[batch["hash"].to_numpy() % _BUCKETS] != 0)
                rows = zip(suspects[KEY].to_pylist(), suspects["hash"].to_pylist(), repeat(sign))
                database.executemany("insert into suspects values (?, ?, ?)", rows)
        database.executescript(_BY_KEY)
        yield Differences(database)
