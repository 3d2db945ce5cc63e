"""The refresh gate: nothing is published while the latest refresh has failed."""

from collections.abc import Mapping

from ingest_pipelines.domain import Level, Verdict
from ingest_pipelines.gates.freshness import restart_command
from ingest_pipelines.gates.protocol import Candidate, Ruling
from ingest_pipelines.spec.source import Source

GATE = "refresh"


class RefreshGate:
    name = GATE
    description = "The latest refresh did not fail."
    alerts: Mapping[Level, str] = {}  # a single failure is not worth an alert, so the alert rules count them

    def applies_to(self, source: Source | None) -> bool:
        return not (source and source.is_built)  # A built table has the age and the health of its sources.

    def judge(self, candidate: Candidate) -> Ruling:
        name, health = candidate.source.name, candidate.health
        evidence = {"failures_in_a_row": health.failures_in_a_row}
        if not health.failures_in_a_row:
            reason = f"No refresh of {name} has failed since its last success."
            return Ruling(Verdict(GATE, name, "proceed", reason, "", evidence))
        next_step = restart_command(name, candidate.store.sources.get(name)) or candidate.source.load_command
        return Ruling(
            Verdict(GATE, name, "block", describe_failure(name, health.last_error), next_step, evidence, "failed")
        )


def describe_failure(name: str, error: str | None) -> str:
    return f"The latest refresh of {name} failed" + (f": {error}" if error else ".")
