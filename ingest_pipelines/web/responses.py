"""What all responses share: their format, their headers, and errors that give nothing away."""

import base64
import hashlib
import logging
import re
from http import HTTPStatus
from typing import Any

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ingest_pipelines.domain import exact_json
from ingest_pipelines.errors import IngestError, StoreError
from ingest_pipelines.runtime.redaction import inert
from ingest_pipelines.web import pages

log = logging.getLogger(__name__)

_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": _POLICY,
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


def with_headers(app: ASGIApp) -> ASGIApp:
    """Add our headers around the whole application, because Starlette's middleware does not see a crash's response."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def add(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        await app(scope, receive, add)

    return guarded


def wants_json(request: Request) -> bool:
    if (named := request.query_params.get("format", "").lower()) in ("json", "html"):
        return named == "json"
    weights = {}
    for choice in request.headers.get("accept", "").lower().split(","):
        weight = re.search(r";\s*q=([01](?:\.\d*)?)", choice)
        weights[choice.partition(";")[0].strip()] = float(weight[1]) if weight else 1.0
    return weights.get("application/json", 0) > weights.get("text/html", 0)


def json_response(value: Any, code: int = 200) -> Response:
    return Response(exact_json.document(value), code, media_type="application/json")


def page_response(page: bytes, *, asks_us: bool = False) -> Response:
    """Return a page whose own inline scripts may run, and which may fetch nothing from elsewhere."""
    digests = (hashlib.sha256(script).digest() for script in re.findall(rb"<script[^>]*>(.*?)</script>", page, re.S))
    allowed = " ".join(f"'sha256-{base64.b64encode(digest).decode()}'" for digest in digests) or "'none'"
    policy = f"{_POLICY}; script-src {allowed}" + "; connect-src 'self'" * asks_us
    return HTMLResponse(page, headers={"Content-Security-Policy": policy})


def failure(request: Request, error: Exception) -> Response:
    """Return an error response. The cause goes only to the log, since it may name a path, a host or a setting."""
    advice = "The server's log says why."
    if isinstance(error, HTTPException):
        code, title = error.status_code, HTTPStatus(error.status_code).phrase
        advice = "" if error.detail == title else error.detail
    elif isinstance(error, IngestError):
        log.error("%s", inert(str(error)))
        code, title = 503, f"The {'store' if isinstance(error, StoreError) else 'definitions'} cannot be read"
    else:
        code, title = 500, "The server failed"
    if wants_json(request) or request.scope["path"] == "/health":
        response = json_response({"healthy": False, "error": title} if code >= 500 else {"error": title}, code)
    else:
        response = HTMLResponse(pages.error_page(title, advice), code)
    if isinstance(error, HTTPException) and error.headers:
        response.headers.update(error.headers)
    return response
