"""A version's files."""

import csv
import io
import re
from typing import Any

from ingest_pipelines.model import Table, exact_json
from ingest_pipelines.publish import content
from ingest_pipelines.publish.formats import page, parquet
from ingest_pipelines.publish.state import PublicationState
from ingest_pipelines.publish.values import cell_text
from ingest_pipelines.spec.publication import Publication
from ingest_pipelines.store.state.publications import Version

_SIGN = r"[=+\-@\uff1d\uff0b\uff0d\uff20]"
_FORMULA = re.compile(rf"[\s\"]*{_SIGN}|[\t\r]")
# A spreadsheet that splits at semicolons or tabs does not honour our quotes, so a cell can begin inside a value.
_INNER_FORMULA = re.compile(rf"(?<=[;\t\r\n])(?=(?:[^\S\t\r\n]|\")*{_SIGN})")
_NUMBER = re.compile(r"-\d+(\.\d+)?")


def names() -> list[str]:
    """The files that a version gets on this machine."""
    return ["data.json", "data.csv", *(["data.parquet"] if parquet.available() else []), "index.html"]


def render(publication: Publication, version: Version, result: Table) -> dict[str, bytes]:
    """These never change, so none of them holds a state."""
    return {name: render_one(name, publication, version, result, None) for name in names()}


def render_one(
    name: str, publication: Publication, version: Version, result: Table, publication_state: PublicationState | None
) -> bytes:
    """One file, as it stands now. The state's reason is not for the public, and is left out.

    Raises `KeyError` for a name that no version has, and `IngestError` for Parquet without pyarrow.
    """
    match name:
        case "data.json":
            return _json(version, result, publication_state)
        case "data.csv":
            return as_csv(result)
        case "data.parquet":
            return parquet.render(result)
        case "index.html" if publication_state:
            return page.render(publication, version, result, page.Setting(names(), state=publication_state.state))
        case "index.html":
            return page.render(publication, version, result, page.Setting(names(), root="../"))
    raise KeyError(name)


def _json(version: Version, result: Table, publication_state: PublicationState | None) -> bytes:
    return exact_json.document(
        {
            "publication": version.publication,
            "version": version.number,
            "verified_at": version.verified_at,
            "expires_at": version.expires_at,
            **({"state": publication_state.state} if publication_state else {}),
            "inputs": {pin.source: {"revision": pin.revision, "fresh_as_of": pin.fresh_as_of} for pin in version.pins},
            "summary": content.summary(version),
            "columns": result.columns,
            "rows": result.records(),
        }
    )


def as_csv(result: Table) -> bytes:
    """Text that a spreadsheet would run as a formula gets an apostrophe before it."""
    buffer = io.StringIO()
    usual, quoting = csv.writer(buffer), csv.writer(buffer, quoting=csv.QUOTE_ALL)
    for row in (result.columns, *result.rows):
        cells = [_inert(value) for value in row]
        # Split at semicolons, a line is one cell. Quotes keep the rest from continuing a leading negative number.
        (quoting if cells and cells[0].startswith("-") else usual).writerow(cells)
    return buffer.getvalue().encode()


def _inert(value: Any) -> str:
    text = _INNER_FORMULA.sub("'", cell_text(value))
    return f"'{text}" if isinstance(value, str) and _FORMULA.match(value) and not _NUMBER.fullmatch(text) else text
