"""Backups of a PostgreSQL store, through the server's own tools."""

from pathlib import Path
from typing import Any

from ingest_pipelines.store.database import Database


def dump(database: Database, parameters: dict[str, Any], file: Path) -> None:
    raise NotImplementedError


def restore(database: Database, parameters: dict[str, Any], file: Path) -> None:
    raise NotImplementedError
