"""The settings of the `feed` connector."""

from ingest_pipelines.domain import Order
from ingest_pipelines.spec.connector import Capabilities, Connector, ConnectorSettings
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.values import Text


class Feed(ConnectorSettings):
    url: Text
    """An HTTP address or a local path."""

    def connect(self, source: Source, order: Order) -> Connector:
        from ingest_pipelines.connectors.feed.connector import FeedConnector

        return FeedConnector(source, self)

    def capabilities(self) -> Capabilities:
        return Capabilities(lists_everything=False)
