"""Merging a batch into a table that already has some of its keys."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ingest_pipelines.store.backends.database import Database, quote
from ingest_pipelines.store.data.schema import Column, RowBatch
from ingest_pipelines.store.data.sql_parts import column_list, name_suffix, ordinal

if TYPE_CHECKING:
    from ingest_pipelines.store.data.rows import Rows


@dataclass(frozen=True)
class Written:
    count: int = 0
    differing: Sequence[str] = ()
    """The keys whose stored row had the same cursor value, or none, and other contents."""
    outdated: Sequence[str] = ()
    """The keys whose stored row is the newer one."""


def merge(
    database: Database,
    rows: "Rows",
    batch: RowBatch,
    columns: list[Column],
    values: list[Sequence[Any]],
    revision: int,
    overwrite: bool,
    counts_only: bool,
) -> tuple[Written, int]:
    """Merge a batch into the table. Return what was written, and how many rows were replaced."""
    schema, current = batch.schema, quote(rows.current_table)
    names = f"{column_list(database, schema)}, _digest"
    staged, changed = (f"{role}_{name_suffix(rows.id, schema.columns)}" for role in ("_staged", "_changed"))
    for scratch in (staged, changed):
        database.run(f"create temp table if not exists {scratch} as select {names} from {current} limit 0")
    database.load(staged, columns, values)
    database.prefer_indexes()
    stored, incoming = (", ".join(f"{t}.{database.stored_name(c)}" for c in schema.columns) for t in ("r", "s"))
    differs = f"({stored}) {database.differs} ({incoming})"
    same = f"select 1 from {current} as r where r._key = s._key and not ({differs})"
    count = database.run(f"insert into {changed} select * from {staged} as s where not exists ({same})")
    if batch.digests and count < len(batch.keys):
        rows.digests.adopt(staged, f"not ({differs})")
    database.empty(staged)
    if not count:
        return Written(), 0
    pairs = f"from {changed} as s cross join {current} as r where r._key = s._key"
    version = next((database.stored(column) for column in schema.columns if column.name == batch.version), None)
    is_tie = f"{ordinal(version, 'r')} = {ordinal(version, 's')}" if version else "true"
    is_older = f"not r._future and {ordinal(version, 'r')} > {ordinal(version, 's')}" if version else "false"
    ties_and_older = f"select s._key, {is_tie} {pairs} and ({is_tie} or {is_older})"
    found = [] if overwrite and counts_only else database.fetch(ties_and_older)
    if not overwrite and (schema.mode == "append" or not all(tie for _, tie in found)):
        loses = "true" if schema.mode == "append" else is_older
        winner = f"select 1 from {current} as r where r._key = s._key and {loses}"
        count -= database.run(f"delete from {changed} as s where exists ({winner})")
    replaced = rows.retire(schema, f"_key in (select _key from {changed})", revision)
    database.run(f"insert into {current} ({names}) select {names} from {changed}")
    database.empty(changed)
    return Written(count, [key for key, tie in found if tie], [key for key, tie in found if not tie]), replaced
