"""One cycle on a change log: take the locks of all its sources, follow it, and record for each what came of it."""

import logging
from collections.abc import Callable, Collection, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace

from ingest_pipelines.connectors.sql.log import open_log
from ingest_pipelines.connectors.sql.settings import sql_of
from ingest_pipelines.connectors.sql.sharing import shared_connections
from ingest_pipelines.errors import DeadlineError, IngestError, StoreError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.connector import Connect
from ingest_pipelines.spec.source import Source, fingerprint
from ingest_pipelines.store import Store, locks
from ingest_pipelines.store.state.logs import LogState
from ingest_pipelines.store.state.runs import Run
from ingest_pipelines.store.state.sources import SourceState
from ingest_pipelines.sync.cycle import Cycle, explained, require_callable, stall
from ingest_pipelines.sync.load.dead_letters import printable
from ingest_pipelines.sync.log import slots
from ingest_pipelines.sync.log.follower import Follower
from ingest_pipelines.sync.log.table_loader import TableLoader
from ingest_pipelines.sync.seal.retention import prune
from ingest_pipelines.sync.seal.revisions import drop_sweep
from ingest_pipelines.sync.state.plan import DISCARDED, Task
from ingest_pipelines.sync.state.source_lock import record_end, source_locks
from ingest_pipelines.sync.sweeps import fit_table
from ingest_pipelines.sync.transform.shape import Shaper
from ingest_pipelines.version import __version__

log = logging.getLogger(__name__)

_IDLE_CYCLES_TO_STALL = 2


def run_log_cycle(
    store: Store,
    sources: Sequence[Source],
    copy_again: Collection[str],
    connect: Connect,
    report: Callable[[Run], None],
) -> dict[str, Cycle]:
    """Raises `BusyError` if nothing ran. `report` is called after each commit."""
    name, limit = sources[0].log, min((source.deadline for source in sources if source.deadline), default=None)
    store.database.limit_waits(limit)
    with ExitStack() as held:
        held.enter_context(store.locked(locks.change_log(name)))
        held.enter_context(source_locks(store, [source.name for source in sources]))
        states = store.sources.all()
        for source in sources:
            require_callable(store, source, Task(), states.get(source.name, SourceState()))
        deadline, loaders = Deadline.after(limit), {}
        with store.transaction():
            for source in sources:
                run = Run(source.name, "incremental", store.now(), __version__, source.definition_hash)
                shaper = held.enter_context(Shaper(source, deadline))
                loaders[source.name] = TableLoader(store, source, replace(run, id=store.runs.start(run)), shaper)
        before = store.logs.get(name)
        try:
            _prepare(store, sources, before)
            with shared_connections():
                slots.claim(store, sources[0], deadline)
                follower = Follower(store, name, loaders, connect, deadline, lambda loader: report(loader.run))
                dropped = [table.place for source, table in before.tables.items() if source not in loaders]
                tag, is_private = follower.state.tag, follower.state.has_private_publication
                with closing(
                    open_log(
                        sources,
                        tag,
                        deadline,
                        dropped,
                        has_private_publication=is_private,
                        first_name=before.first_name,
                    )
                ) as opened:
                    follower.run(opened, copy_again)
        except DeadlineError as cut:
            return _cut(store, list(loaders.values()), before, cut)
        except Exception as error:  # noqa: BLE001 - it is recorded, and the cycle fails with it
            return _failed(store, list(loaders.values()), explained(error))
        except BaseException:
            _end(store, list(loaders.values()), abandoned="It was interrupted.", progressed=False)
            raise
        cycles = _end(store, list(loaders.values()))
        for source in sources:
            if source.name not in states or states[source.name].pruned_on != store.now().date():
                prune(store, source)
        return cycles


def _prepare(store: Store, sources: Sequence[Source], state: LogState) -> None:
    first, states, sweeps = sources[0], store.sources.all(), store.sweeps.all_open()
    server = fingerprint(sql_of(first).server)
    with store.transaction():
        for source in sources:
            source.require_variables()
            fit_table(store, source)
            for sweep in sweeps.get(source.name, {}).values():
                if sweep.sweep_hash != DISCARDED or sweep.kind != "incremental":  # from before it followed a log
                    drop_sweep(store, source.name, sweep)
            if source.name not in states:
                store.sources.put(source.name, SourceState())
        if state.server != server:
            if state.release_advice and state.belongs_to(store.identity.current()):
                log.warning(
                    "%s has another address now. If the old one still has the slot: %s", first.log, state.release_advice
                )
            store.logs.put(first.log, replace(state, server=server))


def _cut(store: Store, loaders: Sequence[TableLoader], before: LogState, cut: DeadlineError) -> dict[str, Cycle]:
    source = loaders[0].source
    state = store.logs.get(source.log)
    progressed = (state.position, state.tables) != (before.position, before.tables)
    with store.transaction():
        store.logs.put(source.log, state := replace(state, idle_cycles=0 if progressed else state.idle_cycles + 1))
        loaders[0].open()  # for the cursor sensor to go on with
    if state.idle_cycles >= _IDLE_CYCLES_TO_STALL:
        return _failed(store, loaders, stall(source, cut), stalled=True)
    return _end(store, loaders, abandoned=printable(str(cut), source), progressed=progressed)


def _failed(
    store: Store, loaders: Sequence[TableLoader], error: IngestError, *, stalled: bool = False
) -> dict[str, Cycle]:
    message = printable(str(error), loaders[0].source)
    runs = [replace(loader.run, outcome="failed", error=message, ended_at=store.now()) for loader in loaders]
    try:
        with store.transaction():
            for run in runs:
                record_end(store, run, progressed=False, stalled=stalled)
    except StoreError:
        if not isinstance(error, StoreError):  # a store that failed cannot record it. The next holder of the lock will
            raise
    return {run.source: Cycle(run, exit_code=error.exit_code) for run in runs}


def _end(
    store: Store, loaders: Sequence[TableLoader], abandoned: str | None = None, *, progressed: bool = True
) -> dict[str, Cycle]:
    """`abandoned` says why the tables are not sealed, if they are not."""
    cycles, is_cut = {}, abandoned is not None
    with store.transaction():
        for run in (loader.run for loader in loaders):
            run = replace(run, outcome="degraded" if is_cut or run.counts.failed else "ok", ended_at=store.now())
            record_end(store, run := replace(run, abandoned=is_cut, error=abandoned or None), progressed=progressed)
            cycles[run.source] = Cycle(run, finished=not is_cut, sealed=run.revision)
    return cycles
