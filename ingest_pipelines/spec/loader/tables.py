"""Expands a file's `tables` section. Each entry becomes a source that inherits the file's settings."""

from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.spec.fields import snake_case
from ingest_pipelines.spec.loader.document import Document
from ingest_pipelines.spec.registry import CONNECTORS
from ingest_pipelines.spec.source_model import connectors_in

TABLE_DEFAULTS = Document("", {"verify": {"min_rows": 0}})
"""Tables may be empty by default, because most databases and APIs have some empty tables."""


def table_source(file: str, entry: str) -> str:
    return f"{file}_{snake_case(entry)}"


def table_settings(whole: Document, entry: str) -> Document:
    if "variants" in whole.data:
        raise DefinitionError(f"{whole.place(('tables',))}: tables go with no variants. Use one file for each variant.")
    table = whole.part("tables", entry).over(whole.without("tables"))
    data = dict(table.data)
    for name in connectors_in(data):
        connector, given = CONNECTORS.settings_class(name), data[name]
        if isinstance(given, str) and connector.shorthand:
            given = {connector.shorthand: given}
        if isinstance(given, dict):
            data[name] = connector.for_table(entry, given)
    return Document(table.file, data, table.places | {(): whole.place(("tables", entry))})
