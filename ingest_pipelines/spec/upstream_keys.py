"""Complete a source that declares no key, because its connector can tell the key."""

from dataclasses import replace
from typing import Protocol, cast

from ingest_pipelines.domain import Mode
from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.connector import Connect
from ingest_pipelines.spec.source import Source


class KeyedConnector(Protocol):
    """What a connector also has if its settings say `has_keys`."""

    def keyed_source(self, deadline: Deadline) -> Source:
        """Return the source with the upstream's key, unless it declares its own."""

    def check(self, deadline: Deadline) -> None:
        """Run the connector's own connection test."""


def awaits_key(source: Source) -> bool:
    return source.upstream.has_keys and not source.settings.key and source.settings.mode != "replace"


def keyed(source: Source, connect: Connect, deadline: Deadline, *, check: bool = False) -> Source:
    """Return the source as it is to be read. With `check`, its connector first tests its connection."""
    if not source.upstream.has_keys:
        return source
    connector = cast(KeyedConnector, connect(source, source.upstream, "unordered"))
    if check:
        connector.check(deadline)
    return connector.keyed_source(deadline)


def with_upstream_key(source: Source, key: tuple[str, ...]) -> Source:
    """Give the source this key unless it has one. With no key at all, each sync replaces the table."""
    if key or not awaits_key(source):
        return with_key(source, key, source.settings.mode)
    if "mode" in source.settings.model_fields_set or not source.upstream.capabilities().lists_everything:
        raise DefinitionError(
            f"{source.file}: the upstream of {source.name} declares no key. Set key to the fields that identify a "
            "record, or set mode to replace."
        )
    return with_key(source, (), "replace")


def with_key(source: Source, key: tuple[str, ...], mode: Mode) -> Source:
    """Fill in a key that was left open. The source's hashes stay as they are."""
    if not awaits_key(source):
        return source
    settings = source.settings.model_copy(update={"key": key, "mode": mode})
    return replace(source, settings=settings, written=source.written or source.settings)
