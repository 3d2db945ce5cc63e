"""Records that stand in an object under their ids, instead of in a list."""

from typing import Any

from ingest_pipelines.errors import UpstreamError


def with_keys(records: dict[str, Any], field: str, place: str) -> list[Any]:
    return [with_key(record, field, key, place) for key, record in records.items()]


def with_key(record: Any, field: str, key: str, place: str) -> Any:
    """The record with the name that it stood under in `field`. What is no object is left to become a dead letter."""
    if not isinstance(record, dict):
        return record if record is None else [key, record]
    if str(record.get(field, key)) != key:
        raise UpstreamError(f"A record from {place} has another {field} of its own. Choose a free name in keyed_by.")
    return {field: key} | record
