"""A project's assets with their jobs and schedules, from one builder for each kind of node and output.

A broken file gives an asset that shows its error.
"""

import logging
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime

import dagster as dg

from ingest_pipelines.errors import StoreError, UsageError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.orchestration._compat import AssetJob, with_asset_deps
from ingest_pipelines.orchestration.defs import jobs
from ingest_pipelines.orchestration.defs.destinations import destination_assets
from ingest_pipelines.orchestration.defs.models import model_asset
from ingest_pipelines.orchestration.defs.publications import publication_asset
from ingest_pipelines.orchestration.defs.sources import first_partition, source_asset
from ingest_pipelines.orchestration.defs.specs import asset_key, asset_kinds, read
from ingest_pipelines.orchestration.project import LiveProject
from ingest_pipelines.orchestration.runs import work
from ingest_pipelines.spec.destination import Destination
from ingest_pipelines.spec.publication import Publication
from ingest_pipelines.spec.reconciliation import can_be_reconciled, schedule_of
from ingest_pipelines.spec.schedule import Schedule
from ingest_pipelines.spec.source import Source

log = logging.getLogger(__name__)


@dataclass
class Declared:
    """The definitions that the builders have added so far."""

    project: LiveProject
    context: Context
    names: Collection[str]
    """All the nodes and outputs that get assets."""
    assets: list[dg.AssetsDefinition] = field(default_factory=list)
    asset_jobs: list[AssetJob] = field(default_factory=list)
    schedules: list[dg.ScheduleDefinition] = field(default_factory=list)
    scheduled_by: dict[str, str] = field(default_factory=dict)
    """The name of the schedule for each value of the `work` tag."""
    run_order: list[tuple[str, Sequence[str]]] = field(default_factory=list)
    """The jobs that `ingest run` executes, in order, each with the names that it brings up to date."""
    first_days: dict[str, date] = field(default_factory=dict)
    """The first partition of each source."""

    def add_job(self, subject: str, verb: str, names: Sequence[str], *, is_routine: bool = True) -> AssetJob:
        """Add a job for all the assets of these names. `ingest run` executes only routine jobs."""
        keys = [key for (name, _), key in self.project.asset_keys.items() if name in names]
        self.asset_jobs.append(job := jobs.asset_job(subject, verb, keys))
        self.project.job_members[job.name] = names
        if is_routine:
            self.run_order.append((job.name, names))
        return job

    def add_schedule(self, schedule: dg.ScheduleDefinition, names: Sequence[str], verb: str) -> None:
        self.schedules.append(schedule)
        self.scheduled_by |= {work(name, verb): schedule.name for name in names}

    def add_unpartitioned(
        self, name: str, verb: str, definition: Publication | Destination | UsageError, assets: dg.AssetsDefinition
    ) -> None:
        """Add assets that have a job to themselves, with the schedule that their file sets."""
        self.assets.append(assets)
        job = self.add_job(name, verb, [name])
        if not isinstance(definition, UsageError) and (when := definition.settings.schedule):
            # A run under way may have judged its inputs before this slot, so it is no reason to skip the slot.
            self.add_schedule(jobs.schedule(job, when, lambda context: dg.RunRequest()), [name], verb)


def declare(project: LiveProject, names: Sequence[str]) -> Declared:
    """Build the definitions of these nodes and outputs."""
    declared = Declared(project, project.context(), set(names))
    kinds = asset_kinds(declared.context.graph)
    for its_kinds, build in _BUILDERS.items():
        build(declared, [name for name in names if kinds[name] in its_kinds])
    return declared


def _sources(declared: Declared, names: Sequence[str]) -> None:
    """Add the sources. The tables of one file share their jobs, so they need the same partitions."""
    catalog, (today, first_read) = declared.context.catalog, _first_days(declared.context)
    for subject, members in _grouped(declared.context.graph.in_order(names), catalog.loaded_as).items():
        sources = {name: read(catalog.source, name) for name in members}
        first_day = min(first_partition(sources[name], min(today, first_read.get(name, today))) for name in members)
        declared.first_days |= dict.fromkeys(members, first_day)
        declared.assets += [
            _with_lineage(declared, name, source_asset(declared.project, name, sources[name], first_day))
            for name in members
        ]
        valid = [source for source in sources.values() if isinstance(source, Source)]
        loads = dict.fromkeys(members) | {source.name: source.settings.schedule for source in valid}
        _add_loads(declared, subject, "incremental", loads)
        if reconciles := {source.name: reconcile_schedule(source) for source in valid if can_be_reconciled(source)}:
            _add_loads(declared, subject, "reconcile", reconciles)


def _with_lineage(declared: Declared, name: str, asset: dg.AssetsDefinition) -> dg.AssetsDefinition:
    """Show a source's parent table as a dependency of its asset, without making its step wait for an output.

    The load orders the tables itself, and a child is still read, from the last verified parents, when its parent fails.
    """
    parents = [parent for parent in declared.context.graph.nodes[name].inputs if parent in declared.names]
    deps = [
        dg.AssetDep(asset_key(declared.project, parent), partition_mapping=dg.LastPartitionMapping())
        for parent in parents
    ]
    return with_asset_deps(asset, deps) if deps else asset


def reconcile_schedule(source: Source) -> Schedule | None:
    """A source that Dagster does not load on a schedule is not reconciled on a default one either."""
    return schedule_of(source) if source.settings.schedule or source.settings.reconcile.schedule else None


def _add_loads(declared: Declared, subject: str, verb: str, schedules: Mapping[str, Schedule | None]) -> None:
    """Add a job for these sources. Those that have the same schedule share its ticks."""
    job = declared.add_job(subject, verb, list(schedules), is_routine=verb == "incremental")
    for number, when in enumerate(dict.fromkeys(filter(None, schedules.values())), start=1):
        names = [name for name, schedule in schedules.items() if schedule == when]
        declared.add_schedule(
            jobs.load_schedule(declared.project, job, subject, verb, when, names, number), names, verb
        )


def _enrichments(declared: Declared, names: Sequence[str]) -> None:
    """Add the enrichments. The enrichments of one source share a job, and that source's partitions."""
    project, context = declared.project, declared.context
    for parent, members in _grouped(names, lambda name: context.graph.nodes[name].inputs[0]).items():
        if parent not in declared.names:
            continue
        sources = {name: read(context.catalog.source, name) for name in members}
        first_day = declared.first_days[parent]
        declared.assets += [source_asset(project, name, sources[name], first_day, parent) for name in members]
        job = declared.add_job(parent, "enrich", members)
        for name, source in sources.items():
            if isinstance(source, Source) and (when := source.settings.schedule):
                declared.add_schedule(jobs.enrichment_schedule(project, job, name, when), [name], "incremental")


def _built(declared: Declared, names: Sequence[str]) -> None:
    """Add the publications and the models. All models share a job, because each run costs seconds to start."""
    project, catalog, graph = declared.project, declared.context.catalog, declared.context.graph
    publications = [name for name in names if graph.nodes[name].kind == "publication"]
    models = [name for name in names if graph.nodes[name].kind == "model"]
    declared.assets += [
        model_asset(project, name, read(catalog.model, name), _inputs(declared, name)) for name in models
    ]
    if models:
        declared.add_job(jobs.MODELS, "build", models, is_routine=False)
    behind_publications = {node.name for node in graph.downstream(publications)}
    if first := [name for name in models if name not in behind_publications]:
        declared.run_order.append((jobs.BUILD, first))
    for name in publications:
        publication = read(catalog.publication, name)
        asset = publication_asset(project, name, publication, _inputs(declared, name))
        declared.add_unpartitioned(name, "publish", publication, asset)
    if last := [name for name in models if name in behind_publications]:
        declared.run_order.append((jobs.BUILD, last))


def _inputs(declared: Declared, name: str) -> list[str]:
    """Return the assets that a built node reads. A union stands for its parts, and an enrichment brings its source."""
    graph = declared.context.graph
    direct = [graph.nodes[input_name] for input_name in graph.nodes[name].inputs]
    loaded = graph.upstream(node.name for node in direct if not node.is_built)
    return [node.name for node in dict.fromkeys([*loaded, *direct]) if node.name in declared.names]


def _destinations(declared: Declared, names: Sequence[str]) -> None:
    for name in names:
        destination = read(declared.context.catalog.destination, name)
        declared.add_unpartitioned(
            name, "deliver", destination, destination_assets(declared.project, name, destination)
        )


_BUILDERS: Mapping[tuple[str, ...], Callable[[Declared, Sequence[str]], None]] = {
    ("source",): _sources,
    ("enrichment",): _enrichments,
    ("model", "publication"): _built,
    ("destination",): _destinations,
}
"""Each kind comes after the kinds that it can read, because `ingest run` executes their jobs in this order."""


def _grouped(names: Sequence[str], group_of: Callable[[str], str]) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for name in names:
        groups.setdefault(group_of(name), []).append(name)
    return groups


def _first_days(context: Context) -> tuple[date, dict[str, date]]:
    """Return today, and the first day that was read of each source."""
    try:
        with context.open_store() as store:
            return store.now().date(), store.partitions.first_days()
    except StoreError as error:  # Schedules must outlive an outage of the store. Each run reports the outage.
        log.warning("%s Until a reload, sources without cursor.start show partitions from today.", error)
        return datetime.now(UTC).date(), {}
