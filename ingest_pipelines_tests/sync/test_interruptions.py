"""However a sweep is interrupted while its upstream changes, it ends with the rows of an undisturbed run."""

import json
from datetime import UTC, datetime, timedelta
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ingest_pipelines.domain import Page
from ingest_pipelines.errors import DeadlineError, ResumeExpiredError, UpstreamError
from ingest_pipelines.store.state.runs import Runs
from ingest_pipelines.sync.extract import extract_loop
from ingest_pipelines_tests.scripted import Scripted, declare

START = datetime(2026, 3, 1, tzinfo=UTC)
PAGE = 3
FAULTS = {"cut": DeadlineError(), "outage": UpstreamError("down"), "expired": ResumeExpiredError("gone")}

faults = st.lists(st.tuples(st.integers(0, 4), st.sampled_from([*FAULTS, "crash"])), min_size=1, max_size=4)
edits = st.lists(st.lists(st.integers(0, 19), max_size=3), max_size=4)


class Crash(BaseException):
    """The process dies with a commit's rows written but not committed."""


class Upstream:
    """Pages by keyset. Between cycles it edits or adds records; append mode only adds."""

    def __init__(self, order, ages):
        self.order = order
        self.now = START
        self.records = {n: {"id": n, "at": START - timedelta(hours=age), "v": 0} for n, age in enumerate(ages)}
        self.fault = None
        self.new_ids = count(100)

    def edit(self, numbers, *, only_add):
        self.now += timedelta(minutes=2)
        for number in numbers:
            number = next(self.new_ids) if only_add else number
            version = self.records.get(number, {"v": 0})["v"] + 1
            self.records[number] = {"id": number, "at": self.now - timedelta(minutes=1), "v": version}

    def position(self, record):
        if self.order == "unordered":
            return [record["id"] * 7 % 23, record["id"]]
        sign = 1 if self.order == "ascending" else -1
        return [sign * record["at"].timestamp(), sign * record["id"]]

    def pages(self, window, resume, deadline):
        after = json.loads(resume or "[]")
        while True:
            if self.fault and self.fault[1] in FAULTS:
                pages_left, kind = self.fault
                self.fault = (pages_left - 1, kind) if pages_left else None
                if not pages_left:
                    raise FAULTS[kind]
            inside = (
                r for r in self.records.values() if (window.since or r["at"]) <= r["at"] < (window.until or self.now)
            )
            ahead = sorted((record for record in inside if self.position(record) > after), key=self.position)
            done = len(ahead) <= PAGE
            after = after if done else self.position(ahead[PAGE - 1])
            yield Page([dict(record) for record in ahead[:PAGE]], json.dumps(after), done)


@pytest.mark.parametrize("order", ["ascending", "descending", "unordered"])
@pytest.mark.parametrize(
    ("mode", "sliced"), [("merge", False), ("merge", True), ("append", False), ("snapshot", False)]
)
def test_an_interrupted_sweep_ends_with_the_rows_of_an_undisturbed_one(project, monkeypatch, mode, sliced, order):
    names, update = (f"source_{n}" for n in count()), Runs.update
    monkeypatch.setattr(extract_loop, "_RECORDS_PER_COMMIT", PAGE)

    @settings(max_examples=8)
    @given(st.lists(st.integers(1, 12), min_size=8, max_size=16), faults, edits)
    def check(ages, faults, edits):
        name, upstream = next(names), Upstream(order, ages)
        params = {"since": "{since}"} | ({"until": "{until}"} if sliced else {})
        cursor = {"time": "at", "order": order, "start": "2026-02-28T10:00:00Z", "slice": "4h"}
        declared = {"cursor": cursor, "rest": {"url": "http://127.0.0.1:9/t", "params": params}}
        declare(project, name, mode=mode, **({"schedule": "0 0 * * *"} if mode == "snapshot" else declared))
        project.connect, project.clock = Scripted(upstream.pages), lambda: upstream.now

        def crashing(runs, run):
            if upstream.fault and upstream.fault[1] == "crash" and run.outcome is None:
                upstream.fault = (upstream.fault[0] - 1, "crash")
                if upstream.fault[0] < 0:
                    raise Crash
            update(runs, run)

        monkeypatch.setattr(Runs, "update", crashing)
        for upstream.fault, changed in zip(faults, [*edits, *[[]] * len(faults)], strict=False):
            try:
                project.sync(name, once=True)
            except Crash:
                assert upstream.fault[1] == "crash"
            if mode != "snapshot":  # a snapshot is of one moment, so only a still upstream has one right answer
                upstream.edit(changed, only_add=mode == "append")
        upstream.fault = None
        assert [project.sync(name).outcome for _ in range(2)] == ["ok", "ok"]
        stored = project.query(f"select id, at, v from {name} order by id")
        assert stored == sorted(upstream.records.values(), key=lambda record: record["id"])
        with project.store() as store:
            assert store.rows(name).state().rows == len(stored)

    check()
