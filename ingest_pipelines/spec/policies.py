"""The groups of settings that control how a source is loaded and verified."""

from datetime import date, datetime, timedelta
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SerializerFunctionWrapHandler,
    model_serializer,
    model_validator,
)

from ingest_pipelines.domain import CursorValue, Order
from ingest_pipelines.spec.drift import DriftSetting
from ingest_pipelines.spec.times import TimeFormat, check_pattern
from ingest_pipelines.spec.values import Duration, Names, Settings, Share, Size, Text, Zone, parse_duration

MOST_COLUMNS = 1500
"""This leaves room below PostgreSQL's limit of 1,600 columns."""


class CursorSettings(Settings):
    time: Text | None = None
    number: Text | None = None
    token: Text | None = None
    order: Order = "unordered"
    start: str | None = None
    overlap: Duration = timedelta(minutes=5)
    format: Annotated[str, AfterValidator(check_pattern)] = "iso"
    timezone: Zone = "UTC"
    slice: Duration = timedelta(days=30)
    parallel: int = Field(1, ge=1, le=64)

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        if [self.time, self.number, self.token].count(None) != 2:
            raise ValueError("needs exactly one of time, number and token, each naming a field")
        if self.slice < timedelta(minutes=1):
            raise ValueError("slice should be a minute or longer")
        try:
            self.start_value()
        except ValueError:
            kind = "a date or time such as 2024-01-01" if self.time else "a number"
            raise ValueError(f"start should be {kind}, not {self.start!r}") from None
        return self

    @property
    def field(self) -> str:
        return self.time or self.number or self.token or ""

    @property
    def times(self) -> TimeFormat:
        return TimeFormat(self.format, self.timezone)

    def start_value(self) -> CursorValue | None:
        """Return `start` as a time or a number."""
        if self.start is None or self.token:
            return None
        if self.number:
            return float(self.start) if "." in self.start else int(self.start)
        try:
            return TimeFormat(zone=self.timezone).read(self.start)
        except ValueError:
            return self.times.read(self.start)


class Retry(Settings):
    attempts: int = Field(5, ge=1)
    first_wait: Duration = timedelta(seconds=2)
    max_wait: Duration = timedelta(seconds=60)


class Limits(Settings):
    reply_size: Size = 64 * 2**20
    record_size: Size = 8 * 2**20
    depth: int = Field(32, ge=1, le=200)
    columns: int = Field(1000, ge=1, le=MOST_COLUMNS)


def _duration_or_forever(text: Any) -> timedelta | str:
    return "forever" if text == "forever" else parse_duration(text)


class Keep(Settings):
    revisions: Annotated[timedelta | Literal["forever"], BeforeValidator(_duration_or_forever, str | int)] = timedelta(
        days=30
    )
    runs: Duration = timedelta(days=90)
    rejected: Duration = timedelta(days=400)
    """How long rejected Stripe events are kept. The default covers a yearly subscription, for a later allowlist."""


class Freshness(Settings):
    warn: Duration | None = None
    block: Duration | None = None
    newest_record: Duration | None = None
    record_time: Text | None = None
    """The field that `newest_record` checks. The default is the cursor's field."""

    @model_validator(mode="after")
    def _warns_first(self) -> Self:
        if self.warn is not None and self.block is not None and self.warn > self.block:
            raise ValueError("warn should be no longer than block")
        return self


def _bound(value: Any) -> Any:
    """Parse a date, or an offset from now such as `-10d` or `+1h`."""
    text = "+0" if value == "now" else str(value)
    if text[:1] in ("+", "-"):
        return parse_duration(text[1:]) * (-1 if text[0] == "-" else 1)
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ValueError(f"{value!r} should be a date, now, or a span from now such as -10d or +1h") from None


Bound = Annotated[timedelta | date, BeforeValidator(_bound, json_schema_input_type=str)]


class DateRange(Settings):
    min: Bound | None = None
    max: Bound | None = None

    def resolved(self, now: datetime) -> tuple[date | None, date | None]:
        """Return both ends as inclusive UTC dates."""
        low, high = ((now + end).date() if isinstance(end, timedelta) else end for end in (self.min, self.max))
        return low, high


class Assertion(Settings):
    """A query that returns the offending rows."""

    sql: Text
    severity: Literal["error", "warn"] = "error"

    @model_serializer(mode="wrap")
    def _as_written(self, dump: SerializerFunctionWrapHandler) -> Any:
        """Dump a plain assertion as its text, which is the form that stored hashes and approvals have."""
        return self.sql if self.severity == "error" else dump(self)


def _bare_sql(value: Any) -> Any:
    return value if isinstance(value, dict | Assertion) else {"sql": value}


class Verify(Settings):
    min_rows: int = Field(1, ge=0)
    max_shrink: Share = 0.1
    required: Names = ()
    unique: Names = ()
    """Fields that together identify a row, besides the key."""
    dates: dict[str, DateRange] = Field(default_factory=dict)
    assertions: dict[str, Annotated[Assertion, BeforeValidator(_bare_sql, json_schema_input_type=str | Assertion)]] = (
        Field(default_factory=dict)
    )
    """Named queries that return the offending rows."""
    dead_letter_tolerance: Share = 0.0
    drift: DriftSetting = True
    """`false`, or limits on the change between verified revisions, as in `{rows: 50%, sum(amount): 30%}`."""
