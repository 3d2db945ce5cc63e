"""Finds errors in the SQL of publications and assertions, from its text or by running it on the latest revisions."""

from collections.abc import Iterator

import sqlglot
from sqlglot import exp

from ingest_pipelines.errors import DeadlineError, QueryError, suggest
from ingest_pipelines.gates.publication import judge_result
from ingest_pipelines.operations.project.probes import Result
from ingest_pipelines.publish.builder import BuildError, build
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.publication import Publication
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.publications import Pin

_SECONDS_TO_RUN = 60
_ROWS_A_BATCH = 5000


def check_sql(catalog: Catalog, publication: Publication, store: Store | None) -> Iterator[Result]:
    name, settings, inputs = publication.name, publication.settings, catalog.inputs(publication)
    if not settings.sql or publication.unset:
        return
    revisions = [store.revisions.latest(source) for source in inputs] if store else [None]
    if store and all(revisions):
        yield _run(
            store,
            catalog,
            publication,
            [Pin(revision.source, revision.number, revision.sealed_at) for revision in revisions if revision],
        )
        return
    known = [*settings.sources, *inputs]
    problems = [problem for sql in (settings.sql, settings.summary) if sql for problem in _problems_in(sql, known)]
    yield from (Result(name, "sql", "invalid", f"{publication.file}: {problem}") for problem in problems)
    if not problems:
        yield Result(name, "sql", "ok", "Its SQL parses. Its columns are checked once its sources are in the store.")


def check_assertions(source: Source, store: Store | None) -> Iterator[Result]:
    """Find the assertions that cannot be run. Whether rows break them is for the gates to say."""
    revision = store.revisions.latest(source.name) if store and store.rows(source.name).state().schema.exists else None
    for name, sql in source.settings.verify.assertions.items():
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


def _run(store: Store, catalog: Catalog, publication: Publication, pins: list[Pin]) -> Result:
    name = publication.name
    try:
        built = build(store, catalog, publication, pins, Deadline(_SECONDS_TO_RUN))
    except BuildError as error:
        if isinstance(error.__cause__, DeadlineError):
            return Result(
                name, "sql", "warning", f"Its SQL was stopped after {_SECONDS_TO_RUN} s, with no error so far."
            )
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
