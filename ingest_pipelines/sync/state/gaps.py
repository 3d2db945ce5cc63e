"""Gaps: what the upstream dropped before it could be read. Each is a finding."""

from ingest_pipelines.domain import Finding
from ingest_pipelines.spec.source import Source, fingerprint
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.sources import Sweep


def note_planned_gaps(store: Store, source: Source, sweep: Sweep, gaps: list[str]) -> None:
    """A gap grows until a sweep gets through. That is one gap, unless an earlier extent of it has been approved."""
    approved = sum(approval.finding.kind == "gap" for approval in store.findings.approvals(source.name))
    identity = [sweep.before.read_through, sweep.before.upstream_hash, approved]
    store.findings.withdraw(_gap(store, source, "", identity))  # a wrong clock may have seen one where there is none
    for gap in gaps:
        record_gap(store, source, gap, identity)


def record_gap(store: Store, source: Source, summary: str, identity: object) -> None:
    store.findings.record(_gap(store, source, summary, identity))


def _gap(store: Store, source: Source, summary: str, identity: object) -> Finding:
    return Finding(f"gap-{fingerprint([store.nodes.id_of(source.name), identity])[:8]}", source.name, "gap", summary)
