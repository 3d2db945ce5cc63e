"""The content of publications that are marked public."""

import io
import re
from dataclasses import replace
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response, StreamingResponse
from starlette.routing import Route

from ingest_pipelines.domain import State
from ingest_pipelines.errors import IngestError
from ingest_pipelines.graph.state import NodeState, is_broken, public_reason, state_of
from ingest_pipelines.publish import content
from ingest_pipelines.publish.formats import version_files
from ingest_pipelines.publish.formats.page import download_name
from ingest_pipelines.publish.targets import delivery
from ingest_pipelines.publish.targets.destination import folder_name
from ingest_pipelines.spec.publication import Publication
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.publications import Version
from ingest_pipelines.web import responses
from ingest_pipelines.web.site import LoadedConfig, site_of

_TYPES = {
    "index.html": "text/html",
    "data.json": "application/json",
    "data.csv": "text/csv",
    "data.parquet": "application/vnd.apache.parquet",
}


def publication(request: Request) -> Response:
    name, file = request.path_params["name"], request.path_params.get("file", "index.html")
    wanted = request.query_params.get("version")
    with site_of(request).reading() as (config, store):
        version, stands = _current(config, store, name)
        if wanted is not None and wanted != str(version.number):
            return _earlier(store, config.public[name], wanted, file)
        with content.current(store.publications, name) as found:
            if not found or file not in _TYPES or file not in version_files.names(config.public[name], found[0]):
                raise HTTPException(404)
            # A newer version may have been published a moment ago.
            if wanted not in (None, str(found[0].number)):
                return _earlier(store, config.public[name], wanted or "", file)
            version = found[0]
            if request.method == "HEAD" and file != "index.html":  # A page asks this before each download.
                return _labelled(StreamingResponse(iter(()), media_type=_TYPES[file]), version, stands.state, None)
            version_files.write(file, config.public[name], version, found[1], stands, sink := io.BytesIO())
    body = sink.getvalue()
    response = (
        responses.page_response(body, asks_us=True) if file == "index.html" else Response(body, media_type=_TYPES[file])
    )
    return _labelled(response, version, stands.state, file if wanted else None)


def pointer(request: Request) -> Response:
    with site_of(request).reading() as (config, store):
        version, stands = _current(config, store, request.path_params["name"])
    return responses.json_response(delivery.pointer_to(version, stands.state, stands.reason))


def _current(config: LoadedConfig, store: Store, name: str) -> tuple[Version, NodeState]:
    catalog = config.context.catalog
    if name not in config.public:
        is_listed = name in catalog.publication_names and name not in catalog.unlisted
        if is_listed and is_broken(catalog, name):
            raise _withheld(404, f"The definition of {name} has an error, so nothing of it is served.")
        raise HTTPException(404)
    if (version := store.publications.current(name)) is None:
        raise HTTPException(404, "Nothing has been published here yet.")
    stands = state_of(store, catalog, name).of_version(version.number)
    return version, replace(stands, reason=stands.reason and public_reason(catalog, name, stands.code, stands.cause))


def _withheld(status: int, reason: str) -> HTTPException:
    """Return an error whose reason is a header too, so that an open page can show it."""
    return HTTPException(status, reason, {"Publication-Withheld": reason})


def _earlier(store: Store, declared: Publication, number: str, file: str) -> Response:
    """Serve a file of an earlier version, if that version was public.

    A private one may hold data that was since removed.
    """
    if file == "index.html" or file not in _TYPES or not re.fullmatch("[0-9]{1,9}", number):
        raise HTTPException(404)
    version, body = store.publications.get(declared.name, int(number)), b""
    try:
        if version and version.was_public and (destination := delivery.destination_of(declared)).holds(version):
            body = destination.read(f"{folder_name(version.number)}/{file}")
    except OSError as error:
        raise IngestError(delivery.failure(declared, error)) from None
    if version and not version.was_public:
        raise _withheld(410, "That version was published before this page was public, and a newer one has replaced it.")
    if not (version and body):
        raise _withheld(410, "That version is no longer kept. Reload the page for the latest.")
    return _labelled(Response(body, media_type=_TYPES[file]), version, "retained", file)


def _labelled(response: Response, version: Version, state: State, download: str | None) -> Response:
    """Add the version's state and times as headers, because a CSV file has no other place for them."""
    response.headers["Publication-State"] = state
    response.headers["Publication-Data-As-Of"] = version.data_as_of.isoformat()
    response.headers["Publication-Verified-At"] = version.verified_at.isoformat()
    if download and download != "index.html":
        response.headers["Content-Disposition"] = f'attachment; filename="{download_name(version, download)}"'
    return response


ROUTES = [
    Route("/publications/{name}", lambda request: RedirectResponse(f"./{quote(request.path_params['name'])}/")),
    Route("/publications/{name}/", publication),
    Route("/publications/{name}/current.json", pointer),
    Route("/publications/{name}/{file}", publication),
]
