"""HTTP for every connector: retries, rate limits, deadlines, and credentials that stay with their origin."""

from ingest_pipelines.transport.client import Client, StatusError
from ingest_pipelines.transport.reply import Reply

__all__ = ["Client", "Reply", "StatusError"]
