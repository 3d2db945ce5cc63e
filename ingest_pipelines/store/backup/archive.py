"""Write backup files atomically, and validate them."""

import os
import sqlite3
import tempfile
from contextlib import closing
from itertools import count
from pathlib import Path

from ingest_pipelines.domain.wording import os_problem
from ingest_pipelines.errors import StoreError, UsageError
from ingest_pipelines.store.backends.database import Database

_SIGNATURES = {b"SQLite format 3\0": "sqlite", b"PGDMP": "postgresql"}
_OTHER_DIALECT = {
    "sqlite": "is a backup of an embedded store, and this store is PostgreSQL. To restore it, unset INGEST_STORE_URL",
    "postgresql": "is a backup of a PostgreSQL store, and this store is embedded. To restore it, set INGEST_STORE_URL",
}


def new_name(database: Database, folder: Path, label: str) -> Path:
    stem = f"{label}-{database.now():%Y%m%dT%H%M%S}"
    names = (folder / f"{stem}{f'-{number}' if number > 1 else ''}.backup" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def write(database: Database, file: Path) -> None:
    """Write a backup atomically. Only its owner can read it, and it never overwrites a file."""
    taken = UsageError(f"{file} already exists, and was left alone. Choose another name, or remove it first.")
    if os.path.lexists(file):
        raise taken
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".backup-", dir=file.parent) as scratch:
            draft = Path(scratch, "draft").resolve()
            draft.touch(mode=0o600)
            database.backup(draft)
            flush(draft)
            if not _place(draft, file):
                raise taken
        flush(file.parent)
    except OSError as error:
        raise StoreError(f"The backup {file} cannot be written: {os_problem(error)}. Check its path.") from error


def _place(draft: Path, file: Path) -> bool:
    """Move the draft into place, or return False if the name is taken.

    A hard link never overwrites a file. A rename is the fallback for file systems that have no links.
    """
    try:
        file.hardlink_to(draft)
    except OSError:
        if os.path.lexists(file):
            return False
        draft.rename(file)
    return True


def flush(path: Path) -> None:
    handle = os.open(path, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


def examine(database: Database, file: Path) -> int:
    """Read all of a backup and return its format, or refuse it if it cannot go into this database."""
    try:
        with file.open("rb") as opened:
            head = opened.read(16)
    except OSError as error:
        problem = os_problem(error)
        raise UsageError(f"The backup cannot be read: {problem}. Name a file that `ingest backup` wrote.") from error
    dialect = next((name for signature, name in _SIGNATURES.items() if head.startswith(signature)), None)
    if dialect and dialect != database.connection.dialect.name:
        raise UsageError(f"{file} {_OTHER_DIALECT[dialect]}. Nothing was changed.")
    try:
        stamps = _stamps(database, file) if dialect else []
    except (ValueError, sqlite3.Error) as error:
        raise UsageError(f"{file} is damaged or cut short: {error}. Nothing was changed. Use another copy.") from error
    if len(stamps) != 1 or not stamps[0].isdecimal():
        raise UsageError(f"{file} is not a backup. Nothing was changed. Name a file that `ingest backup` wrote.")
    return int(stamps[0])


def _stamps(database: Database, file: Path) -> list[str]:
    if database.connection.dialect.name == "postgresql":
        from ingest_pipelines.store.backends.postgres import pg_tools

        return pg_tools.stamps(database, file)
    with closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro&immutable=1", uri=True)) as copy:
        # SQLite would read the missing end of a last page as zeros.
        if file.stat().st_size % copy.execute("pragma page_size").fetchone()[0]:
            raise ValueError("it ends in the middle of a page")
        if (fault := copy.execute("pragma integrity_check(1)").fetchone()[0]) != "ok":
            raise ValueError(fault.rpartition("\n")[2])
        if not copy.execute("select 1 from sqlite_master where name = '_ingest_format'").fetchall():
            return []
        return [str(stamp) for (stamp,) in copy.execute("select * from _ingest_format")]
