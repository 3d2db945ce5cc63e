"""A model's settings, and the form in which the gates see any table that is built from other tables."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property
from pathlib import Path

from pydantic import Field

from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.runtime.redaction import Secrets
from ingest_pipelines.spec.connector import ConnectorSettings
from ingest_pipelines.spec.dagster import AssetSettings
from ingest_pipelines.spec.policies import Keep, Verify
from ingest_pipelines.spec.source import Source, SourceSettings, fingerprint
from ingest_pipelines.spec.sql_text import SqlText
from ingest_pipelines.spec.values import Duration, FunctionName, Names, Settings, Share

DEFAULT_DEADLINE = timedelta(minutes=10)
"""The time allowed for running the gates and building a result."""
_PYTHON_CLOCK = re.compile(rb"""\b(now|utcnow|today|time|time_ns)\s*\(\s*(?![\s\d])|["'](now|today)["']""")


class ResultVerify(Verify):
    """The checks of a model or a publication. Its inputs are verified, so by default it may shrink or be empty."""

    min_rows: int = Field(0, ge=0)
    max_shrink: Share = 1.0

    @property
    def reads_clock(self) -> bool:
        """Whether the same rows may pass today and fail tomorrow."""
        return bool(self.dates) or any(SqlText(rule.sql, "").reads_clock for rule in self.assertions.values())


class _BuiltSettings(SourceSettings):
    def declared(self) -> dict[str, ConnectorSettings]:
        return {"built": ConnectorSettings()}


def built_table(name: str, file: str, secrets: Secrets, verify: Verify, key: Names = (), *, keep: Keep) -> Source:
    """Describe a built table as a source in mode replace, which is how it is stored, checked and pruned."""
    settings = _BuiltSettings.model_construct(mode="replace", key=key, verify=verify, keep=keep, schedule=None)
    return Source(name, settings, file=file, secrets=secrets, is_built=True)


class ModelSettings(Settings):
    key: Names = ()
    python: FunctionName | None = None
    sources: Names = ()
    """The tables that a Python function takes. The inputs of SQL are found in its text."""
    verify: ResultVerify = Field(default_factory=ResultVerify)
    deadline: Duration = DEFAULT_DEADLINE
    keep: Keep = Field(default_factory=Keep)
    description: str = ""
    dagster: AssetSettings = Field(default_factory=AssetSettings)


@dataclass(frozen=True)
class Model:
    name: str
    settings: ModelSettings
    sql: SqlText | None
    """None for a Python model."""
    inputs: Mapping[str, str]
    """The nodes that its code and its assertions read, each with the `file:line` that names it."""
    folder: Path
    file: str
    """The model's SQL file. A Python model has its YAML file here."""
    places: Mapping[str, str]
    """The `file:line` of each setting that its YAML file has."""
    secrets: Secrets = field(default_factory=Secrets, repr=False, compare=False)
    unset: tuple[str, ...] = ()
    """One message for each variable that is missing."""

    def place(self, setting: str) -> str:
        return self.places.get(setting, f"{self.file}:1")

    @cached_property
    def table(self) -> Source:
        settings, file = self.settings, self.place("verify").rpartition(":")[0]
        return built_table(self.name, file, self.secrets, settings.verify, settings.key, keep=settings.keep)

    @cached_property
    def definition_hash(self) -> str:
        """A hash of all that decides the model's rows and its checks."""
        settings = self.settings.model_dump(
            mode="json", include={"key", "python", "sources", "verify"}, exclude_defaults=True
        )
        return fingerprint([self.sql.text if self.sql else list(self._python_code.values()), settings])

    @property
    def is_repeatable(self) -> bool:
        """Whether the same definition and the same inputs are known to give the same rows."""
        if self.sql:
            return not self.sql.reads_clock
        modules = self._python_code.items()
        own = [code for file, code in modules if file.parts[0].removesuffix(".py") == self._top_module]
        return bool(own) and not any(map(_PYTHON_CLOCK.search, own))

    @property
    def _top_module(self) -> str:
        return (self.settings.python or "").replace(":", ".").partition(".")[0]

    @cached_property
    def _python_code(self) -> dict[Path, bytes]:
        """The project's modules that the function may import. There are none if the function is not in one."""
        top = self._top_module
        if not ((self.folder / top).is_dir() or (self.folder / f"{top}.py").is_file()):
            return {}
        packages = {top, *(file.parent.name for file in self.folder.glob("*/__init__.py"))}
        files = [
            *self.folder.glob("*.py"),
            *(file for name in packages for file in self.folder.glob(f"{name}/**/*.py")),
        ]
        try:
            return {file.relative_to(self.folder): file.read_bytes() for file in sorted(files) if file.is_file()}
        except OSError:  # The model is then built every time, and a build reports a module that it cannot import.
            return {}

    def require_variables(self) -> None:
        if self.unset:
            raise DefinitionError("\n".join(self.unset))
