"""`ingest run`: load, verify, publish and deliver, as Dagster runs in this process that the UI shows afterwards."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import dagster as dg

from ingest_pipelines.destinations.delivery import DeliveryReport
from ingest_pipelines.domain import Counts, Verdict
from ingest_pipelines.errors import BusyError, IngestError, UsageError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.results import deliveries
from ingest_pipelines.operations.results.publications import Shown, describe, show
from ingest_pipelines.operations.sources import loads
from ingest_pipelines.operations.sources.loads import Loaded, Progress
from ingest_pipelines.orchestration.defs.assets import declare, read
from ingest_pipelines.orchestration.defs.jobs import job_name, today
from ingest_pipelines.orchestration.deployment.instance import open_instance
from ingest_pipelines.orchestration.project import LiveProject, Notes
from ingest_pipelines.orchestration.runs import BY_COMMAND, CAUSE
from ingest_pipelines.spec.destination import Destination
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.publication import Publication

_SILENT = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}


@dataclass(frozen=True)
class SourceRun:
    loaded: Loaded
    verdicts: tuple[Verdict, ...] = ()
    error: IngestError | None = None
    """What stopped its step, other than the load itself."""
    held_by: Verdict | None = None

    @property
    def exit_code(self) -> int:
        blocked = self.held_by is not None or any(verdict.level == "block" for verdict in self.verdicts)
        return self.error.exit_code if self.error else self.loaded.exit_code or int(blocked)

    @property
    def problems(self) -> list[str]:
        """A load that failed or never ran explains what its gates say."""
        found = [*loads.warnings(self.loaded), *([str(self.error)] if self.error else [])]
        if self.loaded.outcome in ("ok", "degraded"):
            objections = [verdict for verdict in self.verdicts if verdict.level != "proceed"]
            if self.held_by and not any(verdict.level == "block" for verdict in objections):
                objections = [verdict for verdict in objections if verdict.reason not in self.held_by.reason]
                objections.append(self.held_by)
            found += [v.reason + (f" Next: {v.next_step}" if v.next_step else "") for v in objections]
        return list(dict.fromkeys(found))


@dataclass(frozen=True)
class PublicationRun:
    shown: Shown
    exit_code: int
    problem: str | None = None


@dataclass(frozen=True)
class DestinationRun:
    delivered: DeliveryReport | None
    error: IngestError | None

    @property
    def exit_code(self) -> int:
        return self.error.exit_code if self.error else int(bool(self.delivered and self.delivered.held))

    @property
    def problems(self) -> list[str]:
        return deliveries.holds(self.delivered) if self.delivered else [str(self.error)]

    def as_json(self) -> dict[str, Any]:
        return deliveries.as_json(self.delivered) if self.delivered else {"outcome": "failed", "error": str(self.error)}


@dataclass(frozen=True)
class ProjectRun:
    sources: dict[str, SourceRun]
    publications: dict[str, PublicationRun]
    destinations: dict[str, DestinationRun]

    @property
    def exit_code(self) -> int:
        codes = {one.exit_code for one in self.sources.values()} | {one.exit_code for one in self.publications.values()}
        codes |= {one.exit_code for one in self.destinations.values()}
        return next((code for code in (2, 1, 0) if code in codes), BusyError.exit_code)

    @property
    def problems(self) -> list[str]:
        """Each is told once, although a publication's quotes those of its sources."""
        causes = [problem for source in self.sources.values() for problem in source.problems]
        effects = [one.problem for one in self.publications.values() if one.problem]
        effects += [problem for one in self.destinations.values() for problem in one.problems]
        for cause in causes:
            effects = [effect.replace(f" failed: {cause}", " failed.") for effect in effects]
        return list(dict.fromkeys([*causes, *effects]))

    def as_json(self) -> dict[str, Any]:
        troubled = any(one.problems for one in self.sources.values())
        return {
            "outcome": {0: "degraded" if troubled else "ok", 3: "busy"}.get(self.exit_code, "failed"),
            "sources": {
                name: one.loaded.as_json()
                | {"checks": {it.gate: it.level for it in one.verdicts}, "problems": one.problems}
                for name, one in self.sources.items()
            },
            "publications": {
                name: one.shown.as_json() | {"published": not one.exit_code, "error": one.problem}
                for name, one in self.publications.items()
            },
            "destinations": {name: one.as_json() for name, one in self.destinations.items()},
        }


def run_project(context: Context, names: Sequence[str] = (), progress: Progress | None = None) -> ProjectRun:
    """Run these, or all. A publication or a destination brings its sources. A failure stops nothing else."""
    catalog, project = context.catalog, LiveProject(context.folder, context, progress)
    sources, publications, destinations = _select(catalog, names)
    notes = project.notes
    for name, found in (
        *((name, read(catalog.source, name)) for name in sources),
        *((name, read(catalog.publication, name)) for name in publications),
        *((name, read(catalog.destination, name)) for name in destinations),
    ):
        if isinstance(found, UsageError):
            notes.errors[name] = found
    sound = [[name for name in group if name not in notes.errors] for group in (sources, publications, destinations)]
    with _quietly(), open_instance(context) as instance:
        declared = declare(project, *sound)
        definitions = dg.Definitions(assets=declared.assets, jobs=declared.asset_jobs)
        for job, subjects in _jobs_in_order(catalog, *sound):
            if progress:
                progress(subjects[0], Counts())
            _execute(definitions.resolve_job_def(job), instance, subjects, notes)
    return ProjectRun(
        {name: _source_run(name, notes) for name in sources},
        {name: _publication_run(context, name, notes) for name in publications},
        {name: DestinationRun(notes.deliveries.get(name), notes.errors.get(name)) for name in destinations},
    )


def _jobs_in_order(
    catalog: Catalog, sources: list[str], publications: list[str], destinations: list[str]
) -> list[tuple[str, list[str]]]:
    """Load, enrich, publish, deliver: each job with the assets that it runs."""
    loaded = [name for name in sources if name not in catalog.enrichments]
    enriched = {name: [one for one in catalog.derived_from(name) if one in sources] for name in loaded}
    together: dict[str, list[str]] = {}
    for name in loaded:
        together.setdefault(catalog.loaded_as(name), []).append(name)
    return [
        *((job_name(subject, "incremental"), members) for subject, members in together.items()),
        *((job_name(name, "enrich"), derived) for name, derived in enriched.items() if derived),
        *((job_name(name, "publish"), [name]) for name in publications),
        *((job_name(name, "deliver"), [name]) for name in destinations),
    ]


def _select(catalog: Catalog, names: Sequence[str]) -> tuple[list[str], list[str], list[str]]:
    if not names:
        if not (catalog.source_names or catalog.publication_names):
            raise UsageError(f"{catalog.folder} has no sources to run. Declare one in sources/NAME.yaml.")
        return catalog.source_names, catalog.publication_names, catalog.destination_names
    catalog.require_names(names)
    sources, publications, destinations = [], [], []
    for name in dict.fromkeys(names):
        if name in catalog.publication_names:
            publications.append(name)
            publication = read(catalog.publication, name)
            sources += catalog.inputs(publication) if isinstance(publication, Publication) else []
        elif name in catalog.destination_names:
            destinations.append(name)
            destination = read(catalog.destination, name)
            sources += catalog.with_parents(destination.sources) if isinstance(destination, Destination) else []
        elif name in catalog.enrichments:
            sources += [catalog.enrichments[name][0], name]
        else:
            sources += [one for member in catalog.members(name) for one in (member, *catalog.derived_from(member))]
    return list(dict.fromkeys(sources)), publications, destinations


@contextmanager
def _quietly() -> Iterator[None]:
    """Dagster's own lines go to its event log. The caller says what came of the runs."""
    logger = logging.getLogger("dagster")
    level = logger.level
    logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        logger.setLevel(level)


def _execute(job: dg.JobDefinition, instance: dg.DagsterInstance, subjects: list[str], notes: Notes) -> None:
    try:
        day = today() if job.name.endswith("_enrich") else None
        result = job.execute_in_process(_SILENT, instance, day, raise_on_error=False, tags={CAUSE: BY_COMMAND})
    except dg.DagsterExecutionInterruptedError:
        raise KeyboardInterrupt from None
    if notes.interrupted:
        raise KeyboardInterrupt
    for name in {*subjects} - {*notes.loads, *notes.attempts, *notes.deliveries, *notes.errors}:
        notes.errors[name] = IngestError(f"Dagster did not start {job.name}. See run {result.run_id} in: ingest up")


def _source_run(name: str, notes: Notes) -> SourceRun:
    error = notes.errors.get(name)
    loaded = notes.loads.get(name) or Loaded(name, "failed", message=str(error))
    return SourceRun(loaded, notes.verdicts.get(name, ()), error, notes.holds.get(name))


def _publication_run(context: Context, name: str, notes: Notes) -> PublicationRun:
    shown = show(context, name)
    if error := notes.errors.get(name):
        return PublicationRun(shown, error.exit_code, str(error))
    attempt = notes.attempts[name]
    return PublicationRun(shown, 0) if attempt.published else PublicationRun(shown, 1, describe(attempt))
