"""Gates as asset checks. The checks only show verdicts: whatever reads a node enforces the gates itself."""

import re
from collections.abc import Iterable, Iterator, Sequence

import dagster as dg

from ingest_pipelines import gates
from ingest_pipelines.domain import Verdict
from ingest_pipelines.gates import publication
from ingest_pipelines.graph import models
from ingest_pipelines.graph.structure import Graph
from ingest_pipelines.orchestration.defs import metadata
from ingest_pipelines.orchestration.defs.specs import read
from ingest_pipelines.orchestration.project import LiveProject
from ingest_pipelines.runtime.redaction import Secrets
from ingest_pipelines.spec.source import Source

BUILD, PUBLICATION, DELIVERY = models.GATE, publication.GATE, "delivery"

_DESCRIPTIONS = {gate.name: gate.description for gate in gates.GATES} | {
    BUILD: models.DESCRIPTION,
    PUBLICATION: publication.DESCRIPTION,
    DELIVERY: "The last delivery succeeded, and the table's source is neither held nor out of date.",
}
_REMEDIES = {
    "to_replay": "ingest_replay_dead_letters",
    "to_discard": "ingest_discard_dead_letters",
    "to_approve": "ingest_approve",
}
_ERROR, _WARN = dg.AssetCheckSeverity.ERROR, dg.AssetCheckSeverity.WARN


def gates_of(graph: Graph, name: str) -> Sequence[str]:
    """Return the checks of a node or a destination. A broken source has those that all sources have."""
    node = graph.nodes.get(name)
    if node is None:
        return [DELIVERY]
    if node.kind == "model":
        return [BUILD, *gates.gates_of(models.unreadable(Verdict(BUILD, name, "block", "")).source)]
    if node.kind == "publication":
        return [PUBLICATION]
    source = read(graph.catalog.source, name)
    return gates.gates_of(source if isinstance(source, Source) else None)


def specs(asset: dg.AssetKey, names: Iterable[str]) -> list[dg.AssetCheckSpec]:
    return [dg.AssetCheckSpec(gate, asset=asset, blocking=True, description=_DESCRIPTIONS[gate]) for gate in names]


def result(project: LiveProject, asset: dg.AssetKey, verdict: Verdict, secrets: Secrets) -> dg.AssetCheckResult:
    shown: metadata.Metadata = {"verdict": verdict.level, "next_step": verdict.next_step}
    if verdict.level == "block":
        shown["holds_back"] = ", ".join(_readers(project.context().graph, verdict.subject))
    for name, value in verdict.evidence.items():
        if name == "rows":
            shown["offending_rows"] = metadata.rows(value, secrets) if value else None
        elif value is not None:
            text = ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
            shown[name] = value if isinstance(value, int | float) else secrets.hide(text)
    if verdict.evidence.get("findings"):
        shown["to_approve"] = _launchpad(_REMEDIES["to_approve"])
    return dg.AssetCheckResult(
        asset_key=asset,
        check_name=verdict.gate,
        passed=verdict.level == "proceed",
        severity=_WARN if verdict.level == "warn" else _ERROR,
        description=_as_text(secrets.hide(verdict.reason)),
        metadata={label: value for label, value in shown.items() if value not in (None, "")},
    )


def _as_text(reason: str) -> str:
    """Put a reason in a code block if the UI would take some of it for Markdown. It may quote an upstream."""
    if not re.search(r"[`*<\[\\]|(?<!\w)_", reason):
        return reason
    fence = "`" * (3 + max(map(len, re.findall("`+", reason)), default=0))
    return f"{fence}\n{reason}\n{fence}"


def _readers(graph: Graph, name: str) -> list[str]:
    """Return the models, publications and destinations that a node holds back."""
    if name not in graph.nodes:
        return []
    built = [node.name for node in graph.downstream([name]) if node.is_built]
    readers = dict.fromkeys([*built, *(output.name for output in graph.outputs_of([name]))])
    return [reader for reader in readers if reader != name]


def _launchpad(job: str) -> dg.UrlMetadataValue:
    """Return a link to a job's launchpad. The UI finds the code location that has the job."""
    return dg.MetadataValue.url(f"/guess/{job}/playground")


def with_dead_letters(shown: dg.AssetCheckResult, letters: dg.TableMetadataValue) -> dg.AssetCheckResult:
    """Add a source's dead letters to a check, with links to the jobs that deal with them."""
    links = {label: _launchpad(job) for label, job in _REMEDIES.items()}
    return shown.with_metadata({**shown.metadata, "dead_letters": letters, **links})


def blocks(shown: dg.AssetCheckResult) -> bool:
    return not shown.passed and shown.severity == _ERROR


def selected(
    dagster: dg.AssetExecutionContext, results: Iterable[dg.AssetCheckResult], *, enforced: bool = True
) -> Iterator[dg.AssetCheckResult]:
    """Yield a result for each check that the run has selected, since Dagster complains of any that is left out.

    A failed check fails the run. Unless the checks are `enforced`, they only warn until the metadata sensor looks.
    """
    known = {(shown.asset_key, shown.check_name): shown for shown in results}
    for key in sorted(dagster.selected_asset_check_keys):
        shown = known.get((key.asset_key, key.name))
        if shown is None:
            reason = "There is no revision to judge yet."
            yield dg.AssetCheckResult(
                passed=False, asset_key=key.asset_key, check_name=key.name, severity=_WARN, description=reason
            )
        else:
            yield shown if enforced or shown.passed else shown._replace(severity=_WARN)


def evaluation(shown: dg.AssetCheckResult) -> dg.AssetCheckEvaluation:
    """Return a result as an event that can be reported outside a run."""
    assert shown.asset_key and shown.check_name
    return dg.AssetCheckEvaluation(
        asset_key=shown.asset_key,
        check_name=shown.check_name,
        passed=shown.passed,
        metadata=shown.metadata,
        severity=shown.severity,
        description=shown.description,
        blocking=True,
    )
