"""The publication gate: its inputs before it is built, and its result after."""

from collections import Counter
from collections.abc import Sequence

from ingest_pipelines.gates import Judged, refresh
from ingest_pipelines.model import Table, Verdict
from ingest_pipelines.spec.publication import Publication

GATE = "publication"


def judge_inputs(name: str, inputs: Sequence[Judged]) -> Verdict | None:
    """The verdict that blocks, or None if every gate of every input is confirmed and nothing waits for approval."""
    blocking = [verdict for judged in inputs for verdict in judged.verdicts if verdict.level == "block"]
    blocking.sort(key=lambda verdict: verdict.gate != refresh.GATE)  # a failed retrieval explains the others
    findings = [finding for judged in inputs for finding in judged.findings]
    evidence = {
        "blocking": [f"{verdict.subject}.{verdict.gate}" for verdict in blocking],
        "findings": [finding.id for finding in findings],
    }
    if blocking:
        return Verdict(GATE, name, "block", blocking[0].reason, blocking[0].next_step, evidence)
    if findings:
        reason = " ".join(finding.summary for finding in findings)
        return Verdict(GATE, name, "block", f"{reason} That is not approved.", findings[0].approval_command, evidence)
    return None


def judge_result(publication: Publication, result: Table) -> Verdict:
    name, evidence = publication.name, {"columns": list(result.columns), "row_count": len(result.rows)}
    mend = f"mend {publication.file}"
    if repeated := [column for column, times in Counter(result.columns).items() if times > 1]:
        return Verdict(GATE, name, "block", f"The result has two columns named {repeated[0]}.", mend, evidence)
    present = {column.lower() for column in result.columns}
    if missing := [column for column in publication.settings.expect.columns if column.lower() not in present]:
        reason = f"The result lacks the expected {', '.join(missing)}; it has {', '.join(result.columns)}."
        return Verdict(GATE, name, "block", reason, mend, evidence)
    if not result.rows:
        return Verdict(
            GATE, name, "warn", "The inputs are verified, and the result is empty: a quiet one.", "", evidence
        )
    return Verdict(
        GATE, name, "proceed", f"The result has {len(result.rows)} rows, from verified inputs.", "", evidence
    )
