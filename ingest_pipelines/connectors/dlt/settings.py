"""The settings of a source that is one resource of a dlt source."""

from typing import Any

from pydantic import Field

from ingest_pipelines.connectors.programs.common_settings import WatchedSettings
from ingest_pipelines.spec.values import FunctionName, Text


class Dlt(WatchedSettings):
    shorthand = "source"
    table_setting = "resource"

    source: FunctionName
    arguments: dict[str, Any] = Field(default_factory=dict)
    resource: Text | None = None

    def identity(self) -> Any:
        return self.model_dump(mode="json", include={"source", "arguments", "resource"})
