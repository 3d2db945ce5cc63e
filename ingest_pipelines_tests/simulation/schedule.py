"""One random schedule, and the model that each of its steps is checked against."""

import random
from contextlib import contextmanager, nullcontext, suppress
from datetime import timedelta
from unittest.mock import patch

from ingest_pipelines.destinations.settings import DuckDB
from ingest_pipelines.operations.results import deliveries, publications, verified_tables
from ingest_pipelines.operations.sources import approvals, loads, repairs
from ingest_pipelines.store.backends.database import Database
from ingest_pipelines.sync.extract import extract_loop
from ingest_pipelines_tests.scripted import declare
from ingest_pipelines_tests.simulation.chain import Chain
from ingest_pipelines_tests.simulation.upstream import FAULTS, KEYS, PAGE, Upstream
from ingest_pipelines_tests.simulation.warehouse import Killed, Warehouse

STEPS = 12
FRESHNESS_LIMIT, KEPT, LONG_PAUSE = timedelta(hours=48), timedelta(days=30), timedelta(minutes=15)
KINDS = ("ascending", "descending", "unordered", "sliced", "numbered", "whole", "snapshot")


class Schedule:
    def __init__(self, project, seed, kind=None):
        self.project, self.chance, self.log = project, random.Random(seed), []
        self.kind = kind or self.chance.choice(KINDS)
        order = {"numbered": "ascending"}.get(self.kind, self.kind if self.kind in KINDS[:2] else "unordered")
        field, tells_time = "serial" if self.kind == "numbered" else "at", self.chance.random() < 0.5
        self.upstream = project.connect = Upstream(field, order, tells_time, self.clock)
        self.clock_error, self.clock_was_wrong = timedelta(0), False
        project.clock = self.clock
        self.unstamped, self.ever_unstamped = set(), set()
        """The keys with a change that no cursor shows: only a reconciliation has to bring those."""
        self.numbers_are_reused = self.was_restored = False
        self.listing_since = None
        self.sealed = {}
        """The true time and the rows of each revision."""
        self.misdated = set()
        """Times from a clock that ran ahead. Once they have passed unseen, nothing tells them from true ones."""
        self.warehouse, self.delivered = Warehouse(), {}
        """With the rows of each revision that it may hold, which outlast pruning."""
        self._declare(order)
        self.chain, self.builds = Chain(project, self.sql), random.Random(f"builds {seed}")

    def clock(self):
        return self.upstream.now + self.clock_error

    def _declare(self, order):
        params = {"since": "{since}"} | ({"until": "{until}"} if self.kind == "sliced" else {})
        cursor = {"time": "at", "order": order, "start": "2026-02-28", "slice": "200d"}
        settings = {
            "numbered": {"cursor": {"number": "serial", "order": order}},
            "whole": {},
            "snapshot": {"mode": "snapshot"},
        }.get(self.kind, {"cursor": cursor, "rest": {"url": "http://127.0.0.1:9/t", "params": params}})
        declare(self.project, columns={"value": "integer"}, verify={"min_rows": 0}, **settings)
        newest = " where snapshot_at = (select max(snapshot_at) from tickets)" if self.kind == "snapshot" else ""
        self.sql = f"select id, value from tickets{newest}"
        self.project.publication(self.sql)
        self.project.write("destinations/warehouse.yaml", {"sources": "tickets", "duckdb": {"path": "unused"}})

    def run(self):
        steps = [self.edit] * 4 + [self.wait, self.sync, self.publish] * 2 + [self.reconcile, self.troubled] * 2
        steps += [self.sync, self.troubled, self.edit_unstamped, self.restore, self.rewind, self.approve, self.verify]
        steps += [self.deliver] * 2
        try:
            with patch.object(extract_loop, "_RECORDS_PER_COMMIT", PAGE):
                for key in KEYS[:8]:
                    self.upstream.write(key)
                for step in [self.sync, *self.chance.choices(steps, k=STEPS)][self.chance.random() < 0.3 :]:
                    self.log.append(step.__name__)
                    step()
                    self.build()
                    self.upstream.now += timedelta(minutes=2)
                    self.check()
                self.recover()
        except Exception as error:
            error.add_note(f"{self.kind}, tells the time: {self.upstream.tells_time}, after {self.log}")
            raise

    # What the upstream does

    def edit(self):
        for key in self.chance.sample(KEYS, 3):
            self.upstream.write(key, is_bad=self.kind != "snapshot" and self.chance.random() < 0.05)
            self._note_unstamped([key] * self.numbers_are_reused)

    def edit_unstamped(self):
        edited, deleted = self.chance.sample(KEYS, 2)
        if edited in self.upstream.records:
            self.upstream.write(edited, stamped=False)
        if len(self.upstream.records) > 1:
            self.upstream.delete(deleted)
        self._note_unstamped([edited, deleted])

    def restore(self):
        self.upstream.restore(self.chance.choice(self.upstream.states[1:])[1])
        self.numbers_are_reused = self.was_restored = self.kind == "numbered"
        self._note_unstamped(KEYS)

    def _note_unstamped(self, keys):
        self.unstamped.update(keys)
        self.ever_unstamped.update(keys)

    def wait(self):
        self.upstream.now += self.chance.choice([timedelta(hours=1), timedelta(days=1), timedelta(days=7)])
        self.listing_since = None

    # What an operator or a scheduler does

    def sync(self, once=False):
        loaded = self.project.sync(once=once)
        self.log.append(loaded.outcome)

    def reconcile(self, once=False):
        if self.kind == "snapshot":
            return self.sync(once)
        self.listing_since = since = self.listing_since or self.upstream.now
        loaded = loads.reconcile(self.project.context, "tickets", once=once)
        self.log.append(loaded.outcome)
        if loaded.finished and not self.clock_error:
            self.check()
            self.listing_since = None
            if not loaded.exit_code:
                self._require_as_of(self._rows(), since, self._unchanged(KEYS, since), "after a reconciliation")
                self.unstamped -= {key for key in KEYS if self._is_settled(key, since)}
        return None

    def _is_settled(self, key, since):
        held = self.upstream.values_since(key, since)
        return not self.numbers_are_reused and len(held) == 1 and "bad" not in held

    def publish(self, once=False):
        self.project.publish()

    def verify(self):
        verified_tables.verify(self.project.context, "tickets")

    def deliver(self, once=False, fates=(None, None, "before", "after")):
        """Now and then it is killed on either side of the destination's commit."""
        self.warehouse.dies = self.chance.choice(fates)
        with patch.object(DuckDB, "connect", lambda *_: nullcontext(self.warehouse)), suppress(Killed):
            deliveries.deliver(self.project.context, "warehouse")

    def build(self):
        """The models are built after some steps, and now and then that is killed."""
        if self.builds.random() < 0.3:
            self.log.append("build")
            with _killed_at(self.builds.choice([None, None, self.builds.randrange(1, 25)])):
                self.chain.build()

    def approve(self):
        found = [finding.id for finding in approvals.findings(self.project.context, "tickets")]
        approvals.approve(self.project.context, "tickets", "accepted", found, "operator")

    def rewind(self):
        if self.sealed:
            repairs.rewind(self.project.context, "tickets", self.chance.choice([*self.sealed]), lambda loss: True)
            self.unstamped, self.numbers_are_reused = set(self.ever_unstamped), self.was_restored

    def troubled(self):
        """A command meets a fault of the upstream, is killed, or reads a wrong time."""
        command = self.chance.choice([self.sync, self.sync, self.reconcile, self.reconcile, self.publish, self.deliver])
        trouble = self.chance.choice([*FAULTS, "kill", "kill", *["clock"] * 2 * (not self.clock_was_wrong)])
        self.log.append(f"{command.__name__}: {trouble}")
        if trouble == "clock":
            self.clock_was_wrong, self.clock_error = True, timedelta(days=self.chance.choice([365, 365, 3, -365]))
            self.log.append(self.clock_error.days)
        self.upstream.fault = (self.chance.randrange(3), trouble) if trouble in FAULTS else None
        with _killed_at(self.chance.randrange(1, 8) if trouble == "kill" else None):
            command(once=True)
        self.upstream.fault, self.clock_error = None, timedelta(0)

    # The promise

    def check(self):
        now = self.upstream.now
        with self.project.store() as store:
            revisions = {revision.number: revision for revision in store.revisions.recent("tickets")}
            for run in store.runs.recent("tickets", 3):
                assert min(vars(run.counts).values()) >= 0, run
            assert store.rows("tickets").unaccounted() == 0
        for number, (at, _) in list(self.sealed.items()):
            assert number in revisions or now - at > KEPT, f"revision {number} was pruned early"
            if number not in revisions:
                del self.sealed[number]
        for number in revisions.keys() - self.sealed.keys():
            self.sealed[number] = now, (rows := self._rows(number))
            fresh_as_of = revisions[number].fresh_as_of
            if fresh_as_of and fresh_as_of > now:
                self.misdated.add(fresh_as_of)
            elif fresh_as_of and fresh_as_of not in self.misdated:
                self._require_as_of(rows, fresh_as_of, self._promised_keys(fresh_as_of), f"in revision {number}")
        shown = publications.show(self.project.context, "report")
        if shown.publication_state.state in ("current", "quiet"):
            (pin,) = shown.version.pins
            assert now - FRESHNESS_LIMIT <= pin.fresh_as_of <= now, "a stale value is shown as current"
            assert dict(shown.result.rows) == self.sealed[pin.revision][1]
        self._check_verified_tables(shown, now)
        self._check_destination(now)

    def _check_destination(self, now):
        self.delivered |= {number: rows for number, (_, rows) in self.sealed.items()}
        if (told := self.warehouse.freshness) and told.revision:
            assert self.warehouse.values() == self.delivered[told.revision], "the destination holds no whole revision"
            if told.at(now).state != "retained":
                assert now - FRESHNESS_LIMIT <= told.data_as_of, "the destination shows a stale table as current"

    def _check_verified_tables(self, shown, now):
        standings = {row["name"]: row for row in self.project.query("select * from verified._freshness")}
        assert standings["report"]["state"] == shown.publication_state.state, "SQL and show disagree"
        self.chain.check(
            standings, self.delivered | {n: rows for n, (_, rows) in self.sealed.items()}, now - FRESHNESS_LIMIT, now
        )
        if (own := standings["tickets"])["revision"] is None:
            assert own["state"] == "none"
            return
        rows = self.sealed[own["revision"]][1]
        open_versions = "(select * from verified.tickets__history where _valid_to is null) as open_versions"
        for table in ("verified.tickets", open_versions):
            assert {row["id"]: row["value"] for row in self.project.query(self.sql.replace("tickets", table))} == rows
        if own["state"] != "retained":
            assert now - FRESHNESS_LIMIT <= own["data_as_of"] <= now, "a stale table is shown as current"
            with self.project.store() as store:
                assert not store.sources.get("tickets").health.failures_in_a_row, "a failure does not show"

    def _promised_keys(self, moment):
        return KEYS if self.kind == "snapshot" else self._unchanged({*KEYS} - self.unstamped, moment)

    def _unchanged(self, keys, moment):
        """A record that changes during a sweep may leave its window, and comes with the next."""
        return [key for key in keys if len(self.upstream.values_since(key, moment)) == 1]

    def _require_as_of(self, rows, moment, keys, where):
        """Each key has a value that the upstream held at that moment or later, unless that is a dead letter."""
        for key in keys:
            held = self.upstream.values_since(key, moment)
            assert rows.get(key) in held or "bad" in held, f"{key} is {rows.get(key)} {where}, not one of {held}"

    def _rows(self, as_of=None):
        return {row["id"]: row["value"] for row in self.project.query(self.sql, as_of)}

    def recover(self):
        """Whatever has happened, the usual commands bring every record, and a current publication."""
        self.log.append("recover")
        self.listing_since = None
        for step in (self.sync, self.sync, self.reconcile, self.approve, self.publish):
            self.upstream.now += 2 * LONG_PAUSE
            step()
            self.check()
        rows, letters = self._rows(), {int(letter.key) for letter in repairs.dead_letters(self.project.context)}
        for key in KEYS:
            value = self.upstream.records.get(key, {}).get("value")
            assert key in letters if value == "bad" else rows.get(key) == value, f"{key} is lost"
        assert self.project.shown()[0] in ("current", "quiet")
        assert self.chain.build().standing.state in ("current", "quiet")
        self.check()
        self.deliver(fates=[None])
        assert self.warehouse.values() == rows and self.warehouse.freshness.state in ("current", "quiet")
        assert {number: self._rows(number) for number in list(self.sealed)[:2]} == {
            number: rows for number, (_, rows) in list(self.sealed.items())[:2]
        }, "a sealed revision has changed"


@contextmanager
def _killed_at(commit):
    """From this commit on nothing reaches the store, as after SIGKILL."""
    run, left = Database.run, [commit]

    def dying(database, sql):
        if sql == "commit" and commit:
            left[0] -= 1
            if left[0] <= 0:
                raise Killed
        return run(database, sql)

    with patch.object(Database, "run", dying), suppress(Killed):
        yield
