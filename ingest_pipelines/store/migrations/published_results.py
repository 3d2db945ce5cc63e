"""Turns the JSON in which formats 1 and 2 kept each publication's current rows into a revisioned table."""

import json
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, datetime
from decimal import Decimal
from typing import Any

import sqlalchemy as sa

from ingest_pipelines.domain import ResultType, exact_json
from ingest_pipelines.errors import StoreError
from ingest_pipelines.store.backends.database import VERIFIED, Database, quote
from ingest_pipelines.store.data.results import ResultColumn, Results, results
from ingest_pipelines.store.data.rows import Rows
from ingest_pipelines.store.state.publications import Publications, Version

FORMAT = 3
"""The first format that keeps results as tables."""
_BLANK = 0
"""The number of a temporary revision, which has the columns of the old view and no rows."""
_HAS_DEPENDENTS = "2BP01"
"""PostgreSQL's error code for a table on which a view is built."""
_TYPES: dict[str | None, ResultType | None] = {"int": "integer", "float": "float", "Decimal": "decimal", "str": "text"}
_TYPES |= {"bool": "boolean", "date": "date", "NoneType": None}
_PARSERS: dict[str | None, Callable[[Any], Any]] = {"float": float, "decimal": Decimal, "date": date.fromisoformat}
_PARSERS |= {"timestamp": datetime.fromisoformat, "local_time": datetime.fromisoformat}


@contextmanager
def converting(database: Database) -> Iterator[None]:
    """Convert the results, and drop the old tables after the block, which must rebuild the views of the sources.

    A publication's views are replaced in place, so they keep their grants and the views that users built on them.
    """
    publications, old_tables = Publications(database), ["_ingest_published", "_ingest_version_parts"]
    for name in publications.names():
        node_id, stored = Rows(database, name).id, Results(database, name)
        old_name = node_id.removesuffix("__publication")  # It differs if the publication has been set aside.
        has_shown_columns = _add_shown_columns(database, name, node_id)
        if version := publications.current(name):
            _add_rows(database, version, node_id)
        elif has_shown_columns:  # The result was erased. Its views stay, without rows.
            stored.add(_BLANK, stored.stage((), (), ()), database.now())
        if database.has(old_table := f"_published_{old_name}"):
            old_tables.append(old_table)
            if old_name != name and not Rows(database, old_name).state().schema.exists:  # or the source has the views
                with database.changing_views(dict.fromkeys((old_name, VERIFIED + old_name), stored.view())):
                    pass
                stored.take_views_of(old_name)
        if version or has_shown_columns:
            stored.put_views()
        stored.remove(_BLANK)
    yield
    for old_table in old_tables:
        _drop(database, old_table)
    database.run("alter table _ingest_versions drop column content")


def _drop(database: Database, table: str) -> None:
    try:
        database.run(f"drop table {quote(table)}")
    except StoreError as error:
        cause: Any = error.__cause__
        if getattr(cause, "sqlstate", None) != _HAS_DEPENDENTS:
            raise
        dependents = "; ".join(cause.diag.message_detail.splitlines())
        successor = "verified._freshness" if table == "_ingest_published" else table.removeprefix("_published_")
        raise StoreError(f"{table} is being removed, but {dependents}. Read {successor} instead") from error


def _add_shown_columns(database: Database, name: str, node_id: str) -> bool:
    """Record the columns of the old view, so that a column of nulls keeps its type. Return whether there is a view."""
    found = database.fetch(f"select fields from _ingest_published where publication = {database.text(node_id)}")
    for (fields,) in found:
        shown = tuple(ResultColumn(field["name"], field["kind"]) for field in json.loads(fields))
        database.execute(sa.insert(results).values(name=name, revision=_BLANK, fields=shown, added_at=database.now()))
    return bool(found)


def _add_rows(database: Database, version: Version, node_id: str) -> None:
    of_version = f"where publication = {database.text(node_id)} and number = {version.number}"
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
    stored = Results(database, version.publication)
    stored.add(version.number, stored.stage(version.columns, types, batches), version.verified_at)


def _type_in_format_1(document: dict[str, Any], at: int) -> ResultType | None:
    """Format 1 recorded only the name of the Python type that a column's values shared."""
    values = [row[at] for row in document["rows"] if row[at] is not None]
    if not values:
        return None
    if document["types"][at] == "datetime":
        has_zone = {datetime.fromisoformat(value).tzinfo is not None for value in values}
        return "text" if len(has_zone) > 1 else "timestamp" if True in has_zone else "local_time"
    return _TYPES.get(document["types"][at], "json")
