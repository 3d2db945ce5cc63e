"""The `rest` connector: JSON over HTTP, in pages."""

from ingest_pipelines.connectors.rest.connector import RestConnector

__all__ = ["RestConnector"]
