"""The application, and the process that serves it."""

import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from ingest_pipelines.errors import IngestError
from ingest_pipelines.web import responses
from ingest_pipelines.web.routes import ROUTES
from ingest_pipelines.web.site import Site

_GRACE = 5
"""Seconds that open requests get after a stop was asked for."""


def application(site: Site) -> ASGIApp:
    failures = (HTTPException, IngestError, Exception)
    app = Starlette(routes=ROUTES, exception_handlers=dict.fromkeys(failures, responses.failure))
    app.router.redirect_slashes = False  # it would build an address from the Host header
    app.state.site = site
    return responses.with_headers(app)


def server_for(site: Site) -> uvicorn.Server:
    return uvicorn.Server(
        uvicorn.Config(
            application(site),
            log_config=None,
            access_log=False,
            server_header=False,
            lifespan="off",
            ws="none",
            workers=1,
            timeout_graceful_shutdown=_GRACE,
        )
    )


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:  # TypeError is how a host name that cannot be encoded is refused
        cause = (getattr(error, "strerror", None) or str(error)).partition(" (")[0]
        raise IngestError(
            f"The status server cannot listen on {host}:{port}: {cause}. Choose another --port or --host."
        ) from None


def serve(folder: Path, host: str, port: int, ready: Callable[[str], object]) -> None:
    """Serve until SIGINT or SIGTERM. `ready` is called with the address once connections are accepted."""
    # Uvicorn raises the signal again after its shutdown. For a server, that is the normal end.
    with listen(host, port) as listener, suppress(KeyboardInterrupt):
        server = server_for(Site(folder))
        ready(f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}")
        server.run([listener])
