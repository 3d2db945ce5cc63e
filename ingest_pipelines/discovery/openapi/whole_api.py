"""Drafting one file with a table for each list of an API."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from pathlib import Path
from urllib.parse import urlsplit

from ingest_pipelines.connectors.rest.settings import Rest
from ingest_pipelines.discovery.access import ADVICE, Access
from ingest_pipelines.discovery.address import is_http
from ingest_pipelines.discovery.draft import Draft, require_room_for_tables
from ingest_pipelines.discovery.openapi.document import LARGEST_DOCUMENT, ApiDocument, too_large
from ingest_pipelines.discovery.openapi.duplicates import duplicates
from ingest_pipelines.discovery.openapi.endpoints import SAFE_PATH, Endpoint, LeftOutError, endpoints_of
from ingest_pipelines.discovery.openapi.entries import put_tables
from ingest_pipelines.discovery.openapi.paging import Pages, assumed_paging
from ingest_pipelines.discovery.openapi.probe import Probe
from ingest_pipelines.discovery.openapi.survey import Survey
from ingest_pipelines.discovery.openapi.table import Table
from ingest_pipelines.discovery.upstreams import with_variables
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.errors import UpstreamError, UsageError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.transport import Client, urls

_SECONDS_FOR_THE_DOCUMENT = 120


@dataclass(frozen=True)
class OpenApi:
    document: str
    """A file or a URL."""
    include: Sequence[str] = ()
    exclude: Sequence[str] = ()
    progress: Callable[[str], None] = lambda text: None


def draft_api(draft: Draft, base_url: str, access: Access, options: OpenApi, taken: Collection[str]) -> None:
    """Add an entry for each confirmed list to the draft, avoiding the source names in `taken`."""
    require_room_for_tables(draft)
    if not is_http(with_variables(draft, base_url)) or "?" in base_url:
        raise UsageError(
            "--openapi goes with the API's base URL, with no query, such as https://example.com/api/v1. "
            "For a key that goes in the query, add --query NAME=VARIABLE."
        )
    options.progress("reading the document")
    document = _read(draft, base_url, access, options.document)
    everything = [_without_keys(endpoint, access) for endpoint in endpoints_of(document)]
    base_url = _fitted(draft, base_url, document).rstrip("/")
    allowed, wanted = _selected(draft, everything, options)
    done = 0
    probe = Probe(
        draft,
        base_url,
        access,
        lambda: options.progress(f"{done} of {counted(len(wanted), 'list')}, {counted(probe.requests, 'request')}"),
    )
    survey = Survey(probe, allowed)
    for endpoint in wanted:
        survey.confirm(endpoint)
        done += 1
    draft.left_out |= survey.left_out
    if not (pages := _worth_loading(draft, survey, wanted)):
        raise _nothing_confirmed(survey, access)
    put_tables(draft, {"base_url": base_url, **access}, pages, taken)
    loaded = {table.endpoint.path for table in pages}
    draft.left_out = {path: reason for path, reason in sorted(draft.left_out.items()) if path not in loaded}


def _read(draft: Draft, base_url: str, access: Access, address: str) -> ApiDocument:
    """Read the document. The API's credentials are sent for it only if it is on the API's own origin."""
    if is_http(address := with_variables(draft, address)):
        source = draft.source(rest={"url": base_url, **access}, limits={"reply_size": LARGEST_DOCUMENT})
        rest = source.upstream
        assert isinstance(rest, Rest)
        client = Client(source, rest.url, rest.headers, auth=rest.auth)
        try:
            urls.origin_of(address)
            return ApiDocument(client.get(address, Deadline(_SECONDS_FOR_THE_DOCUMENT)).body, client.shown(address))
        except UpstreamError as error:
            if error.code == "too_large":
                raise too_large(client.shown(address)) from None
            raise
        except ValueError:
            raise UsageError(
                "--openapi takes a file or a whole URL, such as https://example.com/openapi.json."
            ) from None
    try:
        with (draft.folder / Path(address).expanduser()).open("rb") as file:
            return ApiDocument(file.read(LARGEST_DOCUMENT + 1), address)
    except OSError as error:
        raise UsageError(f"{address} cannot be read: {error.strerror}. Check the path after --openapi.") from None


def _without_keys(endpoint: Endpoint, access: Access) -> Endpoint:
    """Leave out the parameters that `auth.query` supplies, which some documents declare on every endpoint."""
    keys = access.get("auth", {}).get("query", ())
    return replace(endpoint, query={name: item for name, item in endpoint.query.items() if name not in keys})


def _fitted(draft: Draft, base_url: str, document: ApiDocument) -> str:
    """Return the base URL, with the document's base path added if it has no path of its own, not even `/`."""
    prefix = document.base_path
    is_bare = not urlsplit(with_variables(draft, base_url)).path
    return base_url + prefix if is_bare and SAFE_PATH.fullmatch(prefix) and "{" not in prefix else base_url


def _selected(draft: Draft, endpoints: Sequence[Endpoint], options: OpenApi) -> tuple[list[Endpoint], list[Endpoint]]:
    """Return the endpoints that may be requested, and the lists among them that are asked for, parents first."""

    def matches(endpoint: Endpoint, patterns: Sequence[str]) -> bool:
        names = (endpoint.path, endpoint.path.strip("/"), "_".join(endpoint.words))
        return any(fnmatchcase(name, pattern) for name in names for pattern in patterns)

    for flag, patterns in (("include", options.include), ("exclude", options.exclude)):
        for pattern in patterns:
            if not any(matches(endpoint, [pattern]) for endpoint in endpoints):
                raise UsageError(f"--{flag} {pattern} matches no GET path of the document. An example is '/users*'.")
    allowed, wanted = [], []
    for endpoint in endpoints:
        if matches(endpoint, options.exclude):
            draft.left_out[endpoint.path] = "It matches --exclude."
            continue
        allowed.append(endpoint)
        if options.include and not matches(endpoint, options.include):
            draft.left_out[endpoint.path] = "It does not match --include."
        elif endpoint.problem or (endpoint.is_deprecated and not options.include):
            draft.left_out[endpoint.path] = endpoint.problem or "It is deprecated. To load it, name it with --include."
        else:
            wanted.append(endpoint)
    if not wanted:
        which = " that the patterns leave" * bool(options.include or options.exclude)
        reasons = " ".join(f"{path}: {reason}" for path, reason in list(draft.left_out.items())[:3])
        raise UsageError(f"The document has no GET endpoint for a list of records{which}. {reasons}".strip())
    return allowed, sorted(wanted, key=lambda endpoint: len(endpoint.slots))


def _worth_loading(draft: Draft, survey: Survey, wanted: Sequence[Endpoint]) -> dict[Table, Pages]:
    """Return the tables that were asked for and their parents, each with its paging, but none that repeats another."""
    confirmed = [table for tables in survey.tables.values() for table in tables]
    shown = [(table.endpoint, table.paged.pages) for table in confirmed if table.records and table.paged.pages]
    pages: dict[Table, Pages] = {}
    for endpoint in wanted:
        for table in survey.tables[endpoint.path]:
            lineage = [table]
            while link := lineage[-1].parent:
                lineage.append(link.table)
            try:
                pages |= {member: member.paged.pages or assumed_paging(member.endpoint, shown) for member in lineage}
            except LeftOutError as error:
                draft.left_out[endpoint.path] = str(error).replace(f"{endpoint.path} has", "It has")
    for table, original in duplicates(list(pages), lambda table: bool(survey.item_of(table.endpoint))).items():
        draft.left_out[table.endpoint.path] = f"Its records are also in {original.endpoint.path}."
        del pages[table]
    return pages


def _nothing_confirmed(survey: Survey, access: Access) -> UpstreamError:
    tried = [reason for path, reason in survey.left_out.items() if "{" not in path] or survey.left_out.values()
    reason = next(iter(dict(Counter(tried).most_common(1))), "It has too few records to show how it is paged.")
    advice = "Write the source by hand, as the API's manual describes it."
    if "HTTP 404" in reason or "JSON" in reason:
        advice = "Check the base URL, which goes in front of each path of the document."
    elif "HTTP 401" in reason or "HTTP 403" in reason:
        advice = f"{ADVICE} For one that goes in the query, add --query NAME=VARIABLE."
        advice = "Check the token, and that it is sent where the API expects it." if "auth" in access else advice
    return UpstreamError(f"No endpoint could be confirmed. The commonest reason is: {reason} {advice}")
