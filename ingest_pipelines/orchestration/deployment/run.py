"""`ingest run`: load, verify, publish and deliver, as Dagster runs in this process that the UI shows afterwards."""

import logging
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, get_args

import dagster as dg

from ingest_pipelines.destinations.delivery import DeliveryReport
from ingest_pipelines.destinations.reconciliation import ReconciliationReport
from ingest_pipelines.domain import Counts, Verdict
from ingest_pipelines.errors import BusyError, IngestError, UsageError
from ingest_pipelines.gates.row_checks import with_rows
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.results import deliveries, reconciliations
from ingest_pipelines.operations.results.models import ModelOutcome
from ingest_pipelines.operations.results.publications import Shown, describe, show
from ingest_pipelines.operations.scheduler import due_reconciliations
from ingest_pipelines.operations.sources import loads
from ingest_pipelines.operations.sources.loads import Loaded, Progress
from ingest_pipelines.orchestration._compat import fast_storage
from ingest_pipelines.orchestration.defs.assets import declare
from ingest_pipelines.orchestration.defs.destinations import reconciliation_job
from ingest_pipelines.orchestration.defs.jobs import BUILD, MODELS, job_name, today
from ingest_pipelines.orchestration.defs.models import broken_upstream
from ingest_pipelines.orchestration.defs.specs import asset_kinds, definition_of, selection
from ingest_pipelines.orchestration.deployment.instance import open_instance
from ingest_pipelines.orchestration.project import LiveProject, Notes
from ingest_pipelines.orchestration.runs import BY_COMMAND, CAUSE, OVERDUE

_SILENT = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}
SECONDS_OF_RECONCILING = 600.0
"""After this long, no reconciliation gets a further cycle. The next `ingest run` goes on with it."""


@dataclass(frozen=True)
class SourceRun:
    section: ClassVar[str] = "sources"

    loaded: Loaded
    verdicts: tuple[Verdict, ...] = ()
    error: IngestError | None = None
    """The error that stopped its step, if that was not a failure of the load itself."""
    held_by: Verdict | None = None
    reconciled: Loaded | None = None
    """The last cycle of a reconciliation that was due. Its failure is a warning, since the load itself is complete."""

    @property
    def exit_code(self) -> int:
        blocked = self.held_by is not None or any(verdict.level == "block" for verdict in self.verdicts)
        return self.error.exit_code if self.error else self.loaded.exit_code or int(blocked)

    @property
    def problems(self) -> list[str]:
        """Return what went wrong. If the load failed or never ran, that explains the gates' verdicts."""
        problems = [*loads.warnings(self.loaded), *([str(self.error)] if self.error else [])]
        if self.reconciled and not self.reconciled.finished:
            problem = self.reconciled.message or ""
            problems.append(f"The reconciliation of {self.loaded.source} is not complete. {problem}".rstrip())
        if self.loaded.outcome in ("ok", "degraded"):
            objections = [verdict for verdict in self.verdicts if verdict.level != "proceed"]
            if self.held_by and not any(verdict.level == "block" for verdict in objections):
                objections = [verdict for verdict in objections if verdict.reason not in self.held_by.reason]
                objections.append(self.held_by)
            problems += [
                objection.reason + (f" Next: {objection.next_step}" if objection.next_step else "")
                for objection in objections
            ]
        return list(dict.fromkeys(problems))

    def as_json(self) -> dict[str, Any]:
        checks = {verdict.gate: verdict.level for verdict in self.verdicts}
        reconciled = {"reconciliation": self.reconciled.as_json()} if self.reconciled else {}
        return self.loaded.as_json() | {"checks": checks, "problems": self.problems} | reconciled


@dataclass(frozen=True)
class ModelRun:
    section: ClassVar[str] = "models"

    name: str
    outcome: ModelOutcome | None
    error: IngestError | None = None

    @property
    def exit_code(self) -> int:
        return self.error.exit_code if self.error else int(bool(self.outcome and self.outcome.held_by))

    @property
    def problems(self) -> list[str]:
        """A model that is held by an input has no problem of its own."""
        verdicts = self.outcome.verdicts if self.outcome else ()
        objections = (verdict for verdict in verdicts if verdict.level != "proceed")
        problems = [
            with_rows(verdict.reason + (f" Next: {verdict.next_step}" if verdict.next_step else ""), verdict)
            for verdict in objections
        ]
        return [str(self.error)] if self.error else problems

    def describe(self) -> str:
        return self.outcome.describe() if self.outcome else f"{self.name}: not built."

    def as_json(self) -> dict[str, Any]:
        held_by = self.outcome and self.outcome.held_by
        error = str(self.error) if self.error else held_by and held_by.reason
        return (self.outcome.as_json() if self.outcome else {}) | {"held": bool(self.exit_code), "error": error}


@dataclass(frozen=True)
class PublicationRun:
    section: ClassVar[str] = "publications"

    shown: Shown
    exit_code: int
    problem: str | None = None
    blocked_by: Verdict | None = None

    @property
    def problems(self) -> list[str]:
        return [self.problem] if self.problem else []

    def as_json(self) -> dict[str, Any]:
        return self.shown.as_json() | {"published": not self.exit_code, "error": self.problem}


@dataclass(frozen=True)
class DestinationRun:
    section: ClassVar[str] = "destinations"

    delivered: DeliveryReport | None
    error: IngestError | None
    reconciled: ReconciliationReport | None = None

    @property
    def exit_code(self) -> int:
        return self.error.exit_code if self.error else int(bool(self.delivered and self.delivered.held))

    @property
    def problems(self) -> list[str]:
        return [
            *(deliveries.holds(self.delivered) if self.delivered else ()),
            *([str(self.error)] if self.error else ()),
        ]

    def as_json(self) -> dict[str, Any]:
        document = deliveries.as_json(self.delivered) if self.delivered else {}
        if self.reconciled:
            document["reconciliation"] = reconciliations.as_json(self.reconciled)
        return document | ({"outcome": "failed", "error": str(self.error)} if self.error else {})


Part = SourceRun | ModelRun | PublicationRun | DestinationRun
"""The outcome for one node or output. Its `section` is the field of the JSON document that lists it."""


@dataclass(frozen=True)
class ProjectRun:
    parts: dict[str, Part]

    @property
    def exit_code(self) -> int:
        codes = {part.exit_code for part in self.parts.values()}
        return next((code for code in (2, 1, 0) if code in codes), BusyError.exit_code)

    @property
    def problems(self) -> list[str]:
        return [problem for name in self.parts for problem in self.problems_of(name)]

    def problems_of(self, name: str) -> list[str]:
        """Return a part's problems, each beginning with its name. They do not repeat the problem of an input."""
        part = self.parts[name]
        problems = part.problems
        if isinstance(part, PublicationRun) and (verdict := part.blocked_by):
            cause = self.parts.get(held := verdict.evidence.get("cause", ""))
            said = cause.problems if isinstance(cause, SourceRun | ModelRun) else []
            if any(verdict.reason in text and verdict.next_step in text for text in said):
                shorter = (text.replace(f": {verdict.reason}\n", f" by {held}. ") for text in problems)
                problems = [text.removesuffix(f" Next: {verdict.next_step}") for text in shorter]
        if not isinstance(part, SourceRun):
            for error in self._source_problems:
                problems = [problem.replace(f" failed: {error}", " failed.") for problem in problems]
        return [
            problem if problem.startswith((f"{name} ", f"{name}:")) else f"{name}: {problem}" for problem in problems
        ]

    @cached_property
    def _source_problems(self) -> list[str]:
        return [problem for part in self.parts.values() if isinstance(part, SourceRun) for problem in part.problems]

    def as_json(self) -> dict[str, Any]:
        sections: dict[str, dict[str, Any]] = {kind.section: {} for kind in get_args(Part)}
        for name, part in self.parts.items():
            sections[part.section][name] = part.as_json()
        outcome = {0: "degraded" if self._source_problems else "ok", 3: "busy"}.get(self.exit_code, "failed")
        return {"outcome": outcome, **sections}


def run_project(context: Context, names: Sequence[str] = (), progress: Progress | None = None) -> ProjectRun:
    """Run these names with all that they read, or the whole project. A failure stops nothing else."""
    project, kinds = LiveProject(context.folder, context, progress), asset_kinds(context.graph)
    chosen, notes = _select(context, names), project.notes
    selected = [name for name in kinds if name in chosen]
    for name in selected:
        error = broken_upstream(context, name) if kinds[name] == "model" else definition_of(context.catalog, name)
        if isinstance(error, UsageError):
            notes.errors[name] = error
    with _quietly(), open_instance(context) as instance, fast_storage():
        declared = declare(project, [name for name in selected if name not in notes.errors])
        definitions = dg.Definitions(assets=declared.assets, jobs=declared.asset_jobs)
        last_load = next((job for job in reversed(dict(declared.run_order)) if job.endswith("_incremental")), None)
        for job, subjects in declared.run_order:
            if progress:
                progress(subjects[0], Counts())
            assets = selection(project, MODELS, subjects) if job == BUILD else None
            _execute(definitions.resolve_job_def(job), instance, subjects, notes, assets=assets)
            if job == last_load:
                _reconcile(project, definitions, instance)
        for name in notes.deliveries:
            if reconciliations.is_due(context, name):
                _execute(reconciliation_job(project, name), instance, [name], notes)
    parts: dict[str, Part] = {name: _REPORTS[kinds[name]](context, name, notes) for name in selected}
    sections = get_args(Part)
    return ProjectRun(dict(sorted(parts.items(), key=lambda named: sections.index(type(named[1])))))


def _select(context: Context, names: Sequence[str]) -> set[str]:
    """Return these names and all that they read. A source that is named itself also brings its enrichments."""
    catalog, graph = context.catalog, context.graph
    if not names:
        if not graph.nodes:
            raise UsageError(f"{catalog.folder} has no sources to run. Declare one in sources/NAME.yaml.")
        return {*graph.nodes, *graph.outputs}
    catalog.require_names(names)
    chosen = set(names)
    for name in names:
        if output := graph.outputs.get(name):
            chosen |= {node.name for node in graph.upstream(output.inputs)}
            continue
        upstream = {node.name for node in graph.upstream([name])}
        chosen |= upstream
        if name not in catalog.enrichments:
            chosen |= {node.name for node in graph.downstream(upstream) if node.kind == "enrichment"}
    return chosen


@contextmanager
def _quietly() -> Iterator[None]:
    """Keep Dagster's messages off the terminal. They go to its event log, and the caller reports the outcome."""
    logger = logging.getLogger("dagster")
    level = logger.level
    logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        logger.setLevel(level)


def _reconcile(project: LiveProject, definitions: dg.Definitions, instance: dg.DagsterInstance) -> None:
    """Give each reconciliation that is due one cycle in turn, until all have ended or their time is up."""
    context, notes, give_up = project.context(), project.notes, time.monotonic() + SECONDS_OF_RECONCILING
    names = [name for name, loaded in notes.loads.items() if loaded.finished]
    while names:
        with context.open_store() as store:
            names = due_reconciliations.due(store, context.catalog, names)
        for subject in dict.fromkeys(map(context.catalog.loaded_as, names)):
            members = [name for name in names if context.catalog.loaded_as(name) == subject]
            job = definitions.resolve_job_def(job_name(subject, "reconcile"))
            _execute(job, instance, (), notes, OVERDUE, selection(project, subject, members))
        cut = {name for name, last in notes.comparisons.items() if last.outcome == "degraded" and not last.finished}
        names = [name for name in names if name in cut and name not in notes.errors and time.monotonic() < give_up]


def _execute(
    job: dg.JobDefinition,
    instance: dg.DagsterInstance,
    subjects: Sequence[str],
    notes: Notes,
    cause: str = BY_COMMAND,
    assets: Sequence[dg.AssetKey] | None = None,
) -> None:
    try:
        day = today() if job.name.endswith("_enrich") else None
        result = job.execute_in_process(
            _SILENT, instance, day, raise_on_error=False, asset_selection=assets, tags={CAUSE: cause}
        )
    except dg.DagsterExecutionInterruptedError:
        raise KeyboardInterrupt from None
    if notes.interrupted:
        raise KeyboardInterrupt
    for name in {*subjects} - {*notes.loads, *notes.builds, *notes.attempts, *notes.deliveries, *notes.errors}:
        notes.errors[name] = IngestError(f"Dagster did not start {job.name}. See run {result.run_id} in: ingest up")


def _source_run(context: Context, name: str, notes: Notes) -> SourceRun:
    error = notes.errors.get(name)
    loaded = notes.loads.get(name) or Loaded(name, "failed", message=str(error))
    return SourceRun(loaded, notes.verdicts.get(name, ()), error, notes.holds.get(name), notes.comparisons.get(name))


def _model_run(context: Context, name: str, notes: Notes) -> ModelRun:
    return ModelRun(name, notes.builds.get(name), notes.errors.get(name))


def _publication_run(context: Context, name: str, notes: Notes) -> PublicationRun:
    shown = show(context, name)
    if error := notes.errors.get(name):
        return PublicationRun(shown, error.exit_code, str(error))
    attempt = notes.attempts[name]
    return (
        PublicationRun(shown, 0) if attempt.published else PublicationRun(shown, 1, describe(attempt), attempt.verdict)
    )


def _destination_run(context: Context, name: str, notes: Notes) -> DestinationRun:
    return DestinationRun(notes.deliveries.get(name), notes.errors.get(name), notes.reconciliations.get(name))


_REPORTS: Mapping[str, Callable[[Context, str, Notes], Part]] = {
    "source": _source_run,
    "enrichment": _source_run,
    "model": _model_run,
    "publication": _publication_run,
    "destination": _destination_run,
}
