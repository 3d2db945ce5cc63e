"""Expands a file's `tables` section. Each entry becomes a source that inherits the file's settings."""

from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.spec.fields import snake_case
from ingest_pipelines.spec.loader.document import Document

TABLE_DEFAULTS = Document("", {"verify": {"min_rows": 0}})
"""Tables may be empty by default, because most databases have some empty tables."""


def table_source(file: str, entry: str) -> str:
    return f"{file}_{snake_case(entry)}"


def table_settings(whole: Document, entry: str) -> Document:
    if "variants" in whole.data or not isinstance(whole.data.get("sql"), dict):
        raise DefinitionError(f"{whole.place(('tables',))}: tables go with sql: {{url: ...}}, and with no variants.")
    place, table = whole.place(("tables", entry)), whole.part("tables", entry).over(whole.without("tables"))
    sql = table.part("sql").data
    named = sql if sql.get("table") or sql.get("query") else sql | {"table": entry}
    return Document(table.file, table.data | {"sql": named}, table.places | {(): place})
