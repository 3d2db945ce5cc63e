"""The verified tables: moving them on, and what a query sees of them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from ingest_pipelines.domain import FreshnessStatus, Verdict
from ingest_pipelines.errors import IngestError, QueryError, UsageError, suggest
from ingest_pipelines.gates.publication import judge_inputs
from ingest_pipelines.gates.row_checks import with_rows
from ingest_pipelines.graph import verification
from ingest_pipelines.graph.models import retry_now
from ingest_pipelines.graph.state import apply_limits
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.results import models, outputs
from ingest_pipelines.operations.results.points_in_time import is_label, schema_as_of, verified_revision_at, version_at
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.times import spell_time
from ingest_pipelines.store import Store
from ingest_pipelines.store.backends.database import VERIFIED, View, quote
from ingest_pipelines.store.data.verified_names import PREFIX
from ingest_pipelines.store.data.verified_views import freshness
from ingest_pipelines.store.data.views import union_of

_NO_SCHEMA = (
    "Only `ingest query` can read this verified table. Grant the store's role create on the database, or if a table "
    "or view of yours has its name in that schema, rename it. Then verify again."
)


@dataclass(frozen=True)
class Verification:
    standing: FreshnessStatus
    held_by: Verdict | None
    """Why the latest revision did not pass, of the source or of one of its variants."""
    warnings: tuple[str, ...] = ()
    is_database: bool = False

    def as_json(self) -> dict[str, Any]:
        fields = {name: value for name, value in vars(self.standing).items() if name != "name"}
        reason, next_step = (self.held_by.reason, self.held_by.next_step) if self.held_by else (None, None)
        return {"source": self.standing.name, "held": bool(reason), **fields, "reason": reason, "next_step": next_step}

    def describe(self) -> str:
        name, revision, as_of = self.standing.name, self.standing.revision, self.standing.data_as_of
        what = f"revision {revision}" if revision else "all its variants"
        shows = f"verified.{name} shows {what}, as of {spell_time(as_of)}." if as_of else "Nothing of it is verified."
        if self.is_database:
            shows = (
                f"Its verified tables are as of {spell_time(as_of)}." if as_of else "Not all its tables are verified."
            )
        if self.held_by:
            return f"{name} is held: {self.held_by.reason}\n{shows} Next: {self.held_by.next_step}"
        return f"{name} passes its gates. {shows}"


def verify(context: Context, name: str) -> Verification:
    """Run the gates of a source, or of each of its variants, and move the pointers of those that pass."""
    if name in context.catalog.model_names:
        return _verify_model(context, name)
    catalog, sources = context.catalog, context.sources(name)
    with outputs.verifying(context) as store:
        judged = verification.verify_sources(store, catalog, sources)
        held_by = judge_inputs(name, judged)
        warnings = [
            with_rows(verdict.reason, verdict)
            for table in judged
            for verdict in table.verdicts
            if verdict.level == "warn" and not (held_by and verdict.reason in held_by.reason)
        ]
        tables = [source.name for source in sources] if name in catalog.databases else [name]
        if context.store_url and not all(store.database.can_keep(VERIFIED + table) for table in tables):
            warnings.append(_NO_SCHEMA)
        standings = store.verified.standings(name if tables == [name] else None)
        rows = [standings.get(table, FreshnessStatus(table)) for table in tables]
        return Verification(
            rows[0] if tables == [name] else _together(name, rows),
            held_by,
            tuple(warnings),
            tables != [name],
        )


def _verify_model(context: Context, name: str) -> Verification:
    catalog = context.catalog
    with outputs.verifying(context) as store:
        for node in context.graph.upstream([name]):
            retry_now(store, node.name)
        outcome = models.build(context, store, [name])[name]
        if outcome.held_by and outcome.held_by.code == "broken":
            for node in context.graph.upstream([name]):
                if node.is_built_on_demand:
                    catalog.model(node.name).require_variables()
        warnings = [with_rows(verdict.reason, verdict) for verdict in outcome.verdicts if verdict.level == "warn"]
        warnings += [f"{name} is built from a sample, since this is staging."] * catalog.in_staging
        if context.store_url and not store.database.can_keep(VERIFIED + name):
            warnings.append(_NO_SCHEMA)
        return Verification(outcome.standing, outcome.held_by, tuple(warnings))


def _together(name: str, tables: Sequence[FreshnessStatus]) -> FreshnessStatus:
    """A database is as old as its oldest table, and in the state of its worst."""
    times = [(table.data_as_of, table.expires_at) for table in tables if table.data_as_of and table.expires_at]
    if len(times) < len(tables):
        return FreshnessStatus(name)
    state = min((table.state for table in tables), key=("retained", "current", "quiet").index)
    data_as_of, expires_at = map(min, zip(*times, strict=True))
    compared = [table.reconciled_at for table in tables if table.reconciled_at]
    reconciled_at = min(compared) if len(compared) == len(tables) else None
    return FreshnessStatus(name, state, None, data_as_of, expires_at, reconciled_at)


def standing(context: Context, name: str) -> FreshnessStatus:
    with context.open_store() as store:
        apply_limits(store, context.catalog, [name])
        return store.verified.standing(name)


def verified_revision(store: Store, source: str, as_of: str | None = None) -> int:
    if as_of is not None:
        return verified_revision_at(store, source, as_of)
    if (revision := store.verified.revision(source)) is None:
        raise IngestError(f"{source} has no verified revision yet. Next: ingest verify {source}")
    return revision


def views_for(store: Store, catalog: Catalog, names: Collection[str], as_of: str | None = None) -> dict[str, View]:
    """Return the temporary views that stand for these tables of `verified` in one query."""
    views: dict[str, View] = {}
    declared = [*catalog.source_names, *catalog.model_names, *catalog.publication_names]
    for name in names:
        if name == "_freshness":
            if as_of is not None:
                raise UsageError("verified._freshness keeps no history. Query it without --as-of.")
            apply_limits(store, catalog, declared)
            views[PREFIX + name] = freshness(store.database, declared)
        elif name in catalog.publication_names:
            views[PREFIX + name] = publication_view(store, name, as_of)
        elif "" not in (members := catalog.families.get(name, {"": name})):
            own = {variant: _source_table(store, catalog, member, as_of) for variant, member in members.items()}
            views |= {PREFIX + members[variant]: view for variant, view in own.items()}
            parts = {variant: (quote(PREFIX + members[variant]), view.columns) for variant, view in own.items()}
            views[PREFIX + name] = union_of(store.database, parts)
        else:
            views[PREFIX + name] = _source_table(store, catalog, name, as_of)
    return views


def _source_table(store: Store, catalog: Catalog, name: str, as_of: str | None) -> View:
    owners = [
        owner
        for owner in (*catalog.source_names, *catalog.model_names, *store.table_names())
        if f"{name}__".startswith(f"{owner}__")
    ]
    if not owners:
        raise QueryError(f"there is no table verified.{name}. {suggest(name, catalog.source_names).rstrip('.')}")
    rows = store.rows(owner := max(owners, key=len))
    if store.verified.revision(owner) is None and not (as_of and is_label(as_of)):
        if catalog.in_staging and owner in catalog.source_names:
            raise QueryError(f"{owner} is never verified in staging, which loads samples. Query {name} instead")
        raise QueryError(f"{owner} has no verified revision yet. Next: ingest verify {owner}")
    revision = None if as_of is None else verified_revision_at(store, owner, as_of)
    views = rows.verified_views(schema_as_of(store, owner, as_of), stored=False, at=revision)
    if VERIFIED + name not in views:
        raise QueryError(f"there is no table verified.{name}. There are: {', '.join(views)}")
    return views[VERIFIED + name]


def publication_view(store: Store, name: str, as_of: str | None) -> View:
    if as_of and is_label(as_of):
        return store.results(name).view(version_at(store, name, as_of))
    if (current := store.publications.current(name)) is None:
        raise QueryError(f"{name} has not been published yet. Next: ingest publish {name}")
    return store.results(name).view(current.number if as_of is None else version_at(store, name, as_of))
