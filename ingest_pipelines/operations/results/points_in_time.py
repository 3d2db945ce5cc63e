"""Finds the revision or version that `--as-of` names, and refuses a point whose rows are not known."""

from datetime import UTC, datetime

from ingest_pipelines.errors import UsageError
from ingest_pipelines.spec.times import TimeFormat, spell_time
from ingest_pipelines.store import Store
from ingest_pipelines.sync.repairs import find_revision

_END_OF_TIME = datetime.max.replace(tzinfo=UTC)


def _parse(as_of: str) -> int | datetime:
    if as_of.isdecimal() and len(as_of) < 10:
        return int(as_of)
    try:
        return TimeFormat().read(as_of)
    except ValueError:
        raise UsageError(
            f"--as-of takes a revision's number or a time such as 2026-01-31T12:00Z, not {as_of!r}."
        ) from None


def revision_at(store: Store, source: str, as_of: str) -> int:
    """Return the revision of this number, or the one that was the newest at this time."""
    if isinstance(point := _parse(as_of), int):
        return find_revision(store, source, point).number
    revision = store.revisions.latest(source, sealed_by=point)
    if revision is None:
        raise UsageError(f"{source} keeps no revision from {spell_time(point)} or before. Choose a later time.")
    if store.revisions.changed_between(source, revision.number, point):  # an older one is kept because it is pinned
        raise UsageError(f"{source} no longer keeps its revision of {spell_time(point)}. Choose a later time.")
    return revision.number


def verified_revision_at(store: Store, source: str, as_of: str) -> int:
    """Return the revision of this number if it was ever verified, or the one that was verified at this time."""
    point, spans = _parse(as_of), store.verified.spans(source)
    if isinstance(point, int):
        if find_revision(store, source, point).number in [span.revision for span in spans]:
            return point
        problem = f"Revision {point} of {source} is not known to have passed its gates."
    else:
        for span in spans:
            if span.since <= point and (span.until is None or point < span.until):
                return span.revision
        problem = f"{source} keeps no revision that is known to have been verified at {spell_time(point)}."
    if not spans:
        raise UsageError(f"{problem} It has no verified revision yet. Next: ingest verify {source}")
    newest = ", ".join(f"{span.revision} (since {spell_time(span.since)})" for span in spans[:5])
    raise UsageError(f"{problem} Choose a verified one, such as: {newest}.")


def version_at(store: Store, publication: str, as_of: str) -> int:
    """Return the version of this number if it is kept, or the one that was current at this time."""
    point, spans = _parse(as_of), store.results(publication).spans()
    for span in spans:
        if span.revision == point if isinstance(point, int) else span.since <= point < (span.until or _END_OF_TIME):
            return span.revision
    wanted = point if isinstance(point, int) else f"of {spell_time(point)}"
    newest = ", ".join(f"{span.revision} (since {spell_time(span.since)})" for span in spans[:5])
    raise UsageError(f"The store keeps no version {wanted} of {publication}. Choose a kept one, such as: {newest}.")
