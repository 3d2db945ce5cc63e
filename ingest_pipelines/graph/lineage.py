"""The revisions behind a node in one pass over the graph, and what the gates say of them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime

from ingest_pipelines.domain import Verdict
from ingest_pipelines.gates import Judged, freshness
from ingest_pipelines.gates.publication import GATE, judge_inputs
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.publications import Pin

NEVER = datetime(9000, 1, 1, tzinfo=UTC)
"""The expiry of a table that is built from no source."""


@dataclass(frozen=True)
class Lineage:
    """Some nodes and all that they were built from, each at one revision."""

    judged: Mapping[str, Judged] = field(default_factory=dict)
    pins: Mapping[str, Pin] = field(default_factory=dict)
    """The pinned revisions by node. Some can be missing if a gate blocks one of the nodes."""
    expires_at: datetime = NEVER
    conflict: str = ""
    """A node that two paths reach at revisions with different rows. Only a path through a publication can."""

    @property
    def revisions(self) -> dict[str, int]:
        return {name: pin.revision for name, pin in self.pins.items()}

    def objection(self, name: str) -> Verdict | None:
        """Return the verdict that keeps `name` from being built on these revisions, if there is one."""
        if (blocked := judge_inputs(name, list(self.judged.values()))) or not self.conflict:
            return blocked
        reason = f"It would mix two revisions of {self.conflict}: a publication that it reads has an earlier one."
        return Verdict(GATE, name, "block", reason, f"ingest run {name}", code="held")

    def with_node(self, name: str, judged: Judged, pin: Pin | None = None) -> "Lineage":
        """Add a node that was built from all the others. It has no pin if it is held."""
        return replace(self, judged={**self.judged, name: judged}, pins={**self.pins, name: pin} if pin else self.pins)


def without_sample_verdict(judged: Judged) -> Judged:
    """Leave out the verdict that a sample is not fresh, since staging builds on samples."""
    if not (judged.source.sample and judged.revision and judged.revision.cause == "sample"):
        return judged
    return replace(judged, verdicts=tuple(verdict for verdict in judged.verdicts if verdict.gate != freshness.GATE))


def of_source(store: Store, judged: Judged) -> Lineage:
    """Return the lineage of a judged source. A sample is as old as the load that took it."""
    source, revision, judged = judged.source, judged.revision, without_sample_verdict(judged)
    as_of = revision and (revision.sealed_at if revision.cause == "sample" else revision.fresh_as_of)
    if not (revision and as_of):
        return Lineage({source.name: judged})
    pin = Pin(
        source.name,
        revision.number,
        as_of,
        judged.newest_record,
        store.dead_letters.count(source.name).open,
        revision.reconciliation,
        has_upstream=not source.parent,
        is_sample=revision.cause == "sample",
    )
    return Lineage({source.name: judged}, {source.name: pin}, freshness.expires_at(source, as_of, judged.newest_record))


def merged(store: Store, parts: Iterable[Lineage]) -> Lineage:
    """Join the lineages of a node's inputs. Of two revisions with the same rows, the older one gives the age."""
    judged: dict[str, Judged] = {}
    pins: dict[str, Pin] = {}
    expires_at, conflict = NEVER, ""
    for part in parts:
        judged |= part.judged
        expires_at, conflict = min(expires_at, part.expires_at), conflict or part.conflict
        for name, pin in part.pins.items():
            if (other := pins.setdefault(name, pin)) is not pin:
                older, newer = sorted([pin, other], key=lambda pin: (pin.revision, pin.fresh_as_of))
                pins[name] = older
                changed_in, _ = store.revisions.last_change(name, newer.revision)
                conflict = name if changed_in > older.revision else conflict
    return Lineage(judged, pins, expires_at, conflict)
