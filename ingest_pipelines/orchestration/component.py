"""A Component that points at a project folder. It reads no source file itself, since Dagster's YAML is templated."""

import dagster as dg
from pydantic import Field

from ingest_pipelines.orchestration.definitions import definitions_of
from ingest_pipelines.orchestration.project import AssetData, LiveProject


class IngestProject(dg.Component, dg.Model, dg.Resolvable):
    """The assets, checks, jobs, schedules and sensors of an ingest-pipelines project."""

    folder: str = Field(description="The folder that holds sources/, relative to this defs.yaml.")

    def get_asset_spec(self, data: AssetData) -> dg.AssetSpec:
        """Return the spec of one asset. Override this to set keys, groups, owners, tags or descriptions.

        Dependencies, checks, jobs, schedules and sensors follow a changed key.
        """
        return data.default_spec

    def build_defs(self, context: dg.ComponentLoadContext) -> dg.Definitions:
        return definitions_of(LiveProject(context.path / self.folder, get_asset_spec=self.get_asset_spec))
