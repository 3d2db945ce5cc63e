"""Turns the JSON in which formats 1 and 2 kept each publication's current rows into a revisioned table."""

import json
import zlib
from collections.abc import Callable, Iterator
from datetime import date, datetime
from decimal import Decimal
from typing import Any

import sqlalchemy as sa

from ingest_pipelines.domain import ResultType, exact_json
from ingest_pipelines.store.backends.database import VERIFIED, Database, quote
from ingest_pipelines.store.data.results import ResultColumn, Results, results
from ingest_pipelines.store.data.rows import Rows
from ingest_pipelines.store.state.publications import Publications, Version

_TYPES: dict[str | None, ResultType | None] = {"int": "integer", "float": "float", "Decimal": "decimal", "str": "text"}
_TYPES |= {"bool": "boolean", "date": "date", "NoneType": None}
_PARSERS: dict[str | None, Callable[[Any], Any]] = {"float": float, "decimal": Decimal, "date": date.fromisoformat}
_PARSERS |= {"timestamp": datetime.fromisoformat, "local_time": datetime.fromisoformat}


def convert(database: Database) -> None:
    if not database.has("_ingest_published"):  # an earlier migration has converted them
        return
    publications = Publications(database)
    for name in publications.names():
        node_id = Rows(database, name).id
        old_name = node_id.removesuffix("__publication")  # it differs if the publication has been set aside
        has_views = database.has(f"_published_{old_name}")
        if has_views and old_name != name:
            database.rename_views({old_name: name, VERIFIED + old_name: VERIFIED + name})
        if version := publications.current(name):
            _convert(database, version, node_id)
        elif has_views:
            database.drop_views([name, VERIFIED + name], f"{name} has not been published yet.")
        database.run(f"drop table if exists {quote(f'_published_{old_name}')}")
    database.run("drop table _ingest_published")
    database.run("drop table _ingest_version_parts")
    database.run("alter table _ingest_versions drop column content")


def _convert(database: Database, version: Version, node_id: str) -> None:
    its_own = f"where publication = {database.text(node_id)}"
    of_version = f"{its_own} and number = {version.number}"
    first = exact_json.decode(bytes(database.fetch(f"select content from _ingest_versions {of_version}")[0][0]))
    types = first.get("kinds") or [_type_in_format_1(first, at) for at in range(len(version.columns))]

    def documents() -> Iterator[Any]:
        yield first
        for (part,) in database.fetch(f"select part from _ingest_version_parts {of_version} order by part"):
            ((content,),) = database.fetch(f"select content from _ingest_version_parts {of_version} and part = {part}")
            yield exact_json.decode(zlib.decompress(content))

    def parsed(values: tuple[Any, ...], kind: ResultType | None) -> list[Any]:
        parse = _PARSERS.get(kind)
        return [parse(value) if parse and value is not None else value for value in values]

    batches = (list(map(parsed, zip(*part["rows"], strict=True), types)) for part in documents() if part["rows"])
    # The view's columns go in first, so that a column of nulls keeps its type.
    for (fields,) in database.fetch(f"select fields from _ingest_published {its_own}"):
        shown = tuple(ResultColumn(field["name"], field["kind"]) for field in json.loads(fields))
        row = {"name": version.publication, "revision": version.number, "added_at": version.verified_at}
        database.execute(sa.insert(results).values(fields=shown, **row))
    stored = Results(database, version.publication)
    stored.add(version.number, stored.stage(version.columns, types, batches), version.verified_at)
    stored.put_views()


def _type_in_format_1(document: dict[str, Any], at: int) -> ResultType | None:
    """Format 1 recorded only the name of the Python type that a column's values shared."""
    values = [row[at] for row in document["rows"] if row[at] is not None]
    if not values:
        return None
    if document["types"][at] == "datetime":
        has_zone = {datetime.fromisoformat(value).tzinfo is not None for value in values}
        return "text" if len(has_zone) > 1 else "timestamp" if True in has_zone else "local_time"
    return _TYPES.get(document["types"][at], "json")
