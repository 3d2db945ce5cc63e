"""What the drift gate has learned of each table: statistics that can be rebuilt from the verified rows."""

from dataclasses import dataclass, field
from typing import Literal

import msgspec
import sqlalchemy as sa

from ingest_pipelines.store.lifecycle import Rewind, Scope, delete, keep, lifecycle
from ingest_pipelines.store.repository import Repository, Stored, table
from ingest_pipelines.store.state.nodes import NodeRef
from ingest_pipelines.store.state.verified import Verified

DriftKind = Literal["emptied", "scale"]


class Sizes(msgspec.Struct, frozen=True, array_like=True):
    """The absolute values of a column's numbers, without zeros: the 10th percentile, the median and the 90th."""

    low: float
    median: float
    high: float
    is_counter: bool
    """Whether the numbers only rose, or only fell, from row to row."""


class Profile(msgspec.Struct, frozen=True, array_like=True):
    """One column in the sample of one batch of rows."""

    revision: int
    rows: int
    filled: int
    sizes: Sizes | None


@dataclass(frozen=True)
class History:
    """One column in the recent batches, oldest first."""

    trusted: tuple[Profile, ...] = ()
    pending: tuple[Profile, ...] = ()
    """The latest batch, in which a fault may have begun. While the column is held, the batches since then."""
    was_emptied: bool = False
    """Whether the column has ever been empty in a batch after it had values, as a seasonal one is."""
    approved_sizes: tuple[float, ...] = ()


@dataclass(frozen=True)
class Span:
    """The rows that were written after one revision, up to and including another."""

    after: int
    through: int


@dataclass(frozen=True)
class Hold:
    """A column that has drifted. It is held until it is approved, or no row in `spans` drifts any more."""

    id: str
    column: str
    kind: DriftKind
    detail: str
    spans: tuple[Span, ...]


@dataclass(frozen=True)
class Tally:
    """Sums or counts over a whole revision, by name. The next tally is computed from this one and the changes."""

    revision: int = 0
    values: dict[str, float] = field(default_factory=dict)
    subject: str = ""
    """What was added up. A tally of anything else starts over."""


@dataclass(frozen=True)
class Baseline:
    through: int = 0
    """The last revision whose rows have been compared. Later rows wait until there are enough of them."""
    columns: dict[str, History] | None = None
    """None until they are learned, from the revision `through` if that is set and else from the verified one."""
    holds: tuple[Hold, ...] = ()
    held_until: int = 0
    """The last revision in which a column was held."""
    notes: tuple[str, ...] = ()
    """Large changes in the latest batches that had another explanation, and so hold nothing."""
    days: Tally = Tally()
    totals: Tally = Tally()
    """The verified revision's totals for the declared limits."""
    exceeded: dict[str, float] = field(default_factory=dict)
    """The value that each finding about a declared limit last reported, by the finding's id."""


baselines = table(
    "baselines",
    sa.Column("source", NodeRef, primary_key=True),
    sa.Column("baseline", Stored(Baseline), nullable=False),
)


def _rewind(scope: Scope, event: Rewind) -> None:
    """Learn again from the revision that is restored, unless it is newer than the verified one."""
    trusted = min(event.to.number, Verified(scope.db).revision(scope.node) or 0)
    Baselines(scope.db).put(scope.node, Baseline(through=trusted))


lifecycle(baselines, drop=delete, reset=delete, rewind=_rewind, erase=delete, prune=keep)


class Baselines(Repository):
    def get(self, node: str) -> Baseline:
        return self._db.execute(sa.select(baselines.c.baseline).filter_by(source=node)).scalar() or Baseline()

    def put(self, node: str, baseline: Baseline) -> None:
        self._put(baselines, source=node, baseline=baseline)

    def update(self, node: str, old: Baseline, new: Baseline) -> None:
        """Store a baseline, unless another verification, a rewind or an erasure has changed it since it was read."""
        if new != old:
            with self._db.transaction():
                if self.get(node) == old:
                    self.put(node, new)
