"""The publication gate judges a publication's inputs before it is built, and its result afterwards."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ingest_pipelines.domain import Remark, Verdict
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.gates import Judged, drift
from ingest_pipelines.spec.publication import Publication
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.publications import Pin

GATE = "publication"
DESCRIPTION = "Every input passes its gates, nothing waits for approval, and the result is as expected."


def judge_inputs(name: str, inputs: Sequence[Judged]) -> Verdict | None:
    """Return the verdict that blocks, or None if every input passes its gates and nothing waits for approval."""
    blocking = [verdict for judged in inputs for verdict in judged.verdicts if verdict.level == "block"]
    blocking.sort(key=lambda verdict: verdict.code != "failed")  # a failed refresh explains the others
    findings = [finding for judged in inputs for finding in judged.findings]
    evidence: dict[str, object] = {
        "blocking": [f"{verdict.subject}.{verdict.gate}" for verdict in blocking],
        "findings": [finding.id for finding in findings],
    }
    if blocking:
        evidence["cause"] = blocking[0].subject
        evidence |= {"rows": rows} if (rows := blocking[0].evidence.get("rows")) else {}
        return replace(blocking[0], gate=GATE, subject=name, evidence=evidence)
    if findings:
        reason = " ".join(finding.summary for finding in findings)
        next_step = findings[0].approval_command
        if findings[0].kind == "dead-letters":
            next_step = f"ingest dead-letters {findings[0].subject}, then fix the records, or {next_step}"
        evidence["cause"] = findings[0].subject
        remarks = (Remark("unapproved", findings[0].kind),)
        return Verdict(
            GATE, name, "block", f"{reason} That is not approved.", next_step, evidence, "unapproved", remarks
        )
    held = next(filter(None, (judged.held_with for judged in inputs)), None)
    return held and Verdict(GATE, name, "block", held.reason, held.next_step, evidence, held.code)


def judge_pins(store: Store, name: str, pins: Iterable[Pin]) -> Verdict | None:
    """Return a verdict that blocks if a pinned revision was taken away while the result was built."""
    for pin in pins:
        if not store.revisions.stands(pin.source, pin.revision):
            reason = (
                f"Revision {pin.revision} of {pin.source} was pruned, rewound or erased while the result was built."
            )
            return Verdict(
                GATE, name, "block", reason, f"ingest run {name}", {"revisions": {pin.source: pin.revision}}, "undone"
            )
    return None


def judge_result(publication: Publication, columns: Sequence[str], size: int, summary: Sequence[str]) -> Verdict:
    """Compare a built result with what its definition expects. `summary` names the headline figures."""
    name, settings = publication.name, publication.settings
    evidence = {"columns": list(columns), "row_count": size, "summary": list(summary)}
    charted = settings.chart.columns if settings.chart and size else ()
    for part, names, expected in (
        ("result", columns, (*settings.expect.columns, *charted)),
        ("summary", summary, settings.expect.summary),
    ):
        if fault := _fault(names, expected):
            return Verdict(
                GATE, name, "block", f"The {part} {fault}.", f"fix {publication.file}", evidence, "unexpected"
            )
    if not size:
        reason = "The inputs are verified, and the result has no rows."
        return Verdict(GATE, name, "warn", reason, "", evidence, remarks=(Remark("empty"),))
    return Verdict(GATE, name, "proceed", f"The result has {counted(size, 'row')}, from verified inputs.", "", evidence)


def with_checks(verdict: Verdict, checked: Judged) -> Verdict:
    """Add to the verdict on a result what the publication's own `verify` settings say of it."""
    measured = next(own.evidence for own in checked.verdicts if own.gate == drift.GATE)
    verdict = replace(verdict, evidence={**measured, **verdict.evidence})
    if blocked := judge_inputs(verdict.subject, [checked]):
        evidence = {name: value for name, value in blocked.evidence.items() if name != "blocking"}  # no input blocks
        return replace(blocked, evidence={**verdict.evidence, **evidence})
    if warnings := [own for own in checked.verdicts if own.level == "warn"]:
        evidence = {**verdict.evidence, "rows": [row for own in warnings for row in own.evidence.get("rows", ())]}
        reason = " ".join(own.reason for own in warnings)
        remarks = tuple(remark for own in warnings for remark in own.remarks)
        return replace(verdict, level="warn", reason=reason, evidence=evidence, remarks=remarks)
    return verdict


def _fault(names: Sequence[str], expected: Sequence[str]) -> str | None:
    if repeated := [name for name, times in Counter(names).items() if times > 1]:
        return f"has two columns named {repeated[0]}"
    present = {name.lower() for name in names}
    if missing := [name for name in dict.fromkeys(expected) if name.lower() not in present]:
        return f"lacks the expected {', '.join(missing)}; it has {', '.join(names) or 'nothing'}"
    return None
