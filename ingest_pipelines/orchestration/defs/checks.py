"""Gates as asset checks. The checks only show verdicts: publishing enforces the gates itself."""

from collections.abc import Iterable, Sequence

import dagster as dg

from ingest_pipelines.domain import Verdict
from ingest_pipelines.gates import GATES, SOURCE_GATES, publication
from ingest_pipelines.orchestration.defs import metadata
from ingest_pipelines.orchestration.defs.specs import (
    asset_key,
)
from ingest_pipelines.orchestration.project import LiveProject
from ingest_pipelines.runtime.redaction import Secrets

_DESCRIPTIONS = {gate.name: gate.description for gate in GATES} | {publication.GATE: publication.DESCRIPTION}


def gates_of(kind: str) -> Sequence[str]:
    """Return the gates that every node of this kind has, even when its definition is broken."""
    return {"source": SOURCE_GATES, "enrichment": SOURCE_GATES, "publication": [publication.GATE]}.get(kind, ())


def specs(asset: dg.AssetKey, gates: Iterable[str]) -> list[dg.AssetCheckSpec]:
    return [dg.AssetCheckSpec(gate, asset=asset, blocking=True, description=_DESCRIPTIONS[gate]) for gate in gates]


def key(project: LiveProject, verdict: Verdict) -> dg.AssetCheckKey:
    return dg.AssetCheckKey(asset_key(project, verdict.subject), verdict.gate)


def result(project: LiveProject, verdict: Verdict, secrets: Secrets) -> dg.AssetCheckResult:
    shown: metadata.Metadata = {"verdict": verdict.level, "next_step": verdict.next_step}
    if verdict.level == "block":
        shown["holds_back"] = ", ".join(project.context().catalog.readers_of(verdict.subject))
    for name, value in verdict.evidence.items():
        if name == "rows":
            shown["offending_rows"] = metadata.rows(value, secrets) if value else None
        elif value is not None:
            text = ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
            shown[name] = value if isinstance(value, int | float) else secrets.hide(text)
    return dg.AssetCheckResult(
        asset_key=asset_key(project, verdict.subject),
        check_name=verdict.gate,
        passed=verdict.level == "proceed",
        severity=dg.AssetCheckSeverity.WARN if verdict.level == "warn" else dg.AssetCheckSeverity.ERROR,
        description=verdict.reason,
        metadata={label: value for label, value in shown.items() if value not in (None, "")},
    )


def evaluation(project: LiveProject, verdict: Verdict, secrets: Secrets) -> dg.AssetCheckEvaluation:
    """Return a verdict as an event that can be reported outside a run."""
    shown = result(project, verdict, secrets)
    return dg.AssetCheckEvaluation(
        asset_key=asset_key(project, verdict.subject),
        check_name=verdict.gate,
        passed=shown.passed,
        metadata=shown.metadata,
        severity=shown.severity,
        description=shown.description,
        blocking=True,
    )
