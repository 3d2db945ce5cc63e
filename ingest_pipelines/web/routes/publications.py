"""The content of publications that are marked public."""

from dataclasses import replace
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from ingest_pipelines.publish import content
from ingest_pipelines.publish.formats import version_files
from ingest_pipelines.publish.state import publication_state
from ingest_pipelines.web import public, responses
from ingest_pipelines.web.site import site_of

_TYPES = {
    "index.html": "text/html",
    "data.json": "application/json",
    "data.csv": "text/csv",
    "data.parquet": "application/vnd.apache.parquet",
}


def publication(request: Request) -> Response:
    name, file = request.path_params["name"], request.path_params.get("file", "index.html")
    with site_of(request).reading() as (config, store):
        if name not in config.public or file not in _TYPES or file not in version_files.names():
            raise HTTPException(404)
        if (current := store.publications.current_with_content(name)) is None:
            raise HTTPException(404, "Nothing has been published here yet.")
        (version, packed), catalog = current, config.context.catalog
        stands = publication_state(store, catalog, name, version)
        stands = replace(stands, reason=public.reason(stands.reason, catalog.source_names))
        # Being public covers the result. Verdicts may quote rows of the inputs.
        version = replace(version, verdicts=())
        body = version_files.render_one(file, config.public[name], version, content.unpack(packed), stands)
    response = responses.page_response(body) if file == "index.html" else Response(body, media_type=_TYPES[file])
    # CSV has no other place to say these.
    response.headers["Publication-State"] = stands.state
    response.headers["Publication-Verified-At"] = version.verified_at.isoformat()
    return response


ROUTES = [
    Route("/publications/{name}", lambda request: RedirectResponse(f"./{quote(request.path_params['name'])}/")),
    Route("/publications/{name}/", publication),
    Route("/publications/{name}/{file}", publication),
]
