"""The Dagster integration. The store holds all state, while Dagster decides when work runs and displays it."""

from ingest_pipelines.orchestration.component import IngestProject
from ingest_pipelines.orchestration.definitions import build_definitions
from ingest_pipelines.orchestration.project import AssetData

__all__ = ["AssetData", "IngestProject", "build_definitions"]
