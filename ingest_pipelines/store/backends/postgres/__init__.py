"""The store on PostgreSQL."""

from ingest_pipelines.store.backends.postgres.database import Postgres

__all__ = ["Postgres"]
