"""The names that a project's files declare, and how they relate. No definition is validated to find them."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from ingest_pipelines.errors import DefinitionError, UsageError, suggest
from ingest_pipelines.spec.loader.document import Document, read_document
from ingest_pipelines.spec.loader.models import model_files
from ingest_pipelines.spec.loader.parents import written_parent
from ingest_pipelines.spec.loader.project_folder import ProjectFolder
from ingest_pipelines.spec.loader.tables import table_settings, table_source

NAME = re.compile(r"(?!sqlite_|pg_)[a-z][a-z0-9_]{0,47}")
NAME_RULE = "up to 48 lower-case letters, digits and underscores, starting with a letter and not with pg_ or sqlite_"


class Declarations(ProjectFolder):
    def __init__(self, folder: Path, environment: Mapping[str, str] | None = None, *, offline: bool = False) -> None:
        super().__init__(folder, environment, offline=offline)
        self._documents: dict[str, Document] = {}
        self._table_settings: dict[str, Document] = {}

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

    def source_file(self, name: str) -> Path | None:
        """Return the file of this name in `sources/`."""
        return next((self.folder / file for file in self._files["sources"].get(name, ())), None)

    def files_of_model(self, name: str) -> list[Path]:
        return [self.folder / file for file in self._model_files.get(name, ())]

    def _document(self, kind: str, name: str) -> Document:
        file = self._files[kind][name][0]
        require_valid_name(name, file)
        if file not in self._documents:
            self._documents[file] = read_document(self.folder, file)
        return self._documents[file]

    def _entries(self, file: str, section: str) -> list[str]:
        try:
            return list(self._document("sources", file).part(section).data)
        except DefinitionError:
            return []  # the file then counts as one source, and reading that source raises this error again

    def _own_settings(self, family: str, variant: str) -> Document:
        file, entry = self._tables.get(family, (family, ""))
        whole = self._document("sources", file)
        if whole.part("tables").data:
            if family not in self._table_settings:
                self._table_settings[family] = table_settings(whole, entry)
            return self._table_settings[family]
        variants, own = whole.part("variants"), whole.without("variants")
        return variants.part(variant).over(own) if variant else own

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

    def derived_from(self, source: str) -> list[str]:
        return [name for name, (parent, _) in self.enrichments.items() if parent == source]

    @cached_property
    def parent_tables(self) -> dict[str, str]:
        """Return the parent table of each source that has one. A parent with an unknown name is left out."""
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

    def with_parents(self, sources: Sequence[str]) -> list[str]:
        parents = [self.enrichments[name][0] for name in sources if name in self.enrichments]
        tables = [table for name in (*parents, *sources) for table in reversed(self.ancestors(name))]
        return list(dict.fromkeys([*tables, *parents, *sources]))

    def loaded_as(self, source: str) -> str:
        """Return the name under which a source is loaded: its file's name if it is listed under `tables`."""
        return self._tables.get(source, (source,))[0]

    def members(self, name: str) -> list[str]:
        """Return the sources that a name stands for: that source, or all its variants or tables."""
        if name in self.databases:
            return list(self.databases[name])
        if name in self.families:
            return list(self.families[name].values())
        if name in self.source_names:
            return [name]
        if kind := self.kinds.get(name):
            raise UsageError(f"{name} is a {kind}, not a source. {suggest(name, self.source_names)}")
        raise UsageError(f"There is no source {name} in sources/. {suggest(name, self.source_names)}")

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
        """Return every name that a command accepts."""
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

    def require_names(self, names: Sequence[str]) -> None:
        for name in names:
            if name not in self.names:
                nouns = "source, publication or destination" if self.destination_names else "source or publication"
                raise UsageError(f"There is no {nouns} {name}. {suggest(name, self.names)}")

    def require_publication(self, name: str) -> None:
        if name not in self.publication_names:
            raise UsageError(
                f"There is no publication {name} in publications/. {suggest(name, self.publication_names)}"
            )

    @cached_property
    def _homes(self) -> dict[str, list[str]]:
        """Return the files that declare each source. A valid source has exactly one."""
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


def require_valid_name(name: str, file: str) -> None:
    if not NAME.fullmatch(name):
        raise DefinitionError(f"{file}: {name!r} cannot be a name. Rename the file, using {NAME_RULE}.")
