"""Reading the files of models, and finding the nodes that a query reads."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ingest_pipelines.errors import DefinitionError, suggest
from ingest_pipelines.spec.loader.document import Document, read_document
from ingest_pipelines.spec.loader.environment import Filled
from ingest_pipelines.spec.loader.text import read_text
from ingest_pipelines.spec.loader.validation import validate
from ingest_pipelines.spec.model import Model, ModelSettings
from ingest_pipelines.spec.policies import Verify
from ingest_pipelines.spec.sql_text import SqlText


def model_files(folder: Path) -> dict[str, list[str]]:
    """Return the files of each model, at any depth of `models/`. In a dbt project, that folder belongs to dbt."""
    found: dict[str, list[str]] = {}
    if not (folder / "dbt_project.yml").exists():
        for path in sorted(path.relative_to(folder) for path in folder.glob("models/**/*")):
            if path.suffix.lower() in (".sql", ".yaml", ".yml") and not any(part[0] == "." for part in path.parts):
                found.setdefault(path.stem, []).append(path.as_posix())
    return {name: files for name, files in found.items() if files != ["models/sources.yml"]}  # from dbt-sources


@dataclass(frozen=True)
class Tables:
    """The nodes that a project's queries can read."""

    names: Collection[str]
    dialect: str

    def read_by(self, sql: SqlText) -> dict[str, str]:
        """Return the nodes that a query reads, each with its place. A child table or a history counts as its node."""
        found: dict[str, str] = {}
        for use in sql.tables(self.dialect):
            prefixes = [use.name[: match.start()] for match in re.finditer(r"(?=__)|$", use.name)]
            if owner := next((name for name in reversed(prefixes) if name in self.names), None):
                found.setdefault(owner, use.place)
            elif "." in use.name:
                advice = f"Write {use.name.rpartition('.')[2]}: only verified revisions are read here anyway."
                raise DefinitionError(f"{use.place}: {use.name} names a schema. {advice}")
            elif not use.may_be_cte:
                raise DefinitionError(f"{use.place}: there is no table {use.name}. {suggest(use.name, self.names)}")
        return found

    def read_by_checks(self, name: str, document: Document, verify: Verify | None) -> dict[str, str]:
        """Return the nodes that the assertions of `name` read, besides itself."""
        found: dict[str, str] = {}
        for assertion, rule in verify.assertions.items() if verify else ():
            found = self.read_by(text_at(document, ("verify", "assertions", assertion), rule.sql)) | found
        return {node: place for node, place in found.items() if node != name}

    def listed_in(self, document: Document, sources: Sequence[str]) -> dict[str, str]:
        """Return the nodes under `sources`, each with its place."""
        places = {source: document.place(("sources", index)) for index, source in enumerate(sources)}
        for source, place in places.items():
            if source not in self.names:
                raise DefinitionError(f"{place}: there is no source {source}. {suggest(source, self.names)}")
        return places


def text_at(document: Document, location: tuple[str, ...], sql: str) -> SqlText:
    """Return SQL that is written in a YAML file. A block of lines starts below its setting."""
    file, _, line = document.place(location).rpartition(":")
    return SqlText(sql, file, int(line) + ("\n" in sql))


def publication_sql(folder: Path, document: Document, setting: str, value: str) -> SqlText:
    """Return the SQL of a publication's setting, which holds either the text or the name of a `.sql` file."""
    if not re.fullmatch(r"\S+\.sql", value, re.IGNORECASE):
        return text_at(document, (setting,), value)
    for file in (f"publications/{value}", value):
        if (folder / file).is_file():
            return SqlText(read_text(folder / file, file), file)
    raise DefinitionError(f"{document.place((setting,))}: there is no file {value}. Put it in publications/.")


def read_model(folder: Path, name: str, files: list[str], tables: Tables, fill: Callable[[Document], Filled]) -> Model:
    sql_files = [file for file in files if file.lower().endswith(".sql")]
    yaml_files = [file for file in files if file not in sql_files]
    for alike in (sql_files, yaml_files):
        if len(alike) > 1:
            raise DefinitionError(f"{' and '.join(alike)} both declare the name {name}. Rename one.")
    if (owner := name.removesuffix("__history")) != name and owner in tables.names:
        raise DefinitionError(f"{files[0]}: {name} is the name of the history of {owner}. Rename the file.")
    filled = fill(read_document(folder, yaml_files[0]) if yaml_files else Document(files[0], {}))
    document, settings = filled.document, validate(ModelSettings, filled)
    sql = SqlText(read_text(folder / sql_files[0], sql_files[0]), sql_files[0]) if sql_files else None
    places = {setting: document.place((setting,)) for setting in document.data}
    if sql and (settings.python or settings.sources):
        setting = "python" if settings.python else "sources"
        raise DefinitionError(f"{places[setting]}: {setting} is for a Python model, and {sql.file} exists. Remove one.")
    if not (sql or (settings.python and settings.sources)):
        raise DefinitionError(f"{document.file}:1: a model needs {name}.sql, or both python and sources. Add them.")
    inputs = tables.read_by(sql) if sql else tables.listed_in(document, settings.sources)
    inputs |= {n: at for n, at in tables.read_by_checks(name, document, settings.verify).items() if n not in inputs}
    file = sql.file if sql else document.file
    return Model(name, settings, sql, inputs, folder, file, places, filled.secrets, tuple(filled.unset.values()))


def cycle_through(name: str, inputs_of: Callable[[str], Mapping[str, str]]) -> list[str]:
    """Return the shortest path of inputs that leads from a node back to it, or an empty list."""
    reader_of: dict[str, str] = {}
    queue = [name]
    for reader in queue:
        for node in inputs_of(reader):
            if node not in reader_of:
                reader_of[node] = reader
                queue.append(node)
    if name not in reader_of:
        return []
    path = [reader_of[name], name]
    while path[0] != name:
        path.insert(0, reader_of[path[0]])
    return path
