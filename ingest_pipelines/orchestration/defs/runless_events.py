"""Report to Dagster what happened in the store outside a run: days that were read, verdicts and pauses."""

import time
from collections.abc import Collection, Iterator
from datetime import datetime

import dagster as dg

from ingest_pipelines.domain import Verdict
from ingest_pipelines.errors import UsageError
from ingest_pipelines.graph.structure import Graph
from ingest_pipelines.orchestration.defs import checks, metadata
from ingest_pipelines.orchestration.defs.specs import (
    asset_key,
    asset_kinds,
    definition_of,
    read,
)
from ingest_pipelines.orchestration.project import LiveProject
from ingest_pipelines.orchestration.runs import work
from ingest_pipelines.runtime.redaction import Secrets
from ingest_pipelines.spec.loader.catalog import NAME
from ingest_pipelines.spec.publication import Publication
from ingest_pipelines.spec.source import Source, fingerprint
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.sizes import table_sizes
from ingest_pipelines.sync.state.health import PAUSE_MESSAGE

_DAYS_A_TICK, _SECONDS_FOR_DAYS = 250, 3.0


def report_days(store: Store, project: LiveProject, instance: dg.DagsterInstance, active: Collection[str]) -> int:
    """Report a batch of the days that Dagster does not know as read, and return how many. Active runs report theirs."""
    catalog, unreported = project.context().catalog, store.partitions.sources_with_unreported()
    names = [name for name in unreported if work(catalog.loaded_as(name), "incremental") not in active]
    reported, give_up = 0, time.monotonic() + _SECONDS_FOR_DAYS
    for name in names:
        source = read(catalog.source, name)
        if not isinstance(source, Source) or time.monotonic() > give_up:
            continue
        days = store.partitions.unreported(name, max(10, _DAYS_A_TICK // len(names)))
        key, facts = asset_key(project, name), metadata.of_source(store, source)
        for day in reversed(days):
            # The asset's page shows the last event's metadata, so only that event carries the tables.
            shown = facts if day == days[0] else metadata.in_brief(facts)
            instance.report_runless_asset_event(dg.AssetMaterialization(key, partition=str(day), metadata=shown))
        for judgement in store.verdicts.latest(name):  # Dagster shows no check that is older than a materialization
            instance.report_runless_asset_event(checks.evaluation(project, judgement.verdict, source.secrets))
        store.partitions.mark_reported(name, days)
        reported += len(days)
    return reported


def align_days(
    store: Store, project: LiveProject, instance: dg.DagsterInstance, name: str, *, erased: bool = False
) -> None:
    """Mark days as unreported if this Dagster instance is new, or if the source's history was erased."""
    if erased:
        instance.wipe_assets([asset_key(project, name)])
    known = instance.get_materialized_partitions(asset_key(project, name))
    store.partitions.mark_unreported(name, [day for day in store.partitions.read(name) if str(day) not in known])


def changed_checks(
    store: Store, project: LiveProject, instance: dg.DagsterInstance, since: datetime | None
) -> Iterator[dg.AssetCheckEvaluation]:
    """Yield the verdicts that Dagster does not show yet: those given from `since` on, and those of broken files."""
    context = project.context()
    verdicts = [judgement.verdict for judgement in store.verdicts.latest() if since is None or judgement.at >= since]
    secrets: dict[str, Secrets] = {}
    for name, kind in asset_kinds(context.graph).items():
        if not NAME.fullmatch(name):
            continue
        definition = definition_of(context.catalog, name)
        secrets[name] = Secrets() if isinstance(definition, UsageError) else definition.secrets
        if isinstance(definition, UsageError):
            verdicts += [
                Verdict(gate, name, "block", str(definition), "fix the file") for gate in checks.gates_of(kind)
            ]
    latest = {checks.key(project, verdict): verdict for verdict in verdicts if verdict.subject in secrets}
    for key, verdict in latest.items():
        now = checks.evaluation(project, verdict, secrets[verdict.subject])
        record = instance.get_latest_asset_check_evaluation_record(key)
        # A check has no evaluation if it was only planned, by a run that did not reach it.
        shown = record.evaluation if record else None
        if not isinstance(shown, dg.AssetCheckEvaluation) or _gist(shown) != _gist(now):
            yield now


def marks(store: Store, graph: Graph) -> dict[str, str]:
    """Return for each node a text that changes whenever its metadata should."""
    states, sizes, letters = store.sources.all(), table_sizes(store.database), store.dead_letters.counts()
    standings, kinds = store.verified.standings(), asset_kinds(graph)
    return {
        name: fingerprint(
            [
                standing.state,
                standing.revision,
                sizes.get(name),
                letters.get(name),
                name in states and states[name].pause,
            ]
        )
        for name, standing in standings.items()
        if name in kinds
    }


def report_metadata(store: Store, project: LiveProject, instance: dg.DagsterInstance, name: str) -> None:
    """Report an asset's metadata, unless its last event already shows the same."""
    key = asset_key(project, name)
    definition = definition_of(project.context().catalog, name)
    if isinstance(definition, Source):
        facts = metadata.of_source(store, definition)
        last = next((record.asset_observation for record in instance.fetch_observations(key, limit=1).records), None)
        if _outline(dg.AssetObservation(key, metadata=facts)) != (last and _outline(last)):
            instance.report_runless_asset_event(dg.AssetObservation(key, metadata=facts))
    elif isinstance(definition, Publication) and (facts := metadata.of_publication(store, definition)):
        event = instance.get_latest_materialization_event(key)
        shown = event.asset_materialization.metadata.get("version") if event and event.asset_materialization else None
        if (shown and shown.value) != facts["version"]:
            instance.report_runless_asset_event(dg.AssetMaterialization(key, metadata=facts))
            for judgement in store.verdicts.latest(name):
                instance.report_runless_asset_event(checks.evaluation(project, judgement.verdict, definition.secrets))


def _outline(observation: dg.AssetObservation) -> list[object]:
    labels = ("dagster/row_count", "revision", "verified_revision", "verified_state", "open_dead_letters", "paused")
    return [observation.metadata.get(label) for label in labels]


def _gist(evaluation: dg.AssetCheckEvaluation) -> object:
    return evaluation.passed or (evaluation.severity, evaluation.description)


def pause_notice(project: LiveProject, name: str, error: str | None) -> dg.AssetObservation:
    facts = {"state": "paused", "last_error": error or "", "next_step": f"ingest reset {name}"}
    return dg.AssetObservation(asset_key(project, name), description=f"{name} is {PAUSE_MESSAGE}.", metadata=facts)
