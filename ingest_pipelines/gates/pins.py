"""Choose the sealed revision of each input that is judged and read."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ingest_pipelines.domain import Revision
from ingest_pipelines.spec.derived_source import covered_by
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store


def pin(store: Store, sources: Sequence[Source]) -> dict[str, Revision | None]:
    """Return the latest revision of each source, or the newest that its enrichments among `sources` have covered.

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
            fitting = pins[source.name] if base and covered[source.name] else None
            if (
                base and fitting and covered[source.name] > base.number
            ):  # it is ahead of another: go back as far as fits
                fitting = [r for r in store.revisions.recent(source.name) if covered_by(source, r) >= min(usable)][-1]
            pins[source.name] = replace(fitting, fresh_as_of=base.fresh_as_of) if base and fitting else None
    for log in {source.log for source in sources} - {""}:
        pins |= _at_one_place(store, {source.name: pins[source.name] for source in sources if source.log == log})
    return pins


def _at_one_place(store: Store, pins: Mapping[str, Revision | None]) -> dict[str, Revision]:
    """Take the tables of a change log back to the position of the table that was sealed first, where they can go."""
    if not (revisions := list(filter(None, pins.values()))):
        return {}
    token = min(revisions, key=lambda revision: revision.sealed_at).cursor.token
    later = [revision.source for revision in revisions if revision.cursor.token != token]
    alike = (older for name in later for older in reversed(store.revisions.recent(name)) if older.cursor.token == token)
    return {older.source: older for older in alike if store.revisions.stands(older.source, older.number)}


def _still_covered(store: Store, source: Source, revision: Revision | None) -> int:
    number = covered_by(source, revision)
    return number if store.revisions.stands(source.parent, number) else 0
