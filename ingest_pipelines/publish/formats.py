"""A version's files."""

import csv
import io
import re
from typing import Any

from ingest_pipelines import exact_json
from ingest_pipelines.model import Table
from ingest_pipelines.publish.standing import Standing
from ingest_pipelines.spec.publication import Publication
from ingest_pipelines.spec.times import spell_time
from ingest_pipelines.store.publications import Version

_FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|[\t\r]")
_NUMBER = re.compile(r"-\d+(\.\d+)?")


def render(publication: Publication, version: Version, result: Table) -> dict[str, bytes]:
    return {
        "data.json": _json(version, result),
        "data.csv": as_csv(result),
        "index.html": _html(publication, version, result),
    }


def render_one(name: str, publication: Publication, version: Version, result: Table, standing: Standing) -> bytes:
    """One of a version's files, as it stands now. Raises `KeyError` for any other name."""
    return render(publication, version, result)[name]


def cell_text(value: Any) -> str:
    plain = exact_json.for_output(value)
    if isinstance(plain, list | dict | bool):
        return exact_json.document(plain).decode()
    return "" if plain is None else str(plain)


def _json(version: Version, result: Table) -> bytes:
    return exact_json.document(
        {
            "publication": version.publication,
            "version": version.number,
            "verified_at": version.verified_at,
            "expires_at": version.expires_at,
            "inputs": {pin.source: {"revision": pin.revision, "fresh_as_of": pin.fresh_as_of} for pin in version.pins},
            "columns": result.columns,
            "rows": result.records(),
        }
    )


def as_csv(result: Table) -> bytes:
    """Text that a spreadsheet would run as a formula gets an apostrophe before it."""

    def inert(value: Any) -> str:
        text = cell_text(value)
        return f"'{text}" if isinstance(value, str) and _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text

    buffer = io.StringIO()
    csv.writer(buffer).writerows(map(inert, row) for row in (result.columns, *result.rows))
    return buffer.getvalue().encode()


def _html(publication: Publication, version: Version, result: Table) -> bytes:
    import jinja2

    pages = jinja2.Environment(loader=jinja2.PackageLoader("ingest_pipelines.publish"), autoescape=True)
    pages.filters |= {"cell": cell_text, "time": spell_time}
    return (
        pages.get_template("publication.html").render(publication=publication, version=version, result=result).encode()
    )
