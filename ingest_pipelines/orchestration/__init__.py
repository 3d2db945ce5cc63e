"""The Dagster front. The store is the truth; Dagster decides when, and shows."""

from ingest_pipelines.orchestration.component import IngestProject
from ingest_pipelines.orchestration.definitions import build_definitions

__all__ = ["IngestProject", "build_definitions"]
