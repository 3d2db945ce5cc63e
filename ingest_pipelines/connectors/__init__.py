"""Upstreams in, pages out. Connectors know nothing of the store."""

from ingest_pipelines.connectors.base import Connector
from ingest_pipelines.model import Order
from ingest_pipelines.spec.feed import Feed
from ingest_pipelines.spec.file import File
from ingest_pipelines.spec.python import Python
from ingest_pipelines.spec.rest import Rest
from ingest_pipelines.spec.singer import Singer
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.sql import Sql
from ingest_pipelines.spec.upstream import UpstreamSettings


def connect(source: Source, upstream: UpstreamSettings, order: Order) -> Connector:
    """The connector for a source's own upstream, its history or its key listing, whose records come in `order`.

    Each is imported when used, so that a source pays only for its own libraries.
    """
    match upstream:
        case Rest():
            from ingest_pipelines.connectors.rest import RestConnector

            return RestConnector(source, upstream, order)
        case Singer():
            from ingest_pipelines.connectors.singer.connector import SingerConnector

            return SingerConnector(source, upstream)
        case Python():
            from ingest_pipelines.connectors.python.connector import PythonConnector

            return PythonConnector(source, upstream, order)
        case File():
            from ingest_pipelines.connectors.files import FileConnector

            return FileConnector(source, upstream)
        case Sql():
            from ingest_pipelines.connectors.sql import SqlConnector

            return SqlConnector(source, upstream)
        case Feed():
            from ingest_pipelines.connectors.feed.connector import FeedConnector

            return FeedConnector(source, upstream)
    raise NotImplementedError(type(upstream).__name__)
