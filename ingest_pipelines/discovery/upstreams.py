"""Detect the kind of upstream at an address, and draft its connector."""

import glob
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ingest_pipelines.discovery.access import Access, as_headers
from ingest_pipelines.discovery.address import is_http
from ingest_pipelines.discovery.api import ApiSampler
from ingest_pipelines.discovery.draft import Draft
from ingest_pipelines.discovery.files import look_at_file
from ingest_pipelines.discovery.pagination import find_records
from ingest_pipelines.discovery.sample import Sample, take
from ingest_pipelines.domain import exact_json
from ingest_pipelines.errors import UpstreamError, UsageError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.loader.environment import VARIABLE

_DATABASE = re.compile(r"(postgres(ql)?|sqlite|mysql|mariadb|mssql|oracle|\w+\+\w+)://")
_DOWNLOAD = re.compile(r"\.(csv|tsv|jsonl|ndjson|parquet|xls[xmb]?|ods|gz|bz2|xz|zst|zip)$", re.I)
_FEED = re.compile(rb"<(\w+:)?(rss|feed|RDF)[\s>]")
_SQLITE = b"SQLite format 3\0"
_LARGEST_PEEK = 64 * 2**20


@dataclass(frozen=True)
class Upstream:
    sample: Sample
    key: list[str] = field(default_factory=list)
    """The key that the upstream declares, if any."""
    api: ApiSampler | None = None


def look_at(draft: Draft, address: str, table: str | None, access: Access, deadline: Deadline) -> Upstream:
    """Add the right connector's settings to the draft, and return a first sample."""
    filled = with_variables(draft, address)
    content = b"" if "://" in filled else _peek(draft.folder, filled)
    if access and not is_http(filled):
        raise UsageError("--bearer and --header go with an http or https address only.")
    file: dict[str, Any] = {"path": address} | ({"headers": as_headers(access)} if access else {})
    if draft.dialect:
        if table or _DATABASE.match(filled):
            raise UsageError(f"--{next(iter(draft.dialect)).replace('_', '-')} goes with a file only, not a database.")
        return Upstream(look_at_file(draft, file | dict(draft.dialect), deadline))
    if content.startswith(_SQLITE):
        return _database(draft, f"sqlite:///{address}", table, deadline)
    if _DATABASE.match(filled) or (table and "://" in filled and not is_http(filled)):
        return _database(draft, address, table, deadline)
    if table:
        raise UsageError("--table goes with a database only, such as postgresql://host/shop or a SQLite file.")
    if is_http(filled) and not _DOWNLOAD.search(filled.partition("?")[0]):
        api = ApiSampler(draft, address, access, deadline)
        response = api.leave_page_for_json(api.get())
        content = response.body
        if isinstance(body := _json(content), dict | list):
            api.describe(body, response)
            draft.put("rest", api.rest, "Where the records are, and how to get from one page to the next.")
            return Upstream(api.sample(), api.key, api)
    start = content[:4096].lstrip(b"\xef\xbb\xbf \t\r\n")
    if start.startswith(b"<") and _FEED.search(start):
        if access:
            raise UsageError("A feed takes no bearer token or header. Give an address that holds its credentials.")
        draft.put("feed", {"url": address}, "An RSS or Atom feed. Every dialect gives the same columns.")
        return Upstream(take(draft.source(), deadline), ["id"])
    if start.startswith(b"<"):
        raise UpstreamError(
            "This is a web page, or XML that is not a feed. Give the address of the data itself; "
            "for XML, write a source with rest.format and rest.records by hand."
        )
    body = None if _DOWNLOAD.search(filled) else _json(content)  # one line of JSON Lines is JSON too
    if isinstance(body, dict) and any(isinstance(value, list | dict) for value in body.values()):
        file |= find_records(body, draft)
    return Upstream(look_at_file(draft, file, deadline))


def database_url(draft: Draft, address: str) -> str:
    filled = with_variables(draft, address)
    if "://" not in filled and _peek(draft.folder, filled).startswith(_SQLITE):
        return f"sqlite:///{address}"
    if "://" not in filled or is_http(filled):
        raise UsageError("--all-tables goes with a database only, such as postgresql://host/shop or a SQLite file.")
    return address


def with_variables(draft: Draft, address: str) -> str:
    filled = VARIABLE.sub(lambda match: draft.environment.get(match[1], match[0]), address)
    if address.startswith("${") and (unset := VARIABLE.match(filled)):
        raise UsageError(f"The variable {unset[1]} is not set. Add {unset[1]}=... to .env, or export it.")
    return filled


def _database(draft: Draft, url: str, table: str | None, deadline: Deadline) -> Upstream:
    from ingest_pipelines.discovery.database import look_at_table

    sample, key = look_at_table(draft, url, table, deadline)
    draft.put("sql", {"url": url, "table": table}, "Read in short read-only transactions, with the database's types.")
    return Upstream(sample, key)


def _peek(folder: Path, pattern: str) -> bytes:
    """Return the start of the first matching file. If none is readable, the connector reports why later."""
    path = folder / Path(pattern).expanduser()
    matches = [path] if path.is_file() else sorted(path.glob("[!._]*"))
    matches = matches or [folder / name for name in sorted(glob.glob(pattern, root_dir=folder, recursive=True))]  # noqa: PTH207
    with suppress(OSError, StopIteration), next(filter(Path.is_file, matches)).open("rb") as file:
        return file.read(_LARGEST_PEEK)
    return b""


def _json(content: bytes) -> Any:
    with suppress(ValueError):
        return exact_json.decode(content)
    return None
