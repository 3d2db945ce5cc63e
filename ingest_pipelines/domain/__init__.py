"""The values that pass between layers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any, Literal, Self

from ingest_pipelines.domain.checksums import KeyRanges
from ingest_pipelines.domain.wording import counted

Record = dict[str, Any]
CursorValue = datetime | int | float
"""A record's place on its source's cursor: a UTC time or a number."""

ColumnType = Literal["integer", "float", "decimal", "text", "boolean", "timestamp", "date", "json", "uuid", "binary"]
ResultType = ColumnType | Literal["local_time"]
"""A query or a function can also give a local time, which has no zone and is given none."""
Mode = Literal["merge", "append", "snapshot", "replace"]
Order = Literal["ascending", "descending", "unordered"]
Outcome = Literal["ok", "degraded", "failed", "paused", "busy"]
SweepKind = Literal["incremental", "backfill", "reconcile", "sample"]
State = Literal["current", "quiet", "retained", "none"]
"""The state of a verified table or a publication."""
Level = Literal["proceed", "warn", "block"]

ReasonCode = Literal[
    "failed",  # its latest retrieval failed
    "undone",  # a revision that is shown was rewound, pruned or erased
    "stale",  # it is past its freshness limit
    "future",  # its data is stamped in the future
    "unread",  # it has never been read completely
    "broken",  # its definition is broken or gone
    "unapproved",  # a finding waits for an approval
    "billing",  # the billing gate blocks
    "unbuilt",  # its query failed
    "function",  # its function failed
    "unexpected",  # its result lacks what its definition expects
    "undelivered",  # its files or its table could not be written
    "sample",  # it was built from a sample, in staging
    "rule",  # it fails a verify rule
    "unchecked",  # a verify rule cannot be run
    "drift",  # the drift gate holds it
    "held",  # any other gate blocks
    "left_out",  # a warning: it has open dead letters
    "gap",  # a warning: the provider dropped records
    "tolerated",  # a warning: it fails a rule that only warns
    "approved",  # a warning: it fails a rule, and a person has approved that
    "future_rows",  # a warning: some rows are dated in the future
    "unusual",  # a warning of the drift gate
    "review",  # a warning of the billing gate
    "empty",  # a warning: a publication's result has no rows
]
"""Why a node is retained, or why a gate blocks or warns. `domain/reasons.py` has the public phrase of each code."""

CLOCK_SKEW = timedelta(minutes=1)
"""How far ahead of the store's clock a time may lie before it counts as future."""


@dataclass(frozen=True)
class ParentRevision:
    """The revision of a parent table from which a source has taken its parents."""

    node: str
    number: int


@dataclass(frozen=True)
class ParentScope:
    """Which rows of its parent table a connector is asked to read the records of."""

    revision: int
    covered: int | None = None
    """The revision whose parents the cursor covers, or 0 for none. If this is None, no parent counts as new."""


@dataclass(frozen=True)
class Window:
    """What a connector is asked to read. An end that is None is open."""

    since: CursorValue | None = None
    """The inclusive start, with the overlap already subtracted."""
    until: datetime | None = None
    token: str | None = None
    """The provider's opaque token from the last sweep, kept instead of a watermark."""
    previous_token: str | None = field(default=None, kw_only=True, compare=False, repr=False)
    """The token that the source had when this sweep began, even if the sweep reads everything again."""
    key_ranges: KeyRanges | None = field(default=None, kw_only=True, compare=False, repr=False)
    """The keys to read, if the connector's checksums have shown that the others are unchanged."""
    parents: ParentScope | None = field(default=None, kw_only=True, repr=False)


class Repeated(list[Any]):
    """XML elements that share a name. A scalar column stores a single one as its value, and several as JSON text."""


@dataclass(frozen=True)
class Reject:
    """Input that is no usable record. It becomes a dead letter."""

    raw: Any
    reason: str
    place: str = ""
    unshaped: bool = False
    """True if `raw` is a whole record that a replay must shape again."""


@dataclass(frozen=True)
class Page:
    """What a connector read in one step. A page is committed whole, together with its `resume` token."""

    records: Sequence[Any] = ()
    resume: str | None = None
    """The token from which to continue after this page, or None if the window can only start over."""
    done: bool = False
    """True on the last page. It is an error for the pages to stop without one that is `done`."""
    deletions: Sequence[Record] = ()
    """Records that the upstream has deleted. Only their key fields are read."""
    rejects: Sequence[Reject] = ()
    token: str | None = None
    """The `Window.token` for the next sweep. It takes effect once this page is stored."""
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
    """Pages with the same value list each key only once. Use None for a change log, where the last record wins."""
    unchanged: bool = False
    """Whether nothing has changed since `Window.token`, so that mode replace keeps the table.

    See `Capabilities.compares`.
    """
    begins_full_listing: bool = field(default=False, kw_only=True)
    """Whether the sweep lists every record from this page on, so that mode merge deletes the other rows."""


@dataclass(frozen=True)
class Cursor:
    """The position up to which a source has been read."""

    watermark: CursorValue | None = None
    token: str | None = None
    read_through: datetime | None = None
    """The cursor time up to which everything was read, whether or not it held records."""
    upstream_hash: str = ""
    """The hash of the upstream that this cursor belongs to."""
    schema_version: int = 0
    """The version of the upstream's columns when the read began."""
    token_chunks: tuple[str, ...] = ()
    """The references that replace a long token in a stored revision."""
    parent: ParentRevision | None = None
    """The revision of the parent table whose rows have all been read as parents up to this position."""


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
class Reconciliation:
    """The result of one complete comparison of a source with its upstream."""

    at: datetime
    """When it began."""
    repaired: int = 0
    """The rows that were missing or different, and were written."""
    deleted: int = 0
    kept: int = 0
    """The rows that are gone upstream and still stored."""
    is_load: bool = False
    """True if an ordinary load replaced the whole table, so that its changes were no repairs."""

    @property
    def has_differences(self) -> bool:
        return bool(self.repaired or self.deleted or self.kept)

    @property
    def result(self) -> str:
        if self.is_load:
            return "it was read whole"
        counts = {"repaired": self.repaired, "deleted": self.deleted, "gone upstream and kept": self.kept}
        found = [f"{counted(count, 'row')} {what}" for what, count in counts.items() if count]
        return ", ".join(found) or "no difference"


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
    reconciliation: Reconciliation | None = None
    """The last comparison with the upstream, as of this revision."""


@dataclass(frozen=True)
class FreshnessStatus:
    """A row of `verified._freshness`."""

    name: str
    state: State = "none"
    revision: int | None = None
    data_as_of: datetime | None = None
    expires_at: datetime | None = None
    reconciled_at: datetime | None = None
    """When the data was last compared with its upstream. A derived node has the oldest time among its sources."""

    def at(self, now: datetime) -> Self:
        """Return the state as it will be at `now`, if nothing is verified in the meantime."""
        return replace(self, state="retained") if self.expires_at and now > self.expires_at else self


@dataclass(frozen=True)
class Finding:
    """Something that holds publishing, or a load, until a person accepts it."""

    id: str
    subject: str
    kind: Literal[
        "dead-letters",
        "gap",
        "enrichment",
        "change",
        "mass-delete",
        "mass-failure",
        "gone-rows",
        "missing-column",
        "verification",
        "drift",
    ]
    summary: str

    @property
    def must_be_named(self) -> bool:
        """Whether an approval must give the finding's id, because it is too risky for a blanket approval."""
        return self.kind in ("mass-delete", "verification", "drift")

    @property
    def approval_command(self) -> str:
        return f'ingest approve {self.subject}{f" --finding {self.id}" if self.must_be_named else ""} --reason "..."'


@dataclass(frozen=True)
class Remark:
    """One thing that a gate has found, in a form that quotes no data."""

    code: ReasonCode
    detail: str = ""
    """Counts, days, and the names of columns or rules. Alerts show this, and public pages do not."""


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
    code: ReasonCode | None = None
    """Why it blocks, where the gate has a code for that."""
    remarks: tuple[Remark, ...] = ()
    """One remark for each cause of a block or a warning, if the gate can say more than `code`."""


@dataclass(frozen=True)
class Table:
    """The result of a query."""

    columns: tuple[str, ...]
    rows: Sequence[Sequence[Any]]

    def records(self) -> list[Record]:
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]
