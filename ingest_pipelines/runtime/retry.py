"""Trying again after a transient failure."""

import random
from collections.abc import Callable
from datetime import timedelta
from typing import Protocol, TypeVar

from ingest_pipelines.runtime.deadline import Deadline

T = TypeVar("T")


class RetryPolicy(Protocol):
    @property
    def attempts(self) -> int: ...
    @property
    def first_wait(self) -> timedelta: ...
    @property
    def max_wait(self) -> timedelta: ...


class TransientError(Exception):
    """An attempt failed, and another may succeed. With `waits_itself`, the next needs no back-off before it."""

    def __init__(self, problem: str, *, waits_itself: bool = False) -> None:
        super().__init__(problem)
        self.waits_itself = waits_itself


def backoff(failures: int, first: timedelta, longest: timedelta) -> timedelta:
    """The wait after so many failures in a row, which doubles each time."""
    return timedelta(seconds=min(first.total_seconds() * 2.0 ** min(failures - 1, 60), longest.total_seconds()))


def with_retries(attempt: Callable[[str], T], policy: RetryPolicy, deadline: Deadline) -> T:
    """`attempt` is given the problem of the one before. The last `TransientError` is passed on."""
    problem, longest = "", max(policy.max_wait, policy.first_wait)
    for failures in range(1, policy.attempts):
        try:
            return attempt(problem)
        except TransientError as error:
            problem = str(error)
            if not error.waits_itself:  # up to a quarter less, so that clients drift apart
                wait = backoff(failures, policy.first_wait, longest) * random.uniform(0.75, 1)
                deadline.sleep(wait.total_seconds(), doing=problem)
    return attempt(problem)
