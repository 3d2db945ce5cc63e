"""A Component that points at a project folder. It reads no source file itself: Dagster's YAML is templated."""

import dagster as dg
from pydantic import Field

from ingest_pipelines.orchestration.definitions import build_definitions


class IngestProject(dg.Component, dg.Model, dg.Resolvable):
    """The assets, checks, jobs, schedules and sensors of an ingest-pipelines project."""

    folder: str = Field(description="The folder that holds sources/, relative to this defs.yaml.")

    def build_defs(self, context: dg.ComponentLoadContext) -> dg.Definitions:
        return build_definitions(context.path / self.folder)
