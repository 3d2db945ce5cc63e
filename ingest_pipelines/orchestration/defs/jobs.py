"""The jobs that load, publish and deliver, and their schedules."""

from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime

import dagster as dg

from ingest_pipelines.operations.scheduler import due_reconciliations, due_sweeps
from ingest_pipelines.orchestration._compat import AssetJob
from ingest_pipelines.orchestration.defs.specs import (
    asset_key,
    selection,
)
from ingest_pipelines.orchestration.project import LiveProject
from ingest_pipelines.orchestration.runs import CAUSE, WORK, is_active, work
from ingest_pipelines.spec.schedule import Schedule

Tick = Callable[[dg.ScheduleEvaluationContext], dg.RunRequest | dg.SkipReason]

MODELS = "ingest"
"""The subject of the one job that builds all models."""
BUILD = f"{MODELS}_build"

_DESCRIPTIONS = {
    "incremental": "Load what is new in {}, for one cycle. The cursor sensor goes on with a sweep that is cut.",
    "reconcile": "Read all of {} again: repair missed and changed rows. Launched by hand, it deletes what is gone. "
    "To launch it by hand with no partition, use ingest_reconcile_now.",
    "enrich": "Bring the enrichments of {} up to its latest revision. "
    "To launch it by hand with no partition, use ingest_enrich_now.",
    "build": "Build the models from verified inputs, and run their gates. The sensor ingest_models starts it.",
    "publish": "Publish {} through its gates, from the latest sealed revisions.",
    "deliver": "Verify the sources of {}, and bring its tables to their verified revisions.",
}


def job_name(subject: str, kind: str) -> str:
    return f"{subject}_{kind}"


def asset_job(subject: str, kind: str, assets: Sequence[dg.AssetKey]) -> AssetJob:
    return dg.define_asset_job(
        job_name(subject, kind),
        dg.AssetSelection.assets(*assets),
        description=_DESCRIPTIONS[kind].format(subject),
        tags={WORK: work(subject, kind)},  # a run launched through GraphQL would not get `run_tags`
        executor_def=dg.in_process_executor,
    )


def today() -> str:
    """Return today's partition key. Dagster will not run an asset that has a partitioned input without a partition."""
    return datetime.now(UTC).date().isoformat()


def partition_of(kind: str) -> str | None:
    """Return the partition for a kind of load. Dagster shows an asset as failed only if the failed run had one."""
    return today() if kind == "incremental" else None


def enrichment_request(
    project: LiveProject,
    name: str,
    run_key: str | None = None,
    tags: Mapping[str, str] | None = None,
    job: str | None = None,
) -> dg.RunRequest:
    """Request a run of the job of a source's enrichments, with only this enrichment selected."""
    all_tags = {WORK: work(name, "incremental"), **(tags or {})}
    return dg.RunRequest(
        run_key, tags=all_tags, job_name=job, asset_selection=[asset_key(project, name)], partition_key=today()
    )


def schedule(job: AssetJob, when: Schedule, tick: Tick, name: str | None = None) -> dg.ScheduleDefinition:
    return dg.ScheduleDefinition(
        name=name or f"{job.name}_schedule",
        job=job,
        description=f"Starts {job.name}. While this is stopped, no sensor starts it either.",
        cron_schedule=when.cron,
        execution_timezone=when.timezone,
        execution_fn=tick,
        default_status=dg.DefaultScheduleStatus.RUNNING,
    )


def load_schedule(
    project: LiveProject, job: AssetJob, subject: str, kind: str, when: Schedule, sources: Sequence[str], number: int
) -> dg.ScheduleDefinition:
    """Return a load's schedule. `sources` are the subject itself, or its tables that have this schedule."""

    def tick(context: dg.ScheduleEvaluationContext) -> dg.RunRequest | dg.SkipReason:
        ready = _ready(project, context, job, subject, kind, sources)
        if isinstance(ready, dg.SkipReason):
            return ready
        chosen = selection(project, subject, ready)
        return dg.RunRequest(tags={CAUSE: "schedule"}, asset_selection=chosen, partition_key=partition_of(kind))

    return schedule(job, when, tick, f"{job.name}_schedule_{number}" if number > 1 else None)


def enrichment_schedule(project: LiveProject, job: AssetJob, name: str, when: Schedule) -> dg.ScheduleDefinition:
    """Return an enrichment's own schedule, which runs the job that all enrichments of its source share."""

    def tick(context: dg.ScheduleEvaluationContext) -> dg.RunRequest | dg.SkipReason:
        ready = _ready(project, context, job, name, "incremental", [name])
        return ready if isinstance(ready, dg.SkipReason) else enrichment_request(project, name)

    return schedule(job, when, tick, f"{name}_enrich_schedule")


def _ready(
    project: LiveProject,
    context: dg.ScheduleEvaluationContext,
    job: AssetJob,
    subject: str,
    kind: str,
    sources: Sequence[str],
) -> list[str] | dg.SkipReason:
    if is_active(context.instance, subject, kind, [asset_key(project, name) for name in sources]):
        return dg.SkipReason(f"A run of {job.name} is already queued or under way.")
    ours = project.context()
    with ours.open_store() as store:
        states = {name: store.sources.get(name) for name in sources}
        reasons = {name: due_sweeps.reason_to_wait(name, states[name], kind, store.now()) for name in sources}
    for name in sources if kind == "reconcile" else ():
        reasons[name] = reasons[name] or due_reconciliations.reason_to_put_off(ours.catalog, name, states[name])
    return [name for name, reason in reasons.items() if not reason] or dg.SkipReason(reasons[sources[0]])
