"""Finds errors in the SQL of publications and assertions, from its text or by running it on the latest revisions."""

from collections.abc import Iterator

import sqlglot
from sqlglot import exp

from ingest_pipelines.builder import BuildError, build_model, build_publication, pinned_tables
from ingest_pipelines.errors import DeadlineError, QueryError, suggest
from ingest_pipelines.gates.publication import judge_result
from ingest_pipelines.graph import models
from ingest_pipelines.graph.structure import graph_of
from ingest_pipelines.operations.project.probes import Result
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.model import Model
from ingest_pipelines.spec.publication import Publication
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.queries import PinnedTables

_SECONDS_TO_RUN = 60
_STOPPED = f"Its SQL was stopped after {_SECONDS_TO_RUN} s, with no error so far."
_ROWS_A_BATCH = 5000


def check_sql(catalog: Catalog, publication: Publication, store: Store | None) -> Iterator[Result]:
    name, settings = publication.name, publication.settings
    if not settings.sql or publication.unset:
        return
    if store and (tables := _latest_tables(store, catalog, publication)):
        yield _run(store, catalog, publication, tables)
        return
    known = [*publication.inputs, *catalog.inputs(publication)]
    problems = [problem for sql in (settings.sql, settings.summary) if sql for problem in _problems_in(sql, known)]
    yield from (Result(name, "sql", "invalid", f"{publication.file}: {problem}") for problem in problems)
    if not problems:
        yield Result(name, "sql", "ok", "Its SQL parses. Its columns are checked once its sources are in the store.")


def check_model(catalog: Catalog, model: Model, store: Store | None) -> Iterator[Result]:
    """Build a SQL model from the latest revisions into a temporary table, if the store has all of them."""
    if not (model.sql and store and (tables := _latest_tables(store, catalog, model))):
        return
    try:
        build_model(store, catalog, model, tables, Deadline(_SECONDS_TO_RUN)).drop()
    except BuildError as error:
        is_cut = isinstance(error.__cause__, DeadlineError)
        message = _STOPPED if is_cut else model.secrets.hide(str(error))
        yield Result(model.name, "sql", "warning" if is_cut else "invalid", message)
    else:
        yield Result(model.name, "sql", "ok", "Its SQL runs on the latest revisions.")


def _latest_tables(store: Store, catalog: Catalog, node: Model | Publication) -> PinnedTables | None:
    """Return the latest revision of all that a node reads, unless one is missing or its model has been edited."""
    revisions = {}
    for table in graph_of(catalog).upstream(node.inputs):
        if not table.has_revisions:
            continue
        if (revision := store.revisions.latest(table.name)) is None:
            return None
        if table.is_built_on_demand and models.is_edited(store, catalog, table.name):
            return None
        revisions[table.name] = revision.number
    return pinned_tables(store, catalog, node, revisions)


def check_assertions(source: Source, store: Store | None) -> Iterator[Result]:
    """Find the assertions that cannot be run. Whether rows break them is for the gates to say."""
    revision = store.revisions.latest(source.name) if store and store.rows(source.name).state().schema.exists else None
    for name, rule in source.settings.verify.assertions.items():
        sql = rule.sql
        if source.unset and "${" in sql:
            continue
        if store and revision:
            problems = _problems_when_run(store, source, revision.number, sql)
        else:
            problems = _problems_in(sql, list(dict.fromkeys([source.name, source.family])))
        for problem in problems:
            message = source.secrets.hide(f"{source.file}: verify.assertions.{name}: {problem}")
            yield Result(source.name, "sql", "invalid", message)


def _problems_when_run(store: Store, source: Source, revision: int, sql: str) -> Iterator[str]:
    families, deadline = {source.family: {source.variant: source.name}}, Deadline(_SECONDS_TO_RUN)
    try:
        for _ in store.queries.batches(
            sql, {source.name: revision}, families, confined=True, deadline=deadline, size=_ROWS_A_BATCH
        ):
            pass
    except QueryError as error:
        yield f"its SQL failed: {error}."
    except DeadlineError:
        return  # the database has accepted the statement


def _run(store: Store, catalog: Catalog, publication: Publication, tables: PinnedTables) -> Result:
    name = publication.name
    try:
        built = build_publication(store, catalog, publication, tables, Deadline(_SECONDS_TO_RUN))
    except BuildError as error:
        if isinstance(error.__cause__, DeadlineError):
            return Result(name, "sql", "warning", _STOPPED)
        return Result(name, "sql", "invalid", f"{publication.file}: {publication.secrets.hide(str(error))}")
    verdict = judge_result(publication, built.result.stream.columns, built.result.size, built.summary.columns)
    if verdict.level == "block":
        return Result(name, "sql", "invalid", f"{publication.file}: {verdict.reason}")
    return Result(name, "sql", "ok", "Its SQL runs on the latest revisions.")


def _problems_in(sql: str, known: list[str]) -> Iterator[str]:
    """Either store may be the one in production, so it is enough that one dialect reads it."""
    failure = "it is not one query"
    for dialect in ("postgres", "sqlite"):
        try:
            query = sqlglot.parse_one(sql, dialect=dialect)
        except sqlglot.ParseError as error:
            failure = next((f"line {detail['line']}, near {detail['highlight']!r}" for detail in error.errors), failure)
        except sqlglot.TokenError:
            failure = "a quote or a comment is not closed"
        else:
            if isinstance(query, exp.Query | exp.Values):
                own = {cte.alias.lower() for cte in query.find_all(exp.CTE)}
                tables = {
                    ".".join(filter(None, (table.db, table.name))).lower()
                    for table in query.find_all(exp.Table)
                    if isinstance(table.this, exp.Identifier)
                }
                for table in sorted(tables - own - {*known}):
                    if not table.startswith(tuple(f"{source}__" for source in known)):
                        yield f"its SQL reads {table}, which is not among its sources. {suggest(table, known)}"
                return
    yield f"its SQL does not parse: {failure}."
