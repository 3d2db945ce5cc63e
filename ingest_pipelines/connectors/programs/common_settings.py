"""The settings that the connectors for other projects' programs have in common."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from ingest_pipelines.connectors.programs import leaves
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

    def capabilities(self) -> Capabilities:
        """A program that follows a database's log gets no default reconciliation.

        Started without its state, it may confirm a new position to the database, which then drops changes that the
        ordinary load has yet to read.
        """
        config: Any = getattr(self, "config", {})
        follows_log = any(str(value).upper() in ("CDC", "LOG_BASED") for _, value in leaves(config))
        return replace(super().capabilities(), lists_records=not follows_log)

    @property
    def program(self) -> str:
        """A text that is equal for all streams that one process can read."""
        return self.model_dump_json(exclude={"stream", "lists_everything"})


class WatchedSettings(ProgramSettings):
    """The settings of a program whose HTTP responses and errors are watched for signs of lost records."""

    has_keys = True

    accept_statuses: tuple[Annotated[int, Field(ge=400, le=599)], ...] = ()
    accept_errors: Names = ()
