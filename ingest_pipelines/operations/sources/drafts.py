"""Writing a source's file from a sample of its upstream."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from ingest_pipelines.discovery.access import access_from
from ingest_pipelines.discovery.address import without_credentials
from ingest_pipelines.discovery.definition import complete
from ingest_pipelines.discovery.draft import Draft
from ingest_pipelines.discovery.files import protect_codes, with_flags
from ingest_pipelines.discovery.openapi.whole_api import OpenApi, draft_api
from ingest_pipelines.discovery.upstreams import database_url
from ingest_pipelines.domain.wording import os_problem
from ingest_pipelines.errors import IngestError, UsageError
from ingest_pipelines.spec.loader.catalog import NAME, Catalog
from ingest_pipelines.spec.loader.text import read_text


@dataclass(frozen=True)
class Added:
    source: str
    file: str
    settings: Mapping[str, object]
    sampled: int
    variables: Sequence[str]
    saved: Sequence[str]
    """The variables that were taken out of the address and put in `.env`."""
    unsure: Sequence[str]
    left_out: Mapping[str, Sequence[str]]
    """The endpoints of a whole API that got no table, grouped by the reason."""
    licence: str | None = None
    """The licence of another project's connector."""


def add(
    folder: Path,
    name: str,
    address: str,
    *,
    table: str | None = None,
    bearer: str | None = None,
    headers: Sequence[str] = (),
    query: Sequence[str] = (),
    key: Sequence[str] = (),
    dialect: Mapping[str, object] | None = None,
    environment: Mapping[str, str] | None = None,
    all_tables: Mapping[str, object] | None = None,
    openapi: OpenApi | None = None,
) -> Added:
    """Draft a source and write its file, but only after the draft has read the upstream successfully.

    `bearer`, `headers` and `query` are the arguments of those flags, and `all_tables` holds settings for `sql`.
    """
    catalog = Catalog(folder, environment)
    _require_free(catalog, name)
    if not address.strip():
        raise UsageError("The address is empty. Give a URL, a file or a glob.")
    if query and not openapi:
        raise UsageError("--query goes with --openapi. Put the key in the address, and it is moved to .env.")
    access = access_from(catalog.environment, bearer, headers, query)
    address, credentials = without_credentials(address.strip(), name, catalog.environment)
    draft = Draft(name, catalog.folder, {**catalog.environment, **credentials}, dialect=dialect or {})
    sampled = 0
    with _unwritten_on_failure(draft):
        if openapi:
            draft_api(draft, address, access, openapi, catalog.names)
        elif all_tables is None:
            sample = complete(draft, address, table, access, key)
            protect_codes(draft, sample)
            sampled = len(sample.records)
        else:
            from ingest_pipelines.discovery.all_tables import draft_tables

            draft_tables(draft, {"url": database_url(draft, address), **all_tables}, catalog.names)
    return _save(draft, credentials, sampled)


def add_airbyte(
    folder: Path,
    name: str,
    connector: str,
    config_file: str | None = None,
    include: Sequence[str] = (),
    exclude: Sequence[str] = (),
) -> Added:
    """Write a file with the streams of an Airbyte package or manifest, once its connection test has passed."""
    from ingest_pipelines.discovery.airbyte import draft_airbyte

    catalog = Catalog(folder)
    _require_free(catalog, name)
    draft = Draft(name, catalog.folder, catalog.environment)
    with _unwritten_on_failure(draft):
        drafted = draft_airbyte(draft, connector, config_file, (include, exclude), catalog.names, catalog.state_folder)
    return replace(_save(draft, drafted.secrets), licence=drafted.licence)


@contextmanager
def _unwritten_on_failure(draft: Draft) -> Iterator[None]:
    try:
        yield
    except IngestError as error:  # a connector's advice assumes that the source's file exists
        error.args = (f"{with_flags(str(error))}\n{draft.file} was not written.",)
        raise


def _save(draft: Draft, credentials: Mapping[str, str], sampled: int = 0) -> Added:
    try:
        _write(draft, credentials)
    except OSError as error:
        raise IngestError(f"{draft.file} cannot be written: {os_problem(error)}.") from error
    saved = list(credentials)
    return Added(
        draft.name,
        draft.file,
        draft.settings,
        sampled,
        draft.variables,
        saved,
        draft.shown_doubts(),
        draft.shown_left_out(),
    )


def _require_free(catalog: Catalog, name: str) -> None:
    if not NAME.fullmatch(name):
        raise UsageError(
            "The first argument is the source's name: up to 48 lower-case letters, digits and underscores, starting "
            "with a letter and not with pg_ or sqlite_. For example: ingest add orders exports/orders.csv"
        )
    if name in catalog.names:
        raise UsageError(f"The project has {name} already, and nothing is overwritten. Choose another name.")


def _write(draft: Draft, credentials: Mapping[str, str]) -> None:
    folder, path, text = draft.folder, draft.folder / draft.file, draft.text()
    path.parent.mkdir(exist_ok=True)
    file = path.open("x", encoding="utf-8")
    try:
        with file:
            file.write(text)
        catalog = Catalog(folder, draft.environment)
        for member in catalog.members(draft.name):
            catalog.source(member).require_variables()
        if credentials:
            _append(folder / ".gitignore", {r"/?\*?\.env\*?\s*$": ".env"})
        quoted = {name: re.sub(r"['\\]", r"\\\g<0>", value) for name, value in credentials.items()}
        values = {rf"{name}='?{re.escape(value)}'?$": f"{name}='{value}'" for name, value in quoted.items()}
        _append(folder / ".env", values, mode=0o600)
        _append(folder / ".env.example", {rf"(export |# *)?{name} *=": f"{name}=" for name in draft.variables})
    except BaseException:
        path.unlink()
        raise


def _append(path: Path, lines: Mapping[str, str], mode: int = 0o666) -> None:
    """Add each line, unless one that matches its pattern is there."""
    text = read_text(path, path.name) if lines and path.exists() else ""
    if missing := [line for pattern, line in lines.items() if not re.search(f"(?m)^{pattern}", text)]:
        with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND, mode), "w", encoding="utf-8") as file:
            file.write("\n" * (text[-1:] not in ("", "\n")) + "".join(f"{line}\n" for line in missing))
