"""Moving a source's verified revision to one that has passed the gates."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from ingest_pipelines.errors import DependentViewError, UsageError
from ingest_pipelines.gates import Judged, freshness, judge, judge_together
from ingest_pipelines.gates.publication import judge_inputs
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.publications import Pin

_PATIENCE = 60.0

log = logging.getLogger(__name__)


def verify(store: Store, catalog: Catalog, sources: Sequence[Source]) -> list[Judged]:
    """Run the gates of each source on its latest revision, and move the pointers of those that pass."""
    judged = {one.name: judge(store, one, development=catalog.in_development) for one in sources if not one.log}
    record(store, catalog, list(judged.values()))
    judged |= _verify_logs(store, catalog, sources)
    return [judged[source.name] for source in sources]


def _verify_logs(store: Store, catalog: Catalog, sources: Sequence[Source]) -> dict[str, Judged]:
    """The tables of one change log move together or not at all, so that no reader sees half a transaction."""
    found: dict[str, Judged] = {}
    for name, source in {source.log: source for source in sources if source.log}.items():
        with store.locked(f"{name}.verify", _PATIENCE, f"{name} is being verified by another process."):
            judged = judge_together(store, catalog.on_log(source), development=catalog.in_development)
            if held := judge_inputs(name, judged):
                held = replace(held, reason=f"{held.reason} The tables of {name} are verified together.")
                judged = [replace(one, held_with=held) for one in judged]
            for one in judged:
                with store.transaction():
                    store.verified_views.create_missing(one.source.name)
            with store.transaction():
                for one in judged:
                    _move_or_hold(store, one)
        found |= {one.source.name: one for one in judged}
    return found


def record(store: Store, catalog: Catalog, inputs: Sequence[Judged]) -> None:
    """Each source's pointer moves to its judged revision if nothing objects, and never back."""
    _verify_logs(store, catalog, [judged.source for judged in inputs])
    for judged in (one for one in inputs if not one.source.log):
        source = judged.source
        busy = f"{source.family} is being verified by another process."
        with store.locked(f"{source.family}.verify", _PATIENCE, busy):
            with store.transaction():  # apart, so that the pointer's row is not locked while this waits for a load
                store.verified_views.create_missing(source.name)
            with store.transaction():
                _move_or_hold(store, judged)
            if source.variant:
                _follow_variants(store, source.family, catalog.families[source.family])


def _move_or_hold(store: Store, judged: Judged) -> None:
    source, revision = judged.source, judged.revision
    if revision and revision.number < (store.verified.revision(source.name) or 0):
        return
    if judge_inputs(source.name, [judged]) or not (revision and revision.fresh_as_of):
        # An enrichment that a publication found behind has not been judged as it is.
        if revision or not store.revisions.latest(source.name):
            store.verified.mark(source.name, is_held=True)
    elif store.revisions.stands(source.name, revision.number):
        expiry = freshness.expires_at(source, revision.fresh_as_of, judged.newest_record)
        shows = {source.name: revision.number}
        store.verified.move(
            source.name, revision.number, shows, revision.fresh_as_of, expiry, is_empty=not revision.rows
        )


def _follow_variants(store: Store, family: str, members: dict[str, str]) -> None:
    """A union is as old as its oldest part. It has no table until all have one: a part would be a wrong total."""
    parts = list(map(store.verified.standing, members.values()))
    shows = {part.name: part.revision for part in parts if part.revision}
    if len(shows) < len(parts):
        with store.transaction():
            store.verified.mark(family, is_held=True)
        return
    is_held = any(part.state == "retained" for part in parts)
    try:
        with store.transaction():
            store.verified_views.unite(family, members)
    except DependentViewError as error:
        log.warning("verified.%s keeps its columns, because %s.", family, error.reason)
        is_held = True
    as_of = min(filter(None, (part.data_as_of for part in parts)))
    expiry = min(filter(None, (part.expires_at for part in parts)))
    with store.transaction():
        store.verified.move(family, None, shows, as_of, expiry, is_empty=all(p.state == "quiet" for p in parts))
        store.verified.mark(family, is_held=is_held)


def expiry_of(store: Store, catalog: Catalog, pin: Pin) -> datetime:
    """Under the limits that are declared now. Without a definition, nothing shows that it is fresh."""
    with suppress(UsageError):
        source = catalog.source(pin.source)
        newest = pin.newest_record or _newest_record(store, source, pin.revision)
        if newest or not source.settings.freshness.newest_record:
            return freshness.expires_at(source, pin.fresh_as_of, newest)
    return pin.fresh_as_of


def _newest_record(store: Store, source: Source, revision: int) -> datetime | None:
    is_limited = source.settings.freshness.newest_record
    return freshness.newest_record(store, source, store.revisions.get(source.name, revision)) if is_limited else None


def apply_limits(store: Store, catalog: Catalog, names: Sequence[str]) -> None:
    """Let readers of SQL know of limits that were tightened since these sources and publications were verified."""
    standings = store.verified.standings(names[0] if len(names) == 1 else None)
    for name in names:
        if (standing := standings.get(name)) and standing.data_as_of and standing.revision:
            version = store.publications.current(name) if name in catalog.publication_names else None
            pins = version.pins if version else [Pin(name, standing.revision, standing.data_as_of)]
            if (expiry := min(expiry_of(store, catalog, pin) for pin in pins)) != standing.expires_at:
                store.verified.tighten(name, standing.revision, expiry)
