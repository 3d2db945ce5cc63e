"""Finding the JSON objects whose keys are data, such as ids, and so must not become columns."""

from collections.abc import Iterator, Sequence
from typing import Any

from ingest_pipelines.discovery.draft import can_be_named
from ingest_pipelines.discovery.fields import leaves

_DEEPEST = 4
_MANY_KEYS = 100
_USUAL_SHARE = 0.1
"""A typical value of a map has less than this share of all the keys that were seen."""


def maps_in(records: Sequence[Any], column_limit: int) -> list[str]:
    """Return the dotted paths of the objects that should stay whole.

    These are the objects with many keys of which each record has few, and those too wide for the table.
    """
    return list(_maps_below([record for record in records if isinstance(record, dict)], (), column_limit))


def _maps_below(objects: Sequence[dict[Any, Any]], path: tuple[str, ...], column_limit: int) -> Iterator[str]:
    children: dict[str, list[dict[Any, Any]]] = {}
    for parent in objects:
        for name, value in parent.items():
            if isinstance(value, dict) and can_be_named(str(name)):
                children.setdefault(str(name), []).append(value)
    for name, values in children.items():
        keys = {key for value in values for key in value}
        is_sparse = len(keys) > _MANY_KEYS and sum(map(len, values)) < _USUAL_SHARE * len(keys) * len(values)
        if is_sparse:
            yield ".".join((*path, name))
            continue
        inner = list(_maps_below(values, (*path, name), column_limit)) if len(path) < _DEEPEST else []
        is_too_wide = not inner and len({leaf for value in values for leaf, _ in leaves(value)}) >= column_limit
        yield from [".".join((*path, name))] if is_too_wide else inner
