"""Everything that Dagster shows and runs of one project folder."""

import re
from os import PathLike
from pathlib import Path

import dagster as dg

from ingest_pipelines.errors import UsageError
from ingest_pipelines.orchestration.defs import metadata
from ingest_pipelines.orchestration.defs.assets import declare
from ingest_pipelines.orchestration.defs.destinations import reconciliation_job
from ingest_pipelines.orchestration.defs.operator_jobs import manual_jobs
from ingest_pipelines.orchestration.defs.sensors import Jobs, sensors
from ingest_pipelines.orchestration.defs.specs import asset_kinds, definition_of
from ingest_pipelines.orchestration.project import LiveProject
from ingest_pipelines.spec.loader.catalog import NAME


def build_definitions(folder: str | PathLike[str] = ".") -> dg.Definitions:
    """Return a project folder as `Definitions` that merge with any others: they set no executor, resource or logger."""
    return definitions_of(LiveProject(Path(folder)))


def definitions_of(project: LiveProject) -> dg.Definitions:
    context = project.context()
    names = asset_kinds(context.graph)
    declared = declare(project, [name for name in names if NAME.fullmatch(name)])
    jobs: Jobs = {job.name: job for job in declared.asset_jobs} | {job.name: job for job in manual_jobs(project)}
    reconciled = (name for name, kind in names.items() if kind == "destination" and NAME.fullmatch(name))
    jobs = {**jobs, **{job.name: job for job in (reconciliation_job(project, name) for name in reconciled)}}
    return dg.Definitions(
        assets=[*declared.assets, *_misnamed(project, [name for name in names if not NAME.fullmatch(name)])],
        jobs=list(jobs.values()),
        schedules=declared.schedules,
        sensors=sensors(project, jobs, declared.scheduled_by),
    )


def _misnamed(project: LiveProject, names: list[str]) -> list[dg.AssetSpec]:
    """Return placeholders that show the errors of files whose names cannot be asset names."""
    catalog = project.context().catalog
    errors = {
        re.sub(r"[^A-Za-z0-9_-]", "_", name): error
        for name in names
        if isinstance(error := definition_of(catalog, name), UsageError)
    }
    return [
        dg.AssetSpec(
            dg.AssetKey([*catalog.dagster.key_prefix, "misnamed", name]),
            description=metadata.broken(error),
            group_name=project.default_group or "misnamed",
            kinds={"broken"},
        )
        for name, error in errors.items()
    ]
