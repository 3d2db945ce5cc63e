"""The lifecycle that all outputs share: due, deliver, retry, record, erase.

An output copies verified revisions out of the store. Each kind of output has a driver that knows how to reach it. This
module decides when a delivery is due, and records how it went.
"""

import logging
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import Literal, Protocol

from ingest_pipelines.errors import IngestError
from ingest_pipelines.spec.schedule import Schedule
from ingest_pipelines.store import Store, locks
from ingest_pipelines.store.state.outputs import OutputState
from ingest_pipelines.sync.state.health import retry_at

Verb = Literal["deliver", "publish"]
"""The command that brings an output up to date. It also names the output's lock and its Dagster job."""

_LEFT_TO_THE_SCHEDULE = timedelta(minutes=5)
"""A slot counts as missed when this much time has passed without an attempt."""

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Change:
    """What has happened in the store. By default, only a load has ended or time has passed."""

    kind: Literal["loaded", "undone", "restored", "removed", "forgotten"] = "loaded"
    """`undone` is a rewind or a new key. `removed` drops all rows of the sources, and `forgotten` erases some."""
    sources: Collection[str] = ()


@dataclass
class Followed:
    """How far the outputs have followed a change."""

    taken_down: list[str] = field(default_factory=list)
    """The publications that now show nothing."""
    tags_kept: list[dict[str, object]] = field(default_factory=list)
    """The tagged results that stay after an erasure, because they hold none of its values."""
    tags_erased: list[dict[str, object]] = field(default_factory=list)
    not_reached: list[str] = field(default_factory=list)
    """The places that may keep erased records, and that we cannot change."""
    warnings: list[str] = field(default_factory=list)
    """Outputs that may show an outdated state. The scheduler tries them again."""
    problems: list[str] = field(default_factory=list)
    """Outputs that still hold erased records, until the same command succeeds."""

    def report(self) -> None:
        """Log the warnings, and raise if there are problems."""
        for warning in self.warnings:
            log.warning(warning)
        if self.problems:
            raise IngestError("\n".join([*self.problems, "Fix that, then run the same command again."]))


class Driver(Protocol):
    """One output, as the lifecycle sees it. Whatever needs a broken definition raises that definition's error."""

    name: str
    verb: Verb

    def schedule(self) -> Schedule | None: ...

    def definition(self) -> str:
        """Return a fingerprint of the settings, from which no credential can be guessed."""

    def is_behind(self, state: OutputState) -> bool:
        """Return whether the store has verified something that the output has not been told."""

    def shows_withdrawn(self, state: OutputState) -> bool:
        """Return whether it shows a withdrawn revision as fresh, and only a delivery can correct that."""

    def erase(self, change: Change, followed: Followed) -> None:
        """Remove the data that the change has erased, and note in `followed` what came of it."""

    def follow(self, change: Change) -> None:
        """Correct the state that the output shows to its readers, without delivering new rows."""


@dataclass
class OpenAttempt:
    error: IngestError | None = None
    """Set this to record the attempt as failed without raising."""


@contextmanager
def attempt(store: Store, driver: Driver) -> Iterator[OpenAttempt]:
    """Run the block as one delivery, under the output's lock, and record how it ends.

    The attempt is stored as open before the block runs, so that a killed process counts as a failure.
    """
    name, states, outcome = driver.name, store.outputs, OpenAttempt()

    def close(error: IngestError | None) -> None:
        state = states.get(name)
        states.put(name, state.failed(str(error), error.code) if error else state.succeeded(store.now()))

    with store.locked(locks.output(name, driver.verb)):
        state = states.get(name).closed()
        states.put(name, replace(state, is_open=True, attempted_at=store.now(), definition=driver.definition()))
        try:
            yield outcome
        except IngestError as error:
            close(error)
            raise
        close(outcome.error)


def settled(store: Store, name: str, verb: Verb) -> OutputState:
    """Return an output's state, in which an attempt whose process has died counts as a failure."""
    state = store.outputs.get(name)
    if state.is_open and store.database.try_lock(locks.output(name, verb).name):
        try:
            store.outputs.put(name, state := store.outputs.get(name).closed())
        finally:
            store.database.unlock(locks.output(name, verb).name)
    return state


def cause(store: Store, driver: Driver) -> str | None:
    """Return why a delivery is due now, outside the output's schedule, or None if none is."""
    schedule, state, now = driver.schedule(), settled(store, driver.name, driver.verb), store.now()
    if state.is_open:
        return None
    last = state.attempted_at
    is_edited = last is not None and state.definition != driver.definition()
    if state.failures_in_a_row and last:
        return "retry" if is_edited or not last <= now < retry_at(state.failures_in_a_row, last) else None
    if state.awaits_withdrawal or driver.shows_withdrawn(state):
        return "revision withdrawn"
    if schedule:
        return "missed slot" if last and last < schedule.slot(now - _LEFT_TO_THE_SCHEDULE) else None
    if is_edited:
        return "definition changed"
    return "inputs changed" if driver.is_behind(state) else None
