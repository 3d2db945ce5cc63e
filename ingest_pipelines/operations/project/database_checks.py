"""Checking a whole database: tables that its file lacks, and what its change log needs."""

from collections.abc import Iterator, Sequence
from contextlib import closing

from ingest_pipelines.connectors.sql.coverage import look_for_new_tables, without_retries
from ingest_pipelines.connectors.sql.log import open_log
from ingest_pipelines.connectors.sql.table_names import listed
from ingest_pipelines.errors import DefinitionError, IngestError
from ingest_pipelines.operations.project.probes import Result
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.source import Source

_SECONDS = 15.0


def new_tables(file: str, sources: Sequence[Source]) -> Iterator[Result]:
    """An upstream that cannot be reached fails only a live check, which says so for each table."""
    try:
        found = look_for_new_tables(sources)
    except IngestError as error:
        yield Result(file, "tables", "note", f"New tables were not looked for. {error}")
        return
    if new := found.missing_from(sources):
        advice = f"Add each under tables in {sources[0].file}, or to sql.exclude."
        yield Result(file, "tables", "warning", f"The database has tables that are not loaded: {listed(new)}. {advice}")


def change_log(sources: Sequence[Source], tag: str) -> Iterator[Result]:
    name = sources[0].log
    try:
        with closing(open_log(list(map(without_retries, sources)), tag, Deadline(_SECONDS))) as log:
            problems = log.problems()
    except IngestError as error:
        yield Result(name, "log", "invalid" if isinstance(error, DefinitionError) else "failed", str(error))
        return
    yield from (Result(name, "log", "failed", sources[0].secrets.hide(problem)) for problem in problems)
    if not problems:
        yield Result(name, "log", "ok", "The server's settings and our rights allow following its change log.")
