"""Checks that a MySQL or MariaDB server logs every change, and keeps its log long enough."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

import sqlalchemy as sa
from pymysql.constants import ER

_REQUIRED_SETTINGS = {
    "binlog_format": "ROW",
    "binlog_row_image": "FULL",
    "binlog_row_value_options": "",
    "binlog_transaction_compression": "OFF",
    "log_bin_compress": "OFF",
}
"""The values that these settings must have, on servers that have them."""
_OTHER_SETTINGS = (
    "basedir",
    "binlog_checksum",
    "gtid_slave_pos",
    "log_bin",
    "log_replica_updates",
    "log_slave_updates",
    "lower_case_table_names",
    "read_only",
    "server_uuid",
    "wsrep_on",
)
_SYSTEM_SCHEMAS = {"information_schema", "mysql", "performance_schema", "sys"}
_RDS_FOLDER, _RDS_LOG_PREFIX = "/rdsdbbin/", "mysql-bin-changelog"
_RDS_RETENTION = "select value from mysql.rds_configuration where name = 'binlog retention hours'"
_RDS_KEEP_A_WEEK = "call mysql.rds_set_configuration('binlog retention hours', 168);"


def error_code(error: Exception) -> object:
    """Return the server's number for an error of the driver, whether or not SQLAlchemy has wrapped it."""
    return next(iter(getattr(error, "orig", error).args), None)


def quoted(*parts: str) -> str:
    return ".".join("`" + part.replace("`", "``") + "`" for part in parts)


@dataclass(frozen=True)
class LogStatus:
    """Where the binlog ends now, and which schemas it is limited to or leaves out."""

    file: str
    offset: int
    only_schemas: list[str]
    ignored_schemas: list[str]

    @property
    def file_prefix(self) -> str:
        return self.file.rpartition(".")[0]


class Server:
    """The server's settings and our user, as they were when the cycle began."""

    def __init__(self, connection: sa.Connection) -> None:
        names = (*_REQUIRED_SETTINGS, *_OTHER_SETTINGS)
        found = connection.exec_driver_sql(f"show global variables where variable_name in {names!r}")
        self.settings: dict[str, str] = dict(found.cursor.fetchall())
        self.version = connection.dialect.server_version_info or ()
        self.user, _, self._host = connection.exec_driver_sql("select current_user()").scalar_one().rpartition("@")
        self.is_mariadb = "server_uuid" not in self.settings
        self.has_binlog = self.settings["log_bin"] == "ON"
        self.has_checksums = self.settings["binlog_checksum"] != "NONE"
        self.ignores_case = self.settings["lower_case_table_names"] != "0"
        self.is_read_only = self.settings["read_only"] != "OFF"

    def folded(self, name: str) -> str:
        """Return the name of a schema or a table in the form in which this server compares it."""
        return name.lower() if self.ignores_case else name

    def grant(self, rights: str, on: str = "*.*") -> str:
        """Return advice with the statement that gives our user some rights."""
        return f"Run: grant {rights} on {on} to {quoted(self.user)}@{quoted(self._host)};"

    def log_status(self, connection: sa.Connection) -> LogStatus:
        subject = "binary log" if not self.is_mariadb and self.version >= (8, 2) else "master"
        file, offset, only, ignored, *_ = connection.exec_driver_sql(f"show {subject} status").one()
        return LogStatus(file, offset, *(list(filter(None, names.split(","))) for names in (only, ignored)))

    def format_problems(self) -> Iterator[str]:
        for name, wanted in _REQUIRED_SETTINGS.items():
            if (value := self.settings.get(name, wanted)) != wanted:
                yield f"{name} is {value}. Run: set global {name} = '{wanted}'; and put that in its configuration."

    def filter_problems(self, status: LogStatus, schemas: Collection[str]) -> Iterator[str]:
        """Refuse a filtered log even if it covers `schemas`.

        A statement such as `truncate shop.orders` is filtered by its session's default schema, not by its table's.
        """
        only, ignored = ({*map(self.folded, names)} for names in (status.only_schemas, status.ignored_schemas))
        advice = "Restart the server without binlog-do-db and binlog-ignore-db."
        if left_out := [schema for schema in sorted(schemas) if (schema not in only if only else schema in ignored)]:
            yield f"The log leaves out {', '.join(left_out)}. {advice}"
        elif only or ignored - _SYSTEM_SCHEMAS:
            yield f"The log is filtered, so it lacks a truncate or a rename that is run from another schema. {advice}"

    def unlogged_replication(self, *, is_replica: bool) -> Iterator[str]:
        """Refuse a replica, or a node of a Galera cluster, that does not log the changes of other servers."""
        setting = "log_replica_updates" if "log_replica_updates" in self.settings else "log_slave_updates"
        if self.settings[setting] != "ON" and (is_replica or self.settings.get("wsrep_on") == "ON"):
            yield (
                f"The server replicates from another, and {setting} is off, so its log lacks those changes. "
                f"Restart it with --{setting.replace('_', '-')}, or set sql.url to the primary."
            )

    def retention_problems(self, connection: sa.Connection, log_prefix: str) -> list[str]:
        """Report an Amazon RDS server that deletes each file of its log within minutes, as it does by default."""
        try:
            rows = connection.exec_driver_sql(_RDS_RETENTION).all()
        except sa.exc.DBAPIError as error:
            if error_code(error) not in (ER.NO_SUCH_TABLE, ER.TABLEACCESS_DENIED_ERROR):
                raise
            # A user without the right is denied whether or not the table exists.
            is_rds = self.settings["basedir"].startswith(_RDS_FOLDER) or log_prefix == _RDS_LOG_PREFIX
            if not is_rds or error_code(error) == ER.NO_SUCH_TABLE:
                return []
            return [
                f"Amazon RDS keeps no binlog by default, and {self.user} may not see whether this server does. "
                f"{self.grant('select', 'mysql.rds_configuration')} To keep it for a week: {_RDS_KEEP_A_WEEK}"
            ]
        return [
            "Amazon RDS deletes this server's binlog within minutes, as 'binlog retention hours' is not set. "
            f"Each sync that comes too late reads all tables again. Run: {_RDS_KEEP_A_WEEK}"
            for (hours,) in rows
            if hours is None or str(hours) == "0"
        ]
