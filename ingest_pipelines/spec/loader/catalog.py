"""A project folder's definitions. Each is read when first needed, so a broken file fails only its own commands."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from ingest_pipelines.errors import DefinitionError, UsageError, suggest
from ingest_pipelines.spec.derived_source import derive
from ingest_pipelines.spec.destination import Destination, model_for
from ingest_pipelines.spec.loader.deadlines import resolve_deadline
from ingest_pipelines.spec.loader.declarations import NAME, NAME_RULE, Declarations, require_valid_name
from ingest_pipelines.spec.loader.document import Document, overlay
from ingest_pipelines.spec.loader.environment import learn_credentials
from ingest_pipelines.spec.loader.models import Tables, cycle_through, publication_sql, read_model
from ingest_pipelines.spec.loader.parents import with_parent, written_parent
from ingest_pipelines.spec.loader.tables import TABLE_DEFAULTS
from ingest_pipelines.spec.loader.validation import validate, validate_source
from ingest_pipelines.spec.model import Model
from ingest_pipelines.spec.publication import Publication, PublicationSettings
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.source_model import connectors_in

__all__ = ["NAME", "NAME_RULE", "Catalog"]


class Catalog(Declarations):
    def __init__(self, folder: Path, environment: Mapping[str, str] | None = None, *, offline: bool = False) -> None:
        super().__init__(folder, environment, offline=offline)
        self._sources: dict[str, Source] = {}
        self._built: dict[str, Model | Publication] = {}
        self._logs: dict[str, list[Source]] = {}

    def source(self, name: str) -> Source:
        if name not in self._sources:
            if (members := self.members(name)) != [name]:
                parts = "tables" if name in self.databases else "variants"
                raise UsageError(f"{name} has {parts}. Name one of: {', '.join(members)}.")
            self._sources[name] = self._derive(name) if name in self.enrichments else self._read_source(name)
        return self._sources[name]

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

    def on_log(self, source: Source) -> list[Source]:
        """Return the sources that follow the same change log as this source, including it."""
        if source.log not in self._logs:
            names = self.databases.get(source.database, [source.name])
            self._logs[source.log] = [member for member in map(self.source, names) if member.log]
        return self._logs[source.log]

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
        require_valid_name(name, files[0])
        self._require_unique(name)
        return read_model(self.folder, name, files, self.tables, self._fill)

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

    @cached_property
    def tables(self) -> Tables:
        """The nodes that a model or a publication can read."""
        dialect = "postgres"
        with suppress(DefinitionError):  # Offline, the file that holds the store's URL need not exist.
            dialect = "postgres" if self.environment.get("INGEST_STORE_URL", "").strip() else "sqlite"
        return Tables({name for name, kind in self.kinds.items() if kind != "destination"}, dialect)

    def inputs(self, node: Model | Publication) -> list[str]:
        """Return the sources behind a node at any depth, with variants spelled out. An enrichment brings its source."""
        return self.with_parents(self._sources_behind(list(node.inputs)))

    def _sources_behind(self, names: Sequence[str]) -> list[str]:
        reached = list(names)
        for name in reached:
            reached += [node for node in self._built_inputs(name) if node not in reached]
        return [member for name in reached if self.kinds[name] == "source" for member in self.members(name)]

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
        """Return the publications that public pages leave out. A broken file is listed only if it says so itself."""
        names = set(self.publication_names)
        for name in self.publication_names:
            with suppress(DefinitionError):
                data = self._document("publications", name).data
                says_so = (data.get("public") if data.get("listed") is None else data["listed"]) is True
                names -= {name} if says_so or self.publication(name).settings.is_listed else set()
        return names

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


def _inherit_connector(document: Document) -> Document:
    """Complete the connector under `history` and `reconcile` with the source's own settings."""
    data = dict(document.data)
    for section in ("history", "reconcile"):
        if isinstance(own := data.get(section), dict):
            data[section] = overlay({name: data.get(name) for name in connectors_in(own)}, own)
    return Document(document.file, data, document.places)
