"""Webhooks. A 2xx says that the event is stored; after anything else the sender tries again."""

import asyncio
import threading

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from ingest_pipelines.connectors.stripe.signature import RefusedError
from ingest_pipelines.operations.sources import webhooks
from ingest_pipelines.web import responses
from ingest_pipelines.web.site import site_of

LARGEST_BODY = 2**20
_SECONDS_TO_SEND = 30

_writers = threading.BoundedSemaphore(4)
"""Limits the webhooks that write at once, so that a burst cannot take the connections that loading needs.

Page visitors have their own limit.
"""


async def webhook(request: Request) -> Response:
    return await run_in_threadpool(_receive, request, await _body(request))


async def _body(request: Request) -> bytes:
    """Read the body, and check its size as it arrives, since a chunked body declares no length."""
    body, declared = bytearray(), request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > LARGEST_BODY:
        raise HTTPException(413)
    try:
        async with asyncio.timeout(_SECONDS_TO_SEND):
            async for chunk in request.stream():
                body += chunk
                if len(body) > LARGEST_BODY:
                    raise HTTPException(413)
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408) from None
    return bytes(body)


def _receive(request: Request, body: bytes) -> Response:
    name, header = request.path_params["source"], request.headers.get("stripe-signature", "")
    try:
        with _writers:
            is_new = webhooks.receive(site_of(request).config().context, name, header, body)
    except webhooks.NoEndpointError:
        raise HTTPException(404) from None
    except RefusedError as refusal:
        return responses.json_response({"error": str(refusal)}, 400)
    return responses.json_response({"stored": True, "duplicate": not is_new})


ROUTES = [Route("/webhooks/{source}", webhook, methods=["POST"])]
