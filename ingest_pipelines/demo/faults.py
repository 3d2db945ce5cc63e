"""The ways in which a visitor can break the sample API's orders."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from ingest_pipelines.demo.shop import Record, standing_orders


@dataclass(frozen=True)
class Fault:
    key: str
    name: str
    effect: str
    watch: str


OUTAGE = Fault(
    "1",
    "outage",
    "The API answers 503.",
    "orders fails, and the refresh gate blocks. revenue keeps its last verified value, marked as retained.",
)
FROZEN = Fault(
    "2",
    "frozen",
    "The API answers as usual, but its data stands still.",
    "every load succeeds, yet in about a minute the freshness gate finds the newest order too old. "
    "orders turns stale, and revenue is retained.",
)
FUTURE = Fault(
    "3",
    "future",
    "One order is dated a year ahead.",
    "the watermark does not follow it, so no order is skipped. The post-load gate blocks, and revenue is retained.",
)
MALFORMED = Fault(
    "4",
    "malformed",
    "Two orders have an amount that is not a number.",
    "they become dead letters while the rest is stored. orders is degraded, and revenue is retained.",
)
SLOW = Fault(
    "5",
    "slow",
    "The API takes a minute to answer.",
    "each cycle is cut at its deadline. After two that got nowhere, orders is stalled and revenue is retained.",
)
HEALED = Fault(
    "0",
    "heal",
    "The API works.",
    "the next load catches up and fixes the bad rows. orders is ok and revenue is current, with nothing to reset.",
)
CHOICES = (OUTAGE, FROZEN, FUTURE, MALFORMED, SLOW, HEALED)


def named(word: str) -> Fault | None:
    """Return the fault with this key or name."""
    return next((fault for fault in CHOICES if word.strip().lower() in (fault.key, fault.name)), None)


def spoiled(fault: Fault, began: datetime) -> list[Record]:
    """Return the standing orders that a fault spoils.

    They stay as they were when it began, so that an approval of them lasts. Healing or a restart renews them.
    """
    *others, last = standing_orders(began)
    if fault is FUTURE:
        return [last | {"updated_at": (datetime.fromisoformat(last["updated_at"]) + timedelta(days=365)).isoformat()}]
    return [order | {"amount": "about twelve"} for order in others] if fault is MALFORMED else []
