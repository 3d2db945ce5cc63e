"""Approve findings, and record permanently who approved each and why."""

import getpass
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ingest_pipelines import gates
from ingest_pipelines.domain import Finding
from ingest_pipelines.errors import UsageError
from ingest_pipelines.gates.degradation import dead_letters_finding
from ingest_pipelines.graph import models
from ingest_pipelines.operations.context import Context
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.findings import Approval
from ingest_pipelines.sync.repairs import keep_gone_rows, release_delete, release_missing_column


@dataclass(frozen=True)
class Approved:
    approvals: tuple[Approval, ...]
    waiting: tuple[Finding, ...]
    """The findings that were not approved."""

    def as_json(self) -> dict[str, Any]:
        return {
            "approved": [vars(given.finding) | {"by": given.by, "reason": given.reason} for given in self.approvals],
            "waiting": [vars(finding) for finding in self.waiting],
        }


def findings(context: Context, name: str) -> list[Finding]:
    """Return what waits for approval in a source and its parts, or in a model or a publication and its inputs."""
    with context.open_store() as store:
        return list(_waiting(context, store, name))


def approve(context: Context, name: str, reason: str, ids: Sequence[str] = (), by: str | None = None) -> Approved:
    """Approve the findings in `ids`. Without ids, approve all findings that do not have to be named."""
    if not reason.strip():
        raise UsageError('An approval needs a reason, which is kept with it. Add --reason "why this is acceptable".')
    with context.open_store() as store:
        waiting = _waiting(context, store, name)
        for unknown in sorted({*ids} - {finding.id for finding in waiting}):
            raise UsageError(f"{name} has no open finding {unknown}. See those that it has: ingest approve {name}")
        chosen = [finding for finding in waiting if (finding.id in ids if ids else not finding.must_be_named)]
        approvals = tuple(Approval(finding, approver(by), reason.strip(), store.now()) for finding in chosen)
        for approval in approvals:
            _carry_out(store, waiting[approval.finding], approval)
    return Approved(approvals, tuple(finding for finding in waiting if finding not in chosen))


def _waiting(context: Context, store: Store, name: str) -> dict[Finding, Source]:
    catalog, graph = context.catalog, context.graph
    if (output := graph.outputs.get(name)) and output.kind == "destination":
        raise UsageError(f"Approve the sources of {name} one by one: {', '.join(catalog.destination(name).sources)}.")
    built: list[gates.Judged | None] = []
    if (node := graph.nodes.get(name)) and node.is_built:
        upstream = graph.upstream([name])  # A broken definition has no inputs, and judging it raises its error.
        groups = [[node.name for node in upstream if node.is_loaded]]
        built = [models.judge_latest(store, catalog, node.name) for node in upstream if node.is_built]
    else:  # enrichments are judged apart, or their sources would be pinned to what they have covered
        members = catalog.members(name)
        groups = [members, [enrichment for member in members for enrichment in catalog.derived_from(member)]]
    loaded = (
        judged
        for group in groups
        for judged in gates.judge_together(store, list(map(catalog.source, group)), development=catalog.in_development)
    )
    return {finding: judged.source for judged in (*loaded, *filter(None, built)) for finding in judged.findings}


def _carry_out(store: Store, source: Source, approval: Approval) -> None:
    finding = approval.finding
    if finding.kind == "mass-delete":
        release_delete(store, source, approval)
        return
    if finding.kind == "gone-rows":
        keep_gone_rows(store, source, approval)
        return
    if finding.kind == "missing-column":
        release_missing_column(store, source, approval)
        return
    with store.transaction():
        store.findings.approve(approval)
        if finding.kind == "change":
            store.verdicts.approve_config(source.name, source.approvable_config, source.upstream_parts)
        elif finding.kind in ("dead-letters", "enrichment"):
            letters = store.dead_letters.count(source.name)
            if dead_letters_finding(source, letters, store.rows(source.name).state().rows) != finding:
                raise UsageError(f"The dead letters changed just now. Look again: ingest approve {source.name}")
            store.dead_letters.approve(source.name, letters.newest_unapproved)


def approver(named: str | None) -> str:
    try:
        return named or getpass.getuser()
    except (KeyError, OSError):  # a container may run under an id that has no name
        raise UsageError("This account has no user name to record. Say who approves with --by NAME.") from None
