"""Finding the fields by which a record is known: its key, and the values that stand for it in a path."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, product

from ingest_pipelines.discovery import credentials
from ingest_pipelines.discovery.fields import fields_of, guess_key, leaves
from ingest_pipelines.discovery.openapi.endpoints import Endpoint
from ingest_pipelines.discovery.openapi.table import Row, Table, path_for
from ingest_pipelines.domain import exact_json
from ingest_pipelines.errors import RateLimitedError, UpstreamError
from ingest_pipelines.spec.fields import snake_case

_MOST_TRIALS, _MOST_RECORDS_ASKED_FOR = 8, 3
_USUAL = ("id", "name", "login", "username", "slug", "key", "uid", "uuid", "number", "iid", "code", "sha")
_SYNONYMS = {"index": ("number", "iid"), "username": ("login",), "ref": ("sha", "name"), "owner": ("owner.login",)}
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.I)


def proposed_fields(table: Table, slots: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """Yield the fields that may supply these parameters of a path, likeliest first."""
    secret = credentials.in_records(table.records, table.endpoint.noun)
    names = {
        ".".join(map(snake_case, name.split("."))): name
        for name, values in fields_of(table.records).items()
        if name not in secret and re.fullmatch(r"[\w.-]+", name) and any(type(value) in (str, int) for value in values)
    }

    def fields_for(slot: str) -> list[str]:
        words = slot.split("_")
        endings = ["_".join(words[start:]) for start in range(len(words))]
        by_name = [*endings, *words[1:], *_SYNONYMS.get(words[-1], ()), *(f"{words[0]}.{name}" for name in _USUAL[1:])]
        by_ending = [name for name in names if len(name) > 2 and slot.endswith(name)]
        return list(dict.fromkeys(names[name] for name in (*by_name, *by_ending, *_USUAL) if name in names))[:4]

    choices = product(*(fields_for(snake_case(slot)) for slot in slots))
    return islice((fields for fields in choices if len(set(fields)) == len(fields)), _MOST_TRIALS)


def fields_in_path(table: Table, item: Endpoint) -> Sequence[str] | None:
    """Return the fields with which `item`, the path of a single record, returns that same record.

    A success is not enough: an issue's id in place of its number would find another issue.
    """
    inherited = table.slot_columns if _is_below(item, table) else []
    for fields in proposed_fields(table, item.slots[len(inherited) :]):
        filled = [*inherited, *fields]
        rows = sorted(table.rows, key=lambda row: -len({str(row.get(name)) for name in _USUAL}))
        paths = [(path, row) for row in rows[:_MOST_RECORDS_ASKED_FOR] if (path := path_for(item.path, row, filled))]
        answers = [_is_record_at(table, path, row) for path, row in paths]
        if True in answers and False not in answers:
            return filled
    return None


def _is_below(item: Endpoint, table: Table) -> bool:
    """Return whether the item's path has the same parents as the table's."""
    return item.collection.startswith(table.endpoint.collection.rpartition("}")[0])


def _is_record_at(table: Table, path: str, row: Row) -> bool | None:
    """Return whether the path answers with this record, or None if it answers with none."""
    try:
        body = exact_json.decode(table.lists.probe.get(path, {}).body)
    except RateLimitedError:
        raise
    except (UpstreamError, ValueError):
        return None
    if not isinstance(body, dict):
        return None
    for record in (body, *(value for value in body.values() if isinstance(value, dict))):  # it may be in an envelope
        values = dict(leaves(record))
        if shared := [name for name in values if snake_case(name) in _USUAL and name in row]:
            return all(values[name] == row[name] for name in shared)
    return None


def own_key(table: Table, in_path: Sequence[str]) -> list[str]:
    """Return a key that is sure to be unique within one list, or nothing. `in_path` has the fields of a record's path.

    A number or a UUID called id comes first, because names can change. Another id may be that of something else, as a
    tag's id is that of its commit, so the fields by which the API finds a record go before it.
    """
    if not table.records:
        schema = table.endpoint.fields.get("id", {})
        return ["id"] if schema.get("type") == "integer" or schema.get("format") == "uuid" else []
    fields = fields_of(table.records)
    top = {name: values for name, values in fields.items() if "." not in name and snake_case(name) in (*_USUAL, "pk")}
    named, doubt = guess_key({name: values[:1] for name, values in top.items()}, table.endpoint.noun)
    named = [] if doubt else named
    is_generated = all(type(value) is int or _UUID.fullmatch(str(value)) for name in named for value in fields[name])
    own = [name for name in in_path if name in fields]
    return next((key for key in ((named, own) if is_generated else (own, named)) if key and _is_key(table, key)), [])


def _is_key(table: Table, key: Sequence[str]) -> bool:
    for sample in table.paged.samples.values():
        values = [tuple(dict(leaves(record)).get(name) for name in key) for record in sample.records]
        if not all(type(part) in (str, int) and part != "" for value in values for part in value):
            return False
        if len(set(values)) < len(values):
            return False
    return True
