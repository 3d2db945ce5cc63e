"""Which revision of its parent table a sweep reads. One sweep reads one revision, however many cycles it takes."""

from datetime import timedelta

from ingest_pipelines.domain import ParentRevision, ParentScope, Revision
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.sources import Slice, Sweep

_CHEAP_TO_REPEAT = timedelta(minutes=1)


def current_parent(store: Store, source: Source) -> ParentRevision | None:
    """Return the revision that a new sweep would read. Samples are never verified, so staging reads the latest."""
    if source.parent_table is None:
        return None
    name = source.parent_table.name
    number = store.rows(name).state().sealed if source.sample else store.verified.revision(name)
    return ParentRevision(store.rows(name).id, number) if number and store.revisions.get(name, number) else None


def parent_revision(store: Store, source: Source, read: ParentRevision | None) -> Revision | None:
    """Look up a revision that was read. Return None if it is gone, or if the source has another parent now."""
    if not (source.parent_table and read and store.nodes.id_of(source.parent_table.name) == read.node):
        return None
    return store.revisions.get(source.parent_table.name, read.number)


def can_keep_parents(store: Store, source: Source, sweep: Sweep) -> bool:
    """Return whether an open sweep should go on with the revision that it began with."""
    if (current := current_parent(store, source)) == sweep.parent:
        return True
    begun, newer = parent_revision(store, source, sweep.parent), parent_revision(store, source, current)
    if not (begun and newer) or store.revisions.was_undone(begun.source, begun.number):
        return False
    # The sweep may be failing on a parent that has been corrected or deleted since. A long sweep gets a second try.
    is_short = (sweep.committed_at or sweep.started_at) - sweep.started_at < _CHEAP_TO_REPEAT
    is_failing = any(part.failures >= (1 if is_short else 2) for part in sweep.slices)
    return not (is_failing and newer.changed_in != begun.changed_in)


def revisions_in_use(store: Store, parent: str) -> list[int]:
    """Return the revisions of a table that the cursors and open sweeps of its children refer to."""
    read = [state.cursor.parent for state in store.sources.all().values()]
    read += [sweep.parent for sweeps in store.sweeps.all_open().values() for sweep in sweeps.values()]
    node = store.nodes.id_of(parent)
    return [revision.number for revision in read if revision and revision.node == node]


def scope_of(sweep: Sweep, part: Slice) -> ParentScope | None:
    """Return the parents of a slice. The first slice of an incremental sweep also reads the past of new parents."""
    if sweep.parent is None:
        return None
    if sweep.kind != "incremental" or part.number:
        return ParentScope(sweep.parent.number)
    before = sweep.before.parent
    return ParentScope(sweep.parent.number, before.number if before and before.node == sweep.parent.node else 0)
