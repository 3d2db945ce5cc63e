"""The streams of a connector's catalog, and how each is asked for."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ingest_pipelines.errors import DefinitionError, suggest
from ingest_pipelines.spec.fields import likeness
from ingest_pipelines.spec.source import Source


@dataclass(frozen=True)
class Stream:
    described: dict[str, Any]
    """The stream as the catalog has it."""

    @property
    def name(self) -> str:
        return str(self.described["name"])

    @property
    def namespace(self) -> str | None:
        return self.described.get("namespace") or None

    @property
    def full_name(self) -> str:
        return f"{self.namespace}.{self.name}" if self.namespace else self.name

    @property
    def schema(self) -> dict[str, Any]:
        return self.described.get("json_schema") or {}

    @property
    def key(self) -> tuple[str, ...]:
        return tuple(".".join(path) for path in self.described.get("source_defined_primary_key") or () if path)

    def configured(self, source: Source) -> dict[str, Any]:
        """Return the stream's entry in the configured catalog. It is incremental wherever that is possible."""
        modes = self.described.get("supported_sync_modes") or ["full_refresh"]
        cursor, has_own = self.described.get("default_cursor_field"), self.described.get("source_defined_cursor")
        if (declared := source.settings.cursor) and not has_own:
            fields = self.schema.get("properties") or ()
            cursor = [next((name for name in fields if likeness(declared.field, [name])), declared.field)]
        can_go_on = "incremental" in modes and (has_own or cursor) and not source.reads_whole
        return {
            "stream": self.described,
            "sync_mode": "incremental" if can_go_on or "full_refresh" not in modes else "full_refresh",
            "destination_sync_mode": "append",
            "cursor_field": cursor or [],
            "primary_key": self.described.get("source_defined_primary_key") or [],
        }


def find(streams: Sequence[Stream], name: str, source: Source) -> Stream:
    named = [stream for stream in streams if stream.full_name == name]
    named = named or [stream for stream in streams if stream.name == name]
    if not named:
        advice = suggest(name, {stream.full_name for stream in streams})
        raise DefinitionError(f"{source.file}: the connector has no stream {name}. {advice}")
    if len(named) > 1:
        choices = ", ".join(stream.full_name for stream in named)
        raise DefinitionError(f"{source.file}: the connector has several streams named {name}. Choose from: {choices}.")
    return named[0]
