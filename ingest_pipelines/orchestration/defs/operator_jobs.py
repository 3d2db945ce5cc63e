"""Jobs for what operators do by hand, shared by all sources. Their settings are public names.

There is none for `forget`, because Dagster would keep the value in the run's config.
"""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

import dagster as dg
from pydantic import Field

from ingest_pipelines.domain.wording import counted
from ingest_pipelines.errors import UsageError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.sources import approvals, enrichments, loads, pauses, renames, repairs
from ingest_pipelines.orchestration.defs import sources
from ingest_pipelines.orchestration.defs.steps import failure, step
from ingest_pipelines.orchestration.project import LiveProject
from ingest_pipelines.sync.state.plan import Task

BACKFILL, REPLAY = "ingest_backfill", "ingest_replay_dead_letters"


class ResetConfig(dg.Config):
    source: str = Field(description="A file in sources/, or one of its variants.")


class ReplayConfig(ResetConfig):
    ids: list[int] = Field(default=[], description="Only these dead letters. Left empty: all open ones.")


class RewindConfig(ResetConfig):
    to: int = Field(description="The revision to go back to. The asset's metadata lists the recent ones.")
    confirm: bool = Field(default=False, description="Go ahead even if the upstream may be unable to send rows again.")


class DiscardConfig(ResetConfig):
    ids: list[int] = Field(default=[], description="As the asset's metadata lists them. Left empty: all open ones.")
    confirm: bool = Field(default=False, description="Needed to discard all.")


class ResumeConfig(ResetConfig):
    by: str = Field(description="Who does this. Dagster's UI has no login to tell.")


class PauseConfig(ResumeConfig):
    reason: str = Field(description="Why, for whoever finds it paused.")


class RenameConfig(ResumeConfig):
    source: str = Field(description="A file in sources/, or a model.")
    to: str = Field(description="The new name.")


class LossConfig(ResumeConfig):
    confirm: bool = Field(default=False, description="Go ahead even if rows or revisions are lost.")


class BackfillConfig(ResetConfig):
    first_day: str = Field(description="As 2026-01-31.")
    last_day: str = Field(description="As 2026-01-31, inclusive.")


class ApproveConfig(dg.Config):
    name: str = Field(description="A source, or a model or a publication with all its inputs.")
    reason: str = Field(description="Why this is acceptable. It is kept for good.")
    by: str = Field(description="Who approves. Dagster's UI has no login to tell.")
    findings: list[str] = Field(default=[], description="Their ids. Left empty: all that need not be named.")


def manual_jobs(project: LiveProject) -> list[dg.JobDefinition]:
    return [
        _job(project, "ingest_reset", ResetConfig, _reset),
        _job(project, REPLAY, ReplayConfig, _replay),
        _job(project, "ingest_approve", ApproveConfig, _approve),
        _job(project, "ingest_rewind", RewindConfig, _rewind),
        _job(project, BACKFILL, BackfillConfig, _backfill),
        _job(project, "ingest_discard_dead_letters", DiscardConfig, _discard),
        _job(project, "ingest_reconcile_now", ResetConfig, _reconcile),
        _job(project, "ingest_enrich_now", ResetConfig, _enrich),
        _job(project, "ingest_pause", PauseConfig, _pause),
        _job(project, "ingest_resume", ResumeConfig, _resume),
        _job(project, "ingest_rename", RenameConfig, _rename),
        _job(project, "ingest_rekey", LossConfig, _rekey),
        _job(project, "ingest_drop", LossConfig, _drop),
    ]


def run_config(job: str, **settings: object) -> dict[str, Any]:
    return {"ops": {job.removeprefix("ingest_"): {"config": settings}}}


def _job(
    project: LiveProject,
    name: str,
    settings: type[dg.Config],
    act: Callable[[dg.OpExecutionContext, Context, Any], None],
) -> dg.JobDefinition:
    @dg.op(name=f"{name}__step", config_schema=settings.to_config_schema().as_field())
    def work(context: dg.OpExecutionContext) -> None:
        given = context.op_config
        with step(project, context, given.get("source") or given.get("name", "")) as ours:
            act(context, ours, settings(**given))

    @dg.job(name=name, description=act.__doc__, executor_def=dg.in_process_executor)
    def job() -> None:
        work.alias(name.removeprefix("ingest_"))()

    return job


def _confirmed(confirm: bool, loss: str) -> bool:
    if not confirm:
        raise UsageError(f"{loss} Nothing was changed. To go ahead, set confirm: true.")
    return True


def _discard(dagster: dg.OpExecutionContext, context: Context, config: DiscardConfig) -> None:
    """Give up on a source's dead letters."""
    count = repairs.discard(context, config.source, config.ids, partial(_confirmed, config.confirm))
    dagster.log.info(f"{count} discarded.")


def _reconcile(dagster: dg.OpExecutionContext, context: Context, config: ResetConfig) -> None:
    """Read all of a source again: repair missed and drifted rows, and delete what is gone."""
    _require_success(dagster, loads.reconcile(context, config.source))


def _enrich(dagster: dg.OpExecutionContext, context: Context, config: ResetConfig) -> None:
    """Bring the enrichments of a source up to its latest revision."""
    _require_success(dagster, enrichments.enrich(context, config.source))


def _require_success(dagster: dg.OpExecutionContext, loaded: loads.Loaded) -> None:
    if sources.logged(dagster, loaded).exit_code:
        raise failure(sources.why_unfinished(loaded))


def _pause(dagster: dg.OpExecutionContext, context: Context, config: PauseConfig) -> None:
    """Stop a source from calling its upstream, whoever asks, until it is resumed."""
    dagster.log.info(f"Paused: {', '.join(pauses.pause(context, config.source, config.reason, config.by))}.")


def _resume(dagster: dg.OpExecutionContext, context: Context, config: ResumeConfig) -> None:
    """Let a paused source go on from its cursor."""
    dagster.log.info(f"Resumed: {', '.join(pauses.resume(context, config.source, config.by))}.")


def _rename(dagster: dg.OpExecutionContext, context: Context, config: RenameConfig) -> None:
    """Rename a source or a model, keeping its rows, history and cursor."""
    done = renames.rename(context, config.source, config.to, config.by)
    dagster.log.info(" ".join([f"{config.source} is now {config.to}.", *done.to_do]))


def _rekey(dagster: dg.OpExecutionContext, context: Context, config: LossConfig) -> None:
    """Give the stored rows the key that the source's file now names."""
    key = renames.rekey(context, config.source, partial(_confirmed, config.confirm), config.by)
    dagster.log.info(f"{config.source} has the key {', '.join(key)}.")


def _drop(dagster: dg.OpExecutionContext, context: Context, config: LossConfig) -> None:
    """Drop what the store has of a source or a model whose file was deleted."""
    rows = renames.drop(context, config.source, partial(_confirmed, config.confirm), config.by)
    dagster.log.info(f"{config.source} is dropped, with its {counted(rows, 'row')}.")


def _reset(dagster: dg.OpExecutionContext, context: Context, config: ResetConfig) -> None:
    """Clear a source's pause and back-off."""
    repairs.reset(context, config.source)
    dagster.log.info(f"{config.source} is reset.")


def _replay(dagster: dg.OpExecutionContext, context: Context, config: ReplayConfig) -> None:
    """Try a source's dead letters again, under its definition as it is now."""
    done = repairs.replay(context, config.source, config.ids)
    dagster.log.info(f"{done.resolved} resolved, {done.written} written, {done.still_open} open.")


def _rewind(dagster: dg.OpExecutionContext, context: Context, config: RewindConfig) -> None:
    """Restore the rows and the cursor of a revision, so that the next load replays from there."""
    revision = repairs.rewind(context, config.source, config.to, partial(_confirmed, config.confirm))
    dagster.log.info(f"{config.source} is as it was in revision {config.to}, sealed as revision {revision}.")


def _approve(dagster: dg.OpExecutionContext, context: Context, config: ApproveConfig) -> None:
    """Accept what holds a source, a model or a publication.

    A mass delete or a failed verification must be named under `findings`.
    """
    if not (config.by.strip() and config.reason.strip()):
        raise UsageError("An approval is kept with who gave it and why. Fill in both by and reason.")
    approved = approvals.approve(context, config.name, config.reason, config.findings, config.by.strip())
    for approval in approved.approvals:
        dagster.log.info(f"Approved by {approval.by}: {approval.finding.id}  {approval.finding.summary}")
    waiting = " ".join(f"{finding.id}: {finding.summary}" for finding in approved.waiting)
    if waiting and not approved.approvals:
        raise failure(f"Nothing was approved. Name what you accept under findings. {waiting}")
    dagster.log.info(f"Still waiting: {waiting}" if waiting else f"Nothing in {config.name} waits for approval.")


def _backfill(dagster: dg.OpExecutionContext, context: Context, config: BackfillConfig) -> None:
    """Read some days of a source again, leaving its watermark and freshness alone."""
    try:
        task = Task("backfill", (date.fromisoformat(config.first_day), date.fromisoformat(config.last_day)))
    except ValueError:
        raise UsageError("first_day and last_day should be days such as 2026-01-31.") from None
    for source in context.sources(config.source):
        loaded = sources.load(dagster, context, source, task)
        if loaded and not loaded.finished:
            raise failure(sources.why_unfinished(loaded))
