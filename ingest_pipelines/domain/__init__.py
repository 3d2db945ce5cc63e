"""The values that pass between layers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any, Literal, Self

Record = dict[str, Any]
CursorValue = datetime | int | float
"""A record's place on its source's cursor: a UTC time or a number."""

ColumnType = Literal["integer", "float", "decimal", "text", "boolean", "timestamp", "date", "json", "uuid", "binary"]
Mode = Literal["merge", "append", "snapshot", "replace"]
Order = Literal["ascending", "descending", "unordered"]
Outcome = Literal["ok", "degraded", "failed", "paused", "busy"]
SweepKind = Literal["incremental", "backfill", "reconcile", "sample"]
State = Literal["current", "quiet", "retained", "none"]
"""Of a verified table or a publication."""
Level = Literal["proceed", "warn", "block"]

CLOCK_SKEW = timedelta(minutes=1)
"""How far ahead of the store's clock a time may lie before it counts as future."""


@dataclass(frozen=True)
class Window:
    """What a connector is asked to read. An end that is None is open."""

    since: CursorValue | None = None
    """Inclusive, with the overlap already taken off."""
    until: datetime | None = None
    token: str | None = None
    """The provider's opaque token from the last sweep, kept instead of a watermark."""
    previous_token: str | None = field(default=None, kw_only=True, compare=False, repr=False)
    """The token that the source had when this sweep began, even if the sweep reads everything again."""


class Repeated(list[Any]):
    """XML elements of one name. A column that was typed by a lone one takes one as it is, and several as JSON text."""


@dataclass(frozen=True)
class Reject:
    """Input that is no usable record. It becomes a dead letter."""

    raw: Any
    reason: str
    place: str = ""
    unshaped: bool = False
    """`raw` is a whole record, which a replay can shape anew."""


@dataclass(frozen=True)
class Page:
    """What a connector read in one step. A page is committed whole, together with its `resume` token."""

    records: Sequence[Any] = ()
    resume: str | None = None
    """Where this window goes on after this page. None if it can only start over."""
    done: bool = False
    """The upstream's end was reached. Pages that stop without saying so are a failure."""
    deletions: Sequence[Record] = ()
    """Records that the upstream has deleted. Only their key fields are read."""
    rejects: Sequence[Reject] = ()
    token: str | None = None
    """The `Window.token` of the next sweep, true once this page is stored."""
    as_of: datetime | None = None
    """The provider's own time for this page."""
    place: str = ""
    """Where the page came from, for dead letters: a URL or a file."""
    types: Mapping[str, ColumnType] = field(default_factory=dict)
    """The upstream's own types, by dotted path. A new column takes its type from here, not from its first value."""
    header: Sequence[str] = ()
    """The headings of a table. Whatever their letter case and spacing, they name the same columns as before."""
    skipped: int = 0
    """Records that were read and deliberately left out."""
    assumptions: Sequence[str] = ()
    """What the connector relied on and could not establish."""
    gaps: Sequence[str] = ()
    """What the provider is known to have dropped before it could be read."""
    not_before: datetime | None = None
    """The provider's quota is spent until then."""
    order: Order | None = None
    """The order of this window's records, if the connector knows it. It takes the place of `cursor.order`."""
    columns: Mapping[str, str] | None = None
    """All of the upstream's columns with their types, if it has a catalog. When they change, it is read again."""
    listing: str | None = ""
    """Pages with the same text give each key once. None for a log of changes, in which the last record wins."""
    unchanged: bool = False
    """In mode replace: all is as when `Window.token` was given, so the table stays. See `Capabilities.compares`."""
    begins_full_listing: bool = field(default=False, kw_only=True)
    """In mode merge: this page and the rest of the sweep hold every record, so rows that they lack are deleted."""


@dataclass(frozen=True)
class Cursor:
    """Where a source stands."""

    watermark: CursorValue | None = None
    token: str | None = None
    read_through: datetime | None = None
    """The cursor time up to which everything was read, whether or not it held records."""
    upstream_hash: str = ""
    """Of the upstream that all this is true of."""
    schema_version: int = 0
    """Of the upstream's columns, as they were when the reading began."""
    token_chunks: tuple[str, ...] = ()
    """In a revision, these stand for a long token."""


@dataclass(frozen=True)
class Counts:
    """What became of the records that were read."""

    written: int = 0
    skipped: int = 0
    failed: int = 0
    deleted: int = 0

    @property
    def read(self) -> int:
        return self.written + self.skipped + self.failed

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(
            self.written + other.written,
            self.skipped + other.skipped,
            self.failed + other.failed,
            self.deleted + other.deleted,
        )


@dataclass(frozen=True)
class Revision:
    """A sealed, numbered state of a source's table."""

    source: str
    number: int
    sealed_at: datetime
    cause: str
    """What sealed it: a kind of sweep, `replay`, `approval` or `rewind`."""
    rows: int
    """The size of the upstream's state: all rows, or those of the newest snapshot."""
    changed_in: int
    """The newest revision, up to this one, in which a row changed."""
    cursor: Cursor
    fresh_as_of: datetime | None
    rewound_to: int | None = None


@dataclass(frozen=True)
class Standing:
    """A row of `verified._freshness`."""

    name: str
    state: State = "none"
    revision: int | None = None
    data_as_of: datetime | None = None
    expires_at: datetime | None = None

    def at(self, now: datetime) -> Self:
        """As it will be then, if nothing is verified meanwhile."""
        return replace(self, state="retained") if self.expires_at and now > self.expires_at else self


@dataclass(frozen=True)
class Finding:
    """Something that holds publishing, or a load, until a person accepts it."""

    id: str
    subject: str
    kind: Literal[
        "dead-letters", "gap", "enrichment", "change", "mass-delete", "mass-failure", "missing-column", "verification"
    ]
    summary: str

    @property
    def must_be_named(self) -> bool:
        """Whether approving it takes its id, because a blanket approval would be too easy."""
        return self.kind in ("mass-delete", "verification")

    @property
    def approval_command(self) -> str:
        return f'ingest approve {self.subject}{f" --finding {self.id}" if self.must_be_named else ""} --reason "..."'


@dataclass(frozen=True)
class Verdict:
    """What one gate says of one source or publication."""

    gate: str
    subject: str
    level: Level
    reason: str
    next_step: str = ""
    evidence: Mapping[str, Any] = field(default_factory=dict)
    """JSON values. Offending rows stand under `rows`, so evidence is never shown in public."""


@dataclass(frozen=True)
class Table:
    """The result of a query."""

    columns: tuple[str, ...]
    rows: Sequence[Sequence[Any]]

    def records(self) -> list[Record]:
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]
