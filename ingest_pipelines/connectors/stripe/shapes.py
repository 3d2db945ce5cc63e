"""The parts of Stripe's objects that are used, in both API versions. Anything else is rejected as an unknown shape."""

from typing import Annotated, Any, Generic, Literal, TypeVar

from msgspec import Meta, Struct

ID_PATTERN = r"\A[!-~]{1,255}\Z"
Id = Annotated[str, Meta(pattern=ID_PATTERN)]
Epoch = Annotated[int, Meta(ge=0, lt=10**11)]
Amount = Annotated[int, Meta(gt=-(10**15), lt=10**15)]
Count = Annotated[int, Meta(ge=0, lt=10**15)]
Currency = Annotated[str, Meta(pattern=r"\A[a-z]{3}\Z")]
Element = TypeVar("Element")


class Named(Struct):
    id: Id


def id_of(reference: str | Named | None) -> str | None:
    """Return the id of a related object, which Stripe sends either as an id or expanded."""
    return reference.id if isinstance(reference, Named) else reference


class StripeList(Struct, Generic[Element]):
    data: list[Element]
    has_more: bool = False


class Recurring(Struct):
    interval: Id
    interval_count: Count = 1
    usage_type: Id = "licensed"


class Packaging(Struct):
    divide_by: Count
    round: Id


class Price(Struct):
    id: Id
    currency: Currency | None = None
    billing_scheme: Id = "per_unit"
    unit_amount: Amount | None = None
    unit_amount_decimal: Annotated[str, Meta(pattern=r"\A-?[0-9]{1,20}(\.[0-9]{1,20})?\Z")] | None = None
    recurring: Recurring | None = None
    transform_quantity: Packaging | None = None


class Item(Struct):
    price: Price
    quantity: Count | None = None
    discounts: list[Any] | None = None
    current_period_end: Epoch | None = None


class Subscription(Struct):
    id: Id
    status: Id
    items: StripeList[Item]
    object: Literal["subscription"] = "subscription"
    customer: Id | Named | None = None
    currency: Currency | None = None
    cancel_at_period_end: bool | None = None
    discount: Any = None
    discounts: list[Any] | None = None
    current_period_end: Epoch | None = None


class PriceDetails(Struct):
    price: Id | Named | None = None


class Pricing(Struct):
    price_details: PriceDetails | None = None


class Period(Struct):
    end: Epoch | None = None


class Line(Struct):
    amount: Amount
    price: Id | Named | None = None
    pricing: Pricing | None = None
    quantity: Count | None = None
    period: Period | None = None

    @property
    def price_id(self) -> str | None:
        details = self.pricing.price_details if self.pricing else None
        return id_of(details.price if details else self.price)


class SubscriptionDetails(Struct):
    subscription: Id | Named | None = None


class InvoiceParent(Struct):
    subscription_details: SubscriptionDetails | None = None


class Invoice(Struct):
    id: Id
    lines: StripeList[Line]
    object: Literal["invoice"] = "invoice"
    status: Id | None = None
    customer: Id | Named | None = None
    currency: Currency | None = None
    subscription: Id | Named | None = None
    parent: InvoiceParent | None = None


class Data(Struct):
    object: dict[str, Any]
    previous_attributes: dict[str, Any] | None = None


class StripeEvent(Struct):
    id: Id
    type: Id
    created: Epoch
    livemode: bool
    data: Data
    object: Literal["event"] = "event"
