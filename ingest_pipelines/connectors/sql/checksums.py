"""Has PostgreSQL summarize a table by ranges of its key, without sending its rows.

Every write gives a row a new `xmin`, whether or not a trigger or the change log saw it. Hashing that column is much
cheaper than hashing the values, and it also shows a change that was later undone.
"""

import sqlalchemy as sa

from ingest_pipelines.connectors.sql.column import Expression, UpstreamColumn, as_text
from ingest_pipelines.connectors.sql.database import UpstreamDatabase
from ingest_pipelines.connectors.sql.relation import Relation
from ingest_pipelines.domain.checksums import KEY_MASK, Checksums, Tally

SMALLEST_TABLE = 4 * 2**20
"""A table of fewer bytes is simply read."""
SMALLEST_SHIFT = 12
_BUCKET_BITS = 9
_SELF_CONTAINED = {
    *("int2", "int4", "int8", "float4", "float8", "numeric", "bool", "text", "varchar", "bpchar", "bytea", "uuid"),
    *("timestamp", "timestamptz", "date", "time", "timetz", "interval", "json", "jsonb", "inet"),
}
"""The types whose values change only with their row. An enum's labels, in contrast, can be renamed."""
_STORAGE = sa.text("""
with recursive family as (
    select cast(to_regclass(:name) as oid) as oid
    union select inhrelid from pg_catalog.pg_inherits, family where inhparent = family.oid
)
select
    bool_and(relkind = 'p' or relkind in ('r', 'm') and relam = (select oid from pg_am where amname = 'heap'))
        and has_table_privilege(to_regclass(:name), 'select'),
    sum(pg_relation_size(c.oid)),
    (select string_agg(concat_ws(' ', attrelid, attnum, a.xmin, d.xmin), ',' order by attnum)
     from pg_catalog.pg_attribute as a left join pg_catalog.pg_attrdef as d on (adrelid, adnum) = (attrelid, attnum)
     where attrelid = to_regclass(:name) and attnum > 0)
from pg_catalog.pg_class as c join family using (oid)
""")
"""Whether all rows have an `xmin` that we may read, the table's size, and the versions of its columns' definitions."""


def checksums(database: UpstreamDatabase, relation: Relation, key: UpstreamColumn) -> Checksums | None:
    """Return None if the relation is small, or is anything but an ordinary table in PostgreSQL 13 or later."""
    if not (relation.can_copy and isinstance(table := relation.clause, sa.TableClause)):
        return None
    name = ".".join('"' + part.replace('"', '""') + '"' for part in (table.schema, table.name) if part)
    ((has_xmin, size, definition),) = database.rows(_STORAGE.bindparams(name=name))
    if not has_xmin or size < SMALLEST_TABLE:
        return None
    shift = _shift(database, relation, key) if key.type == "integer" else None
    number = sa.cast(sa.literal_column("0") if shift is None else key.sql, sa.BigInteger)
    bucket = number.op(">>")(sa.literal_column(str(shift or 0)))
    digest = sa.func.sum(_version(relation, key.sql if shift is None else number))
    summary = sa.select(bucket, sa.func.count(), sa.func.sum(number.op("&")(KEY_MASK)), digest)
    rows = database.rows(summary.select_from(table).where(key.sql.is_not(None)).group_by(sa.text("1")))
    tallies = {bucket: Tally(count, int(key_sum)) for bucket, count, key_sum, _ in rows}
    return Checksums(f"{definition} {shift}", shift, tallies, {row[0]: str(row[3]) for row in rows})


def _shift(database: UpstreamDatabase, relation: Relation, key: UpstreamColumn) -> int:
    """Return the shift that cuts the range of the keys into at most about 512 buckets."""
    ((low, high),) = database.rows(sa.select(sa.func.min(key.sql), sa.func.max(key.sql)).select_from(relation.clause))
    return max(SMALLEST_SHIFT, int((high or 0) - (low or 0)).bit_length() - _BUCKET_BITS)


def _version(relation: Relation, key: Expression) -> Expression:
    """Return SQL for a hash that differs between the versions of a row."""
    seed = key if isinstance(key.type, sa.BigInteger) else sa.func.hashtextextended(as_text(key), 0)
    version: Expression = sa.func.hashtextextended(as_text(sa.literal_column("xmin")), seed)
    # One transaction may have written both a partition and the table that later takes its place.
    version = sa.func.hashoidextended(sa.literal_column("tableoid"), version)
    for column in relation.columns:
        if column.native not in _SELF_CONTAINED and not column.is_withheld:
            version = sa.func.hashtextextended(sa.func.coalesce(as_text(column.sql), ""), version)
    return version
