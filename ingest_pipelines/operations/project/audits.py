"""The audit: sources against the contract, those that keep pausing, replacements, and leftovers."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from typing import Any, Literal

from ingest_pipelines.domain.wording import counted
from ingest_pipelines.errors import DefinitionError, UsageError, suggest
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.project.contract import undocumented_variables, weaknesses
from ingest_pipelines.operations.results import outputs
from ingest_pipelines.operations.sources.approvals import approver
from ingest_pipelines.operations.sources.leftovers import drop, undeclared
from ingest_pipelines.operations.sources.repairs import Confirm, require
from ingest_pipelines.spec.schedule import Schedule
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.events import ACTIONS, Event
from ingest_pipelines.sync import repairs
from ingest_pipelines.sync.state.abandoned_logs import abandoned_logs
from ingest_pipelines.sync.state.watermark import lies_in_future
from ingest_pipelines.sync.sweeps import extent

Decision = Literal["retained", "disabled", "removed"]

_TOO_MANY_PAUSES, _PAUSE_WINDOW = 3, timedelta(days=365)
_SLOT = ".slot"


@dataclass(frozen=True)
class Replacement:
    at: datetime
    before: dict[str, Any]
    after: dict[str, Any]
    """Each has `rows`, and under `dates` the first and last record time."""


@dataclass(frozen=True)
class SourceAudit:
    problems: tuple[str, ...]
    notes: tuple[str, ...] = ()
    replacements: tuple[Replacement, ...] = ()


@dataclass(frozen=True)
class Leftover:
    kind: str
    """`temporary source`, `replication slot`, or a `table`, `publication` or `destination` `with no definition`."""
    rows: int
    decided: dict[str, Any] | None
    """`decision`, `by`, `reason` and `at`."""
    problem: str | None


@dataclass(frozen=True)
class Audit:
    sources: dict[str, SourceAudit]
    leftovers: dict[str, Leftover]
    actions: tuple[Event, ...] = ()
    """What operators have done, oldest first."""

    @property
    def passed(self) -> bool:
        undecided = any(leftover.problem for leftover in self.leftovers.values())
        return not undecided and not any(source.problems for source in self.sources.values())

    def as_json(self) -> dict[str, Any]:
        return asdict(self) | {"passed": self.passed}


def audit(context: Context) -> Audit:
    with context.open_store() as store:
        sources, readable = {}, []
        for name in context.catalog.source_names:
            try:
                source = context.catalog.source(name)
            except DefinitionError as error:
                sources[name] = SourceAudit((str(error),))
                continue
            readable.append(source)
            notes = (*weaknesses(source), *(f"Assumed: {text}" for text in store.sources.get(name).assumptions))
            sources[name] = SourceAudit(tuple(_problems(store, source)), notes, _replacements(store, source))
        leftovers = {
            source.name: _leftover(store, source.name, source) for source in readable if source.settings.temporary
        }
        leftovers |= {name: _leftover(store, name, None) for name in _undefined(context, store)}
        slots = abandoned_logs(store, context.catalog).items()
        leftovers |= {name + _SLOT: Leftover("replication slot", 0, None, advice) for name, advice in slots}
        return Audit(sources, leftovers, tuple(store.events.of_kind(ACTIONS)))


def _problems(store: Store, source: Source) -> Iterator[str]:
    name, now = source.name, store.now()
    state = store.sources.get(name)
    yield from source.unset
    if missing := undocumented_variables(source):
        yield f"{source.file} uses {', '.join(missing)}. List every variable in a comment at its top."
    pauses = sum(event.at > now - _PAUSE_WINDOW for event in store.events.of_kind("paused", name))
    if pauses >= _TOO_MANY_PAUSES:
        yield f"It has paused {pauses} times in {_PAUSE_WINDOW.days} days. Fix it, replace it or remove it."
    if state.health.paused_at or state.health.stalled:
        yield f"It is not loading: {state.health.last_error}"
    if lies_in_future(state.cursor, now):
        yield f"Its watermark lies in the future. The next sync falls back to a trusted one: ingest sync {name}"
    if surplus := store.rows(name).unaccounted():
        more = "more" if surplus > 0 else "fewer"
        rows = counted(abs(surplus), "row")
        yield f"Its table has {rows} {more} than its loads account for: something else wrote to it."


def _replacements(store: Store, source: Source) -> tuple[Replacement, ...]:
    events = store.events.of_kind("replaced", source.name)
    extents = [*(event.detail for event in events), extent(store, source)] if events else []
    return tuple(Replacement(event.at, extents[at], extents[at + 1]) for at, event in enumerate(events))


def _undefined(context: Context, store: Store) -> list[str]:
    """Return the undeclared names that need a decision. A source that has no table needs none."""
    without_table = store.sources.all().keys() - store.table_names()
    return [name for name in undeclared(context, store) if name not in without_table]


def _leftover(store: Store, name: str, source: Source | None) -> Leftover:
    decided = next(
        ({**event.detail, "at": event.at} for event in reversed(store.events.of_kind("decided", name))), None
    )
    problem = None
    if decided is None or (decided["decision"] == "removed" and source is None):
        problem = f'It needs a decision: ingest audit {name} --decision retained|disabled|removed --reason "..."'
    elif source and decided["decision"] == "removed":
        problem = f"It was to be removed, but {source.file} still declares it. Delete that file."
    elif (
        source
        and decided["decision"] == "disabled"
        and (source.settings.schedule or isinstance(source.settings.reconcile.schedule, Schedule))
    ):
        problem = f"It was to be disabled, but it is still scheduled. Set its schedules to null in {source.file}."
    node_kind = store.nodes.all()[name].kind.replace("source", "table")
    kind = "temporary source" if source else f"{node_kind} with no definition"
    return Leftover(kind, store.rows(name).state().rows, decided, problem)


def decide(context: Context, name: str, decision: Decision, reason: str, by: str | None, confirm: Confirm) -> None:
    """Record what becomes of a leftover. `removed` also drops its rows."""
    if name not in (leftovers := audit(context).leftovers):
        raise UsageError(f"{name} is not a leftover. {suggest(name, leftovers)}")
    if not reason.strip():
        raise UsageError('A decision needs a reason, which is kept with it. Add --reason "...".')
    who = approver(by)
    with context.open_store() as store:
        if name.endswith(_SLOT):
            store.logs.forget(name := name.removesuffix(_SLOT))
            store.nodes.register({name: "source"})
            store.events.record(name, "slot decided", decision=decision, by=who, reason=reason.strip())
            return
        is_undeclared = name not in context.catalog.names
        if decision == "removed":
            rows = counted(leftovers[name].rows, "row")
            require(confirm, f"This drops the {rows} of {name} and its history, for good.")
            if not is_undeclared:
                repairs.erase(store, name)
                outputs.follow(context, store, outputs.Change("removed", [name])).report()
        store.events.record(name, "decided", decision=decision, by=who, reason=reason.strip())
        if decision == "removed" and is_undeclared:
            drop(context, store, name, lambda loss: True, who)
