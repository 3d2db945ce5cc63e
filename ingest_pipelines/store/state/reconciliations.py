"""What the store remembers of a destination's reconciliations. It is part of the output's state."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Self


@dataclass(frozen=True)
class Damage:
    """The number of rows in which a delivered table differs from its revision. A duplicate counts as extra."""

    edited: int = 0
    missing: int = 0
    extra: int = 0

    @property
    def rows(self) -> int:
        return self.edited + self.missing + self.extra

    def describe(self) -> str:
        return ", ".join(f"{count:,} {kind}" for kind, count in vars(self).items() if count)


@dataclass(frozen=True)
class Baseline:
    """The checksum that a destination gives for the store's rows of one table at one revision."""

    revision: int
    sealed_at: datetime | None
    rewritten_at: datetime | None
    shape: str
    """A fingerprint of the columns that were hashed."""
    checksum: str


@dataclass(frozen=True)
class Reconciliation:
    since: datetime | None = None
    """When the last reconciliation began that ran to its end, or else when the first delivery ended."""
    attempted_at: datetime | None = None
    is_open: bool = False
    """The last attempt has not ended: it is under way, or was killed."""
    failures_in_a_row: int = 0
    last_error: str | None = None
    is_comparable: bool = True
    """False if the kind of destination cannot read its rows back."""
    reconciled_at: dict[str, datetime] = field(default_factory=dict)
    """The time at which all tables of each source were last compared."""
    rows_repaired: int = 0
    """The number of rows that the last reconciliation repaired."""
    repaired_at: datetime | None = None
    repaired: dict[str, Damage] = field(default_factory=dict)
    """The findings of each table's latest repair. A delivery can make one too."""
    skipped: dict[str, str] = field(default_factory=dict)
    """The reason for each table that the last reconciliation could not compare."""
    rows_repaired_ever: int = 0
    baselines: dict[str, Baseline] = field(default_factory=dict)

    def having_repaired(self, tables: dict[str, Damage], at: datetime) -> Self:
        """Return the state after these repairs. Those that are given the same time are shown together."""
        if not (found := {table: damage for table, damage in tables.items() if damage.rows}):
            return self
        repaired = (self.repaired if at == self.repaired_at else {}) | found
        total = self.rows_repaired_ever + sum(damage.rows for damage in found.values())
        return replace(self, repaired_at=at, repaired=repaired, rows_repaired_ever=total)
