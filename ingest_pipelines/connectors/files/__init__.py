"""Files as a source, and readers for any binary stream that holds records."""

from ingest_pipelines.connectors.files.batch import Batch, Expected
from ingest_pipelines.connectors.files.connector import FileConnector
from ingest_pipelines.connectors.files.reading import read

__all__ = ["Batch", "Expected", "FileConnector", "read"]
