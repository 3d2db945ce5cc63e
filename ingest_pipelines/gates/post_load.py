"""The post-load gate. It checks the whole revision, so an empty run does not clear a failed check."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from ingest_pipelines.domain import Finding, Level, Remark, Revision, Verdict
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.gates import degradation
from ingest_pipelines.gates.protocol import Candidate, CheckedTable, Ruling, remedy_for
from ingest_pipelines.gates.row_checks import ROWS_SHOWN, Failure, RowChecks, shown_rows
from ingest_pipelines.spec.source import Source, fingerprint
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.queries import PinnedTables
from ingest_pipelines.store.state.verdicts import VerifiedSize
from ingest_pipelines.sync.load.collisions import describe_collisions, without_slot

GATE = "post_load"

_FEW_ROWS = 10
_MANY_LOGGED_DELETES, _LARGE_SHARE = 1000, 0.5


class PostLoadGate:
    name = GATE
    description = "The latest revision passes verification: row count, keys, required fields, dates, assertions."
    alerts: Mapping[Level, str] = {"block": "fails verification", "warn": "has a verification warning"}

    def applies_to(self, source: Source | None) -> bool:
        return True

    def judge(self, candidate: Candidate) -> Ruling:
        store, source = candidate.store, candidate.source
        degraded = degradation.find(store, source)
        verdict, failures = _verify(store, source, candidate, degraded.notes)
        return Ruling(verdict, (*degraded.unapproved, *failures))


def _verify(
    store: Store, source: Source, candidate: Candidate, notes: Mapping[str, Remark]
) -> tuple[Verdict, list[Finding]]:
    """Return the verdict, and the failures that no approval covers. `notes` are warnings that were found elsewhere."""
    name, revision = source.name, candidate.revision
    if revision is None:
        reason = f"{name} has no sealed revision to verify."
        return Verdict(GATE, name, "block", reason, source.load_command, code="unread"), []
    if revision.cursor.schema_version != store.sources.get(name).schema_version:
        reason = f"The columns of {name} changed upstream, and its older rows have not been read again yet."
        return Verdict(GATE, name, "block", reason, source.load_command), []
    table = CheckedTable(
        name,
        source.file,
        source.settings.verify,
        source.record_time,
        allows_blank_keys=source.has_catalog,
        readable=candidate.inputs
        if source.is_built
        else PinnedTables(families={source.family: {source.variant: name}}),
        has_valid_keys=source.is_built,
    )
    checks = RowChecks(store, table, revision, candidate.deadline)
    size_failures = _check_size(source, revision, store.verdicts.last_verified(name, revision.number))
    failures = [*size_failures, *_collisions(store, source, revision), *checks.failures()]
    tolerated = [failure for failure in failures if failure.is_warning]
    node_id = store.nodes.id_of(name)  # so that an approval outlives a rename
    findings = {
        Finding(
            f"verification-{fingerprint([node_id, failure.identity])[:8]}", name, "verification", failure.summary
        ): failure
        for failure in failures
        if not failure.is_warning
    }
    unapproved = [finding for finding in findings if not store.findings.is_approved(finding)]
    warnings = {
        **notes,
        **{failure.summary: replace(failure.remark, code="tolerated") for failure in tolerated},
        **{f"Approved: {failure.summary}": replace(failure.remark, code="approved") for failure in findings.values()},
    }
    if ahead := checks.future_dated():
        rows = counted(ahead, "row")
        warnings[f"{name} has {rows} dated in the future."] = Remark("future_rows", rows)
    holding = [findings[finding] for finding in unapproved]
    level: Level = "block" if unapproved else "warn" if warnings else "proceed"
    reason = " ".join([finding.summary for finding in unapproved] or warnings)
    evidence = {
        "revision": revision.number,
        "row_count": revision.rows,
        "findings": [finding.id for finding in unapproved],
        "rows": [row for failure in holding or tolerated for row in failure.rows][:ROWS_SHOWN],
    }
    next_step = f"{holding[0].remedy or remedy_for(source)}, or {unapproved[0].approval_command}" if holding else ""
    size = counted(revision.rows, "row")
    reason = reason or f"Revision {revision.number} of {name} has {size} and passes every check."
    remarks = tuple([failure.remark for failure in holding] or warnings.values())
    code = remarks[0].code if holding else None
    return Verdict(GATE, name, level, source.secrets.hide(reason), next_step, evidence, code, remarks), unapproved


def _check_size(source: Source, revision: Revision, verified: VerifiedSize | None) -> list[Failure]:
    """Return the failures about a revision's number of rows."""
    rules, rows, failures = source.settings.verify, revision.rows, []
    if rows < rules.min_rows:
        found = f"{counted(rows, 'row')}, fewer than the {rules.min_rows:,} of verify.min_rows"
        identity = ["min_rows", revision.changed_in, rows]
        failures.append(Failure(f"{source.name} has {found}.", identity, Remark("rule", found)))
    if verified and verified.rows - rows > max(_FEW_ROWS, verified.rows * rules.max_shrink):
        shrank = f"shrank from {counted(verified.rows, 'row')} in revision {verified.revision} to {rows:,}"
        # A change log states each delete, so unless a limit is declared only a very large loss is suspicious.
        is_very_large = verified.rows - rows > max(_MANY_LOGGED_DELETES, verified.rows * _LARGE_SHARE)
        is_warning = bool(source.log) and "max_shrink" not in rules.model_fields_set and not is_very_large
        identity, remark = ["shrink", verified.revision, rows], Remark("rule", f"it {shrank}")
        failures.append(Failure(f"{source.name} {shrank}.", identity, remark, is_warning=is_warning))
    return failures


def _collisions(store: Store, source: Source, revision: Revision) -> Iterator[Failure]:
    if keys := store.collisions(source.name).in_revision(revision.number):
        plain = without_slot(source, keys)
        yield Failure(
            describe_collisions(source, keys),
            ["collisions", plain],
            Remark("rule", "different records share a key"),
            shown_rows([{"key": key} for key in plain]),
            remedy=f"set key in {source.file} to fields that tell them apart",
        )
