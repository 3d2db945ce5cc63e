"""A project's own settings."""

from datetime import timedelta
from typing import Any

from pydantic import Field

from ingest_pipelines.spec.alerts import AlertSettings, SmtpSettings
from ingest_pipelines.spec.dagster import DagsterSettings
from ingest_pipelines.spec.values import Duration, Settings, Text


class SecretsSettings(Settings):
    command: tuple[Text, ...] = Field(min_length=1)
    """The program and its arguments, in which `{name}` stands for the variable."""
    timeout: Duration = timedelta(seconds=10)


class ServerSettings(Settings):
    metrics_token: Text | None = None
    """If this is set, `/metrics` requires it as a bearer token."""


class ProjectSettings(Settings):
    """The settings of `ingest.yaml`."""

    defaults: dict[str, Any] | None = Field(default_factory=dict)
    alerts: AlertSettings = Field(default_factory=AlertSettings)
    smtp: SmtpSettings = Field(default_factory=SmtpSettings)
    server: ServerSettings = Field(default_factory=ServerSettings)
    secrets: SecretsSettings | None = None
    dagster: DagsterSettings = Field(default_factory=DagsterSettings)
