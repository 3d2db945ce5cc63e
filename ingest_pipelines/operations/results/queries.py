"""Reading sources with SQL."""

import logging
from collections.abc import Sequence

from ingest_pipelines.errors import QueryError, UsageError
from ingest_pipelines.model import Table
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.results import verified_tables
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.times import TimeFormat, spell_time
from ingest_pipelines.store import Store
from ingest_pipelines.store.backends.database import VERIFIED, quote
from ingest_pipelines.store.data.schema import TableSchema
from ingest_pipelines.store.data.verified_names import with_local_names
from ingest_pipelines.sync.normalize.schema import conform
from ingest_pipelines.sync.repairs import find_revision

log = logging.getLogger(__name__)


def query(context: Context, sql: str, as_of: int | str | None = None) -> Table:
    """A source's name gives its committed rows, or with `as_of` those of a revision: by number, or at a time."""
    with context.open_store() as store:
        try:
            return _query(store, context.catalog, sql, as_of)
        except QueryError as error:
            raise QueryError(f"The query failed: {error}.") from error


def _query(store: Store, catalog: Catalog, sql: str, as_of: int | str | None) -> Table:
    verified: set[str] = set()
    if "verified" in store.queries.names_in(sql):
        sql, verified = with_local_names(sql, store.database.sqlglot_dialect)
    words, others = store.queries.names_in(sql), verified_tables.views_for(store, catalog, verified)
    named = {member for family in words & catalog.families.keys() for member in catalog.members(family)}
    named |= words & {*catalog.source_names, *store.sources.all()}
    revisions = {name: None if as_of is None else revision_at(store, name, str(as_of)) for name in sorted(named)}
    unloaded = {name: catalog.source(name) for name in named if not store.rows(name).state().schema.exists}
    for name in unloaded:
        log.warning("%s has not been loaded yet. Next: ingest sync %s", name, name)
    empty = {name: conform(TableSchema(), source) for name, source in unloaded.items()}
    return store.queries.query(sql, revisions, catalog.families, confined=False, empty=empty, others=others)


def rows(context: Context, source: str, *, verified: bool = False) -> Table:
    members = context.catalog.members(source)  # refuses any other name, so this one is safe in SQL
    if not verified:
        with context.open_store() as store:
            warn_if_half_done(store, members)
    return query(context, f"select * from {VERIFIED * verified}{quote(source)}")


def warn_if_half_done(store: Store, sources: Sequence[str]) -> None:
    for name in sources:
        is_whole = store.rows(name).state().schema.mode in ("snapshot", "replace")
        if not is_whole and any(sweep.progressed for sweep in store.sweeps.open(name).values()):
            log.warning("A sweep of %s is half done, so its rows are of no one time. Read the verified ones.", name)


def revision_at(store: Store, source: str, as_of: str) -> int:
    if as_of.isdecimal() and len(as_of) < 10:
        return find_revision(store, source, int(as_of)).number
    try:
        moment = TimeFormat().read(as_of)
    except ValueError:
        raise UsageError(
            f"--as-of takes a revision's number or a time such as 2026-01-31T12:00Z, not {as_of!r}."
        ) from None
    if revision := store.revisions.latest(source, sealed_by=moment):
        return revision.number
    raise UsageError(f"{source} keeps no revision from {spell_time(moment)} or before. Choose a later time.")
