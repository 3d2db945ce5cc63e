"""Which sealed revision of each input is judged and read."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ingest_pipelines.domain import Revision
from ingest_pipelines.spec.derived_source import covered_by
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store


def pin(store: Store, sources: Sequence[Source]) -> dict[str, Revision | None]:
    """The latest of each, but a source goes back to the newest revision that its enrichments here have covered.

    An enrichment is as fresh as that revision. It has none while what it covered has been rewound or pruned.
    """
    pins = {source.name: store.revisions.latest(source.name) for source in sources}
    for parent in {source.parent for source in sources} & pins.keys():
        derived = [source for source in sources if source.parent == parent]
        covered = {source.name: _still_covered(store, source, pins[source.name]) for source in derived}
        usable = [number for number in covered.values() if number]
        base = store.revisions.last_unchanged_since(parent, min(usable)) if usable else None
        pins[parent] = base or pins[parent]
        for source in derived:
            own = pins[source.name] if base and covered[source.name] else None
            if base and own and covered[source.name] > base.number:  # it is ahead of another: go back as far as fits
                own = [r for r in store.revisions.recent(source.name) if covered_by(source, r) >= min(usable)][-1]
            pins[source.name] = replace(own, fresh_as_of=base.fresh_as_of) if base and own else None
    for log in {source.log for source in sources} - {""}:
        pins |= _at_one_place(store, {source.name: pins[source.name] for source in sources if source.log == log})
    return pins


def _at_one_place(store: Store, pins: Mapping[str, Revision | None]) -> dict[str, Revision]:
    """The tables of one log go back to the place of the one that was sealed first. A rewound one has none left."""
    if not (found := list(filter(None, pins.values()))):
        return {}
    token = min(found, key=lambda revision: revision.sealed_at).cursor.token
    later = [revision.source for revision in found if revision.cursor.token != token]
    alike = (one for name in later for one in reversed(store.revisions.recent(name)) if one.cursor.token == token)
    return {one.source: one for one in alike if store.revisions.stands(one.source, one.number)}


def _still_covered(store: Store, source: Source, revision: Revision | None) -> int:
    number = covered_by(source, revision)
    return number if store.revisions.stands(source.parent, number) else 0
