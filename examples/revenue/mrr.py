"""MRR and subscribers by currency. Sums are exact fractions, and each total is rounded once."""

from collections import Counter, defaultdict
from decimal import Decimal
from fractions import Fraction
from math import ceil, floor
from typing import Any

import pandas as pd

IGNORE_DISCOUNTS = False
"""Events name a discount without its size. True publishes MRR at list prices; False refuses to publish."""
COUNT_UNTIL_PERIOD_END = False
"""Stripe's MRR loses a subscription as soon as it is set to cancel at its period's end. True keeps it until then."""

PAYING = ("active", "past_due")
MONTHS = {"day": Fraction(12, 365), "week": Fraction(12, 52), "month": Fraction(1), "year": Fraction(12)}
# As Stripe encodes amounts, which gives ISK and UGX two decimals.
NO_DECIMALS = ("bif", "clp", "djf", "gnf", "jpy", "kmf", "krw", "mga", "pyg", "rwf", "vnd", "vuv", "xaf", "xof", "xpf")
DECIMALS = dict.fromkeys(NO_DECIMALS, 0) | dict.fromkeys(("bhd", "jod", "kwd", "omr", "tnd"), 3)


def by_currency(stripe: pd.DataFrame) -> tuple[pd.DataFrame, dict[str, Any]]:
    states = stripe[stripe.invoice.isna()].sort_values(["created", "sequence"])
    latest = states.drop_duplicates("subscription", keep="last")
    totals, customers, subscriptions = defaultdict(Fraction), defaultdict(set), Counter()
    for state in latest[latest.status.isin(PAYING)].itertuples():
        if amount := sum(monthly(line, state.currency, state.subscription) for line in state.lines):
            totals[state.currency] += amount
            customers[state.currency].add(state.customer)
            subscriptions[state.currency] += 1
    rows = [
        (currency, in_major_units(total, currency), len(customers[currency]), subscriptions[currency])
        for currency, total in sorted(totals.items())
    ]
    summary = {"subscribers": len(set().union(*customers.values()))}
    summary |= {f"mrr_{currency}": mrr for currency, mrr, *_ in rows}
    return pd.DataFrame(rows, columns=["currency", "mrr", "subscribers", "subscriptions"]), summary


def monthly(line: dict[str, Any], currency: str, subscription: str) -> Fraction:
    """One item's worth a month, in minor units. What cannot be priced blocks the publication, and is never guessed."""
    if line["usage_type"] == "metered" or (line.get("cancel_at_period_end") and not COUNT_UNTIL_PERIOD_END):
        return Fraction(0)
    if obstacle := why_not_priced(line, currency):
        raise ValueError(f"{subscription} cannot be priced: {line['price']} {obstacle}")
    quantity = line["quantity"]
    if line["divide_by"]:
        quantity = (ceil if line["round"] == "up" else floor)(Fraction(quantity, line["divide_by"]))
    return Fraction(line["unit_amount"]) * quantity / (MONTHS[line["interval"]] * line["interval_count"])


def why_not_priced(line: dict[str, Any], currency: str) -> str | None:
    if line["billing_scheme"] != "per_unit" or line["unit_amount"] is None or line["quantity"] is None:
        return "is tiered, or has no unit amount and quantity"
    if line["currency"] != currency:
        return f"is billed in {currency} through currency_options, whose amounts events do not carry"
    if line["interval"] not in MONTHS or not line["interval_count"]:
        return "has no known interval"
    if line["discounted"] and not IGNORE_DISCOUNTS:
        return "has a discount. For MRR at list prices, set IGNORE_DISCOUNTS in mrr.py"
    return None


def in_major_units(minor: Fraction, currency: str) -> Decimal:
    return Decimal(floor(minor + Fraction(1, 2))).scaleb(-DECIMALS.get(currency, 2))
