"""The settings that the connectors for other projects' programs have in common."""

from typing import Annotated

from pydantic import Field

from ingest_pipelines.spec.connector import Capabilities, ConnectorSettings
from ingest_pipelines.spec.values import Names, Text


class ProgramSettings(ConnectorSettings):
    lists_everything: bool = True

    def capabilities(self) -> Capabilities:
        """The program reads from its own state, and may send none before its end."""
        return Capabilities(resumes=False, lists_everything=self.lists_everything)


class StreamSettings(ProgramSettings):
    """The settings of one stream of a program that can read several streams in one process."""

    table_setting = "stream"

    stream: Text

    @property
    def program(self) -> str:
        """A text that is equal for all streams that one process can read."""
        return self.model_dump_json(exclude={"stream", "lists_everything"})


class WatchedSettings(ProgramSettings):
    """The settings of a program whose HTTP responses and errors are watched for signs of lost records."""

    has_keys = True

    accept_statuses: tuple[Annotated[int, Field(ge=400, le=599)], ...] = ()
    accept_errors: Names = ()
