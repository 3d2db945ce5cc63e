"""The settings of the `feed` connector."""

from ingest_pipelines.spec.connector import Abilities, UpstreamSettings
from ingest_pipelines.spec.values import Text


class Feed(UpstreamSettings):
    url: Text
    """An HTTP address or a local path."""

    def abilities(self) -> Abilities:
        return Abilities(lists_everything=False)
