"""Reading the followed tables from PostgreSQL's catalog, and checking what their log needs of the server."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

import sqlalchemy as sa

from ingest_pipelines.connectors.sql.log.reader import key_columns
from ingest_pipelines.connectors.sql.relation import find_table
from ingest_pipelines.connectors.sql.settings import sql_of
from ingest_pipelines.spec.source import Source

_TABLES = sa.text("""
with recursive own as (
    select wanted.source, c.* from unnest(cast(:sources as text[]), cast(:names as text[])) as wanted(source, name)
    join pg_class c on c.oid = to_regclass(wanted.name)
), leaves as (
    select own.source, c.* from own, pg_partition_tree(own.oid) as tree join pg_class c on c.oid = tree.relid
    where tree.isleaf and own.relkind = 'p'
    union all select * from own where relkind <> 'p'
), keys as (
    select i.indrelid, i.indisprimary, i.indisreplident, array(
        select attname::text from pg_attribute
        where attrelid = i.indrelid and attnum = any((i.indkey::int2[])[0:i.indnkeyatts - 1])
    ) as columns
    from pg_index i where i.indisunique and i.indisvalid and i.indimmediate and i.indpred is null and i.indexprs is null
    and i.indrelid in (select oid from own union select oid from leaves)
), types as (
    select own.source, atttypid as oid from own join pg_attribute on attrelid = own.oid and attnum > 0
    where atttypid >= 16384 -- Built-in types have lower oids, and never change.
    union
    select types.source, part.oid from types join pg_type t using (oid), lateral (
        select t.typelem union all select t.typbasetype
        union all select atttypid from pg_attribute where attrelid = t.typrelid and attnum > 0
        union all select rngsubtype from pg_range r where t.typtype in ('r', 'm')
            and t.oid in (rngtypid, (to_jsonb(r) ->> 'rngmultitypid')::oid)
    ) as part(oid) where part.oid >= 16384
)
select own.source, own.oid, format('%s.%I', relnamespace::regnamespace, relname),
    relkind in ('r', 'p') and relpersistence = 'p' and not relispartition
        and not (relkind = 'r' and relhassubclass and exists (select from pg_inherits where inhparent = own.oid))
        and not exists (
            select from leaves l where l.source = own.source and (l.relkind, l.relpersistence) <> ('r', 'p')),
    pg_has_role(relowner, 'usage'), has_table_privilege(own.oid, 'select') and not row_security_active(own.oid),
    (select json_agg(json_build_array(attname, atttypid::bigint, attgenerated <> '' and not (
            attgenerated = 's' and current_setting('server_version_num')::int >= 180000
            and coalesce(to_jsonb(publication) ->> 'pubgencols', 's') = 's')) order by attnum)
        from pg_attribute where attrelid = own.oid and attnum > 0 and not attisdropped),
    (select coalesce(json_agg(columns), '[]') from keys where indrelid = own.oid),
    (select coalesce(json_agg(json_build_array(l.oid::bigint, l.oid::regclass::text, identity.columns,
            generated.kinds <> '{}', 'v' = any(generated.kinds))), '[]')
        from leaves l, lateral (select case when l.relreplident <> 'f' then coalesce((
            select columns from keys where indrelid = l.oid
            and case l.relreplident when 'd' then indisprimary when 'i' then indisreplident end), '{}') end as columns
        ) as identity, lateral (select array(
            select attgenerated::text from pg_attribute where attrelid = l.oid and attgenerated <> ''
            and not attisdropped and (identity.columns is null or attname = any(identity.columns))) as kinds
        ) as generated where l.source = own.source),
    entry.oid is not null,
    md5(concat_ws('/', own.oid, entry.oid, entry.xmin, publication.xmin, relreplident,
        (select string_agg(concat(attnum, ':', xmin, (select string_agg(enumlabel, ',' order by oid) from pg_enum
            where enumtypid = atttypid)), ',' order by attnum)
            from pg_attribute where attrelid = own.oid and attnum > 0),
        (select string_agg(concat(l.oid, ':', l.relfilenode), ',' order by l.oid) from leaves l
            where l.source = own.source and own.relkind = 'p'))),
    md5(concat_ws('/',
        (select string_agg(concat(inhrelid, ':', i.xmin), ',' order by inhrelid)
            from pg_partition_tree(own.oid) as tree join pg_inherits i on inhrelid = tree.relid),
        (select string_agg(concat(e.oid, ':', e.xmin), ',' order by e.oid)
            from types join pg_enum e on enumtypid = types.oid where types.source = own.source),
        (select string_agg(concat(attrelid, ':', attnum, ':', a.xmin), ',' order by attrelid, attnum)
            from types join pg_type t using (oid) join pg_attribute a on attrelid = typrelid and attnum > 0
            where types.source = own.source)))
from own left join pg_publication publication on pubname = :publication
left join pg_publication_rel entry on prpubid = publication.oid and prrelid = own.oid
""")
"""The two hashes reveal what the log omits: altered columns, renamed labels and attributes, and changed partitions.

They include each catalog row's `xmin`, so that a change which was later undone is noticed too.
"""
_SERVER = sa.text("""
select current_setting('wal_level'), pg_is_in_recovery(),
    quote_ident(current_user),
    (select rolsuper or rolreplication from pg_roles where rolname = current_user)
        or exists (select from pg_roles where rolname = 'rds_replication' and pg_has_role(oid, 'usage')),
    (select count(*) from pg_replication_slots where slot_name <> :slot), current_setting('max_replication_slots')::int
""")
OLDEST_VERSION = (13,)


def _quote(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


@dataclass(frozen=True)
class Identity:
    """The replica identity of a table or of a partition: the columns that the log has of an old row."""

    oid: int
    table: str
    columns: Sequence[str] | None
    """None stands for all columns."""
    has_generated_column: bool
    has_virtual_column: bool


@dataclass(frozen=True)
class Table:
    oid: int
    name: str
    """The name with its schema, quoted for SQL."""
    is_plain: bool
    is_owned: bool
    is_readable: bool
    columns: Sequence[tuple[str, int, bool]]
    """Each column's name and type, and whether it is a generated column that the log omits."""
    unique: Sequence[Sequence[str]]
    identities: Sequence[Identity]
    is_published: bool
    fingerprint: str
    dependencies: str

    def key(self, source: Source) -> list[str]:
        return key_columns(source, (name for name, _, _ in self.columns))

    @property
    def can_be_published(self) -> bool:
        """Whether the application could still update and delete its rows if it were published."""
        return not any(identity.columns == [] or identity.has_virtual_column for identity in self.identities)


def tables_named(connection: sa.Connection, names: Mapping[str, str], publication: str) -> dict[str, Table]:
    """Return those tables that exist, under their keys in `names`, whose values are quoted for SQL."""
    arguments = {"sources": list(names), "names": list(names.values()), "publication": publication}
    connection.exec_driver_sql("set local jit = off")  # compiling this query would take far longer than running it
    tables = {source: Table(*facts) for source, *facts in connection.execute(_TABLES, arguments)}
    return {
        source: replace(table, identities=[Identity(*facts) for facts in cast(Any, table.identities)])
        for source, table in tables.items()
    }


def read_tables(connection: sa.Connection, sources: Mapping[str, Source], publication: str) -> dict[str, Table]:
    """Return the table of each source. A name that is not found as written is looked up in any letter case."""
    written = {name: (sql_of(source).table or "").split(".", 1) for name, source in sources.items()}
    found = tables_named(
        connection, {name: ".".join(map(_quote, parts)) for name, parts in written.items()}, publication
    )
    missing = {
        name: find_table(sa.inspect(connection), ".".join(written[name]), sources[name])
        for name in sources
        if name not in found
    }
    spelled = {name: ".".join(map(_quote, filter(None, (table.schema, table.name)))) for name, table in missing.items()}
    return found | (tables_named(connection, spelled, publication) if spelled else {})


def server_problems(connection: sa.Connection, slot: str) -> Iterator[str]:
    level, is_replica, user, may_replicate, slots, most = connection.execute(_SERVER, {"slot": slot}).one()
    if (connection.dialect.server_version_info or ()) < OLDEST_VERSION:
        yield "It needs PostgreSQL 13 or later."
    if is_replica:
        yield "The server is a replica. Point sql.url at its primary."
    if level != "logical":
        yield f"wal_level is {level}. Run: alter system set wal_level = logical; and restart the server."
    if slots >= most:
        yield f"No replication slot is free. Run: alter system set max_replication_slots = {slots + 1}; and restart."
    if not may_replicate:
        yield f"{user} may not read the log. Run: alter role {user} replication; (on RDS, grant it rds_replication)"


def table_problems(source: Source, table: Table, user: str) -> Iterator[str]:
    key, names = table.key(source), {name for name, _, generated in table.columns if not generated}
    if not table.is_plain:
        yield (
            f"{table.name} is a view, a partition, or an unlogged table, or it has inheriting tables or an unlogged or "
            "foreign partition, so the log lacks its changes. "
            "Set sql.changes to null for it, or name its partitioned table."
        )
        return
    if not table.is_readable:
        yield f"{user} cannot read all rows. Run: grant select on {table.name} to {user}; and lift row security."
    if not names.issuperset(key):
        yield f"{table.name} has no plain column {', '.join(sorted({*key} - names))}. Check key in {source.file}."
        return
    for identity in table.identities:
        name, primary_key = identity.table, f"the primary key ({', '.join(key)})"
        if identity.has_virtual_column:
            yield (
                f"{name} has a virtual generated column and replica identity full, so publishing it would make its "
                f"updates and deletes fail. Set sql.changes to null for it or, once it has {primary_key}, "
                f"run: alter table {name} replica identity default;"
            )
        elif identity.columns is not None and not {*key} <= {*identity.columns}:
            harm = "" if identity.columns else ", and publishing it would make its updates and deletes fail"
            yield (
                f"The log would not say which row of {name} is deleted{harm}. Give it {primary_key}, "
                f"or run: alter table {name} replica identity full;"
            )
