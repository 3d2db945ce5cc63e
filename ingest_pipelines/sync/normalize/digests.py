"""Compute the digest of each record as it arrived. A record with the digest of a stored row would give that row."""

from array import array
from collections.abc import Sequence
from itertools import repeat
from typing import Any

from xxhash import xxh3_64_digest, xxh3_64_intdigest

from ingest_pipelines.domain.json_records import JsonRecords
from ingest_pipelines.spec.source import Source
from ingest_pipelines.version import __version__

_SETTINGS = {"mode", "key", "cursor", "columns", "shape", "schema_policy", "limits"}
"""The settings that decide which row a record gives. A digest matches only under the same settings and release."""


def takes_digests(source: Source) -> bool:
    """Return whether a source's rows have digests.

    A digest would let a guess at a withheld value be confirmed, and a function can give another row for the same
    record. The rows of a snapshot are all new, and those without a key cannot be looked up.
    """
    settings, shape = source.settings, source.settings.shape
    return bool(settings.key) and settings.mode != "snapshot" and not (shape.withholds or shape.python)


def digests_of(records: Sequence[Any], source: Source) -> list[int] | None:
    """Return the records' digests as signed 64-bit integers, or None if they get none."""
    if not (isinstance(records, JsonRecords) and takes_digests(source)) or _hold_a_credential(records, source):
        return None
    settings = source.settings.model_dump_json(include=_SETTINGS)
    seed = xxh3_64_intdigest(f"{__version__} {settings} {source.record_time}".encode())
    return array("q", b"".join(map(xxh3_64_digest, records.texts, repeat(seed)))).tolist()


def _hold_a_credential(records: JsonRecords, source: Source) -> bool:
    secrets = source.secrets
    return secrets.hides_data and secrets.may_be_in(records.array) and secrets.found_in_data(records.array.decode())
