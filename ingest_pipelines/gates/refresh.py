"""The refresh gate: nothing is published while the latest retrieval has failed."""

from ingest_pipelines.domain import Verdict
from ingest_pipelines.store.state.sources import Health

GATE = "refresh"


def judge(name: str, health: Health) -> Verdict:
    evidence = {"failures_in_a_row": health.failures_in_a_row}
    if not health.failures_in_a_row:
        return Verdict(
            GATE, name, "proceed", f"No retrieval of {name} has failed since its last success.", "", evidence
        )
    reason = f"The latest retrieval of {name} failed" + (f": {health.last_error}" if health.last_error else ".")
    return Verdict(GATE, name, "block", reason, f"ingest {'reset' if health.paused_at else 'sync'} {name}", evidence)
