"""The settings of a source that is one stream of a Singer tap."""

from pathlib import PurePath
from typing import Any

from pydantic import Field

from ingest_pipelines.connectors.programs.common_settings import StreamSettings
from ingest_pipelines.spec.loader.environment import names_a_credential
from ingest_pipelines.spec.values import Names


class Singer(StreamSettings):
    command: Names = Field(min_length=1)
    config: dict[str, Any] = Field(default_factory=dict)

    def identity(self) -> Any:
        """Where the tap is installed does not matter."""
        config = self.model_dump(mode="json")["config"]
        return {
            "command": [PurePath(self.command[0]).name, *self.command[1:]],
            "config": {name: value for name, value in config.items() if not names_a_credential(name)},
            "stream": self.stream,
        }
