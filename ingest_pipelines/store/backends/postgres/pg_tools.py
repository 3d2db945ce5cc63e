"""Back up and restore a PostgreSQL store with pg_dump and pg_restore. Other objects are left alone."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from psycopg.conninfo import make_conninfo

from ingest_pipelines.errors import StoreError, UsageError
from ingest_pipelines.store.backends.database import FRESHNESS, VERIFIED, Database, quote
from ingest_pipelines.store.backends.postgres import views as postgres_views
from ingest_pipelines.store.state.nodes import nodes

TABLE_PREFIXES = ("_ingest_", "_rows_", "_past_", "_seen_", "_copies_", "_published_")
_VIEWED = ("_rows_", "_published_")
_OF_A_VIEW = re.compile(r"(?m)^\d+; \d+ \d+ (VIEW|COMMENT \S+ (VIEW|COLUMN)) .*$")
_NOT_RESTORED = "The restored store has nothing for this view yet. Load it, or restore again if that was cut short."
_ATTEMPTS = 3
IN_SCHEMA = "c.relnamespace = (select oid from pg_namespace where nspname = current_schema())"
_RELATIONS = f"select c.relname, c.relkind, c.relfilenode from pg_class c where {IN_SCHEMA}"
_GRANTS = f"""
select c.relname, format('grant %s on %I.%I to %s%s;', a.privilege_type, current_schema(), c.relname,
    case a.grantee when 0 then 'public' else a.grantee::regrole::text end,
    case when a.is_grantable then ' with grant option' end)
from pg_class c, aclexplode(c.relacl) a where {IN_SCHEMA}
"""


@dataclass(frozen=True)
class _Relations:
    """The tables and views that belong to the store."""

    tables: tuple[str, ...]
    views: tuple[str, ...]
    row_files: frozenset[int]
    """The file nodes of the data tables. They change when a table is created, dropped or rewritten."""

    @classmethod
    def of(cls, database: Database) -> "_Relations":
        relations = database.fetch(_RELATIONS)
        tables = {name: file for name, kind, file in relations if kind == "r" and name.startswith(TABLE_PREFIXES)}
        names = _node_names(database, tables)
        views = tuple(name for name, kind, _ in relations if kind == "v" and _is_view_of(name, names))
        return cls(tuple(tables), views, frozenset(file for name, file in tables.items() if name.startswith(_VIEWED)))


def _node_names(database: Database, tables: Collection[str]) -> set[str]:
    """Return the names of the nodes that have a table.

    A store is backed up before it is migrated, and before format 3 a table was named after its node.
    """
    ids = {table.removeprefix(prefix) for prefix in _VIEWED for table in tables if table.startswith(prefix)}
    if nodes.name not in tables:
        return ids
    return {name for node_id, name in database.fetch(f"select id, name from {nodes.name}") if {node_id, name} & ids}


def _is_view_of(view: str, node_names: Collection[str]) -> bool:
    """Return whether a view is that of one of these nodes, or of a child table such as `orders__lines`."""
    parents = (view[: seam.start()] for seam in re.finditer("(?=__)", view))
    return any(name in node_names for name in (view, *parents))


def dump(database: Database, parameters: dict[str, Any], file: Path) -> None:
    """Dump the store. Retry if a table was rewritten meanwhile, since the dump's snapshot could miss its rows."""
    schema, (login, environment) = quote(_schema(database)), _login(parameters)
    for _ in range(_ATTEMPTS):
        before = _Relations.of(database)
        patterns = [*(f"{quote(prefix)}*" for prefix in TABLE_PREFIXES), *map(quote, before.views)]
        chosen = [f"--table={schema}.{pattern}" for pattern in patterns]
        command = [_tool("pg_dump"), *login, "--format=custom", "--lock-wait-timeout=60s", f"--file={file}", *chosen]
        done = subprocess.run(command, env=environment, capture_output=True, check=False)
        if _Relations.of(database).row_files != before.row_files:
            continue
        if done.returncode:
            raise StoreError(f"{database.shown_as} could not be backed up: {_cause(done.stderr)}. Nothing was written.")
        return
    raise StoreError(f"The tables of {database.shown_as} kept changing shape. Back up again when the loads have ended.")


def stamps(database: Database, file: Path) -> list[str]:
    """Return the rows of a backup's format table. Raise `ValueError` unless the whole file can be read."""
    schema, listed = _schema(database), _contents(file)
    homes = [match[1] for entry in listed if (match := re.match(r"(.+) _ingest_format ", entry))]
    if not homes:
        return []
    if homes != [schema]:
        raise UsageError(
            f"{file} is a backup of the schema {homes[0]}, and this store is in {schema}. Nothing was changed. "
            f"Create that schema, and add ?options=-csearch_path%3D{homes[0]} to INGEST_STORE_URL."
        )
    tables = _names(schema, _contents(file, "TABLE"))
    if len(_names(schema, listed)) < len(listed) or not all(name.startswith(TABLE_PREFIXES) for name in tables):
        raise UsageError(f"{file} holds more than a store, so `ingest backup` did not write it. Use pg_restore for it.")
    _read(file, f"--file={os.devnull}")
    script = _read(file, "--file=-", "--data-only", "--table=_ingest_format")
    return re.findall(r"FROM stdin;\n(.*)\n\\\.", script)


def restore(database: Database, driver: postgres_views.Driver, parameters: dict[str, Any], file: Path) -> None:
    """Restore the tables in one transaction, which commits only if pg_restore succeeds. Grants are kept.

    The store's views, and all that depends on them, stay in place. Reading them fails until they are rebuilt.
    """
    schema, old, (login, environment) = _schema(database), _Relations.of(database), _login(parameters)
    restored = _names(schema, _contents(file))
    for name in sorted(restored.difference(old.tables, old.views)):
        if database.is_taken(name):
            raise StoreError(
                f'{file} could not be restored: a table or view "{name}" already exists, and is not the store\'s. '
                f"The store {database.shown_as} is as it was. Rename that, then restore again."
            )
    viewed = [*old.views, *filter(database.can_keep, (VERIFIED + name for name in _verified_views(database, old)))]
    with database.explained():
        types = {view: postgres_views.columns(driver, view) or {} for view in map(database.qualified, viewed)}
        drops = [
            f"{postgres_views.in_place(driver, view, postgres_views.stand_in(columns, _NOT_RESTORED))};"
            for view, columns in types.items()
        ]
    drops += [f"drop table {database.qualified(name)};" for name in old.tables]
    grants = [grant for name, grant in database.fetch(_GRANTS) if name in restored and name in old.tables]
    psql = [_tool("psql"), *login, "--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1"]
    unpack = [_tool("pg_restore"), "--no-owner", "--no-privileges", "--no-tablespaces", "--file=-"]
    # Wait for current readers without blocking new ones, and name any reader that does not finish.
    with database.transaction():
        database.lock_exclusively([*viewed, *old.tables])
    database.install()  # pg_dump leaves functions out when it is given tables
    with tempfile.TemporaryFile() as errors, tempfile.NamedTemporaryFile() as wanted:
        wanted.write(_OF_A_VIEW.sub("", _read(file, "--list")).encode())
        wanted.flush()
        unpack.append(f"--use-list={wanted.name}")
        unpacked = False
        with (
            subprocess.Popen(
                psql, env=environment, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=errors, bufsize=0
            ) as session,
            suppress(BrokenPipeError),  # psql has stopped at an error, which is raised below
        ):
            assert session.stdin
            opening = ["set client_encoding = utf8; begin; set lock_timeout = '2s';", *drops]
            session.stdin.writelines(f"{line}\n".encode() for line in opening)
            if unpacked := subprocess.call([*unpack, file.resolve()], stdout=session.stdin, stderr=errors) == 0:
                session.stdin.writelines(f"{line}\n".encode() for line in (*grants, "commit;"))
        if session.returncode or not unpacked:
            errors.seek(0)
            raise StoreError(
                f"{file} could not be restored: {_cause(errors.read())}. "
                f"The store {database.shown_as} is as it was. Fix that, then restore again."
            )
    with database.transaction():
        gone = (name for name in viewed if not _is_view_of(name.removeprefix(VERIFIED), restored))
        database.drop_views([name for name in gone if name != FRESHNESS], _NOT_RESTORED)


def _verified_views(database: Database, old: _Relations) -> list[str]:
    """Return the verified views, except the unions of variants, which read only other views."""
    if (schema := database.verified_schema()) is None:
        return []
    names = _node_names(database, old.tables)
    views = database.fetch(f"select viewname from pg_views where schemaname = {database.text(schema)}")
    return [name for (name,) in views if VERIFIED + name == FRESHNESS or _is_view_of(name, names)]


def _schema(database: Database) -> str:
    ((name,),) = database.fetch("select current_schema()")
    if name is None:
        raise StoreError(f"{database.shown_as} has no schema on its search path. Create it, or fix INGEST_STORE_URL.")
    return str(name)


def _contents(file: Path, kinds: str = "TABLE|VIEW") -> list[str]:
    """Return a backup's tables and views, each as `SCHEMA NAME OWNER`."""
    return re.findall(rf"^\d+; \d+ \d+ (?:{kinds}) (?!DATA )(.*)$", _read(file, "--list"), re.MULTILINE)


def _names(schema: str, listed: Collection[str]) -> set[str]:
    return {entry.removeprefix(schema).split()[0] for entry in listed if entry.startswith(f"{schema} ")}


def _read(file: Path, *options: str) -> str:
    done = subprocess.run([_tool("pg_restore"), *options, file.resolve()], capture_output=True, check=False)
    if done.returncode:
        raise ValueError(_cause(done.stderr))
    return done.stdout.decode(errors="replace")


def _login(parameters: dict[str, Any]) -> tuple[list[str], dict[str, str]]:
    """Return the connection's arguments and environment. Command lines are public, so they get no password."""
    public = {name: value for name, value in parameters.items() if not name.endswith("password")}
    secret = {"PGPASSWORD": parameters["password"]} if "password" in parameters else {}
    return ["--no-password", f"--dbname={make_conninfo(**public)}"], {**os.environ, **secret}


def _tool(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise StoreError(
        f"{name} is not on PATH, and backups of PostgreSQL need it. "
        "Install the client tools of the server's version (on Debian: postgresql-client)."
    )


def _cause(errors: bytes) -> str:
    lines = [line.strip().rstrip(".") for line in errors.decode(errors="replace").splitlines()]
    return "; ".join([line for line in lines if line and not line.startswith("HINT")][:3]) or "it was stopped"
