"""The replication slots that all copies of a project have on a PostgreSQL server.

A slot is named `ingest_FILE_TAG`. The first four digits of the tag are its lineage, which a take-over keeps.
"""

from collections.abc import Sequence

import sqlalchemy as sa

from ingest_pipelines.connectors.sql.database import UpstreamDatabase
from ingest_pipelines.domain.changes import Slot

_LINEAGE_DIGITS = 4
_SLOTS = sa.text("""
select slot_name, right(slot_name, 6), coalesce(confirmed_flush_lsn - '0/0', 0)::bigint,
    coalesce(case when not pg_is_in_recovery() then pg_current_wal_lsn() - restart_lsn end, 0)::bigint, database
from pg_replication_slots where slot_name ~ :pattern order by slot_name
""")
_CAN_BE_COPIED = sa.text("""
select wal_status <> 'lost'
    and (select count(*) from pg_replication_slots) < current_setting('max_replication_slots')::int
from pg_replication_slots where slot_name = :slot
""")
_CREATING = "A new slot waits until the server's open transactions have ended."


def lineage(tag: str) -> str:
    return tag[:_LINEAGE_DIGITS]


def successor(tag: str) -> str:
    """Return the next tag of the same lineage."""
    return f"{lineage(tag)}{(int(tag[_LINEAGE_DIGITS:], 16) + 1) % 256:02x}"


def slot_name(log: str, tag: str) -> str:
    return f"ingest_{log}_{tag}"


def publication_name(log: str, tag: str, *, is_private: bool) -> str:
    """Return the publication's name. The first store uses the file's shared one, and later stores create their own."""
    return f"ingest_{log}_{lineage(tag)}" if is_private else f"ingest_{log}"


def read_slots(database: UpstreamDatabase, log: str) -> list[Slot]:
    def read(connection: sa.Connection) -> list[Slot]:
        rows = connection.execute(_SLOTS, {"pattern": f"^{slot_name(log, '[0-9a-f]{6}')}$"}).all()
        current = connection.exec_driver_sql("select current_database()").scalar_one()
        listed = connection.exec_driver_sql("select pubname, pg_has_role(pubowner, 'usage') from pg_publication")
        may_alter = {row[0]: row[1] for row in listed}
        common = publication_name(log, "", is_private=False)
        private = {name: publication_name(log, tag, is_private=True) for name, tag, *_, home in rows if home == current}
        publications = {name: wanted if wanted in may_alter else common for name, wanted in private.items()}
        slots = []
        for name, tag, position, retained, home in rows:
            publication = publications.get(name, "")
            advice = f"In {database.shown}, run: select pg_drop_replication_slot('{name}');"
            if publication in may_alter and list(publications.values()).count(publication) == 1:
                advice += f" drop publication {publication};"
            shares = publication == common and may_alter.get(common, False)
            slots.append(Slot(name, tag, position, retained, home == current, shares, advice))
        return slots

    return database.run(read)


def create_slot(database: UpstreamDatabase, name: str) -> int:
    """Return the place in the log at which the new slot starts."""
    create = sa.text("select lsn - '0/0' from pg_create_logical_replication_slot(:slot, 'pgoutput')")
    return int(
        database.run(lambda connection: connection.execute(create, {"slot": name}).scalar_one(), doing=_CREATING)
    )


def drop_slot(database: UpstreamDatabase, name: str) -> None:
    drop = "select pg_drop_replication_slot(slot_name) from pg_replication_slots where slot_name = :slot"
    database.rows(sa.text(drop).bindparams(slot=name))


def replace_slots(database: UpstreamDatabase, old: Sequence[Slot], name: str) -> None:
    """Replace the slots `old` by one called `name`. It keeps the furthest position if the server can copy that slot."""
    furthest = max(old, key=lambda slot: slot.position).name
    can_be_copied = any(row[0] for row in database.rows(_CAN_BE_COPIED.bindparams(slot=furthest)))
    if can_be_copied:
        copy = sa.text("select 1 from pg_copy_logical_replication_slot(cast(:old as name), cast(:new as name))")
        database.rows(copy.bindparams(old=furthest, new=name))
    for slot in old:
        drop_slot(database, slot.name)
    if not can_be_copied:
        create_slot(database, name)
