"""Prometheus metrics, computed from the store, so that they cover every process and survive restarts."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import get_args

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric, SummaryMetricFamily

from ingest_pipelines.destinations.state import Condition
from ingest_pipelines.domain import State
from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.gates import drift
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.project.status import SourceStatus, Status
from ingest_pipelines.runtime.redaction import inert
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.runs import Summary
from ingest_pipelines.store.state.sources import Health

CONTENT_TYPE = CONTENT_TYPE_PLAIN_0_0_4
_LABELS = ("source", "variant")


@dataclass(frozen=True)
class _Facts:
    """What the metrics of one source are computed from."""

    labels: tuple[str, str]
    status: SourceStatus
    totals: Summary
    health: Health
    limits: Mapping[str, float]


_GAUGES: dict[str, tuple[str, Callable[[_Facts], float | datetime | None]]] = {
    "consecutive_failures": ("Failed cycles since the last success.", lambda facts: facts.health.failures_in_a_row),
    "last_run_timestamp_seconds": ("When the last cycle ended.", lambda facts: facts.status.last_run_at),
    "fresh_as_of_timestamp_seconds": (
        "When the source was last read completely.",
        lambda facts: facts.status.fresh_as_of,
    ),
    "read_through_timestamp_seconds": (
        "The cursor time up to which all was read.",
        lambda facts: facts.status.read_through,
    ),
    "watermark_timestamp_seconds": (
        "The watermark of a time cursor.",
        lambda facts: facts.status.watermark if isinstance(facts.status.watermark, datetime) else None,
    ),
    "reconciled_timestamp_seconds": (
        "When the source was last compared with its upstream.",
        lambda facts: facts.status.reconciled_at,
    ),
    "reconciliation_repaired_rows": (
        "Rows that the last comparison wrote or deleted.",
        lambda facts: last.repaired + last.deleted if (last := facts.status.reconciliation) else None,
    ),
    "reconciliation_kept_rows": (
        "Rows that the last comparison found gone upstream, and kept.",
        lambda facts: last.kept if (last := facts.status.reconciliation) else None,
    ),
    "stale": ("1 if the freshness gate would block.", lambda facts: facts.status.stale),
    "stalled": ("1 if the sweep gets no further within its deadline.", lambda facts: facts.status.stalled),
    "paused": ("1 if the source is auto-paused.", lambda facts: facts.health.paused_at is not None),
    "paused_by_operator": (
        "1 between `ingest pause` and `ingest resume`.",
        lambda facts: facts.status.state == "paused" and facts.health.paused_at is None,
    ),
    "open_dead_letters": ("Records that could not be stored.", lambda facts: facts.status.open_dead_letters),
    "open_gaps": ("Recorded gaps that are not approved.", lambda facts: len(facts.status.gaps)),
    "rows": ("Rows in the source's table.", lambda facts: facts.status.rows),
}


@dataclass(frozen=True)
class _Scrape:
    families: list[Metric]

    def collect(self) -> list[Metric]:
        return self.families


def exposition(context: Context, store: Store, status: Status, unlisted: Collection[str] = ()) -> bytes:
    """Return the metrics as text.

    Series exist only for declared names, and `unlisted` publications are only counted.
    """
    totals, states = store.runs.totals(), store.sources.all()
    sources = [
        _Facts(
            (inert(family), inert(variant)),
            status.sources[name],
            totals.get(name, Summary()),
            states[name].health if name in states else Health(),
            _limits(context, name),
        )
        for family, members in context.catalog.families.items()
        for variant, name in members.items()
    ]
    publications = [*_publications(status.without(unlisted)), _unlisted_publications(status, unlisted)]
    return generate_latest(
        _Scrape(
            [
                *_counters(sources),
                *_gauges(sources),
                *_models(status),
                *publications,
                *_destinations(status.without(unlisted)),
                _logs(store),
                _drift(context, store, unlisted),
            ]
        )
    )


def _limits(context: Context, name: str) -> dict[str, float]:
    try:
        warn, block = context.catalog.source(name).freshness_limits
    except DefinitionError:
        return {}  # it has none, and counts as stale
    return {"warn": warn.total_seconds(), "block": block.total_seconds()}


def _counters(sources: list[_Facts]) -> tuple[Metric, ...]:
    runs = CounterMetricFamily("ingester_runs", "Cycles that have ended.", labels=[*_LABELS, "outcome"])
    records = CounterMetricFamily("ingester_records", "Records by what became of them.", labels=[*_LABELS, "result"])
    abandoned = CounterMetricFamily("ingester_abandoned_cycles", "Cycles cut before their sweep ended.", labels=_LABELS)
    durations = SummaryMetricFamily("ingester_run_duration_seconds", "The time that cycles took.", labels=_LABELS)
    for source in sources:
        labels, totals = source.labels, source.totals
        for outcome in ("ok", "degraded", "failed"):
            runs.add_metric([*labels, outcome], getattr(totals, outcome))
        for result in ("written", "skipped", "failed", "deleted"):
            records.add_metric([*labels, result], getattr(totals, f"records_{result}"))
        abandoned.add_metric(labels, totals.abandoned)
        durations.add_metric(labels, totals.runs, totals.seconds)
    return runs, records, abandoned, durations


def _gauges(sources: list[_Facts]) -> Iterator[Metric]:
    for name, (meaning, read) in _GAUGES.items():
        gauge = GaugeMetricFamily(f"ingester_{name}", meaning, labels=_LABELS)
        for source in sources:
            if (value := read(source)) is not None:
                gauge.add_metric(source.labels, value.timestamp() if isinstance(value, datetime) else value)
        yield gauge
    meaning = "The age at which the freshness gate warns or blocks."
    limits = GaugeMetricFamily("ingester_freshness_limit_seconds", meaning, labels=[*_LABELS, "level"])
    for source in sources:
        for level, seconds in source.limits.items():
            limits.add_metric([*source.labels, level], seconds)
    yield limits


def _models(status: Status) -> tuple[Metric, ...]:
    states = GaugeMetricFamily("ingester_model_state", "1 for its state.", labels=["model", "state"])
    as_of = GaugeMetricFamily("ingester_model_data_as_of_timestamp_seconds", "How old its data is.", labels=["model"])
    for name, model in status.models.items():
        for state in get_args(State):
            states.add_metric([inert(name), state], model.state == state)
        if model.data_as_of:
            as_of.add_metric([inert(name)], model.data_as_of.timestamp())
    return (states, as_of) if status.models else ()


def _publications(status: Status) -> tuple[Metric, ...]:
    states = GaugeMetricFamily("ingester_publication_state", "1 for its state.", labels=["publication", "state"])
    verified = GaugeMetricFamily(
        "ingester_publication_verified_timestamp_seconds", "When its value was verified.", labels=["publication"]
    )
    for name, publication in status.publications.items():
        for state in get_args(State):
            states.add_metric([inert(name), state], publication.state == state)
        if publication.verified_at:
            verified.add_metric([inert(name)], publication.verified_at.timestamp())
    return states, verified


def _unlisted_publications(status: Status, unlisted: Collection[str]) -> Metric:
    meaning = "How many of the publications that are not named here are in this state."
    counts = GaugeMetricFamily("ingester_unlisted_publications", meaning, labels=["state"])
    for state in get_args(State):
        counts.add_metric([state], sum(status.publications[name].state == state for name in unlisted))
    return counts


def _destinations(status: Status) -> tuple[Metric, ...]:
    def gauge(name: str, meaning: str, *labels: str) -> GaugeMetricFamily:
        return GaugeMetricFamily(f"ingester_destination_{name}", meaning, labels=["destination", *labels])

    states = gauge("state", "1 for its state.", "state")
    failures = gauge("consecutive_failures", "Failed deliveries since the last success.")
    delivered = gauge("delivered_timestamp_seconds", "When the last delivery ended.")
    as_of = gauge("data_as_of_timestamp_seconds", "How old the data is that it holds of a source.", "source")
    reconciled = gauge("reconciled_timestamp_seconds", "When its tables were last compared with the store.")
    repaired = CounterMetricFamily(
        "ingester_destination_repaired_rows", "Rows that reconciliations have repaired.", labels=["destination"]
    )
    for name, destination in status.destinations.items():
        repaired.add_metric([inert(name)], destination.reconciliation.rows_repaired_ever)
        if reconciled_at := destination.reconciliation.reconciled_at:
            reconciled.add_metric([inert(name)], reconciled_at.timestamp())
        for state in get_args(Condition):
            states.add_metric([inert(name), state], destination.state == state)
        failures.add_metric([inert(name)], destination.failures_in_a_row)
        if destination.delivered_at:
            delivered.add_metric([inert(name)], destination.delivered_at.timestamp())
        for source in destination.sources:
            if source.data_as_of:
                as_of.add_metric([inert(name), source.name], source.data_as_of.timestamp())
    return states, failures, delivered, as_of, reconciled, repaired


def _drift(context: Context, store: Store, unlisted: Collection[str]) -> Metric:
    meaning = "1 if the drift gate last gave this verdict."
    levels = GaugeMetricFamily("ingester_drift", meaning, labels=["table", "level"])
    for verdict in (judgement.verdict for judgement in store.verdicts.latest()):
        if verdict.gate == drift.GATE and verdict.subject in context.graph.nodes and verdict.subject not in unlisted:
            for level in ("warn", "block"):
                levels.add_metric([inert(verdict.subject), level], verdict.level == level)
    return levels


def _logs(store: Store) -> Metric:
    meaning = "How much of its change log a database kept for us, when last asked."
    retained = GaugeMetricFamily("ingester_log_retained_bytes", meaning, labels=["log"])
    for name, state in store.logs.all().items():
        if state.retained_bytes is not None:
            retained.add_metric([name], state.retained_bytes)
    return retained
