"""A keep-alive connection whose socket can be shut down from another thread at a deadline."""

import logging
import socket
import ssl
import threading
from contextlib import suppress
from functools import cache
from queue import SimpleQueue
from typing import IO, Any
from urllib.request import getproxies, proxy_bypass

import httpx

from ingest_pipelines.errors import DeadlineError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.transport.body import read_body, save_body
from ingest_pipelines.transport.response import Response
from ingest_pipelines.transport.urls import Origin

_CONNECT_TIMEOUT = 20.0
_SILENCE_TIMEOUT = 300.0
_ERROR_BODY = 2**17

# httpx logs URLs only from its Client, which is not used. Below it, httpcore's debug lines show headers and links.
logging.getLogger("httpcore").setLevel(logging.INFO)


class Connection:
    """Serves one thread at a time, and must not be used again after it has raised."""

    def __init__(self, origin: Origin) -> None:
        # Loading CA certificates is slow, so plain HTTP gets an empty context that is never used.
        trust = _authorities() if origin.scheme == "https" else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        self._transport = httpx.HTTPTransport(verify=trust, proxy=_proxy_for(origin))
        self._socket: socket.socket | None = None
        self._cut = False

    def exchange(
        self, request: httpx.Request, limit: int, deadline: Deadline, into: IO[bytes] | None = None
    ) -> Response:
        """Send `request` and read its response, whose body stops a little past `limit`."""
        connect = min(_CONNECT_TIMEOUT, deadline.remaining() + 0.1)
        request.extensions = {
            "trace": self._trace,
            "timeout": httpx.Timeout(_SILENCE_TIMEOUT, connect=connect).as_dict(),
        }
        outcomes: SimpleQueue[Response | Exception] = SimpleQueue()

        def work() -> None:
            try:
                outcomes.put(self._send(request, limit, into))
            except Exception as error:  # noqa: BLE001 - raised again below, on the caller's thread
                outcomes.put(error)
            if self._cut:
                self.close()

        def interrupt() -> None:
            outcomes.put(DeadlineError())  # report this first, because a body cut off by the shutdown may look complete
            self._cut = True
            self._shut()

        with deadline.interrupting(interrupt):
            if self._socket is not None and self._socket.fileno() >= 0:
                work()
            # a DNS lookup or a handshake has no socket to shut down, so it runs on a thread that can be abandoned
            else:
                threading.Thread(target=work, name="ingest-connect", daemon=True).start()
            outcome = outcomes.get()
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    @property
    def is_reusable(self) -> bool:
        return not self._cut

    def close(self) -> None:
        self._transport.close()

    def _send(self, request: httpx.Request, limit: int, into: IO[bytes] | None) -> Response:
        response = self._transport.handle_request(request)
        try:
            if into is not None and response.is_success:
                save_body(response, into)
                body = b""
            else:
                body = read_body(response, limit if response.is_success else _ERROR_BODY)
        finally:
            response.close()
        return Response(str(request.url), response.status_code, response.headers, body)

    def _trace(self, event: str, details: dict[str, Any]) -> None:
        if event.endswith(("connect_tcp.complete", "start_tls.complete")):
            self._socket = details["return_value"].get_extra_info("socket")
            if self._cut:
                self._shut()

    def _shut(self) -> None:
        if self._socket is not None:
            with suppress(OSError):  # already closed
                # Not SSLSocket's own method, which drops the TLS state under the reading thread.
                socket.socket.shutdown(self._socket, socket.SHUT_RDWR)


@cache
def _authorities() -> ssl.SSLContext:
    return httpx.create_ssl_context()


def _proxy_for(origin: Origin) -> str | None:
    proxies = getproxies()
    proxy = proxies.get(origin.scheme) or proxies.get("all")
    if not proxy or origin.host in ("localhost", "127.0.0.1", "::1") or proxy_bypass(f"{origin.host}:{origin.port}"):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"
