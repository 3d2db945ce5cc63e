"""Reading records that are the values of a JSON object keyed by their ids, instead of the items of a list."""

from typing import Any

from ingest_pipelines.errors import UpstreamError


def with_keys(records: dict[str, Any], field: str, place: str) -> list[Any]:
    return [with_key(record, field, key, place) for key, record in records.items()]


def with_key(record: Any, field: str, key: str, place: str) -> Any:
    """Return the record with its `key` in `field`. A value that is not an object becomes a dead letter later."""
    if not isinstance(record, dict):
        return record if record is None else [key, record]
    if str(record.get(field, key)) != key:
        raise UpstreamError(f"A record from {place} has another {field} of its own. Choose a free name in keyed_by.")
    return {field: key} | record
