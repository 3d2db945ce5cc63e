"""The benchmarks' upstream, on loopback: generated tickets, oldest first. `feed.py PAGES` prints its address.

/tickets?since=&page=    1,000 a page. Each page is one hour, stamped from a template, so serving costs little.
/slow?since=&until=      100 a page, one a minute, each reply after 100 ms.
/set?filter=&edition=    Whether /tickets obeys `since`. A new edition changes every tenth ticket.
"""

import json
import random
import sys
import time
from datetime import UTC, datetime, timedelta
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode

PAGE, SLOW_PAGE, TEMPLATES = 1000, 100, 8
START = datetime(2024, 1, 1, tzinfo=UTC)
VOCABULARY = (
    "account",
    "billing",
    "browser",
    "cancel",
    "charge",
    "crashes",
    "download",
    "missing",
    "network",
    "payment",
)
settings = {"filter": "on", "edition": "0"}


def ticket(dice, number, created, updated):
    return {
        "id": number,
        "subject": " ".join(dice.choices(VOCABULARY, k=5)),
        "body": " ".join(dice.choices(VOCABULARY, k=20)),
        "status": dice.choice(["new", "waiting", "closed"]),
        "priority": dice.randrange(1, 5),
        "score": dice.randrange(10_000) / 100,
        "escalated": dice.randrange(10) == 0,
        "assignee": dice.choice([None, "tier1", "tier2"]),
        "customer": {"id": dice.randrange(1, 50_000), "plan": dice.choice(["basic", "plus"])},
        "created_at": created,
        "updated_at": updated,
    }


@cache
def template(kind, edition, first):
    dice, tickets = random.Random(kind), []
    for at in range(PAGE):
        clock = f":{at * 3 // 60:02}:{at * 3 % 60:02}Z"
        record = ticket(dice, f"<page>{at:03}", f"<made>{clock}", f"<hour>{clock}")
        record["amount"] = dice.randrange(1_000_000) / 100 if at % 17 else None
        record["body"] += dice.choice([" ", "", " Grüße", '\n"Merci, à bientôt"'])
        tickets.append(record | {"subject": f"{record['subject']} {edition}"} if at % 10 == 0 else record)
    text = json.dumps(tickets[first:], ensure_ascii=False)
    return text.replace('"<page>', "<page>").replace('", "subject', ', "subject').encode()


def page(index, first=0):
    hour = START + timedelta(hours=index)
    body = template(index % TEMPLATES, settings["edition"], first).replace(b"<page>", b"%d" % (index + 1))
    body = body.replace(b"<made>", f"{hour - timedelta(hours=5):%Y-%m-%dT%H}".encode())
    return body.replace(b"<hour>", f"{hour:%Y-%m-%dT%H}".encode())


def seconds_to(text):
    return max(0, int((datetime.fromisoformat(text) - START).total_seconds()))


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        path, _, query = self.path.partition("?")
        data, onward = getattr(self, f"answer_{path[1:]}")(dict(parse_qsl(query)))
        link = onward and f"{address}{path}?{urlencode(onward)}"
        body = b'{"data": %s, "next": %s}' % (data, json.dumps(link).encode())
        self.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n" % len(body))
        self.wfile.write(body)

    def answer_tickets(self, query):
        index, first = int(query.get("page", 0)), 0
        if "since" in query and "page" not in query and settings["filter"] == "on":
            index, rest = divmod(seconds_to(query["since"]), 3600)
            first = -(-rest // 3)
        return page(index, first), {"page": index + 1} if index + 1 < pages else None

    def answer_slow(self, query):
        time.sleep(0.1)
        first = int(query.get("next", -(-seconds_to(query["since"]) // 60)))
        end = min(-(-seconds_to(query["until"]) // 60), pages * PAGE)
        stamps = {
            n: f"{START + timedelta(minutes=n):%Y-%m-%dT%H:%M:%SZ}" for n in range(first, min(end, first + SLOW_PAGE))
        }
        dice = random.Random(first)
        data = json.dumps([ticket(dice, number, stamp, stamp) for number, stamp in stamps.items()]).encode()
        return data, query | {"next": first + SLOW_PAGE} if first + SLOW_PAGE < end else None

    def answer_set(self, query):
        settings.update(query)
        return b"[]", None

    def log_message(self, *arguments):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64


if __name__ == "__main__":
    pages, server = int(sys.argv[1]), Server(("127.0.0.1", 0), Handler)
    address = f"http://127.0.0.1:{server.server_port}"
    print(address, flush=True)
    server.serve_forever()
