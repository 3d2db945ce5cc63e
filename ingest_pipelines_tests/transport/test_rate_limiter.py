from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from ingest_pipelines.errors import DeadlineError, RateLimitedError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.transport.rate_limiter import RateLimiter


class Pretend(Deadline):
    """A deadline and a clock that sleeping moves."""

    now = 1_000_000.0

    def sleep(self, seconds, doing=""):
        self.now += seconds


def test_no_span_holds_more_requests_than_the_rate(tmp_path):
    time, sent = Pretend(), []
    budgets = [RateLimiter(tmp_path, "example.com", "3/10s", lambda: time.now) for _ in range(2)]
    for number in range(7):
        budgets[number % 2].spend("it", time)
        sent.append(time.now - Pretend.now)
    assert sent == [0, 0, 0, 10, 10, 10, 20]


def test_threads_together_get_exactly_the_budget_and_another_host_has_its_own(tmp_path):
    def spend(host):
        with suppress(RateLimitedError):
            RateLimiter(tmp_path, host, "10/h").spend("it", Deadline(30))
            return host

    with ThreadPoolExecutor(8) as pool:
        granted = list(pool.map(spend, ["a"] * 30 + ["b"] * 5))
    assert (granted.count("a"), granted.count("b")) == (10, 5)


def test_the_deadline_cuts_a_brief_wait(tmp_path):
    limiter = RateLimiter(tmp_path, "example.com", "1/4s", lambda: 5.0)
    limiter.spend("it", Deadline())
    with pytest.raises(DeadlineError, match="1/4s"):
        limiter.spend("it", Deadline(0.01))


def test_a_clock_that_was_set_back_blocks_nothing(tmp_path):
    time = Pretend()
    RateLimiter(tmp_path, "example.com", "1/h", lambda: 2e9).spend("it", time)
    RateLimiter(tmp_path, "example.com", "1/h", lambda: time.now).spend("it", time)
    assert time.now == Pretend.now


def test_two_sources_of_one_host_share_a_budget(lite, api):
    for name in ("one", "two"):
        lite.source(api, name, rest=api.rest(rate="1/h"))
    lite.sync("one")
    assert "its rate is 1/h" in lite.sync("two").runs[0].error
    assert len(api.calls) == 1
