"""Draft a complete source definition from an address."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from ingest_pipelines.discovery import credentials
from ingest_pipelines.discovery.access import Access
from ingest_pipelines.discovery.address import is_http
from ingest_pipelines.discovery.column_types import guess_types, mark_beside_thousands
from ingest_pipelines.discovery.draft import Draft
from ingest_pipelines.discovery.fields import Fields, Times, fields_of, guess_key, is_safe_key, times_in
from ingest_pipelines.discovery.maps import maps_in
from ingest_pipelines.discovery.sample import Sample, take
from ingest_pipelines.discovery.upstreams import Upstream, look_at
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.errors import UpstreamError, UsageError, suggest
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.fields import likeness
from ingest_pipelines.spec.policies import Limits

_SECONDS = 120
RECENT = re.compile(r"(?<![a-z])(recent(ly)?|latest|feeds?|events|activity|past|today|hour|day|week)(?![a-z])", re.I)
_LONGEST_WINDOW = timedelta(days=32)


def complete(draft: Draft, address: str, table: str | None, access: Access, key: Sequence[str]) -> Sample:
    """Fill in the draft, and return a sample read with the finished settings."""
    deadline = Deadline(_SECONDS)
    upstream = look_at(draft, address, table, access, deadline)
    maps = maps_in(upstream.sample.records, Limits().columns)
    fields = fields_of(upstream.sample.records, maps)
    if not (fields or upstream.key):
        for reject in (reject for page in upstream.sample.pages for reject in page.rejects):
            raise UpstreamError(f"No record can be read. At {reject.place}, {reject.reason}. Check the file.")
        raise UpstreamError("The upstream has no records with named fields. Try again once it has some.")
    if "sql" not in draft.settings:
        draft.credentials = credentials.in_records(upstream.sample.records, draft.name)
    chosen = _key(draft, upstream, fields, key)
    if shape := credentials.shape_without(draft, draft.credentials, chosen):
        draft.put("shape", shape, "Fields that look like credentials never reach the store.")
        fields = _without_credentials(draft, fields)
    times = times_in(fields)
    if "feed" not in draft.settings:
        _cursor(draft, upstream, times if chosen else [], chosen)
        _columns(draft, upstream.sample, fields, maps)
    if chosen and "sql" in draft.settings and "cursor" not in draft.settings:
        draft.put("mode", "replace", "With no cursor it is read whole each time, and rows that are gone are deleted.")
    elif chosen:
        _reconcile(draft, upstream, times, address)
    if "sql" in draft.settings and not fields:
        draft.put("verify", {"min_rows": 0}, "The table is empty now, and that does not hold publishing.")
    source = draft.source()
    sample = take(source, Deadline(_SECONDS))
    for reason, count in Counter(sample.coercion_errors(sample.typed(source))).most_common(3):
        draft.doubts.append(f"{count:,} of the sampled records would be dead letters: {reason}")
    if not sample.is_whole:
        draft.doubts.append(
            f"Only the first {counted(len(sample.records), 'record was', 'records were')} seen. Later ones may differ."
        )
    return sample


def _without_credentials(draft: Draft, fields: Fields) -> dict[str, list[Any]]:
    prefixes = tuple(f"{path}." for path in draft.credentials)
    return {name: list(values) for name, values in fields.items() if not f"{name}.".startswith(prefixes)}


def _key(draft: Draft, upstream: Upstream, fields: Fields, given: Sequence[str]) -> list[str]:
    key = []
    for setting in given:
        best = max(fields, key=lambda name: likeness(setting, name.split(".")), default=setting)
        if not likeness(setting, best.split(".")):
            raise UsageError(f"The records have no field {setting}. {suggest(setting, fields)}")
        key.append(best)
    if not (key := key or upstream.key):
        key, doubt = guess_key(_without_credentials(draft, fields), draft.name)
        if doubt and not upstream.api and not is_safe_key(key, fields):
            key = []  # mode replace is safer for a whole file or table, since a wrong key loses rows
        draft.doubts += [doubt] if key and doubt else []
    if not key:
        draft.put("mode", "replace", "There is no key, so each sync replaces the table. Identical rows are all kept.")
        draft.doubts.append(
            "No field is sure to tell the records apart, so rows that the upstream drops leave the table too. "
            "To keep them, replace mode by a key, or add the source again with --key FIELD."
        )
        return key
    draft.put(
        "key", key[0] if len(key) == 1 else key, "What identifies a record. It cannot change once rows are stored."
    )
    return key


def _cursor(draft: Draft, upstream: Upstream, times: Sequence[Times], key: list[str]) -> None:
    """Choose a cursor. A time that edits do not update is used only if the upstream can filter by it."""
    if not times:
        return
    best, api = times[0], upstream.api
    if api and (cursor := api.follow(best, upstream.sample, key)):
        draft.put("cursor", cursor, "Each sync asks only for what is new: a request has shown that the filter works.")
        if not best.follows_edits:
            draft.doubts.append(
                f"The cursor {best.field} may not move when a record is edited. "
                "Edits and backdated records then arrive only with a reconciliation."
            )
    elif best.follows_edits:
        cursor = {"time": best.field} | ({} if best.format == "iso" else {"format": best.format})
        draft.put("cursor", cursor, "When a record last changed. An older version never replaces a newer one.")
    if api and not draft.source().upstream.capabilities().takes_since:
        draft.doubts.append(
            f"No parameter was shown to filter by {best.field}, so every sync reads everything. "
            'If the API has one, add it under rest.params with the value "{since}".'
        )
    if "cursor" in draft.settings and best.spelling.startswith("%"):
        draft.doubts.append(f"{best.field} names no time zone, and is taken as UTC. If not, set cursor.timezone.")


def _columns(draft: Draft, sample: Sample, fields: Fields, maps: Sequence[str]) -> None:
    cursor = draft.settings.get("cursor", {}).get("time")
    others = {name: values for name, values in fields.items() if name != cursor}
    types, doubts = guess_types(others, draft, from_text=any(page.header for page in sample.pages))
    if (
        doubts
        and "file" in draft.settings
        and "decimal_mark" not in draft.dialect
        and (mark := mark_beside_thousands(others))
    ):
        draft.dialect = {**draft.dialect, "decimal_mark": mark}
        draft.settings["file"] |= draft.dialect
        types, doubts = guess_types(others, draft, from_text=True)
    draft.doubts += doubts
    for path in maps:
        types[path] = "json"
        draft.doubts.append(f"{path} has too many different keys to give each a column, so it is kept whole as JSON.")
    if types:
        draft.put("columns", types, "Types that the values do not carry. A value that does not fit is a dead letter.")


def _reconcile(draft: Draft, upstream: Upstream, times: Sequence[Times], address: str) -> None:
    if not draft.source().upstream.capabilities().lists_everything:
        if "feed" in draft.settings:
            draft.put("reconcile", {"schedule": "never"}, "Off, so rows stay when entries age out of the feed.")
        else:
            draft.put("reconcile", {"schedule": "30 2 * * *"}, "Nightly, read every file again. It deletes nothing.")
    elif _may_forget(draft, upstream, times, address):
        connector = "rest" if "rest" in draft.settings else "file"
        draft.settings[connector] = draft.settings[connector] | {"lists_everything": False}
        draft.put("reconcile", {"schedule": "30 2 * * *"}, "Nightly, fix what was missed. It deletes nothing.")
        draft.doubts.append(
            "This may list only recent records, so rows that age out of it are kept. "
            f"If the list is complete, remove {connector}.lists_everything so that deletes are applied."
        )
    else:
        reason = "Nightly, read everything again: fix what was missed, and delete what the upstream has deleted."
        draft.put("reconcile", {"schedule": "30 2 * * *"}, reason)


def _may_forget(draft: Draft, upstream: Upstream, times: Sequence[Times], address: str) -> bool:
    """Return whether old records may age out of the upstream. If unsure, say yes, so that no row is lost."""
    api = upstream.api
    if "sql" in draft.settings or (api and api.is_datasette):
        return False
    place = address.partition("://")[2].partition("/")[2] if is_http(address) else address.rpartition("/")[2]
    if RECENT.search(place) or (api and api.is_partial):
        return True
    if api:
        return bool(times) and "pages" not in api.rest
    return any(timedelta(0) < max(dated.moments) - min(dated.moments) <= _LONGEST_WINDOW for dated in times)
