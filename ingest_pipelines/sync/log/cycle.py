"""One cycle on a change log: take the locks of all its sources, follow it, and record for each what came of it."""

import logging
from collections.abc import Callable, Collection, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial

from ingest_pipelines.connectors.sql.log import open_log
from ingest_pipelines.connectors.sql.settings import sql_of
from ingest_pipelines.connectors.sql.sharing import shared_connections
from ingest_pipelines.errors import DeadlineError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.connector import Connect
from ingest_pipelines.spec.source import Source, fingerprint
from ingest_pipelines.store import Store, locks
from ingest_pipelines.store.state.logs import LogState
from ingest_pipelines.store.state.runs import Run
from ingest_pipelines.store.state.sources import SourceState
from ingest_pipelines.sync.cycle import require_callable
from ingest_pipelines.sync.log import slots
from ingest_pipelines.sync.log.comparison import Comparison, compare
from ingest_pipelines.sync.log.follower import Follower
from ingest_pipelines.sync.log.table_loader import TableLoader
from ingest_pipelines.sync.seal.retention import prune
from ingest_pipelines.sync.seal.revisions import drop_sweep
from ingest_pipelines.sync.state.plan import DISCARDED, Task
from ingest_pipelines.sync.state.recorder import Cycle, Recorder
from ingest_pipelines.sync.state.source_lock import source_locks
from ingest_pipelines.sync.sweeps import drop_unscheduled, fit_table
from ingest_pipelines.sync.transform.shape import Shaper

log = logging.getLogger(__name__)


def run_log_cycle(
    store: Store,
    sources: Sequence[Source],
    task: Task,
    asked: Collection[str],
    connect: Connect,
    report: Callable[[Run], None],
) -> dict[str, Cycle]:
    """Follow the log. A reconciliation also compares the `asked` tables, and a backfill copies them again.

    Raises `BusyError` if nothing ran. `report` is called after each commit.
    """
    is_comparison = task.kind == "reconcile"
    name, limit = sources[0].log, min((source.deadline for source in sources if source.deadline), default=None)
    store.database.limit_waits(limit)
    with ExitStack() as held:
        # A comparison has a lock of its own, so that a sync can wait for its turn between two cycles.
        held.enter_context(store.locked(locks.sweep(name, task.name) if is_comparison else locks.change_log(name)))
        held.enter_context(source_locks(store, [source.name for source in sources]))
        held.enter_context(store.database.memory.of([source.name for source in sources]))
        states = store.sources.all()
        for source in sources:
            require_callable(store, source, Task(), states.get(source.name, SourceState()))
        deadline, loaders, recorder = Deadline.after(limit), {}, Recorder(store, sources)
        comparisons = []
        with store.transaction():
            for source in sources:
                shaper = held.enter_context(Shaper(source, deadline))
                loaders[source.name] = TableLoader(store, source, recorder.start(source, "incremental"), shaper)
                if is_comparison and source.name in asked:
                    loader = TableLoader(store, source, recorder.start(source, task.kind), shaper)
                    comparisons.append(Comparison(store, loader, task, connect, report))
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
                    before_seal = partial(compare, follower, comparisons, deadline) if comparisons else None
                    follower.run(opened, asked if task.kind == "backfill" else (), before_seal)
        except DeadlineError as cut:
            idle_cycles = _count_idle_cycles(store, loaders[sources[0].name], before)
            cycles = recorder.cut(_runs(loaders), cut, idle_cycles)
        except Exception as error:  # noqa: BLE001 - it is recorded, and the cycle fails with it
            cycles = recorder.failed(_runs(loaders), error)
        except BaseException:
            recorder.interrupted()
            raise
        else:
            cycles = recorder.finished(_runs(loaders))
            for source in sources:
                if source.name not in states or states[source.name].pruned_on != store.now().date():
                    prune(store, source)
        ended = {cycle.run.source: cycle for cycle in cycles}
        ended |= {comparison.name: comparison.record(ended[comparison.name]) for comparison in comparisons}
        return {source: replace(cycle, sealed=cycle.run.revision) for source, cycle in ended.items()}


def _runs(loaders: dict[str, TableLoader]) -> list[Run]:
    return [loader.run for loader in loaders.values()]


def _prepare(store: Store, sources: Sequence[Source], state: LogState) -> None:
    first, states, sweeps = sources[0], store.sources.all(), store.sweeps.all_open()
    server = fingerprint(sql_of(first).server)
    with store.transaction():
        for source in sources:
            source.require_variables()
            fit_table(store, source)
            for sweep in sweeps.get(source.name, {}).values():
                if sweep.sweep_hash != DISCARDED or sweep.kind == "backfill":
                    drop_sweep(store, source.name, sweep)  # it is from before the source followed a log
                else:
                    drop_unscheduled(store, source, sweep)
            if source.name not in states:
                store.sources.put(source.name, SourceState())
        if state.server != server:
            if state.release_advice and state.belongs_to(store.identity.current()):
                log.warning(
                    "%s has another address now. If the old one still has the slot: %s", first.log, state.release_advice
                )
            store.logs.put(first.log, replace(state, server=server))


def _count_idle_cycles(store: Store, loader: TableLoader, before: LogState) -> int:
    """Store and return how many cycles in a row were cut without progress, including this one."""
    name = loader.source.log
    state = store.logs.get(name)
    progressed = (state.position, state.tables) != (before.position, before.tables)
    idle_cycles = 0 if progressed else state.idle_cycles + 1
    with store.transaction():
        store.logs.put(name, replace(state, idle_cycles=idle_cycles))
        loader.open()  # an open sweep makes the cursor sensor go on
    return idle_cycles
