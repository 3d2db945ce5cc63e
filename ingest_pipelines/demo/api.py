"""The sample API. It runs in a thread, so it cannot outlive the demo."""

import json
import secrets
import threading
from base64 import b64encode
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from heapq import merge
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import islice
from operator import itemgetter
from pathlib import Path
from typing import Any, Self
from urllib.parse import parse_qsl, urlencode

import jinja2

from ingest_pipelines.demo import faults, shop
from ingest_pipelines.demo.controls import Controls

NOTICE = "Generated sample data. No real shop, order or person is behind it."
_PAGE_SIZE = 1000
_POSITION = itemgetter("updated_at", "id")
_SLOW_SECONDS = 60
_LARGEST_FORM = 1000
_PAGE = Path(__file__).with_name("control.html").read_text()
_SCRIPT = b64encode(sha256(_PAGE.partition("<script>")[2].partition("</script>")[0].encode()).digest()).decode()
_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'; "
    f"script-src 'sha256-{_SCRIPT}'; connect-src 'self'"
)


class SampleApi(ThreadingHTTPServer):
    def __init__(self, port: int = 0, clock: Callable[[], datetime] = lambda: datetime.now(UTC)) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.clock = clock
        self.controls = Controls(clock)
        self.token = secrets.token_urlsafe()
        """A CSRF token that only the control page knows."""

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def answer(self, path: str, query: Mapping[str, str]) -> tuple[HTTPStatus, dict[str, Any]]:
        if path == "/":
            return HTTPStatus.OK, {name: f"{self.url}/{name}" for name in ("orders", "products", "control")}
        if path == "/products":
            return HTTPStatus.OK, {"data": shop.PRODUCTS}
        if path != "/orders":
            return HTTPStatus.NOT_FOUND, {"error": "There are only /orders and /products."}
        self.controls.linger(_SLOW_SECONDS)
        if self.controls.fault is faults.OUTAGE:
            return HTTPStatus.SERVICE_UNAVAILABLE, {"error": "The shop is down."}
        try:
            return HTTPStatus.OK, self._orders(query)
        except (ValueError, OverflowError):
            return HTTPStatus.BAD_REQUEST, {"error": "since should be an ISO 8601 time, and after an order's id."}

    def control_page(self) -> str:
        template = jinja2.Template(_PAGE, autoescape=True)
        now = {"fault": self.controls.fault, "links": self.controls.links, "story": list(self.controls.story)}
        return str(template.render(now, notice=NOTICE, choices=faults.CHOICES, token=self.token))

    def _orders(self, query: Mapping[str, str]) -> dict[str, Any]:
        now = self.controls.shop_time()
        since = datetime.fromisoformat(query["since"]) if "since" in query else now - timedelta(hours=1)
        since = since.replace(tzinfo=since.tzinfo or UTC).astimezone(UTC)
        position = (since.isoformat(), int(query.get("after", 0)))
        spoiled = {order["id"]: order for order in faults.spoiled(self.controls.fault, self.controls.fault_began)}
        sound = (order for order in shop.orders(since, now) if order["id"] not in spoiled)
        ahead = (order for order in merge(sound, spoiled.values(), key=_POSITION) if _POSITION(order) > position)
        page = list(islice(ahead, _PAGE_SIZE))
        if len(page) < _PAGE_SIZE:
            return {"data": page, "next": None}
        onward = urlencode({"since": page[-1]["updated_at"], "after": page[-1]["id"]})
        return {"data": page, "next": f"{self.url}/orders?{onward}"}


class _Handler(BaseHTTPRequestHandler):
    server: SampleApi

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        if path != "/control":
            status, content = self.server.answer(path, dict(parse_qsl(query)))
            self._send(status, json.dumps({"notice": NOTICE} | content), "application/json")
        elif self._is_addressed_to_us():
            self._send(HTTPStatus.OK, self.server.control_page(), "text/html")
        else:
            self._refuse()

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "")
        size = min(int(length), _LARGEST_FORM) if length.isdecimal() and len(length) < 10 else 0
        form = dict(parse_qsl(self.rfile.read(size).decode(errors="replace")))
        from_our_page = secrets.compare_digest(form.get("token", "").encode(), self.server.token.encode())
        if not (self.path == "/control" and self._is_addressed_to_us() and from_our_page):
            self._refuse()
        elif fault := faults.named(form.get("fault", "")):
            self.server.controls.choose(fault)
            self._send(HTTPStatus.SEE_OTHER, "")
        else:
            self._send(HTTPStatus.BAD_REQUEST, f"Choose one of: {', '.join(choice.name for choice in faults.CHOICES)}.")

    def _is_addressed_to_us(self) -> bool:
        """Check the Host header, so that a site cannot read the token through DNS rebinding."""
        return self.headers.get("Host", "").partition(":")[0] in ("127.0.0.1", "localhost")

    def _refuse(self) -> None:
        self._send(HTTPStatus.FORBIDDEN, f"Open {self.server.url}/control, and use its buttons.")

    def _send(self, status: HTTPStatus, text: str, media_type: str = "text/plain") -> None:
        body = text.encode()
        with suppress(ConnectionError):  # the client disconnects when its deadline passes
            self.send_response(status)
            self.send_header("Content-Type", f"{media_type}; charset=utf-8")
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Content-Security-Policy", _POLICY)
            self.send_header("Cache-Control", "no-store")
            if status == HTTPStatus.SEE_OTHER:
                self.send_header("Location", "/control")
            self.end_headers()
            self.wfile.write(body)

    def date_time_string(self, timestamp: float | None = None) -> str:
        """Return the Date header from the shop's clock, because a load counts as no fresher than that header."""
        return super().date_time_string(self.server.clock().timestamp())

    def log_message(self, format: str, *arguments: Any) -> None:
        """Log nothing, since requests would bury the demo's output."""
