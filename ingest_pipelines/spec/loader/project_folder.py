"""A project folder's variables, its stage, and its own settings in `ingest.yaml`."""

from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path

from ingest_pipelines.errors import DefinitionError, suggest
from ingest_pipelines.spec.dagster import DagsterSettings
from ingest_pipelines.spec.loader.document import Document, read_document
from ingest_pipelines.spec.loader.environment import Filled, fill, read_environment
from ingest_pipelines.spec.loader.validation import validate
from ingest_pipelines.spec.loader.variables import Variables
from ingest_pipelines.spec.project import ProjectSettings, ServerSettings
from ingest_pipelines.spec.source import SourceSettings
from ingest_pipelines.spec.source_model import connectors_in

_STAGES = ("development", "staging", "production")


class ProjectFolder:
    def __init__(self, folder: Path, environment: Mapping[str, str] | None = None, *, offline: bool = False) -> None:
        """When `offline`, the secrets command is not run."""
        self.folder, self.offline = folder.resolve(), offline
        self.environment = Variables(read_environment(self.folder) if environment is None else environment, self.folder)
        self.state_folder = self._moved("INGEST_HOME") or self.folder / ".ingest"
        self.published_folder = self._moved("INGEST_PUBLISHED") or self.folder / "published"

    def _moved(self, variable: str) -> Path | None:
        place = self.environment.get(variable, "").strip()
        if "://" in place:
            raise DefinitionError(f"{variable} should be a folder, and is a URL. Set it to a path on this machine.")
        return self.folder / Path(place).expanduser() if place else None

    def _fill(self, document: Document) -> Filled:
        return fill(document, self.environment, self._ask)

    def _ask(self, variable: str) -> str:
        settings = None if self.offline else self._section("secrets").secrets
        return self.environment.ask(variable, settings) if settings else ""

    @cached_property
    def _project_document(self) -> Document:
        file = next((name for name in ("ingest.yaml", "ingest.yml") if (self.folder / name).exists()), None)
        return read_document(self.folder, file) if file else Document("ingest.yaml", {})

    def _section(self, name: str, ask: Callable[[str], str] = lambda variable: "") -> ProjectSettings:
        """Return one section of the project's settings, even if the other sections are invalid."""
        whole = self._project_document
        part = Document(whole.file, {name: whole.data[name]} if name in whole.data else {}, whole.places)
        return validate(ProjectSettings, fill(part, self.environment, ask))

    @cached_property
    def settings(self) -> ProjectSettings:
        return validate(ProjectSettings, self._fill(self._project_document))

    @cached_property
    def dagster(self) -> DagsterSettings:
        return self._section("dagster").dagster

    @cached_property
    def server(self) -> ServerSettings:
        return self._section("server", self._ask).server

    @property
    def _defaults(self) -> Document:
        document = self._project_document
        for name in document.data.keys() - ProjectSettings.model_fields.keys():
            advice = suggest(name, ProjectSettings.model_fields)
            if name in SourceSettings.model_fields or connectors_in({name: None}):
                advice = "Put it under defaults:."
            raise DefinitionError(f"{document.place((name,))}: {name} is not a setting. {advice}")
        return document.part("defaults")

    @property
    def is_project(self) -> bool:
        return any((self.folder / part).exists() for part in ("sources", "ingest.yaml", ".ingest"))

    @property
    def stage(self) -> str:
        """A misspelt name must not turn staging into production."""
        name = self.environment.get("INGEST_ENV", "").strip().lower() or "production"
        if name not in _STAGES:
            raise DefinitionError(f"INGEST_ENV cannot be {name!r}. {suggest(name, _STAGES)}", code="environment")
        return name

    @property
    def in_development(self) -> bool:
        """Return whether this is the development stage, in which a changed definition needs no approval."""
        return self.stage == "development"

    @property
    def in_staging(self) -> bool:
        """Return whether this is the staging stage, which reads samples and delivers nothing."""
        return self.stage == "staging"

    @property
    def _sample(self) -> int | None:
        text = self.environment.get("INGEST_SAMPLE_RECORDS", "").strip() or "1000"
        if not (text.isascii() and text.isdigit() and int(text)):
            raise DefinitionError(
                f"INGEST_SAMPLE_RECORDS is {text!r}. Set it to a number of records, such as 1000.", code="environment"
            )
        return int(text) if self.in_staging else None
