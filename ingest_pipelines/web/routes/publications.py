"""The content of publications that are marked public."""

from dataclasses import replace
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from ingest_pipelines.publish import content
from ingest_pipelines.publish.formats import version_files
from ingest_pipelines.publish.state import standing
from ingest_pipelines.web import public, replies
from ingest_pipelines.web.site import site_of

_TYPES = {
    "index.html": "text/html",
    "data.json": "application/json",
    "data.csv": "text/csv",
    "data.parquet": "application/vnd.apache.parquet",
}


def publication(request: Request) -> Response:
    name, file = request.path_params["name"], request.path_params.get("file", "index.html")
    with site_of(request).reading() as (edition, store):
        if name not in edition.public or file not in _TYPES or file not in version_files.names():
            raise HTTPException(404)
        if (current := store.publications.current_with_content(name)) is None:
            raise HTTPException(404, "Nothing has been published here yet.")
        (version, packed), catalog = current, edition.context.catalog
        stands = standing(store, catalog, name, version)
        stands = replace(stands, reason=public.reason(stands.reason, catalog.source_names))
        # Being public covers the result. Verdicts may quote rows of the inputs.
        version = replace(version, verdicts=())
        body = version_files.render_one(file, edition.public[name], version, content.unpack(packed), stands)
    reply = replies.page_reply(body) if file == "index.html" else Response(body, media_type=_TYPES[file])
    # CSV has no other place to say these.
    reply.headers["Publication-State"] = stands.state
    reply.headers["Publication-Verified-At"] = version.verified_at.isoformat()
    return reply


ROUTES = [
    Route("/publications/{name}", lambda request: RedirectResponse(f"./{quote(request.path_params['name'])}/")),
    Route("/publications/{name}/", publication),
    Route("/publications/{name}/{file}", publication),
]
