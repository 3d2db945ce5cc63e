"""HTTP for every connector: retries, rate limits, deadlines, and credentials that stay with their origin."""

from ingest_pipelines.transport.client import Client
from ingest_pipelines.transport.reply import Reply, StatusError
from ingest_pipelines.transport.request import Request

__all__ = ["Client", "Reply", "Request", "StatusError"]
