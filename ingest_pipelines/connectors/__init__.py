"""Upstreams in, pages out. Connectors know nothing of the store."""

from typing import TYPE_CHECKING

from ingest_pipelines.connectors.base import Connector
from ingest_pipelines.model import Order
from ingest_pipelines.spec.connector import UpstreamSettings

if TYPE_CHECKING:
    from ingest_pipelines.spec.source import Source


def connect(source: "Source", upstream: UpstreamSettings, order: Order) -> Connector:
    """The connector for a source's own upstream, its history or its key listing, whose records come in `order`.

    Each is imported when used, so that a source pays only for its own libraries.
    """
    from ingest_pipelines.connectors.feed.settings import Feed
    from ingest_pipelines.connectors.file.settings import File
    from ingest_pipelines.connectors.python.settings import Python
    from ingest_pipelines.connectors.rest.settings import Rest
    from ingest_pipelines.connectors.singer.settings import Singer
    from ingest_pipelines.connectors.sql.settings import Sql

    match upstream:
        case Rest():
            from ingest_pipelines.connectors.rest.connector import RestConnector

            return RestConnector(source, upstream, order)
        case Singer():
            from ingest_pipelines.connectors.singer.connector import SingerConnector

            return SingerConnector(source, upstream)
        case Python():
            from ingest_pipelines.connectors.python.connector import PythonConnector

            return PythonConnector(source, upstream, order)
        case File():
            from ingest_pipelines.connectors.file.connector import FileConnector

            return FileConnector(source, upstream)
        case Sql():
            from ingest_pipelines.connectors.sql.connector import SqlConnector

            return SqlConnector(source, upstream)
        case Feed():
            from ingest_pipelines.connectors.feed.connector import FeedConnector

            return FeedConnector(source, upstream)
    raise NotImplementedError(type(upstream).__name__)
