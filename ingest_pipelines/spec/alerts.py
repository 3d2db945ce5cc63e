"""The project's settings for reaching people: alert channels, the heartbeat and the mail server."""

from typing import Literal

from pydantic import Field

from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.spec.loader.environment import VARIABLE
from ingest_pipelines.spec.values import Settings, Text


class AlertSettings(Settings):
    channels: dict[str, Text] = Field(default_factory=dict, repr=False)
    """Apprise URLs by name. Only the name is ever stored or shown."""
    heartbeat: Text | None = Field(None, repr=False)


class SmtpSettings(Settings):
    """Settings of the mail server. Each one that is left out is read from `INGEST_SMTP_<SETTING>`."""

    host: Text | None = None
    port: Text | int | None = None
    sender: Text | None = None
    username: Text | None = None
    password: Text | None = Field(None, repr=False)
    security: Literal["starttls", "tls", "none"] | None = None


def require_filled(value: str, setting: str) -> str:
    """Return the value, or raise if it has an unset variable. Checking on use keeps other commands working."""
    if unset := VARIABLE.search(value):
        raise DefinitionError(
            f"ingest.yaml: {setting} needs the variable {unset[1]}. Add {unset[1]}=... to .env, or export it.",
            code="variable",
        )
    return value
