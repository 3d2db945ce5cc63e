"""The drift gate compares a revision with the verified revisions before it."""

from collections.abc import Mapping

from ingest_pipelines.domain import Level
from ingest_pipelines.gates.drift.ruling import GATE, review
from ingest_pipelines.gates.protocol import Candidate, CheckedTable, Ruling, remedy_for
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.sync.transform.mask import Mask

__all__ = ["GATE", "DriftGate", "review"]


class DriftGate:
    name = GATE
    description = "No column has gone empty or changed its scale, each day has its usual volume, and limits are kept."
    alerts: Mapping[Level, str] = {"block": "has drifted", "warn": "looks unusual"}

    def applies_to(self, source: Source | None) -> bool:
        return True

    def judge(self, candidate: Candidate) -> Ruling:
        store, source = candidate.store, candidate.source
        table = CheckedTable(
            source.name, source.file, source.settings.verify, source.record_time, remedy=remedy_for(source)
        )
        inputs = [source.parent] if source.parent else list(candidate.inputs.revisions)
        return review(store, table, candidate.revision, _unfilled(store, source), inputs)


def _unfilled(store: Store, source: Source) -> list[str]:
    """Return the columns that `shape` leaves out, and those that the upstream's catalog has dropped.

    The first are empty on purpose, and the others have a finding of their own.
    """
    mask, catalog = Mask(source), store.sources.get(source.name).columns
    lists_all = catalog is not None and not source.settings.shape.python
    return [
        column.name
        for column in store.rows(source.name).state().schema.columns
        if mask.drops(column.path) or (lists_all and column.path[0] not in (catalog or ()))
    ]
