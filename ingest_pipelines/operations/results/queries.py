"""Reading sources with SQL."""

import logging
from collections.abc import Sequence
from contextlib import suppress

from ingest_pipelines.domain import Table
from ingest_pipelines.errors import DefinitionError, QueryError, UsageError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.results import verified_tables
from ingest_pipelines.operations.results.points_in_time import revision_at, schema_as_of
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.sql_text import SqlText
from ingest_pipelines.store import Store
from ingest_pipelines.store.backends.database import VERIFIED, quote
from ingest_pipelines.store.data.schema import TableSchema
from ingest_pipelines.store.data.verified_names import with_local_names
from ingest_pipelines.sync.normalize.schema import conform

log = logging.getLogger(__name__)


def query(context: Context, sql: str, as_of: int | str | None = None) -> Table:
    """A source's name gives its committed rows, or with `as_of` those of a revision: by number, time or tag."""
    with context.open_store() as store:
        try:
            return _query(store, context.catalog, sql, None if as_of is None else str(as_of))
        except QueryError as error:
            raise QueryError(f"The query failed: {error}.") from error


def _query(store: Store, catalog: Catalog, sql: str, as_of: str | None) -> Table:
    verified: set[str] = set()
    if "verified" in store.queries.names_in(sql):
        sql, verified = with_local_names(sql, store.database.sqlglot_dialect)
    publications = set() if as_of is None else _publications_in(store, catalog, sql)
    words, others = store.queries.names_in(sql), verified_tables.views_for(store, catalog, verified, as_of)
    others |= {name: verified_tables.publication_view(store, name, as_of) for name in publications}
    named = {member for family in words & catalog.families.keys() for member in catalog.members(family)}
    named |= words & {*catalog.source_names, *store.sources.all()} - {*catalog.model_names}
    named |= _models_in(store, catalog, sql, words)
    revisions = {name: None if as_of is None else revision_at(store, name, as_of) for name in sorted(named)}
    for name, revision in revisions.items():
        if (schema := schema_as_of(store, name, as_of)) != store.rows(name).state().schema:
            others[name] = store.rows(name).views(schema, revision)[name]
    unloaded = {name: catalog.source(name) for name in named if not store.rows(name).state().schema.exists}
    for name in unloaded:
        log.warning("%s has not been loaded yet. Next: ingest sync %s", name, name)
    empty = {name: conform(TableSchema(), source) for name, source in unloaded.items()}
    return store.queries.query(sql, revisions, catalog.families, confined=False, empty=empty, others=others)


def _models_in(store: Store, catalog: Catalog, sql: str, words: set[str]) -> set[str]:
    """Return the models that a query reads by their bare names. A column often has the name of a model too."""
    if not (names := words.intersection(catalog.model_names)):
        return set()
    with suppress(DefinitionError):  # The database will say what is wrong with the query.
        names &= {table.name for table in SqlText(sql, "").tables(store.database.sqlglot_dialect)}
    for name in sorted(names):
        if store.revisions.latest(name) is None:
            raise QueryError(f"{name} has not been built yet. Next: ingest verify {name}")
    return names


def rows(context: Context, source: str, *, verified: bool = False) -> Table:
    catalog = context.catalog
    members = (
        [] if source in catalog.model_names else catalog.members(source)
    )  # refuses any other name, so this one is safe in SQL
    if not verified:
        with context.open_store() as store:
            warn_if_half_done(store, members)
    return query(context, f"select * from {VERIFIED * verified}{quote(source)}")


def warn_if_half_done(store: Store, sources: Sequence[str]) -> None:
    for name in sources:
        is_whole = store.rows(name).state().schema.mode in ("snapshot", "replace")
        if not is_whole and any(sweep.progressed for sweep in store.sweeps.open(name).values()):
            log.warning("A sweep of %s is half done, so its rows are of no one time. Read the verified ones.", name)


def _publications_in(store: Store, catalog: Catalog, sql: str) -> set[str]:
    """Return the publications that a query reads by their bare names, for `--as-of`.

    A name with a schema is refused. It would reach a stored view, which always shows today's rows.
    """
    import sqlglot
    from sqlglot import exp

    try:
        tables = list(sqlglot.parse_one(sql, dialect=store.database.sqlglot_dialect).find_all(exp.Table))
    except (sqlglot.errors.SqlglotError, RecursionError):
        if store.queries.names_in(sql) & {"verified", *catalog.publication_names}:
            raise UsageError(
                "--as-of cannot be applied, because the query could not be parsed. Check its syntax, or simplify it."
            ) from None
        return set()
    nodes, publications = set(catalog.tables.names), set()
    for table in tables:
        name, common_tables = table.name.lower(), table.root().find_all(exp.CTE)
        if table.db and any(f"{name}__".startswith(f"{node}__") for node in nodes):
            raise UsageError(f"--as-of does not apply to {table.db}.{name}. Write {name} or verified.{name}.")
        if name in catalog.publication_names and name not in {cte.alias.lower() for cte in common_tables}:
            publications.add(name)
    return publications
