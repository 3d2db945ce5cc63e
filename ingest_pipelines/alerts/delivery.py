"""Send the alerts in the outbox. Each channel has its own queue and back-off, so an outage delays no other channel."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial

from ingest_pipelines.alerts.channels import Channel, call_all
from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.runtime.retry import backoff
from ingest_pipelines.spec.times import spell_time
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.outbox import Alert, Queued

_SECONDS_TO_BEGIN, _SECONDS_TO_BEGIN_MAIL = 5.0, 300.0
"""No further round of calls begins after this many seconds. The remaining alerts wait for the next delivery."""
_FIRST_BACK_OFF, _LONGEST_BACK_OFF = timedelta(minutes=1), timedelta(minutes=30)
_LATE = timedelta(minutes=5)


@dataclass(frozen=True)
class Delivered:
    """The outcome of sending alerts or digests.

    A message goes to one channel or recipient, and the heartbeat counts only when it fails.
    """

    sent: int = 0
    failed: int = 0
    warnings: tuple[str, ...] = ()

    def __add__(self, other: "Delivered") -> "Delivered":
        warnings = tuple(dict.fromkeys((*self.warnings, *other.warnings)))
        return Delivered(self.sent + other.sent, self.failed + other.failed, warnings)


def failure(warning: str) -> Delivered:
    return Delivered(failed=1, warnings=(warning,))


def retry_at(attempts: int, failed_at: datetime) -> datetime:
    return failed_at + backoff(attempts, _FIRST_BACK_OFF, _LONGEST_BACK_OFF)


def send_queued(store: Store, urls: Mapping[str, str], *, mail: bool = False) -> Delivered:
    """Send the alerts that are due. The caller holds the outbox's lock.

    A crash between a call and its record repeats that alert, which is better than losing it.
    """
    done, now = Delivered(), store.now()
    channels = {}
    for name in _due(store, list(urls)):
        try:
            channels[name] = Channel(name, urls[name])
        except DefinitionError as error:  # no back-off: the alert goes out as soon as this is fixed
            done += failure(f"{error} Its alerts stay queued.")
    give_up = time.monotonic() + (_SECONDS_TO_BEGIN_MAIL if mail else _SECONDS_TO_BEGIN)
    while time.monotonic() < give_up and (due := _due(store, list(channels))):
        calls = {name: partial(channels[name].send, _dated(queued, now)) for name, queued in due.items()}
        problems = call_all(calls, mail=mail)
        for name, queued in due.items():
            if problem := problems[name]:
                store.outbox.defer(queued, again := retry_at(queued.attempts + 1, store.now()))
                done += failure(
                    f"The alert channel {name} failed: {problem}. Its alerts stay queued, "
                    f"and are tried again from {spell_time(again)}."
                )
            else:
                store.outbox.sent(queued)
                done += Delivered(sent=1)
    return done


def _due(store: Store, channels: list[str]) -> dict[str, Queued]:
    heads, now = filter(None, map(store.outbox.head, channels)), store.now()
    # A due time beyond the longest back-off is treated as clock skew.
    return {
        head.channel: head for head in heads if not now < head.due_at <= now + _LONGEST_BACK_OFF or not head.attempts
    }


def _dated(queued: Queued, now: datetime) -> Alert:
    if now - queued.queued_at < _LATE:
        return queued.alert
    return replace(queued.alert, body=f"{queued.alert.body}\nDelayed: this is as of {spell_time(queued.queued_at)}.")
