"""The settings of a source that is one stream of an Airbyte connector."""

import re
from pathlib import PurePath
from typing import Any, Self

from pydantic import Field, model_validator

from ingest_pipelines.connectors.programs.common_settings import StreamSettings, WatchedSettings
from ingest_pipelines.spec.values import Names, Text

PACKAGE_NAME = re.compile(r"[A-Za-z0-9][\w.-]*")
PINNED = re.compile(rf"{PACKAGE_NAME.pattern}(\[[\w,.-]+\])? *(== *\d[\w.!+-]*|@ *\S+)")


def package_name(requirement: str) -> str:
    """Return the normalised name of the package that a requirement names."""
    return re.sub(r"[-_.]+", "-", re.split(r"[^\w.-]", requirement)[0]).lower()


class Airbyte(StreamSettings, WatchedSettings):
    package: Text | None = None
    manifest: Text | None = None
    command: Names = ()
    config: dict[str, Any] = Field(default_factory=dict)
    components: Text | None = None
    requirements: Names = ()
    python: Text | None = None

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        if sum(map(bool, (self.package, self.manifest, self.command))) != 1:
            raise ValueError("it needs exactly one of package, manifest and command")
        if self.components and not self.manifest:
            raise ValueError("components goes with manifest")
        if self.command and (self.requirements or self.python):
            raise ValueError("requirements and python go with package or manifest, since a command is not installed")
        for requirement in filter(None, (self.package, *self.requirements)):
            if not PINNED.fullmatch(requirement):
                raise ValueError(f"{requirement!r} should be NAME==VERSION, as in airbyte-source-faker==7.2.1")
        return self

    @property
    def connector_name(self) -> str:
        return package_name(self.package) if self.package else PurePath(self.manifest or self.command[0]).name

    def identity(self) -> Any:
        """A new version of a connector goes on from the state of the old one."""
        return [self.connector_name, self.command[1:], self.model_dump(mode="json", include={"config", "stream"})]
