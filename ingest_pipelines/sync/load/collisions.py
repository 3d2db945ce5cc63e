"""Detect different records that share a key within one listing. Only one of them can be stored."""

from collections.abc import Sequence

from ingest_pipelines.domain import Page
from ingest_pipelines.runtime.redaction import inert
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store.data.collisions import ListedKeys
from ingest_pipelines.store.data.rows import snapshot_prefix
from ingest_pipelines.store.state.sources import Sweep
from ingest_pipelines.sync.normalize.normalizer import Normalized
from ingest_pipelines.sync.state.plan import slot_of

_KEYS_NAMED = 3


def listed_keys(
    source: Source, sweep: Sweep, arrivals: Sequence[tuple[int, Page]], good: Normalized, differing: Sequence[str]
) -> list[ListedKeys]:
    """Return the keys that a commit saw, grouped by listing. A restarted slice begins a new listing."""
    cursor, slot = source.settings.cursor, slot_of(source, sweep)
    is_derived = source.parent or source.upstream.capabilities().rederives
    if is_derived or not source.settings.key or (cursor and cursor.token):
        return []
    prefix, attempts = snapshot_prefix(slot) if slot else "", {part.number: part.attempt for part in sweep.slices}
    listings: list[str | None] = []
    keys: dict[str | None, list[str]] = {}
    for number, page in arrivals:
        listing = None if page.listing is None else f"{number} {attempts[number]} {page.listing}"
        listed = filter(None, good.keys[len(listings) : len(listings) + len(page.records)])
        keys.setdefault(listing, []).extend(map(prefix.__add__, listed) if prefix else listed)
        listings += [listing] * len(page.records)
    colliding: dict[str | None, list[str]] = {}
    for first, second in good.collisions:
        if listings[first] == listings[second]:
            colliding.setdefault(listings[first], []).append(f"{prefix}{good.keys[first]}")
    suspects = set(differing)
    return [
        ListedKeys(listing, listed, list(suspects.intersection(listed)) if suspects else (), colliding.get(listing, ()))
        for listing, listed in keys.items()
        if listing is not None and listed
    ]


def without_slot(source: Source, keys: Sequence[str]) -> list[str]:
    return [key.partition("/")[2] for key in keys] if source.settings.mode == "snapshot" else list(keys)


def describe_collisions(source: Source, keys: Sequence[str]) -> str:
    named = ", ".join(inert(key[:80]) for key in without_slot(source, keys[:_KEYS_NAMED]))
    more = f" and {len(keys) - _KEYS_NAMED} more" if len(keys) > _KEYS_NAMED else ""
    return (
        f"{source.name} was sent different records under one {', '.join(source.identifying_fields)} ({named}{more}), "
        f"and holds only one of each. Set key in {source.file} to fields that tell them apart, and load again after "
        f"ingest reset {source.name} --erase."
    )
