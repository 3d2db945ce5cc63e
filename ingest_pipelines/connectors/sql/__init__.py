"""Tables and queries of any database that SQLAlchemy can reach."""

from ingest_pipelines.connectors.sql.connector import SqlConnector

__all__ = ["SqlConnector"]
