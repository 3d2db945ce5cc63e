"""A scriptable ticket API on loopback.

    with TicketApi(make_tickets(25), paging="offset") as api:
        api.hook = lambda call: Response({}, 503) if call.number == 2 else None
        settings = {"rest": api.rest(), "key": "id", "cursor": api.cursor()}

`GET /tickets` takes `since` (inclusive), `until` (exclusive), `from_id` (inclusive), `limit` and the paging's own
parameter, and answers `{"data": [...], "has_more": ..., "total": ...}` with the paging's pointer.
"""

import json
import socket
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from time import monotonic
from urllib.parse import parse_qsl, urlencode

from ingest_pipelines.spec.times import TimeFormat

PAGINGS = {
    "next_url": {"next_url": "next"},
    "link_header": {"link_header": "next"},
    "token": {"token": "next_token", "param": "after"},
    "last_record": {"last_record": "position", "param": "after"},
    "offset": {"offset": "offset"},
    "page": {"page": "page"},
}


def stamp(moment=None, **earlier):
    """An ISO time: `stamp(hours=2)` is two hours ago."""
    return TimeFormat().write((moment or datetime.now(UTC)) - timedelta(**earlier))


def make_ticket(number, updated_at=None, **fields):
    return {"id": number, "subject": f"Ticket {number}", "updated_at": updated_at or stamp()} | fields


def make_tickets(count, newest=None, apart=timedelta(hours=1)):
    """Tickets numbered from 1, oldest first. The newest is an hour old unless told."""
    newest = newest or datetime.now(UTC) - timedelta(hours=1)
    return [make_ticket(number, stamp(newest - apart * (count - number))) for number in range(1, count + 1)]


@dataclass(frozen=True)
class Call:
    """A request as it arrived."""

    number: int
    """Its place in `TicketApi.calls`, from 1."""
    target: str
    headers: dict
    """By lower-case name."""
    port: int
    """The client's, which tells connections apart."""
    at: float
    body: bytes | None = None
    """None for a GET."""

    @property
    def path(self):
        return self.target.partition("?")[0]

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def form(self):
        return dict(parse_qsl(self.body.decode()))

    @property
    def query(self):
        return dict(parse_qsl(self.target.partition("?")[2], keep_blank_values=True))


@dataclass
class Response:
    body: object = None
    """Bytes are sent as they are, anything else as JSON."""
    status: int = 200
    headers: dict = field(default_factory=dict)
    """Over the usual ones. None removes one."""
    delay: float = 0
    """Seconds of silence before the reply."""
    trickle: str | None = None
    """`headers` or `body`: from there on, ten bytes a second."""
    cut_after: int | None = None
    """Hang up after this many bytes of the body. Below zero, hang up without a word."""


class TicketApi:
    """`order` is `ascending` or `descending` by `updated_at`, or `unordered`, which is by id.

    `hook(call)` runs before each reply. It may change the tickets, and may return a `Response` to send instead.
    """

    def __init__(self, tickets=(), *, paging="next_url", order="ascending", page_size=10, times=None, tls=None):
        self.tickets = {}
        self.put(*tickets)
        self.paging, self.order, self.page_size = paging, order, page_size
        self.times = times or TimeFormat()
        self.hook = None
        self.calls = []
        self.closing = threading.Event()
        self.sockets = set()
        self._lock = threading.Lock()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.api = self
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.origin = f"{'https' if tls else 'http'}://127.0.0.1:{self._server.server_port}"
        self.url = f"{self.origin}/tickets"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    def close(self):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()
        for connection in list(self.sockets):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def put(self, *tickets):
        for ticket in tickets:
            self.tickets[ticket["id"]] = ticket

    def delete(self, *numbers):
        for number in numbers:
            del self.tickets[number]

    def answer_with(self, body=None, status=200, headers=None, **how):
        """Send this to every request, until `hook` is set to None."""
        self.hook = lambda call: Response(body, status, headers or {}, **how)

    def rest(self, **settings):
        """The `rest` settings that read this API."""
        size = {"size": self.page_size} if self.paging in ("offset", "page") else {}
        pages = PAGINGS[self.paging] | size
        return {"url": self.url, "params": {"since": "{since}"}, "records": "data", "pages": pages} | settings

    def cursor(self, **settings):
        """The `cursor` settings that go with it."""
        return {"time": "updated_at", "order": self.order, "format": self.times.pattern} | settings

    def respond(self, call):
        """The honest reply."""
        query = call.query
        size = min(self.page_size, int(query.get("limit", self.page_size)))
        matching = sorted((t for t in list(self.tickets.values()) if self._matches(t, query)), key=self._position)
        if self.paging in ("offset", "page"):
            skip = int(query.get("offset", 0)) + (int(query.get("page", 1)) - 1) * size
            ahead = matching[skip:]
        else:
            after = json.loads(query.get("after", "[]"))
            ahead = [ticket for ticket in matching if self._position(ticket) > after]
        data, more = ahead[:size], len(ahead) > size
        token = json.dumps(self._position(data[-1])) if more else None
        link = token and f"{self.url}?{urlencode(query | {'after': token})}"
        response = Response({"data": data, "has_more": more, "total": len(matching)})
        if self.paging == "next_url":
            response.body["next"] = link
        elif self.paging == "token":
            response.body["next_token"] = token
        elif self.paging == "last_record":
            response.body["data"] = [ticket | {"position": json.dumps(self._position(ticket))} for ticket in data]
        elif self.paging == "link_header" and link:
            response.headers["Link"] = f'<{link}>; rel="next"'
        return response

    def receive(self, target, headers, port, body=None):
        with self._lock:
            call = Call(len(self.calls) + 1, target, headers, port, monotonic(), body)
            self.calls.append(call)
        scripted = self.hook(call) if self.hook else None
        return scripted if isinstance(scripted, Response) else self.respond(call)

    def _matches(self, ticket, query):
        read = self.times.read
        return (
            ("since" not in query or read(ticket["updated_at"]) >= read(query["since"]))
            and ("until" not in query or read(ticket["updated_at"]) < read(query["until"]))
            and ("from_id" not in query or ticket["id"] >= int(query["from_id"]))
        )

    def _position(self, ticket):
        if self.order == "unordered":
            return [ticket["id"]]
        position = [self.times.read(ticket["updated_at"]).timestamp(), ticket["id"]]
        return position if self.order == "ascending" else [-part for part in position]


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        self.server.api.sockets.add(self.connection)
        with suppress(OSError):  # clients are cut and killed on purpose
            super().handle()
        self.server.api.sockets.discard(self.connection)

    def do_POST(self):
        self.do_GET(self.rfile.read(int(self.headers.get("Content-Length", 0))))

    def do_GET(self, posted=None):
        api, sent = self.server.api, {name.lower(): value for name, value in self.headers.items()}
        response = api.receive(self.path, sent, self.client_address[1], posted)
        body = response.body if isinstance(response.body, bytes) else json.dumps(response.body).encode()
        headers = {"Date": formatdate(usegmt=True), "Content-Type": "application/json", "Content-Length": len(body)}
        headers = {name: value for name, value in (headers | response.headers).items() if value is not None}
        lines = [f"HTTP/1.1 {response.status} Scripted", *(f"{name}: {value}" for name, value in headers.items())]
        head = "\r\n".join([*lines, "", ""]).encode()
        self.close_connection = response.cut_after is not None or "Content-Length" not in headers
        if api.closing.wait(response.delay) or (response.cut_after or 0) < 0:
            self.close_connection = True
            return
        message = head + body[: response.cut_after]
        at_once = {"headers": 0, "body": len(head), None: len(message)}[response.trickle]
        self.wfile.write(message[:at_once])
        for index in range(at_once, len(message)):
            if api.closing.wait(0.1):
                return
            self.wfile.write(message[index : index + 1])

    def log_message(self, *arguments):
        pass
