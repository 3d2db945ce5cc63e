"""Checking a whole database: tables that its file lacks, and what its change log needs."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial

from ingest_pipelines.connectors.sql.coverage import look_for_new_tables, without_retries
from ingest_pipelines.connectors.sql.database import UpstreamDatabase
from ingest_pipelines.connectors.sql.log import list_slots, open_log
from ingest_pipelines.connectors.sql.relation import describe
from ingest_pipelines.connectors.sql.settings import Sql
from ingest_pipelines.connectors.sql.store_tables import ReadsStoreError, store_schemas
from ingest_pipelines.connectors.sql.table_names import listed
from ingest_pipelines.domain.ownership import Owner
from ingest_pipelines.errors import DefinitionError, IngestError
from ingest_pipelines.operations.project.probes import Result
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.logs import LogState
from ingest_pipelines.sync.log import slots

_SECONDS = 15.0


def new_tables(file: str, sources: Sequence[Source]) -> Iterator[Result]:
    """Warn of upstream tables that the file lacks. An unreachable upstream is only a note here."""
    try:
        upstream_tables = look_for_new_tables(sources)
    except IngestError as error:
        yield Result(file, "tables", "note", f"New tables were not looked for. {error}")
        return
    if new := upstream_tables.missing_from(sources):
        advice = f"Add each under tables in {sources[0].file}, or to sql.exclude."
        yield Result(file, "tables", "warning", f"The database has tables that are not loaded: {listed(new)}. {advice}")


def readers_of_a_store(readers: Sequence[tuple[Source, Sql]]) -> Iterator[Result]:
    """Find the sources that read a store. A database without one, or out of reach, is asked only once."""
    passed_over = set()
    for source, sql in readers:
        if sql.url in passed_over:
            continue
        has_store = False
        try:
            with closing(UpstreamDatabase(without_retries(source), sql.url, Deadline(_SECONDS))) as database:
                if has_store := bool(database.run(store_schemas)):
                    database.run(partial(describe, sql=sql, source=source))
        except ReadsStoreError as error:
            yield Result(source.name, "read", "invalid", str(error))
        except IngestError as error:
            yield Result(source.name, "read", "note", f"Whether it reads the store was not checked. {error}")
        if not has_store:
            passed_over.add(sql.url)


def change_log(sources: Sequence[Source], store: Store | None, *, knows_its_slot: bool) -> Iterator[Result]:
    """Find whatever a sync would refuse. Slots are looked at only if we can tell which of them is ours."""
    first, name, sources = sources[0], sources[0].log, list(map(without_retries, sources))
    state, owner = (store.logs.get(name), store.identity.current()) if store else (LogState(), Owner("", ""))
    try:
        server_slots = list_slots(sources[0], Deadline(_SECONDS), state.first_name) if knows_its_slot else []
        if refusal := slots.refusal(first, state, owner, server_slots):
            yield Result(name, "log", "failed", refusal)
            return
        state = slots.owned(state, owner, server_slots)
        log = open_log(
            sources,
            state.tag,
            Deadline(_SECONDS),
            has_private_publication=state.has_private_publication,
            first_name=state.first_name,
        )
        with closing(log):
            problems = log.problems()
    except IngestError as error:
        yield Result(name, "log", "invalid" if isinstance(error, DefinitionError) else "failed", str(error))
        return
    yield from (Result(name, "log", "failed", first.secrets.hide(problem)) for problem in problems)
    if not problems:
        yield Result(name, "log", "ok", "The server's settings and our rights allow following its change log.")
    for slot in slots.other_slots(state, server_slots):
        yield Result(
            name,
            "log",
            "warning",
            f"Another copy of this project has the replication slot {slot.name}, which keeps "
            f"{slot.retained_bytes / 2**20:,.0f} MB of log. If that copy is gone, drop it. {slot.release_advice}",
        )
