"""Writing confirmed endpoints as the entries of a file's `tables`."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import count
from typing import Any

from ingest_pipelines.discovery import credentials
from ingest_pipelines.discovery.column_types import guess_types
from ingest_pipelines.discovery.definition import RECENT
from ingest_pipelines.discovery.draft import Draft, can_be_named
from ingest_pipelines.discovery.fields import fields_of
from ingest_pipelines.discovery.maps import maps_in
from ingest_pipelines.discovery.openapi.paging import BY_LINK, Pages
from ingest_pipelines.discovery.openapi.table import Link, Table, path_for, usual_column, with_slots
from ingest_pipelines.spec.loader.catalog import NAME
from ingest_pipelines.spec.loader.tables import table_source
from ingest_pipelines.spec.policies import Limits

_NIGHTLY = {"schedule": "30 2 * * *"}
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_COLUMN_TYPES = {"boolean": "boolean", "integer": "integer", "number": "float"}


def put_tables(draft: Draft, rest: Mapping[str, Any], pages: Mapping[Table, Pages], taken: Collection[str]) -> None:
    """Put an entry for each table in the draft. `rest` has the settings that they share."""
    tables = sorted(pages, key=lambda table: (table.endpoint.words, len(table.endpoint.slots), table.state))
    names = _names(draft, tables, taken)
    entries, doubts = {}, defaultdict(list)
    for table in tables:
        own = Draft(table.endpoint.words[-1], draft.folder, {})
        entries[names[table]] = _entry(own, table, pages[table], names)
        for doubt in own.doubts:
            doubts[doubt].append(names[table])
    draft.doubts += [f"{', '.join(where)}: {doubt}" for doubt, where in doubts.items()]
    if empty := sum(not table.records for table in tables):
        draft.doubts.append(
            f"{empty:,} of the tables had no records, so the document and similar endpoints gave their key and paging."
        )
    # An API that sends null for one empty list does so for others, which may not be empty yet.
    nulls = {"list_may_be": "missing"} if any(table.lists.may_be_null for table in tables) else {}
    draft.put("rest", {**rest, "pages": BY_LINK, **nulls}, "What all endpoints share. An entry may override it.")
    draft.put(
        "mode", "replace", "A table without a cursor is read whole each time, and rows that are gone are deleted."
    )
    draft.put(
        "tables",
        entries,
        f"Each is the source {draft.name}_TABLE. A table with a parent is requested once for each of the parent's "
        "rows, and has the parent's key in front of its own. Delete the entries that you do not need.",
    )


def _names(draft: Draft, tables: Sequence[Table], taken: Collection[str]) -> dict[Table, str]:
    def candidates(table: Table) -> Iterator[str]:
        words = [*table.endpoint.words, *filter(None, [table.state])]
        fitting = ("_".join(words[start:]) for start in range(len(words)))
        name = next((name for name in fitting if NAME.fullmatch(table_source(draft.name, f"{name}_99"))), "table")
        yield name
        yield from (f"{name}_{number}" for number in count(2))

    names: dict[Table, str] = {}
    used = set(taken)
    for table in tables:
        names[table] = next(name for name in candidates(table) if table_source(draft.name, name) not in used)
        used.add(table_source(draft.name, names[table]))
    return names


def _entry(draft: Draft, table: Table, pages: Pages, names: Mapping[Table, str]) -> dict[str, Any]:
    endpoint, link = table.endpoint, table.parent
    url = with_slots(endpoint.path, [f"{{parent.{name}}}" for name in link.fields]) if link else endpoint.path
    rest: dict[str, Any] = {"url": url} | (_parent_settings(table, link, names[link.table]) if link else {})
    rest |= table.lists.settings(table.params, None if pages == BY_LINK else pages)
    rest.pop("list_may_be", None)
    entry: dict[str, Any] = {"rest": rest}
    if key := table.key if link and link.table.key else table.stored_key:
        entry["key"] = key[0] if len(key) == 1 else key
    ages_out = bool(key and RECENT.search(endpoint.words[-1]))
    if table.cursor or ages_out:
        entry |= {"mode": "merge"} | ({"cursor": table.cursor, "reconcile": _NIGHTLY} if table.cursor else {})
    if ages_out:
        rest["lists_everything"] = False
        draft.doubts.append("This may list only recent records, so rows that age out of it are kept.")
    if not (link or table.is_whole):
        draft.doubts.append("Only the first records were seen. Check that you want all of this list.")
    maps = maps_in(table.records, Limits().columns)
    types, _ = guess_types(fields_of(table.records, maps), draft, from_text=False)
    secret = _credentials(table)
    integers = [name for name, schema in endpoint.fields.items() if schema.get("type") == "integer"]
    columns = {name: kind for name, kind in types.items() if name not in (*secret, *integers)}
    columns |= dict.fromkeys(maps, "json")
    in_paths = {name for child in names if child.parent and child.parent.table is table for name in child.parent.fields}
    dated = {name for name, values in fields_of(table.records).items() if any(map(_DATE.match, map(str, values)))}
    as_written = (in_paths & {*columns, *dated}) - {(table.cursor or {}).get("time", "")}
    columns |= dict.fromkeys(sorted(as_written), "text")  # a child's URL cannot take a converted value
    optional = {"shape": credentials.shape_without(draft, secret, key), "columns": columns}
    return entry | {name: value for name, value in optional.items() if value}


def _parent_settings(table: Table, link: Link, name: str) -> dict[str, Any]:
    parent: dict[str, Any] = {"table": name}
    if any(column != usual_column(field) for column, field in table.inherited.items()):
        parent["fields"] = table.inherited
    if gaps := [field for field in link.fields if not all(path_for("{x}", row, [field]) for row in link.table.rows)]:
        parent["skip"] = [{"field": field, "present": False} for field in gaps]
        parent["skip"] += [
            {"field": field, "equals": ""} for field in gaps if any(row.get(field) == "" for row in link.table.rows)
        ]
    # A documented conflict on a GET means that this parent cannot have the list yet, even if no sampled one said so.
    statuses = table.lists.empty_statuses | ({409} if "409" in table.endpoint.statuses else set())
    errors = {"errors": {"empty_statuses": sorted(statuses)}} if statuses else {}
    return {"parent": parent if len(parent) > 1 else name} | errors


def _credentials(table: Table) -> list[str]:
    """Return the credentials in the sample, and those among the documented fields that the sample does not have."""
    collection, seen = table.endpoint.words[-1], fields_of(table.records)
    objects: dict[str, dict[str, credentials.Field]] = defaultdict(dict)
    for path, schema in table.endpoint.fields.items():
        above, _, name = path.rpartition(".")
        kind = "timestamp" if schema.get("format") == "date-time" else _COLUMN_TYPES.get(str(schema.get("type")))
        if path not in seen and all(map(can_be_named, path.split("."))):
            objects[above][name] = credentials.Field(type=kind)
    documented = [
        f"{above}.{name}".lstrip(".")
        for above, fields in objects.items()
        for name in credentials.among(fields, above or collection)
    ]
    return list(dict.fromkeys([*credentials.in_records(table.records, collection), *documented]))
