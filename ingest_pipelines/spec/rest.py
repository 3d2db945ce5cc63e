"""The settings of the `rest` connector."""

from typing import Any

from ingest_pipelines.spec.upstream import Abilities, UpstreamSettings


class Rest(UpstreamSettings):
    url: str
    auth: dict[str, str] = {}
    params: dict[str, Any] = {}
    records: str | None = None
    pages: dict[str, Any] = {}

    def abilities(self) -> Abilities:
        sent = f"{self.url} {self.params}"
        return Abilities(takes_since="{since}" in sent or "{cursor}" in sent, takes_until="{until}" in sent)
