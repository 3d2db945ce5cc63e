"""Every lock of the store: its name, how long a process waits for it, and what the user reads if it stays taken.

Processes of different releases may share a store, so the name of a lock must never change.
"""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Lock:
    name: str
    wait: float = 0
    """The seconds to wait for it."""
    busy: str = "Another process is doing this work."
    """The message of the `BusyError` that is raised when the wait is over."""


FORMAT = Lock("_format", 600, "Another process is still migrating the store. Run again when it has finished.")
DAGSTER_START = Lock("_dagster.start", 120, "Dagster is being set up elsewhere.")
DAGSTER_UP = Lock(
    "_dagster.up",
    2,
    "This project is already up. Stop that `ingest up` first: two daemons would launch everything twice.",
)
ALERTS = Lock("_alerts", 5)
TAGS = Lock("_tags", 10, "Another process is adding a tag. Try again.")
DIGESTS = Lock("_digests", 5)
OUTBOX = Lock("_outbox", 5)
MAIL_OUTBOX = Lock("_outbox_mail", 5)


def source(name: str) -> Lock:
    """Guard a source's rows and state. The wait allows for two other cycles with the default deadline."""
    return Lock(name, 150, f"{name} is busy with other work, so nothing ran. Try again when that cycle has ended.")


def source_queue(name: str) -> Lock:
    """Mark the process that is next in line for a source's lock."""
    awaited = source(name)
    return Lock(f"{name}.line", awaited.wait, awaited.busy)


def sweep(name: str, task: str) -> Lock:
    """Keep a second process from queueing for a sweep that is already being worked on."""
    busy = f"Another process is already on the {task} sweep of {name}, so nothing ran."
    return Lock(f"{name}.{task.replace(' ', '.')}", 0, busy)


def change_log(name: str) -> Lock:
    return Lock(f"{name}.log", 0, f"Another process is already on the log of {name}, so nothing ran.")


def verification(name: str) -> Lock:
    return Lock(f"{name}.verify", 60, f"{name} is being verified by another process.")


def build(name: str) -> Lock:
    """Guard a model's table. The wait allows for another build with the default deadline."""
    return Lock(f"{name}.build", 600, f"{name} is being built by another process. Try again when that has ended.")


def output(name: str, verb: Literal["deliver", "publish"]) -> Lock:
    """Guard an output, and the store's state of it."""
    return Lock(f"{name}.{verb}", 60, f"{name} is being {verb}ed by another process.")


def output_state(name: str, verb: Literal["deliver", "publish"]) -> Lock:
    """Return an output's lock with a short wait, for work that its present holder will do anyway."""
    lock = output(name, verb)
    return Lock(lock.name, 5, lock.busy)


def reconciliation(name: str) -> Lock:
    return Lock(f"{name}.reconciliation", 0, f"Another process is already reconciling {name}, so nothing ran.")


def liveness(name: str) -> Lock:
    """Show that a process is alive for as long as it holds this."""
    return Lock(f"_liveness.{name}", 0, f"{name} is already at work.")
