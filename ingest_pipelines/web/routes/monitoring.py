"""The routes for monitoring systems: health, liveness and metrics."""

import hmac

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ingest_pipelines.operations.project.metrics import CONTENT_TYPE, exposition
from ingest_pipelines.spec.loader.environment import VARIABLE
from ingest_pipelines.web import responses
from ingest_pipelines.web.site import site_of


def metrics(request: Request) -> Response:
    with site_of(request).reading() as (config, store):
        catalog = config.context.catalog
        if token := catalog.server.metrics_token:
            given = request.headers.get("authorization", "").encode()
            if VARIABLE.search(token) or not hmac.compare_digest(given, f"Bearer {token}".encode()):
                raise HTTPException(401, headers={"WWW-Authenticate": "Bearer"})
        unlisted = () if token else catalog.unlisted
        return Response(exposition(config.context, store, config.status(store), unlisted), media_type=CONTENT_TYPE)


def health(request: Request) -> Response:
    with site_of(request).reading() as (config, store):
        sources = config.status(store).sources
    stale = [name for name, source in sources.items() if source.stale]
    stalled = [name for name, source in sources.items() if source.stalled]
    healthy = not (stale or stalled)
    return responses.json_response({"healthy": healthy, "stale": stale, "stalled": stalled}, 200 if healthy else 503)


async def live(request: Request) -> Response:
    """Answer the liveness probe. It needs neither the store nor a thread, since a restart would fix neither."""
    return responses.json_response({"live": True})


ROUTES = [Route("/metrics", metrics), Route("/health", health), Route("/live", live)]
