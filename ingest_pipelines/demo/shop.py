"""A shop's generated data. It is a function of the time, so it keeps changing and is the same after a restart."""

from collections.abc import Iterator
from datetime import UTC, datetime
from decimal import Decimal
from random import Random
from typing import Any

Record = dict[str, Any]

PRODUCTS: tuple[Record, ...] = tuple(
    {"sku": sku, "name": name, "price": price}
    for sku, name, price in (
        ("KET", "Kettle", "39.90"),
        ("LMP", "Desk lamp", "24.50"),
        ("MUG", "Mug", "8.75"),
        ("NBK", "Notebook", "4.20"),
        ("UMB", "Umbrella", "17.00"),
    )
)
STANDING = (1, 2, 3)
"""The ids of the standing orders, which are renewed at every tick."""
_COUNTRIES = ("BR", "CA", "DE", "IN", "JP", "KE")
_TICK = 30
"""Seconds between orders. An order's id is the number of its tick."""
_STATUS_FROM_AGE = {80: "delivered", 20: "shipped", 0: "placed"}
"""The status that an order reaches at each age in ticks, oldest first."""


def orders(since: datetime, now: datetime) -> Iterator[Record]:
    """Yield the orders changed at or after `since`, as they are at `now`, sorted by change time and id."""
    present = int(now.timestamp() // _TICK)
    for tick in range(-int(-since.timestamp() // _TICK), present + 1):
        if tick == present:
            yield from standing_orders(now)
        for age, status in _STATUS_FROM_AGE.items():
            number = tick - age
            if age == next(reached for reached in _STATUS_FROM_AGE if number + reached <= present):
                yield _order(number, status, tick)


def standing_orders(now: datetime) -> list[Record]:
    tick = int(now.timestamp() // _TICK)
    return [_order(number, "delivered", tick) | {"placed_at": _time(tick)} for number in STANDING]


def _order(number: int, status: str, changed: int) -> Record:
    chance = Random(number)
    product, quantity = chance.choice(PRODUCTS), chance.randint(1, 4)
    return {
        "id": number,
        "status": status,
        "sku": product["sku"],
        "quantity": quantity,
        "amount": str(Decimal(product["price"]) * quantity),
        "shipping": {"country": chance.choice(_COUNTRIES), "express": chance.random() < 0.2},
        "placed_at": _time(number),
        "updated_at": _time(changed),
    }


def _time(tick: int) -> str:
    return datetime.fromtimestamp(tick * _TICK, UTC).isoformat()
