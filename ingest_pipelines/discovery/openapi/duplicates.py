"""Recognising the lists that only repeat the records of another table."""

from collections.abc import Callable, Sequence

from ingest_pipelines.discovery.fields import leaves
from ingest_pipelines.discovery.openapi.lists import fingerprints
from ingest_pipelines.discovery.openapi.table import Table
from ingest_pipelines.spec.fields import snake_case


def duplicates(tables: Sequence[Table], is_home: Callable[[Table], bool]) -> dict[Table, Table]:
    """Map each table that adds nothing to the one that has its records. A parent of other tables is always kept.

    The list below which records have their own paths goes first, because another may hold them all only by chance.
    """
    parents = {table.parent.table for table in tables if table.parent}
    prints = {table: fingerprints(table.records) for table in tables}

    def preference(table: Table) -> tuple[bool, bool, int, int, int]:
        endpoint = table.endpoint
        return table not in parents, not is_home(table), -len(prints[table]), len(endpoint.slots), len(endpoint.path)

    def repeats(table: Table, other: Table) -> bool:
        if not table.records:
            return _is_view_of(table, other)
        if not prints[table] <= prints[other] or not (table.parent or table.is_whole or other.is_whole):
            return False
        if table.endpoint.collection == other.endpoint.collection:
            return True
        is_general = is_home(other) or not (other.parent or other.endpoint.is_personal)
        return is_general and not _relates_to_its_parent(table)

    kept: list[Table] = []
    found = {}
    for table in sorted(tables, key=preference):
        original = next((other for other in kept if repeats(table, other)), None)
        if original and table not in parents:
            found[table] = original
        else:
            kept.append(table)
    return found


def _is_view_of(table: Table, other: Table) -> bool:
    """Return whether the paths alone show an empty list to be part of another, as /issues/pinned is of /issues."""
    endpoint, wider = table.endpoint, other.endpoint
    if endpoint is wider or endpoint.record_type is None or endpoint.record_type != wider.record_type:
        return False
    is_below = endpoint.collection.startswith(f"{wider.collection}/") and len(endpoint.slots) == len(wider.slots)
    return is_below or endpoint.words == wider.words


def _relates_to_its_parent(table: Table) -> bool:
    """Return whether a child list says something that its records do not, such as which users are in a team.

    That is so unless some field of every record names the record's parent.
    """
    if table.parent is None or not table.records:
        return False
    link, naming = table.parent, []
    noun, own_fields = link.table.endpoint.noun, {*link.table.key, link.fields[-1]}
    for path, sample in table.paged.samples.items():
        row = link.rows[path]
        names = [value for name, value in row.items() if name in own_fields or ("." not in name and "url" in name)]
        naming += [
            {
                name
                for name, value in leaves(record)
                if value and value in names and (isinstance(value, str) or noun in snake_case(name))
            }
            for record in sample.records
        ]
    return not set.intersection(*naming)
