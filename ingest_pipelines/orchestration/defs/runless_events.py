"""Telling Dagster what happened in the store without a run of its own: days read, verdicts and pauses."""

import time
from collections.abc import Collection, Iterator
from datetime import datetime

import dagster as dg

from ingest_pipelines import gates
from ingest_pipelines.domain import Verdict
from ingest_pipelines.errors import UsageError
from ingest_pipelines.gates import publication
from ingest_pipelines.orchestration.defs import checks, metadata
from ingest_pipelines.orchestration.defs.assets import read
from ingest_pipelines.orchestration.defs.labels import asset_key
from ingest_pipelines.orchestration.runs import work
from ingest_pipelines.runtime.redaction import Secrets
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.publication import Publication
from ingest_pipelines.spec.source import Source, fingerprint
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.sizes import table_sizes
from ingest_pipelines.sync.state.health import PAUSE_MESSAGE

_DAYS_A_TICK, _SECONDS_FOR_DAYS = 250, 3.0


def report_days(store: Store, catalog: Catalog, instance: dg.DagsterInstance, active: Collection[str]) -> int:
    """Some of the days that Dagster has not been told of, newest first. A run under way reports its own."""
    unreported = store.partitions.sources_with_unreported()
    names = [name for name in unreported if work(catalog.loaded_as(name), "incremental") not in active]
    reported, give_up = 0, time.monotonic() + _SECONDS_FOR_DAYS
    for name in names:
        source = read(catalog.source, name)
        if not isinstance(source, Source) or time.monotonic() > give_up:
            continue
        days = store.partitions.unreported(name, max(10, _DAYS_A_TICK // len(names)))
        key, facts = asset_key(catalog, name), metadata.of_source(store, source)
        for day in reversed(days):
            shown = facts if day == days[0] else metadata.in_brief(facts)  # a page shows that of the last event
            instance.report_runless_asset_event(dg.AssetMaterialization(key, partition=str(day), metadata=shown))
        for judgement in store.verdicts.latest(name):  # Dagster shows no check that is older than a materialization
            instance.report_runless_asset_event(checks.evaluation(catalog, judgement.verdict, source.secrets))
        store.partitions.mark_reported(name, days)
        reported += len(days)
    return reported


def align_days(
    store: Store, catalog: Catalog, instance: dg.DagsterInstance, name: str, *, erased: bool = False
) -> None:
    """Have the days reported again that this instance lacks: it is new, or the source's past is void."""
    if erased:
        instance.wipe_assets([asset_key(catalog, name)])
    known = instance.get_materialized_partitions(asset_key(catalog, name))
    store.partitions.mark_unreported(name, [day for day in store.partitions.read(name) if str(day) not in known])


def changed_checks(
    store: Store, catalog: Catalog, instance: dg.DagsterInstance, since: datetime | None
) -> Iterator[dg.AssetCheckEvaluation]:
    """The verdicts that Dagster does not show yet, among those given from `since` on and those of broken files."""
    definitions = {name: read(catalog.source, name) for name in catalog.source_names}
    published = {name: read(catalog.publication, name) for name in catalog.publication_names}
    verdicts = [one.verdict for one in store.verdicts.latest() if since is None or one.at >= since]
    secrets: dict[str, Secrets] = {}
    for group, its_gates in ((published, [publication.GATE]), (definitions, gates.SOURCE_GATES)):
        for name, found in group.items():
            secrets[name] = Secrets() if isinstance(found, UsageError) else found.secrets
            if isinstance(found, UsageError):
                verdicts += [Verdict(gate, name, "block", str(found), "fix the file") for gate in its_gates]
    for key, verdict in {checks.key(catalog, one): one for one in verdicts if one.subject in secrets}.items():
        now = checks.evaluation(catalog, verdict, secrets[verdict.subject])
        record = instance.get_latest_asset_check_evaluation_record(key)
        shown = record.evaluation if record else None  # or only planned, by a run that did not get to it
        if not isinstance(shown, dg.AssetCheckEvaluation) or _gist(shown) != _gist(now):
            yield now


def marks(store: Store, catalog: Catalog) -> dict[str, str]:
    """For each source and publication, a text that changes whenever its metadata should."""
    states, sizes, letters = store.sources.all(), table_sizes(store.database), store.dead_letters.counts()
    standings = store.verified.standings()
    return {
        name: fingerprint(
            [one.state, one.revision, sizes.get(name), letters.get(name), name in states and states[name].pause]
        )
        for name, one in standings.items()
        if name in catalog.source_names or name in catalog.publication_names
    }


def report_metadata(store: Store, catalog: Catalog, instance: dg.DagsterInstance, name: str) -> None:
    """Unless the asset's last event, which a run may have written, shows the same."""
    key = asset_key(catalog, name)
    found = read(catalog.publication, name) if name in catalog.publication_names else read(catalog.source, name)
    if isinstance(found, Source):
        facts = metadata.of_source(store, found)
        last = next((one.asset_observation for one in instance.fetch_observations(key, limit=1).records), None)
        if _outline(dg.AssetObservation(key, metadata=facts)) != (last and _outline(last)):
            instance.report_runless_asset_event(dg.AssetObservation(key, metadata=facts))
    elif isinstance(found, Publication) and (facts := metadata.of_publication(store, found)):
        event = instance.get_latest_materialization_event(key)
        shown = event.asset_materialization.metadata.get("version") if event and event.asset_materialization else None
        if (shown and shown.value) != facts["version"]:
            instance.report_runless_asset_event(dg.AssetMaterialization(key, metadata=facts))
            for judgement in store.verdicts.latest(name):
                instance.report_runless_asset_event(checks.evaluation(catalog, judgement.verdict, found.secrets))


def _outline(observation: dg.AssetObservation) -> list[object]:
    labels = ("dagster/row_count", "revision", "verified_revision", "verified_state", "open_dead_letters", "paused")
    return [observation.metadata.get(label) for label in labels]


def _gist(evaluation: dg.AssetCheckEvaluation) -> object:
    return evaluation.passed or (evaluation.severity, evaluation.description)


def pause_notice(catalog: Catalog, name: str, error: str | None) -> dg.AssetObservation:
    facts = {"state": "paused", "last_error": error or "", "next_step": f"ingest reset {name}"}
    return dg.AssetObservation(asset_key(catalog, name), description=f"{name} is {PAUSE_MESSAGE}.", metadata=facts)
