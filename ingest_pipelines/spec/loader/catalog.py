"""A project folder's definitions. Each is read when first needed, so a broken file fails only its own commands."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from ingest_pipelines.errors import DefinitionError, UsageError, suggest
from ingest_pipelines.spec.dagster import DagsterSettings
from ingest_pipelines.spec.derived_source import derive
from ingest_pipelines.spec.destination import Destination, model_for
from ingest_pipelines.spec.loader.deadlines import resolve_deadline
from ingest_pipelines.spec.loader.document import Document, overlay, read_document
from ingest_pipelines.spec.loader.environment import Filled, fill, learn_credentials, read_environment
from ingest_pipelines.spec.loader.models import Tables, cycle_through, model_files, publication_sql, read_model
from ingest_pipelines.spec.loader.parents import with_parent, written_parent
from ingest_pipelines.spec.loader.tables import TABLE_DEFAULTS, table_settings, table_source
from ingest_pipelines.spec.loader.validation import validate, validate_source
from ingest_pipelines.spec.loader.variables import Variables
from ingest_pipelines.spec.model import Model
from ingest_pipelines.spec.project import ProjectSettings, ServerSettings
from ingest_pipelines.spec.publication import Publication, PublicationSettings
from ingest_pipelines.spec.source import Source, SourceSettings
from ingest_pipelines.spec.source_model import connectors_in

NAME = re.compile(r"(?!sqlite_|pg_)[a-z][a-z0-9_]{0,47}")
_STAGES = ("development", "staging", "production")
NAME_RULE = "up to 48 lower-case letters, digits and underscores, starting with a letter and not with pg_ or sqlite_"


class Catalog:
    def __init__(self, folder: Path, environment: Mapping[str, str] | None = None, *, offline: bool = False) -> None:
        """When `offline`, the secrets command is not run."""
        self.folder, self.offline = folder.resolve(), offline
        self.environment = Variables(read_environment(self.folder) if environment is None else environment, self.folder)
        self.state_folder = self._moved("INGEST_HOME") or self.folder / ".ingest"
        self.published_folder = self._moved("INGEST_PUBLISHED") or self.folder / "published"
        self._documents: dict[str, Document] = {}
        self._sources: dict[str, Source] = {}
        self._table_settings: dict[str, Document] = {}
        self._built: dict[str, Model | Publication] = {}
        self._logs: dict[str, list[Source]] = {}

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

    def _section(self, name: str, ask: Callable[[str], str] = lambda variable: "") -> ProjectSettings:
        """Return one section of the project's settings, even if the other sections are invalid."""
        whole = self._project_document
        part = Document(whole.file, {name: whole.data[name]} if name in whole.data else {}, whole.places)
        return validate(ProjectSettings, fill(part, self.environment, ask))

    @cached_property
    def dagster(self) -> DagsterSettings:
        return self._section("dagster").dagster

    @cached_property
    def server(self) -> ServerSettings:
        return self._section("server", self._ask).server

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

    @cached_property
    def settings(self) -> ProjectSettings:
        return validate(ProjectSettings, self._fill(self._project_document))

    @cached_property
    def families(self) -> dict[str, dict[str, str]]:
        """Return the sources of each source file, by variant.

        A plain file, an unreadable file and a table have the variant "". Each enrichment is a family of its own.
        """
        return self._declared | {name: {"": name} for name in self.enrichments if name not in self._declared}

    @cached_property
    def enrichments(self) -> dict[str, tuple[str, str]]:
        """Return each enrichment's source and its name in that source's file, keyed by its table's name."""
        found: dict[str, tuple[str, str]] = {}
        for family, members in self._declared.items():
            for variant, member in members.items():
                with suppress(DefinitionError):  # reading that source raises this error again
                    names = self._own_settings(family, variant).part("enrich").data
                    found |= {f"{member}_{name}": (member, name) for name in names}
        return found

    @cached_property
    def parent_tables(self) -> dict[str, str]:
        """For each source that takes its parents from another, the name of that one. An unknown name is left out."""
        found: dict[str, str] = {}
        for family, members in self._declared.items():
            for variant, member in members.items():
                with suppress(DefinitionError):  # reading that source raises this error again
                    if written := written_parent(self._own_settings(family, variant)):
                        found |= {member: parent} if (parent := self._parent_named(written[0], member)) else {}
        return found

    def _parent_named(self, table: str, child: str) -> str | None:
        """Resolve a `parent` setting: an entry of the child's own file comes before a source of that name."""
        sibling = table_source(self.loaded_as(child), table)
        if self.loaded_as(sibling) == self.loaded_as(child):
            return sibling
        return table if table in self.source_names else None

    def ancestors(self, source: str) -> list[str]:
        """Return a source's parent table, the parent of that, and so on. In a cycle, the source itself comes last."""
        found: list[str] = []
        while (source := self.parent_tables.get(source, "")) and source not in found:
            found.append(source)
        return found

    def derived_from(self, source: str) -> list[str]:
        return [name for name, (parent, _) in self.enrichments.items() if parent == source]

    @cached_property
    def _declared(self) -> dict[str, dict[str, str]]:
        found: dict[str, dict[str, str]] = {}
        for file in self._files["sources"]:
            if file in self.databases:
                found |= {name: {"": name} for name in self.databases[file]}
            else:
                found[file] = {variant: f"{file}_{variant}" for variant in self._entries(file, "variants")} or {
                    "": file
                }
        return found

    @cached_property
    def databases(self) -> dict[str, dict[str, str]]:
        """Return the entries of each file with `tables`, keyed by the names of their sources."""
        entries = {file: self._entries(file, "tables") for file in self._files["sources"]}
        return {file: {table_source(file, entry): entry for entry in own} for file, own in entries.items() if own}

    @cached_property
    def _tables(self) -> dict[str, tuple[str, str]]:
        return {name: (file, entry) for file, own in self.databases.items() for name, entry in own.items()}

    def loaded_as(self, source: str) -> str:
        """The name under which it is loaded with others: that of its file, if it is one of the tables there."""
        return self._tables.get(source, (source,))[0]

    def on_log(self, source: Source) -> list[Source]:
        """The sources that follow the same change log, itself among them."""
        if source.log not in self._logs:
            names = self.databases.get(source.database, [source.name])
            self._logs[source.log] = [member for member in map(self.source, names) if member.log]
        return self._logs[source.log]

    @property
    def source_names(self) -> list[str]:
        return list(dict.fromkeys(name for members in self.families.values() for name in members.values()))

    @cached_property
    def model_names(self) -> list[str]:
        return list(self._model_files)

    @property
    def publication_names(self) -> list[str]:
        return list(self._files["publications"])

    @property
    def destination_names(self) -> list[str]:
        return list(self._files["destinations"])

    @property
    def loadable_names(self) -> list[str]:
        """Return the names of the sources, and the names that stand for several sources."""
        return list(dict.fromkeys([*self.families, *self.databases, *self.source_names]))

    @property
    def names(self) -> list[str]:
        """All that a command can be given."""
        return [
            *self.loadable_names,
            *self.model_names,
            *self.publication_names,
            *self.destination_names,
        ]

    @cached_property
    def kinds(self) -> dict[str, str]:
        """Return whether each name is a source, a model, a publication or a destination. A source wins a tie."""
        kinds = dict.fromkeys(self.destination_names, "destination")
        kinds |= dict.fromkeys(self.publication_names, "publication")
        kinds = dict.fromkeys(self.model_names, "model") | kinds
        return kinds | dict.fromkeys(self.loadable_names, "source")

    @cached_property
    def digest_names(self) -> list[str]:
        """The publications that ask for a digest, found without validating any."""
        names = []
        for name in self.publication_names:
            with suppress(DefinitionError):  # reading that publication raises this error again
                names += [name] if self._document("publications", name).data.get("digest") else []
        return names

    @cached_property
    def unlisted(self) -> set[str]:
        """The publications that the public is not to know of. A broken file is listed only if it plainly says so."""
        names = set(self.publication_names)
        for name in self.publication_names:
            with suppress(DefinitionError):
                data = self._document("publications", name).data
                says_so = (data.get("public") if data.get("listed") is None else data["listed"]) is True
                names -= {name} if says_so or self.publication(name).settings.is_listed else set()
        return names

    def require_names(self, names: Sequence[str]) -> None:
        for name in names:
            if name not in self.names:
                nouns = "source, publication or destination" if self.destination_names else "source or publication"
                raise UsageError(f"There is no {nouns} {name}. {suggest(name, self.names)}")

    def members(self, name: str) -> list[str]:
        """The sources that a name stands for: itself, or all its variants or tables."""
        if name in self.databases:
            return list(self.databases[name])
        if name in self.families:
            return list(self.families[name].values())
        if name in self.source_names:
            return [name]
        if kind := self.kinds.get(name):
            raise UsageError(f"{name} is a {kind}, not a source. {suggest(name, self.source_names)}")
        raise UsageError(f"There is no source {name} in sources/. {suggest(name, self.source_names)}")

    def source(self, name: str) -> Source:
        if name not in self._sources:
            if (members := self.members(name)) != [name]:
                parts = "tables" if name in self.databases else "variants"
                raise UsageError(f"{name} has {parts}. Name one of: {', '.join(members)}.")
            self._sources[name] = self._derive(name) if name in self.enrichments else self._read_source(name)
        return self._sources[name]

    def require_publication(self, name: str) -> None:
        if name not in self.publication_names:
            raise UsageError(
                f"There is no publication {name} in publications/. {suggest(name, self.publication_names)}"
            )

    def model(self, name: str) -> Model:
        if name not in self._model_files:
            raise UsageError(f"There is no model {name} in models/. {suggest(name, self.model_names)}")
        model = self._acyclic(name)
        assert isinstance(model, Model)
        return model

    def publication(self, name: str) -> Publication:
        self.require_publication(name)
        publication = self._acyclic(name)
        assert isinstance(publication, Publication)
        return publication

    def _acyclic(self, name: str) -> Model | Publication:
        """Return the definition of a model or a publication, unless it is built from itself."""
        node = self._read_built(name)
        if cycle := cycle_through(name, self._built_inputs):
            raise DefinitionError(
                f"{node.inputs[cycle[1]]}: {name} is built from itself: {' reads '.join(cycle)}. Remove one of these."
            )
        return node

    def _built_inputs(self, name: str) -> Mapping[str, str]:
        with suppress(DefinitionError):  # reading that node raises this error again
            return self._read_built(name).inputs if self.kinds[name] in ("model", "publication") else {}
        return {}

    def _read_built(self, name: str) -> Model | Publication:
        if name not in self._built:
            self._built[name] = (
                self._read_publication(name) if name in self.publication_names else self._read_model(name)
            )
        return self._built[name]

    def _read_model(self, name: str) -> Model:
        files = self._model_files[name]
        _require_valid(name, files[0])
        self._require_unique(name)
        return read_model(self.folder, name, files, self.tables, self._fill)

    @cached_property
    def tables(self) -> Tables:
        """The nodes that a model or a publication can read."""
        dialect = "postgres"
        with suppress(DefinitionError):  # Offline, the file that holds the store's URL need not exist.
            dialect = "postgres" if self.environment.get("INGEST_STORE_URL", "").strip() else "sqlite"
        return Tables({name for name, kind in self.kinds.items() if kind != "destination"}, dialect)

    def _read_publication(self, name: str) -> Publication:
        filled = self._fill(self._document("publications", name))
        self._require_unique(name)
        settings = validate(PublicationSettings, filled)
        document = filled.document
        inputs = self.tables.listed_in(document, settings.sources)
        inputs |= self.tables.read_by_checks(name, document, settings.verify)
        written = {setting: text for setting in ("sql", "summary") if (text := getattr(settings, setting))}
        texts = {setting: publication_sql(self.folder, document, setting, written[setting]) for setting in written}
        settings = settings.model_copy(update={setting: sql.text for setting, sql in texts.items()})
        if "destination" not in settings.model_fields_set and self._moved("INGEST_PUBLISHED"):
            settings = settings.model_copy(update={"destination": str(self.published_folder)})
        unset = tuple(filled.unset.values())
        return Publication(name, settings, self.folder, document.file, filled.secrets, unset, inputs)

    def destination(self, name: str) -> Destination:
        if name not in self.destination_names:
            raise UsageError(
                f"There is no destination {name} in destinations/. {suggest(name, self.destination_names)}"
            )
        filled = self._fill(self._document("destinations", name))
        learn_credentials(filled)
        self._require_unique(name)
        settings = validate(model_for(filled.document.data), filled)
        self.tables.listed_in(filled.document, settings.sources)
        sources = tuple(dict.fromkeys(member for source in settings.sources for member in self._tables_of(source)))
        unset = tuple(filled.unset.values())
        return Destination(
            name, settings, sources, self.folder, filled.document.file, filled.secrets, unset, self.state_folder
        )

    def _tables_of(self, name: str) -> list[str]:
        return self.members(name) if self.kinds[name] == "source" else [name]

    def inputs(self, node: Model | Publication) -> list[str]:
        """Return the sources behind a node at any depth, with variants spelled out. An enrichment brings its source."""
        return self.with_parents(self._sources_behind(list(node.inputs)))

    def _sources_behind(self, names: Sequence[str]) -> list[str]:
        reached = list(names)
        for name in reached:
            reached += [node for node in self._built_inputs(name) if node not in reached]
        return [member for name in reached if self.kinds[name] == "source" for member in self.members(name)]

    def with_parents(self, sources: Sequence[str]) -> list[str]:
        parents = [self.enrichments[name][0] for name in sources if name in self.enrichments]
        tables = [table for name in (*parents, *sources) for table in reversed(self.ancestors(name))]
        return list(dict.fromkeys([*tables, *parents, *sources]))

    def source_file(self, name: str) -> Path | None:
        """The file of this name in `sources/`."""
        return next((self.folder / file for file in self._files["sources"].get(name, ())), None)

    @cached_property
    def _files(self) -> dict[str, dict[str, list[str]]]:
        found: dict[str, dict[str, list[str]]] = {"sources": {}, "publications": {}, "destinations": {}}
        for kind, files in found.items():
            for path in sorted((self.folder / kind).glob("[!.]*")):
                if path.suffix.lower() in (".yaml", ".yml"):
                    files.setdefault(path.stem, []).append(f"{kind}/{path.name}")
        return found

    @cached_property
    def _model_files(self) -> dict[str, list[str]]:
        return model_files(self.folder)

    def files_of_model(self, name: str) -> list[Path]:
        return [self.folder / file for file in self._model_files.get(name, ())]

    @cached_property
    def _project_document(self) -> Document:
        file = next((name for name in ("ingest.yaml", "ingest.yml") if (self.folder / name).exists()), None)
        return read_document(self.folder, file) if file else Document("ingest.yaml", {})

    def _document(self, kind: str, name: str) -> Document:
        file = self._files[kind][name][0]
        _require_valid(name, file)
        if file not in self._documents:
            self._documents[file] = read_document(self.folder, file)
        return self._documents[file]

    def _entries(self, file: str, section: str) -> list[str]:
        try:
            return list(self._document("sources", file).part(section).data)
        except DefinitionError:
            return []  # the file then counts as one source, and reading that source raises this error again

    @cached_property
    def _homes(self) -> dict[str, list[str]]:
        """The files that declare each source. There should be one."""
        found: dict[str, list[str]] = {}
        for file in self._files["sources"]:
            tables = [table_source(file, entry) for entry in self._entries(file, "tables")]
            for name in tables or self._declared[file].values():
                found.setdefault(name, []).append(file)
        return found

    def _require_unique(self, name: str) -> None:
        files = [file for kind in self._files.values() for file in kind.get(name, [])]
        files += self._model_files.get(name, [])[:1]
        parent = self.enrichments.get(name, ("",))[0]
        for file in (*(file for file in self._homes.get(name, ()) if file != name), *self._homes.get(parent, ())):
            files += self._files["sources"][file]
        if len(files) > 1:
            raise DefinitionError(f"{' and '.join(files)} both declare the name {name}. Rename one.")

    def _own_settings(self, family: str, variant: str) -> Document:
        file, entry = self._tables.get(family, (family, ""))
        whole = self._document("sources", file)
        if whole.part("tables").data:
            if family not in self._table_settings:
                self._table_settings[family] = table_settings(whole, entry)
            return self._table_settings[family]
        variants, own = whole.part("variants"), whole.without("variants")
        return variants.part(variant).over(own) if variant else own

    def _derive(self, name: str) -> Source:
        self._require_unique(name)
        parent, own_name = self.enrichments[name]
        source = self.source(parent)
        if not NAME.fullmatch(name):
            raise DefinitionError(f"{source.file}: the enrichment's table {name!r} should have a name of {NAME_RULE}.")
        return derive(source, own_name, self.environment)

    def _read_source(self, name: str) -> Source:
        family, variant = (
            (name, "")
            if name in self._tables
            else next(
                (family, variant)
                for family, members in self.families.items()
                for variant, member in members.items()
                if member == name
            )
        )
        file, entry = self._tables.get(name, (family, ""))
        whole = self._document("sources", file)
        self._require_unique(name)
        self._require_unique(file)
        if not whole.data:
            raise DefinitionError(f"{whole.file}:1: the file is empty. A source needs a connector and a key.")
        if not NAME.fullmatch(name):
            place = whole.place(("tables", entry) if entry else ("variants", variant))
            advice = " Give the entry another name, and name what it reads in its connector's settings." * bool(entry)
            raise DefinitionError(f"{place}: the name {name!r} should be {NAME_RULE}.{advice}")
        own = self._own_settings(family, variant)
        defaults = self._defaults.over(TABLE_DEFAULTS) if entry else self._defaults
        filled = self._fill(_inherit_connector(own.over(defaults)))
        settings = validate_source(filled, self.folder)
        written = settings
        if filled.without_credentials.data != filled.document.data:
            written = type(settings).model_validate(filled.without_credentials.data)
        deadline = resolve_deadline(settings, (name, file), self.environment, in_own_file="deadline" in own.data)
        unset = tuple(filled.unset.values())
        source = Source(
            name, settings, self.folder, whole.file, variant, deadline, filled.secrets, unset, written, self._sample
        )
        source = replace(source, database=file if entry else "", home=self.state_folder)
        return self._with_parent(source, own) if source.upstream.parent_table() else source

    def _with_parent(self, child: Source, own: Document) -> Source:
        table, location = written_parent(own) or ("", ())
        place, ancestors = own.place(location), self.ancestors(child.name)
        if not ancestors:
            siblings = self.databases.get(child.database, {}).values()
            known = [*siblings, *(name for name in self.source_names if self.loaded_as(name) != child.database)]
            raise DefinitionError(f"{place}: there is no table {table} to take parents from. {suggest(table, known)}")
        if child.name in ancestors:
            cycle = " -> ".join([child.name, *ancestors])
            raise DefinitionError(f"{place}: the parents form a cycle: {cycle}. One of them must have no parent.")
        try:
            if ancestors[0] in self.enrichments:
                raise ValueError(f"{table} is an enrichment, which cannot be a parent. Name its source")
            return with_parent(child, self.source(ancestors[0]))
        except ValueError as error:
            raise DefinitionError(f"{place}: {error}.") from None

    @property
    def _defaults(self) -> Document:
        document = self._project_document
        for name in document.data.keys() - ProjectSettings.model_fields.keys():
            advice = suggest(name, ProjectSettings.model_fields)
            if name in SourceSettings.model_fields or connectors_in({name: None}):
                advice = "Put it under defaults:."
            raise DefinitionError(f"{document.place((name,))}: {name} is not a setting. {advice}")
        return document.part("defaults")


def _require_valid(name: str, file: str) -> None:
    if not NAME.fullmatch(name):
        raise DefinitionError(f"{file}: {name!r} cannot be a name. Rename the file, using {NAME_RULE}.")


def _inherit_connector(document: Document) -> Document:
    """Complete the connector under `history` and `reconcile` with the source's own settings."""
    data = dict(document.data)
    for section in ("history", "reconcile"):
        if isinstance(own := data.get(section), dict):
            data[section] = overlay({name: data.get(name) for name in connectors_in(own)}, own)
    return Document(document.file, data, document.places)
