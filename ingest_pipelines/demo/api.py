"""The sample API. It runs in a thread, so it cannot outlive the demo."""

import json
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import islice
from typing import Any, Self
from urllib.parse import parse_qsl, urlencode

from ingest_pipelines.demo import shop

NOTICE = "Generated sample data. No real shop, order or person is behind it."
_PAGE_SIZE = 1000


class SampleApi(ThreadingHTTPServer):
    def __init__(self, port: int = 0, clock: Callable[[], datetime] = lambda: datetime.now(UTC)) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self._clock = clock

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def answer(self, path: str, query: Mapping[str, str]) -> tuple[HTTPStatus, dict[str, Any]]:
        if path == "/":
            return HTTPStatus.OK, {"orders": f"{self.url}/orders", "products": f"{self.url}/products"}
        if path == "/products":
            return HTTPStatus.OK, {"data": shop.PRODUCTS}
        if path != "/orders":
            return HTTPStatus.NOT_FOUND, {"error": "There are only /orders and /products."}
        try:
            return HTTPStatus.OK, self._orders(query)
        except (ValueError, OverflowError):
            return HTTPStatus.BAD_REQUEST, {"error": "since should be an ISO 8601 time, and after an order's id."}

    def _orders(self, query: Mapping[str, str]) -> dict[str, Any]:
        now = self._clock()
        since = datetime.fromisoformat(query["since"]) if "since" in query else now - timedelta(hours=1)
        since = since.replace(tzinfo=since.tzinfo or UTC).astimezone(UTC)
        position = (since.isoformat(), int(query.get("after", 0)))
        ahead = (order for order in shop.orders(since, now) if (order["updated_at"], order["id"]) > position)
        page = list(islice(ahead, _PAGE_SIZE))
        if len(page) < _PAGE_SIZE:
            return {"data": page, "next": None}
        onward = urlencode({"since": page[-1]["updated_at"], "after": page[-1]["id"]})
        return {"data": page, "next": f"{self.url}/orders?{onward}"}


class _Handler(BaseHTTPRequestHandler):
    server: SampleApi

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        status, content = self.server.answer(path, dict(parse_qsl(query)))
        body = json.dumps({"notice": NOTICE} | content).encode()
        with suppress(ConnectionError):  # a cycle that is cut hangs up
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, format: str, *arguments: Any) -> None:
        """Requests would bury the demo's own output."""
