"""Tagging a verified revision, so that it can be read for good."""

from collections.abc import Collection, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

from ingest_pipelines.errors import IngestError, UsageError, suggest
from ingest_pipelines.graph.outputs import Followed
from ingest_pipelines.graph.state import state_of
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.results.points_in_time import LABEL_RULE, is_label
from ingest_pipelines.spec.times import spell_time
from ingest_pipelines.store import Store, locks
from ingest_pipelines.store.state.tags import Tag
from ingest_pipelines.sync.seal.built_values import Search, release_tagged


@dataclass(frozen=True)
class Tagged:
    tag: Tag
    warnings: tuple[str, ...] = ()


def as_json(tag: Tag) -> dict[str, Any]:
    return {
        "name": tag.name,
        "label": tag.label,
        "tagged_at": tag.at,
        "revision": tag.revisions.get(tag.name),
        "revisions": tag.kept,
        "erased": sorted(tag.erased),
    }


def describe_kept(tag: Tag) -> str:
    ordered = sorted(tag.revisions, key=lambda node: (node != tag.name, node))
    return ", ".join(f"{node} {'(erased)' if node in tag.erased else tag.revisions[node]}" for node in ordered)


def listed(context: Context, name: str | None = None) -> list[Tag]:
    """Return all tags, or those that keep a revision of one node."""
    with context.open_store_unchanged() as store:
        found = [tag for tag in store.tags.all() if name in (None, tag.name, *tag.revisions)]
    if name and not found:
        context.catalog.require_names([name])
    return found


def add(context: Context, name: str, label: str) -> Tagged:
    """Keep a node's verified revision and those behind it. The name of several sources keeps each of them."""
    catalog = context.catalog
    catalog.require_names([name])
    if not is_label(label):
        raise UsageError(f"{label!r} cannot be a label. Use {LABEL_RULE}.")
    if catalog.kinds[name] == "destination":
        raise UsageError(f"{name} is a destination, which has no revisions. Tag a source, a model or a publication.")
    members = catalog.members(name) if catalog.kinds[name] == "source" else [name]
    with context.open_store() as store, store.locked(locks.TAGS), store.transaction():
        tag = Tag(name, label, store.now(), _verified_revisions(store, members))
        others = store.tags.all(label)
        if earlier := next((other for other in others if other.name == name), None):
            _require_unmoved(store, earlier, {member: tag.revisions[member] for member in members})
            return Tagged(earlier)
        for other in others:
            _require_unmoved(store, other, tag.revisions)
        store.tags.add(tag)
        states = {member: state_of(store, catalog, member) for member in members}
    retained = {member: state.reason for member, state in states.items() if state.state == "retained"}
    return Tagged(
        tag, tuple(f"{node} is retained, so its last verified rows are tagged. {why}" for node, why in retained.items())
    )


def _verified_revisions(store: Store, members: Collection[str]) -> dict[str, int]:
    revisions = store.verified.inputs_of(members)
    for member in members:
        if (number := store.verified.revision(member)) is None:
            raise IngestError(f"{member} has no verified revision to tag. Next: ingest run {member}")
        revisions[member] = number
    for node, number in revisions.items():
        if store.revisions.get(node, number) is None:
            again = f"ingest run {' '.join(members)}"
            raise IngestError(f"Revision {number} of {node} is no longer kept, so it cannot be tagged. Next: {again}")
    return revisions


def _require_unmoved(store: Store, earlier: Tag, revisions: Mapping[str, int]) -> None:
    """A label means the same rows of a node, whichever tag keeps them."""
    for node in sorted(revisions.keys() & earlier.revisions.keys()):
        number, last_change = earlier.revisions[node], store.revisions.last_change
        if node in earlier.erased or last_change(node, number) != last_change(node, revisions[node]):
            raise IngestError(
                f"{earlier.label} has meant revision {number} of {node} since {spell_time(earlier.at)}, and {node} has "
                f"changed. A label is never moved. Choose another, or first run: {earlier.delete_command}"
            )


def delete(context: Context, name: str, label: str) -> Tag:
    """Delete a tag. Its revisions then go when their retention has passed."""
    with context.open_store() as store, ExitStack() as held:
        own = {tag.label: tag for tag in store.tags.all() if tag.name == name}
        if label not in own:
            advice = suggest(label, own) if own else "See all tags: ingest tag"
            raise UsageError(f"{name} has no tag {label}. {advice}")
        publications = sorted(own[label].kept.keys() & store.publications.names())
        for publication in publications:
            held.enter_context(store.locked(locks.output(publication, "publish")))
        with store.transaction():
            store.tags.remove(own[label])
            for publication in publications:
                store.publications.remove_untagged(publication)
        return own[label]


def erase(store: Store, sources: Collection[str], followed: Followed) -> None:
    """Release the tagged results that hold a value which these sources have forgotten, and note those that stay."""
    searches = [Search(store, source, erased) for source in sources if (erased := store.erasures.of(source))]
    for tag, node, trace in release_tagged(store, searches):
        entry = {"name": node, "label": tag.label, "revision": tag.revisions[node]}
        noted = followed.tags_erased if trace == "held" else followed.tags_kept
        noted += [entry] * (entry not in noted)
        if trace == "doubtful":
            followed.not_reached.append(
                f"{node} as of {tag.label}: a cell has that number, but its column seems to mean something else. "
                f"If it is the same thing, run this command again after: {tag.delete_command}"
            )
