"""Selects streams in a tap's catalog."""

from collections.abc import Sequence
from typing import Any

from ingest_pipelines.errors import DefinitionError, suggest
from ingest_pipelines.spec.fields import likeness
from ingest_pipelines.spec.source import Source

Entry = dict[str, Any]


def names_of(entry: Entry) -> set[str]:
    """Return both names of a stream, because taps differ in which one they put in messages."""
    return {entry[name] for name in ("tap_stream_id", "stream") if isinstance(entry.get(name), str)}


def unknown_stream(stream: str, known: set[str], source: Source) -> DefinitionError:
    return DefinitionError(f"{source.file}: the tap has no stream {stream}. {suggest(stream, known)}")


def select(entries: list[Entry], wanted: Sequence[tuple[str, Source]]) -> list[Entry]:
    """Select these streams and their parent streams, with all their fields, and deselect all others."""
    chosen = [_named(entries, stream, source) for stream, source in wanted]
    selected, parents = list(chosen), []
    for child in selected:
        name = _own_metadata(child).get("parent-tap-stream-id")
        parents += (found := [entry for entry in entries if name in names_of(entry)])
        selected += [entry for entry in found if entry not in selected]
    for entry in entries:
        _own_metadata(entry)["selected"] = entry.setdefault("schema", {})["selected"] = entry in selected
    for item in (item for entry in selected for item in entry["metadata"]):
        if item.get("breadcrumb") and (about := item.setdefault("metadata", {})).get("inclusion") != "unsupported":
            about["selected"] = True
    for entry, (_, source) in zip(chosen, wanted, strict=True):
        _choose_replication(entry, source)
    for parent in parents:  # a child can change while its parent does not
        metadata = _own_metadata(parent)
        metadata["replication-method"] = parent["replication_method"] = (
            metadata.get("forced-replication-method") or "FULL_TABLE"
        )
    return chosen


def _named(entries: list[Entry], stream: str, source: Source) -> Entry:
    named = [entry for entry in entries if stream in names_of(entry)]
    named = [entry for entry in named if entry.get("tap_stream_id") == stream] or named
    if not named:
        raise unknown_stream(stream, {name for entry in entries for name in names_of(entry)}, source)
    if len(named) > 1:
        ids = ", ".join(str(entry.get("tap_stream_id")) for entry in named)
        raise DefinitionError(f"{source.file}: the tap has several streams named {stream}. Choose from: {ids}.")
    return named[0]


def _own_metadata(entry: Entry) -> dict[str, Any]:
    items = entry["metadata"] = entry.get("metadata") or []
    if not (roots := [item for item in items if not item.get("breadcrumb")]):
        items += (roots := [{"breadcrumb": []}])
    metadata: dict[str, Any] = roots[0].setdefault("metadata", {})
    return metadata


def _choose_replication(entry: Entry, source: Source) -> None:
    """Set the replication method and key from the source's cursor, unless the tap has already chosen them."""
    metadata, cursor = _own_metadata(entry), source.settings.cursor
    method = (
        metadata.get("forced-replication-method")
        or metadata.get("replication-method")
        or entry.get("replication_method")
    )
    key = metadata.get("replication-key") or entry.get("replication_key")
    if cursor and not key and method != "LOG_BASED" and metadata.get("forced-replication-method") != "FULL_TABLE":
        fields = metadata.get("valid-replication-keys") or entry["schema"].get("properties") or ()
        nearest = max(fields, key=lambda name: likeness(cursor.field, [name]), default="")
        if likeness(cursor.field, [nearest]):
            method, key = "INCREMENTAL", nearest
    metadata["replication-method"] = entry["replication_method"] = method or ("INCREMENTAL" if key else "FULL_TABLE")
    if key:
        metadata["replication-key"] = entry["replication_key"] = key
