"""Finds the revision or version that a number, a time or a tag names. A point whose rows are not known is refused."""

import re
from datetime import UTC, datetime

from ingest_pipelines.errors import UsageError, suggest
from ingest_pipelines.spec.times import TimeFormat, spell_time
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.schema import TableSchema
from ingest_pipelines.sync.repairs import find_revision

LABEL_RULE = "up to 64 letters, digits, dots, hyphens and underscores that are not a number or a time, such as 2026-11"
_LABEL = re.compile(r"\w[\w.-]{0,63}")
_END_OF_TIME = datetime.max.replace(tzinfo=UTC)


def _parse(as_of: str) -> int | datetime | str:
    """Return a revision's number, a time, or else the text itself, which may be a label."""
    if as_of.isdecimal() and len(as_of) < 10:
        return int(as_of)
    try:
        return TimeFormat().read(as_of)
    except ValueError:
        return as_of


def is_label(text: str) -> bool:
    return bool(_LABEL.fullmatch(text)) and not text.isdecimal() and isinstance(_parse(text), str)


def tagged_revision(store: Store, name: str, label: str) -> int:
    """Return the revision of a node that a label means, whether the node was tagged or something built from it."""
    if not (labelled := store.tags.all(label) if is_label(label) else []):
        labels = list(dict.fromkeys(tag.label for tag in store.tags.all()))
        raise UsageError(
            f"A point in time is a revision's number, a time such as 2026-01-31T12:00Z, or a tag, and not {label!r}. "
            + (suggest(label, labels) if labels else "There are no tags.")
        )
    for tag in labelled:
        if name in tag.kept and store.revisions.get(name, tag.kept[name]):
            return tag.kept[name]
    if any(name in tag.erased for tag in labelled):
        raise UsageError(f"{name} as of {label} was erased, since it held a forgotten or masked value. See: ingest tag")
    kept = sorted({node for tag in labelled for node in tag.kept} - {name})
    raise UsageError(f"The tag {label} keeps no revision of {name}. It keeps: {', '.join(kept)}.")


def schema_as_of(store: Store, name: str, as_of: str | None) -> TableSchema:
    """Return a table's schema. A tag also shows the columns that the upstream has dropped since."""
    schema = store.rows(name).state().schema
    return schema.with_hidden() if as_of and is_label(as_of) else schema


def revision_at(store: Store, source: str, as_of: str) -> int:
    """Return the revision of this number or tag, or the one that was the newest at this time."""
    if isinstance(point := _parse(as_of), str):
        return tagged_revision(store, source, point)
    if isinstance(point, int):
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
    if isinstance(point, str):
        return tagged_revision(store, source, point)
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
    if isinstance(point, str):
        return tagged_revision(store, publication, point)
    for span in spans:
        if span.revision == point if isinstance(point, int) else span.since <= point < (span.until or _END_OF_TIME):
            return span.revision
    wanted = point if isinstance(point, int) else f"of {spell_time(point)}"
    newest = ", ".join(f"{span.revision} (since {spell_time(span.since)})" for span in spans[:5])
    raise UsageError(f"The store keeps no version {wanted} of {publication}. Choose a kept one, such as: {newest}.")
