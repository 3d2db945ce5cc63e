"""Writing a database as SQL text, and loading that text again."""

import re
import sqlite3
import subprocess
from contextlib import closing

import psycopg

from ingest_pipelines_tests import postgres


def dump_postgres(url):
    command = [postgres.binaries() / "pg_dump", "--no-owner", "--inserts", "--rows-per-insert=100", url]
    return re.sub(r"(?m)^(--.*|\\.*|)\n", "", subprocess.check_output(command, text=True))


def dump_store(project):
    if project.store_url:
        text = dump_postgres(project.store_url)
    else:
        with closing(sqlite3.connect(project.folder / ".ingest/store.db")) as database:
            text = "\n".join(database.iterdump()) + "\n"
    return text.replace(str(project.folder), "/project")


def load_store(project, text):
    if project.store_url:
        with psycopg.connect(project.store_url) as database:
            database.execute(text)
    else:
        (project.folder / ".ingest").mkdir(exist_ok=True)
        with closing(sqlite3.connect(project.folder / ".ingest/store.db")) as database:
            database.executescript(f"pragma journal_mode = wal;{text}")


def dialect_of(project):
    return "postgres" if project.store_url else "sqlite"
