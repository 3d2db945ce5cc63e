"""The store on SQLite."""

from ingest_pipelines.store.backends.sqlite.database import Sqlite

__all__ = ["Sqlite"]
