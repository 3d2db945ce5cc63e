"""The verified tables as a `sources.yml` for dbt."""

import math
from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import Any

import yaml

from ingest_pipelines.errors import UsageError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.backends.database import FRESHNESS, VERIFIED, View
from ingest_pipelines.store.data.schema import TableSchema
from ingest_pipelines.store.data.verified_views import freshness
from ingest_pipelines.store.data.views import union_of
from ingest_pipelines.sync.normalize.schema import conform

_HEADING = "# Written by `ingest dbt-sources`. Run that again when columns or freshness limits change.\n"
_AGELESS = timedelta(days=3650)
"""The limit of a model that reads no source."""
_LOADED_AT = (
    "select coalesce(max(data_as_of), timestamptz '1970-01-01') from {freshness} "
    "where name = '{name}' and state in ('current', 'quiet')"
)
"""dbt compares one time with its limits. What we retain, for whatever reason, is given one that fails them."""


def document(context: Context) -> str:
    if not context.store_url:
        raise UsageError(
            "dbt reads the verified tables in PostgreSQL, and this store is embedded. Set INGEST_STORE_URL."
        )
    with context.open_store() as store:
        if (schema := store.database.verified_schema()) is None:
            raise UsageError("The store's role may not create the schema verified. Grant it create on the database.")
        source = {"name": "verified", "schema": schema, "tables": list(_tables(context, store))}
    return _HEADING + yaml.safe_dump(
        {"version": 2, "sources": [source]}, sort_keys=False, allow_unicode=True, width=120
    )


def _tables(context: Context, store: Store) -> Iterator[dict[str, Any]]:
    catalog, database = context.catalog, store.database

    def entry(
        table: str, view: View, owner: str, sources: Sequence[Source], *, is_asset: bool = True
    ) -> dict[str, Any]:
        warns, blocks = zip(*[source.freshness_limits for source in sources] or [(_AGELESS, _AGELESS)], strict=True)
        config: dict[str, Any] = {
            # The longest limit, since our own state says when an input passes its own.
            "freshness": {"warn_after": _span(min(warns)), "error_after": _span(max(blocks))},
            "loaded_at_query": _LOADED_AT.format(freshness=database.qualified(FRESHNESS), name=owner),
        }
        config |= {"meta": {"dagster": {"asset_key": [*context.catalog.dagster.key_prefix, owner]}}} if is_asset else {}
        return {"name": table, "quoting": {"identifier": True}, "config": config, "columns": columns(view)}

    def columns(view: View) -> list[dict[str, Any]]:
        return [{"name": _literal(n), "data_type": kind, "quote": True} for n, kind in database.types_of(view).items()]

    own: dict[str, View] = {}
    for source in map(catalog.source, catalog.source_names):
        rows = store.rows(source.name)
        schema = stored if (stored := rows.state().schema).exists else conform(TableSchema(), source)
        for name, view in rows.verified_views(schema, stored=True).items():
            own[table := name.removeprefix(VERIFIED)] = view
            yield entry(table, view, source.name, [source])
    for family, members in catalog.families.items():
        if "" not in members:
            union = union_of(database, {variant: ("", own[member].columns) for variant, member in members.items()})
            yield entry(family, union, family, context.sources(family), is_asset=False)
    for name in catalog.model_names:
        rows, sources = store.rows(name), list(map(catalog.source, catalog.inputs(catalog.model(name))))
        schema = rows.state().schema
        unbuilt = {name: View("", ())}  # dbt can refer to it already, but its columns are not known.
        for table, view in (rows.verified_views(schema, stored=True) if schema.exists else unbuilt).items():
            yield entry(table.removeprefix(VERIFIED), view, name, sources)
    for name in catalog.publication_names:
        sources = list(map(catalog.source, catalog.inputs(catalog.publication(name))))
        yield entry(name, store.results(name).view(), name, sources)
    yield {"name": "_freshness", "columns": columns(freshness(database))}


def _span(limit: timedelta) -> dict[str, Any]:
    return {"count": max(1, math.ceil(limit / timedelta(minutes=1))), "period": "minute"}


def _literal(name: str) -> str:
    """dbt renders its YAML as Jinja, and a publication's columns may be named by upstream text."""
    return name.replace("{", "{{ '{' }}")
