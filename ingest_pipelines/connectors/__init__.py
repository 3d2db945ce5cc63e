"""Upstreams in, pages out. Each folder here is one connector, which `spec.registry` finds by its `settings.py`."""

from ingest_pipelines.domain import Order
from ingest_pipelines.spec.connector import Connector, ConnectorSettings
from ingest_pipelines.spec.source import Source


def connect(source: Source, upstream: ConnectorSettings, order: Order) -> Connector:
    """For a source's own upstream, its history or its key listing. Tests put their own in its place."""
    return upstream.connect(source, order)
