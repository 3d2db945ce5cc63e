"""HTTP for every connector: retries, rate limits, deadlines, and credentials that stay with their origin."""

from ingest_pipelines.transport.client import Client
from ingest_pipelines.transport.request import Request
from ingest_pipelines.transport.response import Response, StatusError

__all__ = ["Client", "Request", "Response", "StatusError"]
