"""What the project's files would do to the store. Results are built in temporary tables, so nothing is stored."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from ingest_pipelines.builder import (
    BuildError,
    build_model,
    build_publication,
    key_columns,
    pinned_tables,
    stage_result,
)
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.errors import DeadlineError, DefinitionError, QueryError, UsageError
from ingest_pipelines.gates.degradation import unapproved_change
from ingest_pipelines.gates.publication import judge_result
from ingest_pipelines.graph.structure import Node
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.results.diffs import Difference, Side, nothing, side_at, summary_changes
from ingest_pipelines.operations.sources.leftovers import undeclared
from ingest_pipelines.publish import content
from ingest_pipelines.publish.driver import PublicationDriver
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.model import Model
from ingest_pipelines.spec.publication import Publication
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.backends.database import View
from ingest_pipelines.store.data.models import StagedTable
from ingest_pipelines.store.data.queries import PinnedTables, UnstoredHistoryError
from ingest_pipelines.store.data.schema import Masked
from ingest_pipelines.store.data.totals import sums_of
from ingest_pipelines.sync.normalize.schema import conform

Status = Literal["new", "changed", "removed", "broken", "unknown"]


@dataclass(frozen=True)
class Change:
    kind: str
    status: Status
    """`unknown` means that it could not be built, because of one of its inputs."""
    notes: tuple[str, ...] = ()
    difference: Difference | None = None
    read_again: bool = False
    needs_approval: bool = False

    def as_json(self) -> dict[str, Any]:
        effects = {"read_again": self.read_again, "needs_approval": self.needs_approval}
        common = {"kind": self.kind, "status": self.status, "notes": list(self.notes)}
        return common | (self.difference.as_json() if self.difference else effects if self.kind == "source" else {})


@dataclass
class Plan:
    changes: dict[str, Change] = field(default_factory=dict)
    """Each entry comes after its inputs."""
    unchanged: list[str] = field(default_factory=list)
    """The models and publications that were built, and gave the rows that they have."""

    @property
    def exit_code(self) -> int:
        return int(any(change.status == "broken" for change in self.changes.values()))

    def as_json(self) -> dict[str, Any]:
        changes = {name: change.as_json() for name, change in self.changes.items()}
        return {"outcome": "failed" if self.exit_code else "ok", "changes": changes, "unchanged": self.unchanged}


def plan(context: Context, *, examples: bool = True) -> Plan:
    with context.open_store_for_reading() as store:
        planned = _Planner(context, store).plan()
    for change in planned.changes.values():
        if change.difference and not examples:
            change.difference.rows.examples.clear()
    return planned


class _Planner:
    def __init__(self, context: Context, store: Store) -> None:
        self._context, self._catalog, self._store = context, context.catalog, store
        self._plan, self._stored = Plan(), store.nodes.all()
        self._staged: dict[str, StagedTable] = {}
        """The results that differ from the verified ones. They last as long as the store's connection."""

    def plan(self) -> Plan:
        graph, changes = self._context.graph, self._plan.changes
        with self._noting_errors("ingest.yaml", "project"):
            _ = self._catalog.settings
        for node in graph.upstream(graph.nodes):
            with self._noting_errors(node.name, self._catalog.kinds[node.name]):
                change = self._source(node) if node.is_loaded else self._built(node) if node.is_built else None
                changes |= {node.name: change} if change else {}
        for name in self._catalog.destination_names:
            with self._noting_errors(name, "destination"):
                tables = ", ".join(self._catalog.destination(name).sources)
                if self._store.outputs.get(name).attempted_at is None:
                    changes[name] = Change("destination", "new", (f"It would receive {tables}.",))
        for name in undeclared(self._context, self._store):
            if not name.startswith("_"):
                note = f"No file declares it. What is stored of it stays until: ingest drop {name}"
                changes[name] = Change(self._stored[name].kind, "removed", (note,))
        return self._plan

    @contextmanager
    def _noting_errors(self, name: str, kind: str) -> Iterator[None]:
        try:
            yield
        except (UsageError, BuildError) as error:
            self._plan.changes[name] = Change(kind, "broken", (str(error),))
        except UnstoredHistoryError as error:
            self._plan.changes[name] = Change(kind, "unknown", (str(error),))

    def _verified(self, name: str) -> int | None:
        """A name that has passed to another kind of node starts empty."""
        is_same = name in self._stored and self._stored[name].kind == self._catalog.kinds[name]
        return self._store.verified.revision(name) if is_same else None

    def _source(self, node: Node) -> Change | None:
        store, source = self._store, self._catalog.source(node.name)
        state = store.sources.get(node.name)
        if not state.cursor.upstream_hash and store.revisions.latest(node.name) is None:
            return Change("source", "new", ("It would be read from its start.",))
        read_again = state.cursor.upstream_hash not in ("", source.upstream_hash)
        finding = unapproved_change(store, source)
        needs_approval = finding is not None and not self._catalog.in_development
        notes = ["It would be read again from its start."] * read_again + list(self._table_changes(source))
        if finding:
            notes.append(finding.summary + " It would be held until that is approved." * needs_approval)
        if notes and source.unset:
            notes += ("This may only be due to variables that are not set here.", *source.unset)
        return Change("source", "changed", tuple(notes), None, read_again, needs_approval) if notes else None

    def _table_changes(self, source: Source) -> Iterator[str]:
        """Describe what the next load would do to the stored table. Raise if it would refuse the definition."""
        rows, state, shape = self._store.rows(source.name), self._store.sources.get(source.name), source.settings.shape
        if rows.is_unused():
            return
        stored = rows.state().schema
        wanted = conform(stored, source, has_loaded=state.fresh_as_of is not None, catalog=state.columns)
        if columns := [f"{c.name} ({c.type or 'text'})" for c in wanted.visible if c not in stored.visible]:
            yield f"These columns would be added, renamed or retyped: {', '.join(columns)}."
        done = stored.masked or Masked()
        if fields := [*sorted({*shape.drop} - {*done.dropped}), *sorted({*shape.hash} - {*done.hashed})]:
            yield (
                f"The stored values of {', '.join(fields)} would be masked for good. "
                "A model that holds one of them would lose its revisions."
            )

    def _built(self, node: Node) -> Change | None:
        store, catalog, name = self._store, self._catalog, node.name
        built = self._context.graph.definition(node)
        upstream = [other.name for other in self._context.graph.upstream(node.inputs) if other.has_revisions]
        changes, verified = self._plan.changes, self._verified(name)
        broken = [other for other in upstream if other in changes and changes[other].status == "broken"]
        if not (broken or self._staged.keys() & node.inputs or self._is_edited(built, verified)):
            return None
        status: Status = "changed" if verified else "new"
        # The revisions that its verified rows came from leave only the edit as a cause of any difference.
        used = {other: n for other, n in store.verified.inputs_of([name]).items() if store.revisions.get(other, n)}
        stored = (other for other in upstream if other not in self._staged)
        revisions = {other: used.get(other) or self._verified(other) or 0 for other in stored}
        if missing := broken or [other for other, number in revisions.items() if not number]:
            note = f"It cannot be built until {missing[0]} {'is fixed' if broken else 'has verified rows'}."
            return Change(node.kind, "unknown" if verified else "new", (note,))
        tables = pinned_tables(store, catalog, built, revisions, self._staged)
        try:
            staged, after, figures = self._stage(built, tables)
        except BuildError as error:
            place = f"{built.file}: " * isinstance(built, Publication)  # A model's error has its place already.
            raise BuildError(built.secrets.hide(f"{place}{error}")) from None
        revision = store.revisions.get(name, verified) if verified else None
        difference = Difference.of(store, side_at(store, revision) if revision else nothing(store, after), after)
        notes = tuple(map(built.secrets.hide, [*figures, *self._failed_assertions(built, tables, staged)]))
        if revision and difference.is_empty:
            staged.drop()
            if not notes:
                self._plan.unchanged.append(name)
                return None
        else:
            self._staged[name] = staged
        return Change(node.kind, status, notes, difference)

    def _is_edited(self, built: Model | Publication, verified: int | None) -> bool:
        """Return whether the verified rows may come from another definition."""
        store, name = self._store, built.name
        if verified is None:
            return True
        if isinstance(built, Model):
            build = store.builds.at(name, verified)
            return build is None or build.definition != built.definition_hash
        attempted, driver = store.outputs.get(name), PublicationDriver(store, self._catalog, name)
        is_last_attempt = not (store.publications.pointer(name).blocked_by or attempted.failures_in_a_row)
        return bool(built.settings.python) or not is_last_attempt or attempted.definition != driver.definition()

    def _stage(self, built: Model | Publication, tables: PinnedTables) -> tuple[StagedTable, Side, list[str]]:
        """Return a result as other nodes would read it and as it would be stored, and notes on its summary."""
        store, deadline = self._store, Deadline.after(built.settings.deadline)

        def side(view: View, size: int, key: tuple[str, ...] = ()) -> Side:
            return Side(view, key, size, sums_of(store.database, view, key))

        if isinstance(built, Model):
            staged = build_model(store, self._catalog, built, tables, deadline)
            return staged, side(staged.view, staged.size, tuple(c.name for c in key_columns(built, staged))), []
        made = build_publication(store, self._catalog, built, tables, deadline)
        verdict = judge_result(built, made.result.stream.columns, made.result.size, made.summary.columns)
        if verdict.level == "block":
            raise BuildError(verdict.reason)
        after = side(store.results(built.name).staged_view(made.result), made.result.size)
        current = store.publications.current(built.name)
        figures = summary_changes(content.summary(current), next(iter(made.summary.records()), {})) if current else []
        if not made.rows.columns:  # A function may give a frame without rows or columns.
            return store.model_table(built.name).stage_rows(after.view.columns, []), after, figures
        return stage_result(store, built.name, made.rows), after, figures

    def _failed_assertions(self, built: Model | Publication, tables: PinnedTables, own: StagedTable) -> Iterator[str]:
        store, verify = self._store, built.settings.verify
        tables = replace(tables, temporary={**tables.temporary, built.name: own.view})
        for name, rule in verify.assertions.items() if verify else ():
            effect = "warn" if rule.severity == "warn" else "hold it, unless that is approved"
            try:
                query = store.queries.over(tables, rule.sql, Deadline.after(built.settings.deadline))
                offending = store.model_table("_assertion").stage_query(query).size
            except (QueryError, DeadlineError) as error:
                cause = error if isinstance(error, QueryError) else "it did not end before the deadline"
                raise DefinitionError(f"{built.file}: its assertion {name} cannot be run: {cause}.") from None
            if offending:
                yield f"{counted(offending, 'row')} would break the assertion {name}, which would {effect}."
