"""A Stripe source's progress. It is stored as the token, so it commits with the rows and a rewind restores it."""

from dataclasses import dataclass
from typing import Literal

import msgspec

from ingest_pipelines.connectors.stripe.settings import ALLOWLIST, Allowlist, Stripe
from ingest_pipelines.spec.source import Source, fingerprint
from ingest_pipelines.store import Store


@dataclass(frozen=True)
class Walk:
    """One pass over a list of the API. Times are epoch seconds on Stripe's clock."""

    over: Literal["events", "subscriptions"]
    since: int | None = None
    began: int | None = None
    after: str | None = None


@dataclass(frozen=True)
class Progress:
    allowlist: str = ""
    """The fingerprint of the allowlist under which the inbox has been judged."""
    judged: int = 0
    """The inbox position up to which entries have been judged."""
    polled: int | None = None
    """The time up to which the inbox has every subscription's state."""
    repaired: int | None = None
    """When the subscriptions were last listed."""
    walk: Walk | None = None
    lookups: int = 0
    """How many single objects have been fetched."""

    @classmethod
    def read(cls, token: str | None) -> "Progress":
        return msgspec.json.decode(token, type=cls) if token else cls()

    @property
    def token(self) -> str:
        return msgspec.json.encode(self).decode()


def mark_of(allowlist: Allowlist) -> str:
    return fingerprint(str(allowlist))


def allowlist_in_force(store: Store, source: Source, stripe: Stripe, *, development: bool) -> Allowlist:
    """Return the last approved allowlist, or the one that the source was first loaded under."""
    config = None if development else store.verdicts.approved_config(source.name)
    return Allowlist.read(config.settings[ALLOWLIST]) if config and ALLOWLIST in config.settings else stripe.allowlist
