"""Finds out whether a MySQL or MariaDB server is a replica, and how far its tables are behind the primary's."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa
from pymysql.constants import ER

from ingest_pipelines.connectors.sql.log.binlog_statements import Name
from ingest_pipelines.connectors.sql.log.mysql_server import Server, error_code

_SIGNS_OF_REPLICATION = "show global status where variable_name in ('Slaves_running', 'Slave_heartbeat_period')"
_WILDCARDS = {"%": ".*", "_": "."}


@dataclass(frozen=True)
class Replication:
    is_replica: bool = False
    """The server is known to receive some of the tables from another server."""
    seconds_behind: int = 0
    problems: tuple[str, ...] = ()
    """The reasons for which nobody can tell how old the tables are."""


def replication(connection: sa.Connection, server: Server, tables: Collection[Name]) -> Replication:
    """Return the state of the replication channels that bring changes to `tables`."""
    try:
        all_channels = _channels(connection, server)
    except sa.exc.DBAPIError as error:
        if not server.is_mariadb or error_code(error) != ER.SPECIFIC_ACCESS_DENIED_ERROR:
            raise
        return _without_the_right_to_ask(connection, server)
    channels = [channel for channel in all_channels if any(_replicates(channel, name, server) for name in tables)]
    problems = [
        f"The server is a replica of {channel['source_host']}, and its replication is not running, so its tables are "
        "out of date. Start it again, or set sql.url to the primary. "
        "If this server is now the primary, clear its old settings with `reset replica all`."
        for channel in channels
        if channel["seconds_behind_source"] is None or channel["replica_io_running"] != "Yes"
    ]
    if all_channels and server.is_read_only:  # On a writable server, a table that is left out may be its own.
        problems += [
            f"The server is a read-only replica whose replicate-* filters leave out {'.'.join(name)}, so that table "
            "never changes. Remove the filter and rebuild the replica, or set sql.url to the primary."
            for name in tables
            if not any(_replicates(channel, name, server) for channel in channels)
        ]
    seconds_behind = max((channel["seconds_behind_source"] or 0 for channel in channels), default=0)
    return Replication(bool(channels), seconds_behind, tuple(problems))


def _channels(connection: sa.Connection, server: Server) -> list[dict[str, Any]]:
    """Return the status of each channel, with the names of its fields as recent versions of MySQL have them."""
    subject = "all slaves" if server.is_mariadb else "replica" if server.version >= (8, 0, 22) else "slave"
    return [
        {name.lower().replace("master", "source").replace("slave", "replica"): value for name, value in row.items()}
        for row in connection.exec_driver_sql(f"show {subject} status").mappings()
    ]


def _without_the_right_to_ask(connection: sa.Connection, server: Server) -> Replication:
    """Ask for MariaDB's right to see the status only if what any user can see suggests a replica."""
    counters = [float(value or 0) for _, value in connection.exec_driver_sql(_SIGNS_OF_REPLICATION)]
    if not (any(counters) or server.settings["gtid_slave_pos"]):
        return Replication()
    problem = f"The server is or was a replica, and {server.user} may not see how far behind it is."
    return Replication(any(counters), problems=(f"{problem} {server.grant('slave monitor')}",))


def _replicates(channel: Mapping[str, Any], name: Name, server: Server) -> bool:
    """Apply a channel's replicate-* filters to a table, in the order in which the server does."""

    def rules(kind: str) -> list[str]:
        return list(filter(None, server.folded(channel[f"replicate_{kind}"] or "").split(",")))

    schema, table = name[0], ".".join(name)
    if schema not in rules("do_db") if rules("do_db") else schema in rules("ignore_db"):
        return False
    if table in rules("do_table") + rules("ignore_table"):
        return table in rules("do_table")
    if any(_is_like(table, pattern) for pattern in rules("wild_do_table")):
        return True
    if any(_is_like(table, pattern) for pattern in rules("wild_ignore_table")):
        return False
    return not (rules("do_table") or rules("wild_do_table"))


def _is_like(text: str, pattern: str) -> bool:
    """Match as SQL's `like` does."""
    parts = (_WILDCARDS.get(part) or re.escape(part[-1]) for part in re.findall(r"\\?.", pattern))
    return bool(re.fullmatch("".join(parts), text, re.I))
