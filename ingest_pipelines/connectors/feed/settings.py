"""The settings of the `feed` connector."""

from ingest_pipelines.spec.connector import Capabilities, ConnectorSettings
from ingest_pipelines.spec.values import Text


class Feed(ConnectorSettings):
    url: Text
    """An HTTP address or a local path."""

    def capabilities(self) -> Capabilities:
        return Capabilities(lists_everything=False)
