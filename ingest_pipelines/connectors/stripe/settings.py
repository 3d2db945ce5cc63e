"""The settings of the `stripe` source, and the columns of its table."""

import re
from dataclasses import dataclass
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, field_validator, model_validator

from ingest_pipelines.domain import ColumnType
from ingest_pipelines.spec.connector import Capabilities, ConnectorSettings
from ingest_pipelines.spec.http import whole_address
from ingest_pipelines.spec.loader.environment import VARIABLE
from ingest_pipelines.spec.source import SourceSettings
from ingest_pipelines.spec.values import Names, Text

COLUMNS: dict[str, ColumnType] = {
    "id": "text",
    "type": "text",
    "created": "timestamp",
    "sequence": "integer",
    "subscription": "text",
    "invoice": "text",
    "customer": "text",
    "status": "text",
    "currency": "text",
    "amount": "integer",
    "period_end": "timestamp",
    "lines": "json",
    "review": "text",
}
ALLOWLIST = "allowlist"
"""The name of the allowlist in a source's approved config."""


@dataclass(frozen=True)
class Allowlist:
    """The prices and mode that decide whether an event is accepted. Its text form is what a person approves."""

    prices: frozenset[str]
    test_mode: bool = False

    def __str__(self) -> str:
        return f"[{', '.join(sorted(self.prices))}] in {'test' if self.test_mode else 'live'} mode"

    @classmethod
    def read(cls, text: str) -> Self:
        listed, _, mode = text.removeprefix("[").rpartition("] in ")
        return cls(frozenset(filter(None, listed.split(", "))), mode == "test mode")


class Stripe(ConnectorSettings):
    price_ids: Names = ()
    webhook_secret: Text | None = Field(None, repr=False)
    api_key: Text | None = Field(None, repr=False)
    test_mode: bool = False
    api_url: Annotated[str, AfterValidator(whole_address)] = "https://api.stripe.com"

    @field_validator("price_ids", mode="before")
    @classmethod
    def _blank_is_empty(cls, given: Any) -> Any:
        return () if given == "" else given

    @field_validator("price_ids")
    @classmethod
    def _one_by_one(cls, given: tuple[str, ...]) -> tuple[str, ...]:
        prices = sorted({price for text in given for price in re.split(r"[,\s]+", text) if price})
        for price in prices:
            if price.startswith(("prod_", "sk_", "rk_", "whsec_")):
                raise ValueError(f"an id that starts with {price.partition('_')[0]}_ is no price's. Use price_... ids")
            if not (re.fullmatch(r"[\w.:+@/-]+", price) or VARIABLE.fullmatch(price)):
                raise ValueError("should be ids such as price_123, in a list or with commas between them")
        return tuple(prices)

    @model_validator(mode="after")
    def _has_a_way_in(self) -> Self:
        if not (self.webhook_secret or self.api_key):
            raise ValueError("needs webhook_secret, api_key or both")
        return self

    @property
    def allowlist(self) -> Allowlist:
        return Allowlist(frozenset(self.price_ids), self.test_mode)

    def capabilities(self) -> Capabilities:
        return Capabilities(rederives=True, lists_records=bool(self.api_key))

    def identity(self) -> Any:
        """Return the API's address. The allowlist is left out, because it takes effect only once it is approved."""
        return self.api_url

    def approvable_config(self) -> dict[str, str]:
        return {ALLOWLIST: str(self.allowlist)}

    @classmethod
    def with_defaults(cls, source: dict[str, Any]) -> dict[str, Any]:
        """Add the fixed key and columns, so that the source file need not declare them."""
        columns = source.get("columns") or {}
        return source | {
            "key": source.get("key") or "id",
            "columns": COLUMNS | columns if type(columns) is dict else columns,
        }

    def check_source(self, source: SourceSettings) -> None:
        if source.declared().get("stripe") is not self:
            raise ValueError("stripe cannot be used under history or reconcile. Make it a source of its own")
        if source.key != ("id",) or source.mode != "merge" or source.cursor or source.reconcile.declared():
            raise ValueError("stripe keeps its own place, and merges events by id. Remove key, mode and cursor")
        if source.shape.model_dump(exclude_defaults=True):
            raise ValueError("the columns of stripe are fixed, so it takes no shape. Reshape them in a publication")
