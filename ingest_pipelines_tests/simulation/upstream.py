"""An upstream in memory that keeps the true time, and remembers every state that it was in."""

import json
from datetime import UTC, datetime, timedelta

from ingest_pipelines.domain import Page
from ingest_pipelines.errors import DeadlineError, RateLimitedError, ResumeExpiredError, UpstreamError

PAGE = 3
KEYS = range(12)
FAULTS = {
    "cut": lambda now: DeadlineError(),
    "outage": lambda now: UpstreamError("down"),
    "expired": lambda now: ResumeExpiredError("gone"),
    "quota": lambda now: RateLimitedError("Wait.", now + timedelta(minutes=10)),
}


class Upstream:
    """A record has a time `at` and a number `serial` for cursors, and a `value` that no other version shares."""

    def __init__(self, field, order, tells_time, clock):
        self.field, self.order, self.tells_time, self.clock = field, order, tells_time, clock
        self.now = datetime(2026, 3, 1, tzinfo=UTC)
        self.records, self.serial, self.values = {}, 0, 0
        self.states = [(self.now, {})]
        self.fault = None
        """The pages until it fails, and how."""

    def write(self, key, *, stamped=True, is_bad=False):
        self.values += 1
        self.serial += stamped
        stamps = {"at": self.now, "serial": self.serial} if stamped else self.records[key]
        self._become(self.records | {key: stamps | {"id": key, "value": "bad" if is_bad else self.values}})

    def delete(self, key):
        self._become({other: record for other, record in self.records.items() if other != key})

    def restore(self, records):
        self.serial = max((record["serial"] for record in records.values()), default=0)
        self._become(records)

    def _become(self, records):
        self.records = records
        self.states.append((self.now, records))
        self.now += timedelta(seconds=1)

    def values_since(self, key, moment):
        """What the key has held from that moment on. None stands for its absence."""
        first = max((at for at, (since, _) in enumerate(self.states) if since <= moment), default=0)
        return {records.get(key, {}).get("value") for _, records in self.states[first:]}

    def __call__(self, source, upstream, order):
        return self

    def pages(self, window, resume, deadline):
        after, records, done = json.loads(resume or "[]"), self.records.values(), False
        ahead = [one for one in records if self._is_in(window, one) and self._position(one) > after]
        ahead.sort(key=self._position)
        while not done:
            self._fail_if_due()
            page, ahead, done = ahead[:PAGE], ahead[PAGE:], len(ahead) <= PAGE
            token = None if done else json.dumps(self._position(page[-1]))
            yield Page([dict(one) for one in page], token, done, as_of=self.now if self.tells_time else None)

    def _fail_if_due(self):
        if self.fault:
            pages_left, kind = self.fault
            self.fault = (pages_left - 1, kind) if pages_left else None
            if not pages_left:
                raise FAULTS[kind](self.clock())

    def _is_in(self, window, record):
        return (window.since is None or record[self.field] >= window.since) and (
            window.until is None or record["at"] < window.until
        )

    def _position(self, record):
        if self.order == "unordered":
            return [record["id"] * 7 % 13]
        stamp = record["at"].timestamp() if self.field == "at" else record["serial"]
        return [part if self.order == "ascending" else -part for part in (stamp, record["id"])]
