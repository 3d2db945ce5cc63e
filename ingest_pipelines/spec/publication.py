"""A publication's settings."""

from dataclasses import dataclass, field
from datetime import timedelta
from pathlib import Path

from pydantic import Field

from ingest_pipelines.redaction import Secrets
from ingest_pipelines.spec.schedule import When
from ingest_pipelines.spec.values import Duration, Names, Settings, Text


class Expect(Settings):
    columns: Names = ()


class PublicationSettings(Settings):
    sources: Names = Field(min_length=1)
    sql: Text
    expect: Expect = Field(default_factory=Expect)
    schedule: When | None = None
    title: str = ""
    description: str = ""
    public: bool = False
    keep: Duration = timedelta(days=30)


@dataclass(frozen=True)
class Publication:
    name: str
    settings: PublicationSettings
    folder: Path = Path()
    file: str = ""
    secrets: Secrets = field(default_factory=Secrets, repr=False, compare=False)
    unset: tuple[str, ...] = ()
    """One message for each variable that is missing."""
