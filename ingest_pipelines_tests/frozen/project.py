"""The project whose stores are frozen here: a source of each connector, and the upstreams that they read.

Nothing in it depends on the day, the folder or a port, so a store that was written once stays its store.
"""

import json
import os
import shutil
import sqlite3
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

from ingest_pipelines_tests.connectors.stripe import stand_in
from ingest_pipelines_tests.upstream import TicketApi, make_ticket, stamp

WRITTEN_AT = datetime(2026, 6, 1, 12, tzinfo=UTC)
SOURCES = ("tickets", "exports", "accounts", "posts", "tapped", "yielded", "pay", "tickets_graph")
FIRST, ALL = 6, 30
"""How many records each upstream has at the first load, and afterwards."""

_GENERATOR = """
import json
from pathlib import Path

from ingest_pipelines import Page


def records(token, resume):
    last = json.loads(Path("count.json").read_text())
    for start in range(int(resume or token or 0), last, 6):
        end = start + 6
        yield Page([{"id": n + 1} for n in range(start, end)], resume=str(end), token=str(end), done=end == last)
"""


def _at(number):
    return stamp(WRITTEN_AT - timedelta(hours=100 - number))


@contextmanager
def upstreams(project, later=timedelta(0)):
    """Declare the project at `later` after its writing. Yields a function that gives every upstream so many records."""
    project.clock.ahead = WRITTEN_AT + later - datetime.now(UTC)
    with TicketApi(paging="token", page_size=6) as api, stand_in.Stripe(project.clock, page_size=6) as stripe:
        # Credentials are no part of a definition's hashes, so neither are these ports.
        project.variables |= {"SECRET_API": api.origin, "SECRET_STRIPE": stripe.origin, "STRIPE_API_KEY": stand_in.KEY}
        _declare(project, api)

        def fill(count):
            numbers = range(1, count + 1)
            api.put(*(_ticket(n) for n in numbers))
            _fill_files(project, numbers)
            _fill_database(project, numbers)
            _fill_feed(project, numbers)
            _fill_programs(project, numbers)
            _fill_stripe(stripe, numbers)

        fill.api = api
        yield fill


def _declare(project, api):
    graph = {"fields": "subject", "entities": {"patterns": {"order": r"#(\d+)"}}}
    shaped = {"columns": {"amount": "decimal"}, "shape": {"children": "lines"}, "enrich": {"graph": graph}}
    project.source(api, rest=api.rest(url="${SECRET_API}/tickets"), **shaped)
    stripe = {"price_ids": [stand_in.OURS], "api_key": "${STRIPE_API_KEY}", "api_url": "${SECRET_STRIPE}"}
    for name, settings in {
        "exports": {"file": {"path": "exports/*.csv"}, "columns": {"id": "integer", "amount": "decimal"}},
        "accounts": {"sql": {"url": "sqlite:///app.db", "table": "accounts"}, "cursor": {"time": "updated_at"}},
        "posts": {"feed": {"url": "feed/page1.xml"}},
        "tapped": {"singer": {"command": ["python3", "tap.py"], "stream": "users"}},
        "yielded": {"python": "generator:records", "cursor": {"token": "id"}},
        "pay": {"stripe": stripe},
        "balances": {"file": {"path": "balances.json"}, "mode": "snapshot", "schedule": "0 0 * * *"},
    }.items():
        project.write(f"sources/{name}.yaml", {"key": "id"} | settings)
    project.write("balances.json", '[{"id": 1, "balance": 100}]')
    project.write("generator.py", _GENERATOR)
    shutil.copy(Path(__file__).parents[1] / "connectors/singer/tap.py", project.folder)
    project.publication("select decimal_sum(amount) as total, count(*) as n from tickets")
    counts = ", ".join(f"(select count(*) from {name}) as {name}" for name in (*SOURCES, "balances"))
    project.publication(f"select {counts}", name="counts", sources=[*SOURCES, "balances"])


def _ticket(number):
    return make_ticket(number, _at(number), subject=f"order #{number}", amount=f"{number}.10", lines=[{"sku": "a"}])


def _fill_files(project, numbers):
    for start in numbers[::6]:
        lines = "".join(f"{n},{n}.50\n" for n in range(start, start + 6))
        os.utime(project.write(f"exports/{start:02}.csv", f"id,amount\n{lines}"), (start, start))


def _fill_database(project, numbers):
    with closing(sqlite3.connect(project.folder / "app.db", isolation_level=None)) as database:
        database.execute("create table if not exists accounts (id integer primary key, updated_at text)")
        database.executemany("insert or ignore into accounts values (?, ?)", [(n, _at(n)) for n in numbers])


def _fill_feed(project, numbers):
    starts = numbers[::6]
    for page, start in enumerate(starts, 1):
        link = f'<link rel="next" href="page{page + 1}.xml"/>' if page < len(starts) else ""
        entries = "".join(f"<entry><id>post:{n}</id><title>Post {n}</title></entry>" for n in range(start, start + 6))
        project.write(f"feed/page{page}.xml", f'<feed xmlns="http://www.w3.org/2005/Atom">{link}{entries}</feed>')


def _fill_programs(project, numbers):
    lines = [{"type": "SCHEMA", "stream": "users", "schema": {"properties": {"id": {"type": "integer"}}}}]
    for n in numbers:
        lines.append({"type": "RECORD", "stream": "users", "record": {"id": n}})
        if n % 6 == 0:  # the pause ends a page
            lines += [{"type": "STATE", "value": {"from": n + 1}}, {"run": "import time; time.sleep(0.3)"}] * (n < 13)
    project.write("script.json", json.dumps({"discovery": "refused", "lines": lines}))
    project.write("count.json", str(len(numbers)))


def _fill_stripe(stripe, numbers):
    start = int(WRITTEN_AT.timestamp())
    for n in numbers[len(stripe.events) :]:
        about = stand_in.subscription(f"sub_{n}", basil=False, current_period_end=start + 30 * stand_in.DAY)
        stripe.happen(f"evt_{n}", about, start - 1800 + n - stand_in.T0, "created")
