"""Comparing two revisions of a table, and those of the sources behind it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any

from ingest_pipelines.builder.values import cell_text
from ingest_pipelines.domain import Record, Revision
from ingest_pipelines.errors import IngestError, UsageError
from ingest_pipelines.gates.row_checks import shown_rows
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.results import points_in_time
from ingest_pipelines.publish import content
from ingest_pipelines.store import Store
from ingest_pipelines.store.backends.database import View
from ingest_pipelines.store.data.differences import RowChanges, compare, only_in, view_of
from ingest_pipelines.store.data.schema import PLACEHOLDER, Column, TableSchema
from ingest_pipelines.store.data.streams import snapshot
from ingest_pipelines.store.data.totals import Sums, Totals, adjusted, sums_of


@dataclass(frozen=True)
class Side:
    """A table at one point."""

    view: View
    """The table's rows. Rows that both sides have may be left out."""
    key: tuple[str, ...] = ()
    size: int = 0
    sums: Sums = field(default_factory=dict)

    @property
    def columns(self) -> dict[str, Column]:
        return {column.name: column for column in self.view.columns if column != PLACEHOLDER}


@dataclass(frozen=True)
class Difference:
    before: Side
    after: Side
    key: tuple[str, ...]
    """The columns by which rows were matched. Without any, a changed row counts as removed and added."""
    rows: RowChanges

    @classmethod
    def of(cls, store: Store, before: Side, after: Side) -> "Difference":
        # A key is known to be unique only on a side that has it.
        key = after.key if after.key == before.key and {*after.key} <= before.columns.keys() else ()
        return cls(before, after, key, compare(store.database, before.view, after.view, key))

    @property
    def columns(self) -> dict[str, list[str]]:
        old, new = self.before.columns, self.after.columns
        types = {name: {old[name].type, new[name].type} - {None} for name in new if name in old}
        return {
            "added": [name for name in new if name not in old],
            "removed": [name for name in old if name not in new],
            "retyped": [name for name, kinds in types.items() if len(kinds) > 1],
        }

    @property
    def is_empty(self) -> bool:
        return not any([*self.rows.counts.values(), *self.columns.values()])

    @property
    def sums(self) -> dict[str, tuple[Decimal | None, Decimal | None]]:
        old, new = self.before.sums, self.after.sums
        return {name: (old.get(name), new.get(name)) for name in old | new}

    def as_json(self) -> dict[str, Any]:
        columns = self.before.columns | self.after.columns

        def number(name: str, total: Decimal | None) -> int | str | None:
            if total is None:
                return None
            if columns[name].type == "float":
                return f"{float(total):.15g}"
            return int(total) if columns[name].type == "integer" and total == int(total) else f"{total:f}"

        def shown(row: Record | None) -> Record | None:
            return row and shown_rows([row])[0]

        return {
            **{str(kind): count for kind, count in self.rows.counts.items()},
            "rows": {"before": self.before.size, "after": self.after.size},
            "key": list(self.key),
            "columns": self.columns,
            "sums": {n: {"before": number(n, old), "after": number(n, new)} for n, (old, new) in self.sums.items()},
            "examples": [
                {"change": kind, "before": shown(old), "after": shown(new)} for kind, old, new in self.rows.examples
            ],
        }


@dataclass(frozen=True)
class Diff:
    name: str
    start: Revision | None
    """None if there is nothing to compare with, so that every row counts as added."""
    end: Revision
    difference: Difference
    notes: tuple[str, ...] = ()
    inputs: Mapping[str, "Diff"] = field(default_factory=dict)

    def as_json(self) -> dict[str, Any]:
        def point(revision: Revision | None) -> dict[str, Any] | None:
            return {"revision": revision.number, "sealed_at": revision.sealed_at} if revision else None

        return {
            "name": self.name,
            "from": point(self.start),
            "to": point(self.end),
            **self.difference.as_json(),
            "notes": list(self.notes),
            "inputs": {name: behind.as_json() for name, behind in self.inputs.items()},
        }


def diff(context: Context, name: str, start: str | None = None, end: str | None = None) -> Diff:
    """Compare two points. By default they are the latest revision, and the last verified one with other rows."""
    catalog = context.catalog
    catalog.require_names([name])
    if (kind := catalog.kinds[name]) == "destination":
        raise UsageError(f"{name} is a destination. To compare it with the store: ingest reconcile {name}")
    if kind == "source" and (members := catalog.members(name)) != [name]:
        raise UsageError(f"{name} stands for several tables. Name one of: {', '.join(members)}.")
    with context.open_store() as store:
        table = _held_result(store, name) if kind == "publication" and not (start or end) else name
        with snapshot(store.database, [table, *store.verified.inputs_of([name])]):
            find = points_in_time.version_at if kind == "publication" else points_in_time.revision_at
            later = store.revisions.get(table, find(store, table, end)) if end else store.revisions.latest(table)
            if later is None:
                raise IngestError(f"{name} has no revision to compare yet. Next: ingest run {name}")
            earlier = store.revisions.get(table, find(store, table, start)) if start else _default(store, later)
            found = _between(store, earlier, later, with_held_deletes=end is None)
            if end is None and store.verified.revision(table) != later.number:
                note = f"The latest revision of {name} is not verified. See: ingest why {name}"
                found = replace(found, notes=(note, *found.notes))
            return replace(found if kind == "source" else _with_inputs(store, found, start, end), name=name)


def _held_result(store: Store, publication: str) -> str:
    """Return the hidden table in which a publication's checks hold a result, or else the publication itself."""
    checked = f"_checked_{publication}"
    latest, is_blocked = store.revisions.latest(checked), store.publications.pointer(publication).blocked_by
    return checked if latest and is_blocked and latest.number != store.verified.revision(checked) else publication


def _default(store: Store, later: Revision) -> Revision | None:
    """Return the verified revision if `later` is held, and otherwise the last verified one before its rows changed."""
    name, verified = later.source, store.verified.revision(later.source)
    is_held = store.verified.standing(name).state == "retained" and later == store.revisions.latest(name)
    if verified and is_held and (verified < later.number or _held_deletes(store, name)):
        return store.revisions.get(name, verified)
    spans = store.verified.spans(name) or store.results(name).spans()
    number = max((span.revision for span in spans if span.revision < later.changed_in), default=None)
    if number is None:  # Its rows have been the same for as long as it keeps revisions.
        number = max((span.revision for span in spans if span.revision < later.number), default=None)
    return store.revisions.get(name, number) if number else None


def _held_deletes(store: Store, name: str) -> str:
    """Return a query for the keys that an approval would delete, or "" if no delete is held."""
    held = store.findings.unapproved(name, "mass-delete")
    return " union ".join(store.deletions(name).keys_query(finding.id) for finding in held)


def side_at(store: Store, revision: Revision, parts: Sequence[str] | None = None) -> Side:
    """Return a revision as one side of a comparison. `parts` narrows its rows to those that may differ."""
    name, number = revision.source, revision.number
    schema = store.schema_at(name, number).with_hidden()
    if not schema.exists:
        return nothing(store)
    view = view_of(store.database, schema, store.rows(name).parts(number) if parts is None else parts)
    size = _count(store, store.rows(name).parts(number)) if schema.mode == "snapshot" else revision.rows
    key = tuple(column.name for column in schema.identity)
    return Side(view, key, size, Totals(store.database, name).at(number, schema))


def nothing(store: Store, like: Side | None = None) -> Side:
    """Return a side without rows, with the columns of another side if one is given."""
    columns = tuple(Column(c.name, (c.name,), c.type) for c in like.columns.values()) if like else ()
    view = view_of(store.database, TableSchema(columns=columns), [])
    return Side(view, like.key, 0, dict.fromkeys(like.sums, Decimal(0))) if like else Side(view)


def _count(store: Store, parts: Sequence[str]) -> int:
    return sum(int(store.database.fetch(f"select count(*) {part}")[0][0]) for part in parts)


def _between(store: Store, start: Revision | None, end: Revision, *, with_held_deletes: bool = False) -> Diff:
    name, first = end.source, start.number if start else 0
    rows = store.rows(name)
    # A publication stores rows by their position, and a column in another place if its neighbours change.
    is_alike = not start or store.schema_at(name, first) == store.schema_at(name, end.number)
    old = only_in(rows, first, end.number) if is_alike else rows.parts(first)
    new = only_in(rows, end.number, first) if is_alike else rows.parts(end.number)
    notes = [] if start else [f"{name} keeps no earlier revision to compare with, so every row counts as added."]
    if not (with_held_deletes and (doomed := _held_deletes(store, name))):
        after = side_at(store, end, new)
    else:
        deleted = [f"{part} and _key in ({doomed})" for part in rows.parts(end.number)]
        old += [f"{part} and _rev <= {first}" for part in deleted] if first <= end.number else []
        after = side_at(store, end, [f"{part} and _key not in ({doomed})" for part in new])
        lost = sums_of(store.database, side_at(store, end, deleted).view, after.key)
        sums = adjusted(after.sums, lost, dict.fromkeys(lost, Decimal(0)))
        after = replace(after, size=after.size - _count(store, deleted), sums=sums)
        notes.append(f"The rows whose deletion waits for an approval count as removed. See: ingest approve {name}")
    before = side_at(store, start, old) if start else nothing(store, after)
    return Diff(name, start, end, Difference.of(store, before, after), tuple(notes))


def _with_inputs(store: Store, found: Diff, start: str | None, end: str | None) -> Diff:
    """Add how each source changed between the revisions that the two results were built from."""
    old = _built_from(store, found.start, start) if found.start else {}
    new, nodes = _built_from(store, found.end, end), store.nodes.all()
    inputs, notes = {}, list(found.notes)
    builds = [store.builds.at(found.name, revision.number) for revision in (found.start, found.end) if revision]
    if len({build.definition for build in builds if build}) > 1:
        notes.append("Its definition was edited between these revisions.")
    versions = [
        store.publications.get(found.name, revision.number) for revision in (found.start, found.end) if revision
    ]
    if len(summaries := [content.summary(version) for version in versions if version]) == 2:
        notes += summary_changes(*summaries)
    for source in sorted(name for name in {*old, *new} if name in nodes and nodes[name].kind == "source"):
        if source not in new or (found.start and source not in old):
            notes.append(f"Only the {'later' if source in new else 'earlier'} revision was built from {source}.")
            continue
        earlier, later = (_with_rows_of(store, source, revisions.get(source)) for revisions in (old, new))
        if later and (earlier or source not in old):
            inputs[source] = _between(store, earlier, later)
        else:
            notes.append(f"{source} no longer keeps the revisions that these were built from. A tag would keep them.")
    return replace(found, notes=tuple(notes), inputs=inputs)


def summary_changes(before: Record, after: Record) -> list[str]:
    """Describe how a publication's headline figures differ."""
    figures = {name: [cell_text(side.get(name)) or "none" for side in (before, after)] for name in before | after}
    return [f"Its summary figure {name}: {old} → {new}" for name, (old, new) in figures.items() if old != new]


def _with_rows_of(store: Store, source: str, number: int | None) -> Revision | None:
    if number is None:
        return None
    return store.revisions.get(source, number) or store.revisions.last_unchanged_since(source, number)


def _built_from(store: Store, revision: Revision, point: str | None) -> Mapping[str, int]:
    name, number = revision.source, revision.number
    tagged = [tag for tag in store.tags.all() if tag.name == name and tag.revisions.get(name) == number]
    if named := next((tag for tag in tagged if tag.label == point), None):
        return named.revisions
    if version := store.publications.get(name, number):
        return {pin.source: pin.revision for pin in version.pins}
    # A build's own inputs may have been pruned. A tag keeps later ones, which give the same result.
    return tagged[0].revisions if tagged else store.builds.inputs(name, number)
