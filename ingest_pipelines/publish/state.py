"""Whether a published value is still current. This is computed when it is read, so it needs no scheduler."""

from dataclasses import dataclass

from ingest_pipelines.domain import State
from ingest_pipelines.errors import UsageError
from ingest_pipelines.gates import freshness, refresh, verification
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.times import spell_time
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.publications import TIME_TO_DELIVER, Pin, Version


@dataclass(frozen=True)
class PublicationState:
    state: State
    reason: str | None = None
    """Why it is retained, or why there is none."""


def publication_state(store: Store, catalog: Catalog, name: str, version: Version | None) -> PublicationState:
    """With its reason. `verified._freshness` is told the limits as they are declared now, and so agrees."""
    verification.apply_limits(store, catalog, [name])
    return read_state(store, catalog, name, version)


def read_state(store: Store, catalog: Catalog, name: str, version: Version | None) -> PublicationState:
    """For a caller that has applied the limits of many publications at once."""
    pointer = store.publications.pointer(name)
    blocked_by = pointer.blocked_by
    if version is None:
        return PublicationState("none", blocked_by)
    reason = blocked_by or next(filter(None, (_objection(store, catalog, pin) for pin in version.pins)), None)
    if reason is None and store.now() > version.expires_at:  # a limit that was loosened since makes nothing fresher
        reason = f"Its inputs passed their freshness limit on {spell_time(version.expires_at)}."
    if reason is None and pointer.undelivered and store.now() > version.verified_at + TIME_TO_DELIVER:
        reason = f"Publishing was cut short, so its readers may see an older version. Next: ingest publish {name}"
    if reason:
        return PublicationState("retained", reason)
    return PublicationState("current" if version.row_count else "quiet")


def _objection(store: Store, catalog: Catalog, pin: Pin) -> str | None:
    try:
        source = catalog.source(pin.source)
    except UsageError:
        return f"The definition of {pin.source} is broken or gone. See: ingest check"
    revision = store.revisions.get(pin.source, pin.revision)
    if revision is None or store.revisions.was_undone(pin.source, pin.revision):
        return f"Revision {pin.revision} of {pin.source}, which it was built from, has been undone."
    newest = pin.newest_record or freshness.newest_record(store, source, revision)
    failed = refresh.judge(pin.source, store.sources.get(pin.source).health)
    if failed.level == "block":
        return failed.reason
    if freshness.judge(source, pin.fresh_as_of, newest, store.now()).level == "block":
        return (
            f"It shows {pin.source} as of {spell_time(pin.fresh_as_of)}, which is past that source's freshness limit."
        )
    return None
