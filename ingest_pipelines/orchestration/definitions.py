"""Everything that Dagster shows and runs of one project folder."""

import re
from os import PathLike
from pathlib import Path

import dagster as dg

from ingest_pipelines.errors import UsageError
from ingest_pipelines.orchestration import metadata
from ingest_pipelines.orchestration.assets import declare, read
from ingest_pipelines.orchestration.project import Project
from ingest_pipelines.spec.catalog import NAME


def build_definitions(folder: str | PathLike[str] = ".") -> dg.Definitions:
    """Sets no executor, resource or logger, so that it merges with any other `Definitions`."""
    project = Project(Path(folder))
    catalog = project.context().catalog
    sources = [name for name in catalog.source_names if NAME.fullmatch(name)]
    publications = [name for name in catalog.publication_names if NAME.fullmatch(name) and name not in sources]
    declared = declare(project, sources, publications)
    misnamed = {name: read(catalog.source, name) for name in catalog.source_names if not NAME.fullmatch(name)}
    misnamed_too = {
        name: read(catalog.publication, name) for name in catalog.publication_names if not NAME.fullmatch(name)
    }
    notes = {
        re.sub(r"[^A-Za-z0-9_-]", "_", name): error
        for name, error in (*misnamed.items(), *misnamed_too.items())
        if isinstance(error, UsageError)
    }
    unnamed = [
        dg.AssetSpec(["misnamed", name], description=metadata.broken(error), group_name="sources", kinds={"broken"})
        for name, error in notes.items()
    ]
    return dg.Definitions(assets=[*declared.assets, *unnamed], jobs=declared.asset_jobs, schedules=declared.schedules)
