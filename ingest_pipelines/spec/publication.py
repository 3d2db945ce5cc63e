"""A publication's settings."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.runtime.redaction import Secrets
from ingest_pipelines.spec.dagster import AssetSettings
from ingest_pipelines.spec.digest import Digest
from ingest_pipelines.spec.model import DEFAULT_DEADLINE, ResultVerify, built_table
from ingest_pipelines.spec.policies import Keep
from ingest_pipelines.spec.schedule import When
from ingest_pipelines.spec.source import Source, fingerprint
from ingest_pipelines.spec.values import LISTED, Duration, FunctionName, Names, Settings, Text


class Expect(Settings):
    columns: Names = ()
    summary: Names = ()


class ChartSettings(Settings):
    type: Literal["bar", "line"] = "bar"
    x: Text
    y: Names = Field(min_length=1, max_length=4)

    @property
    def columns(self) -> tuple[str, ...]:
        return (self.x, *self.y)


class Presentation(Settings):
    """Display settings. Each version keeps those that were in force when it was published."""

    title: str = ""
    description: str = ""
    chart: ChartSettings | None = None
    units: dict[str, Text] = Field(default_factory=dict)
    """The units of columns and summary figures, by name."""
    formats: Annotated[tuple[Literal["json", "csv", "parquet"], ...], LISTED] = ("json", "csv", "parquet")


class PublicationSettings(Presentation):
    sources: Names = Field(min_length=1)
    sql: Text | None = None
    summary: Text | None = None
    python: FunctionName | None = None
    expect: Expect = Field(default_factory=Expect)
    verify: ResultVerify | None = None
    schedule: When | None = None
    deadline: Duration = DEFAULT_DEADLINE
    digest: Digest | None = None
    destination: Text = "published"
    public: bool = False
    listed: bool | None = None
    """Whether the status page and the metrics show this publication. The default is the value of `public`."""
    keep: Duration = timedelta(days=30)
    dagster: AssetSettings = Field(default_factory=AssetSettings)

    @property
    def is_listed(self) -> bool:
        return self.public if self.listed is None else self.listed

    @model_validator(mode="after")
    def _one_way_to_build(self) -> Self:
        if bool(self.sql) == bool(self.python):
            raise ValueError("a publication needs either sql or python, and not both")
        if self.python and self.summary:
            raise ValueError("summary goes with sql. A Python function returns its summary: return frame, {...}")
        return self

    @model_validator(mode="after")
    def _digest_has_slots(self) -> Self:
        if self.digest and not self.schedule:
            raise ValueError('a digest is sent once a slot, so it needs a schedule. Add schedule: "0 7 * * *"')
        return self


@dataclass(frozen=True)
class Publication:
    name: str
    settings: PublicationSettings
    folder: Path = Path()
    file: str = ""
    secrets: Secrets = field(default_factory=Secrets, repr=False, compare=False)
    unset: tuple[str, ...] = ()
    """An error message for each variable that is missing."""

    inputs: Mapping[str, str] = field(default_factory=dict)
    """The nodes under `sources` and those that its assertions read, each with the `file:line` that names it."""

    @cached_property
    def checked_table(self) -> Source:
        """The hidden table in which its results are judged, if it has `verify` settings."""
        verify, keep = self.settings.verify or ResultVerify(), Keep.model_construct(revisions=self.settings.keep)
        return built_table(f"_checked_{self.name}", self.file, self.secrets, verify, keep=keep)

    @cached_property
    def definition_hash(self) -> str:
        """A hash of the settings that decide its rows and its checks."""
        parts = {"sources", "sql", "python", "verify"}
        return fingerprint(self.settings.model_dump(mode="json", include=parts, exclude_defaults=True))

    @property
    def packed_presentation(self) -> str:
        return self.settings.model_dump_json(include=set(Presentation.model_fields))

    def presentation(self, packed: str) -> Presentation:
        """Return the presentation stored with a version, or the current one if the version has none."""
        return Presentation.model_validate_json(packed) if packed else self.settings

    def require_variables(self) -> None:
        if self.unset:
            raise DefinitionError("\n".join(self.unset), code="variable")
