"""The post-load gate. It checks the whole revision, so an empty run does not clear a failed check."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from ingest_pipelines.domain import CLOCK_SKEW, Finding, Level, Record, Revision, Table, Verdict, exact_json
from ingest_pipelines.errors import DeadlineError, QueryError
from ingest_pipelines.gates import degradation, screening
from ingest_pipelines.gates.protocol import Candidate, Ruling
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.source import Source, fingerprint
from ingest_pipelines.store import Store
from ingest_pipelines.store.backends.database import quote
from ingest_pipelines.store.data.schema import SNAPSHOT_AT
from ingest_pipelines.store.state.verdicts import VerifiedSize
from ingest_pipelines.sync.load.collisions import describe_collisions, without_slot

GATE = "post_load"

_FEW_ROWS = 10
_MANY_LOGGED_DELETES, _LARGE_SHARE = 1000, 0.5
_ROWS_SHOWN = 10
_ROWS_COMPARED = 1000


@dataclass(frozen=True)
class Failure:
    summary: str
    identity: Any
    """What an approval covers. The same offending rows stay approved; one more does not."""
    rows: Sequence[Record] = ()


class PostLoadGate:
    name = GATE
    description = "The latest revision passes verification: row count, keys, required fields, dates, assertions."
    alerts: Mapping[Level, str] = {"block": "fails verification", "warn": "has a verification warning"}

    def applies_to(self, source: Source | None) -> bool:
        return True

    def judge(self, candidate: Candidate) -> Ruling:
        store, source = candidate.store, candidate.source
        degraded = degradation.find(store, source)
        verdict, failures = _verify(store, source, candidate.revision, degraded.notes, candidate.deadline)
        return Ruling(verdict, (*degraded.unapproved, *failures))


def _verify(
    store: Store, source: Source, revision: Revision | None, notes: Sequence[str], deadline: Deadline
) -> tuple[Verdict, list[Finding]]:
    """Return the verdict, and the failures that no approval covers. `notes` are warnings that were found elsewhere."""
    name = source.name
    if revision is None:
        reason = f"{name} has no sealed revision to verify."
        return Verdict(GATE, name, "block", reason, source.load_command, code="unread"), []
    if revision.cursor.schema_version != store.sources.get(name).schema_version:
        reason = f"The columns of {name} changed upstream, and its older rows have not been read again yet."
        return Verdict(GATE, name, "block", reason, source.load_command), []
    checks = _Checks(store, source, revision, deadline)
    size_failures, size_warnings = _check_size(source, revision, store.verdicts.last_verified(name, revision.number))
    failures = [*size_failures, *checks.failures()]
    node_id = store.nodes.id_of(name)  # so that an approval outlives a rename
    findings = {
        Finding(
            f"verification-{fingerprint([node_id, failure.identity])[:8]}", name, "verification", failure.summary
        ): failure
        for failure in failures
    }
    unapproved = [finding for finding in findings if not store.findings.is_approved(finding)]
    warnings = [
        *notes,
        *size_warnings,
        *(f"Approved: {finding.summary}" for finding in findings),
        *checks.future_dated(),
    ]
    level: Level = "block" if unapproved else "warn" if warnings else "proceed"
    reason = " ".join([finding.summary for finding in unapproved] or warnings)
    evidence = {
        "revision": revision.number,
        "row_count": revision.rows,
        "findings": [finding.id for finding in unapproved],
        "rows": [row for finding in unapproved for row in findings[finding].rows][:_ROWS_SHOWN],
    }
    next_step = f"fix the data and sync, or {unapproved[0].approval_command}" if unapproved else ""
    reason = reason or f"Revision {revision.number} of {name} has {revision.rows} rows and passes every check."
    return Verdict(GATE, name, level, source.secrets.hide(reason), next_step, evidence), unapproved


def _check_size(source: Source, revision: Revision, verified: VerifiedSize | None) -> tuple[list[Failure], list[str]]:
    """Return the failures and the warnings about a revision's number of rows."""
    rules, rows, failures = source.settings.verify, revision.rows, []
    if rows < rules.min_rows:
        summary = f"{source.name} has {rows} rows, fewer than the {rules.min_rows} of verify.min_rows."
        failures.append(Failure(summary, ["min_rows", revision.changed_in, rows]))
    if verified and verified.rows - rows > max(_FEW_ROWS, verified.rows * rules.max_shrink):
        summary = f"{source.name} shrank from {verified.rows} rows in revision {verified.revision} to {rows}."
        # A change log states each delete, so unless a limit is declared only a very large loss is suspicious.
        is_very_large = verified.rows - rows > max(_MANY_LOGGED_DELETES, verified.rows * _LARGE_SHARE)
        if source.log and "max_shrink" not in rules.model_fields_set and not is_very_large:
            return failures, [summary]
        failures.append(Failure(summary, ["shrink", verified.revision, rows]))
    return failures, []


class _Checks:
    """The checks that look at rows. Each is a query for the offending ones."""

    def __init__(self, store: Store, source: Source, revision: Revision, deadline: Deadline) -> None:
        self._store, self._source, self._revision, self._deadline = store, source, revision, deadline
        self._schema = store.rows(source.name).state().schema
        self._table = quote(source.name)
        self._is_screened = screening.passes(store, source, self._schema, revision.number)

    def failures(self) -> Iterator[Failure]:
        rules = self._source.settings.verify
        key, required = ((), ()) if self._is_screened else (self._schema.key, rules.required)
        for setting in dict.fromkeys([*key, *required]):
            column = self._schema.find(setting)
            yield from self._where(
                f"without {setting}", screening.is_missing(self._source, setting, column) if column else "true"
            )
        yield from self._collisions()
        for settings in filter(None, (key, rules.unique)):
            yield from self._duplicates(settings)
        for setting, allowed in rules.dates.items():
            column, (first, last) = self._schema.find(setting), allowed.resolved(self._store.now())
            if column is None or column.type not in ("timestamp", "date", None):
                advice = f"Check its name, and declare it under columns in {self._source.file}"
                yield from self._where(f"in which {setting} is not a date or a timestamp. {advice}", "true")
                continue
            outside = [f"{quote(column.name)} < '{first}'"] if first else []
            outside += [f"{quote(column.name)} >= '{last + timedelta(days=1)}'"] if last else []
            yield from self._where(f"with {setting} outside its declared range", " or ".join(outside) or "false")
        for name, sql in rules.assertions.items():
            yield from self._offending(f"breaking the assertion {name}", sql, self._deadline)

    def future_dated(self) -> list[str]:
        setting = self._source.record_time
        if self._is_screened or not (column := setting and self._schema.find(setting)) or column.type != "timestamp":
            return []
        latest = (self._store.now() + CLOCK_SKEW).isoformat()
        ((count,),) = self._query(f"select count(*) from {self._table} where {quote(column.name)} > '{latest}'").rows
        return [f"{self._source.name} has {count} row{'s' * (count != 1)} dated in the future."] if count else []

    def _collisions(self) -> Iterator[Failure]:
        source, revision = self._source, self._revision
        if keys := self._store.collisions(source.name).in_revision(revision.number):
            plain = without_slot(source, keys)
            yield Failure(describe_collisions(source, keys), ["collisions", plain], _shown([{"key": k} for k in plain]))

    def _where(self, what: str, condition: str) -> Iterator[Failure]:
        return self._offending(what, f"select * from {self._table} where {condition} limit {_ROWS_COMPARED + 1}")

    def _duplicates(self, settings: Sequence[str]) -> Iterator[Failure]:
        what, columns = f"repeating a value of {', '.join(settings)}", [self._schema.find(name) for name in settings]
        if not all(columns):
            return self._where(f"without {', '.join(settings)}", "true")
        names = [quote(column.name) for column in columns if column]
        listed = ", ".join([*names, *([SNAPSHOT_AT] if self._schema.mode == "snapshot" else [])])
        present = " and ".join(f"{name} is not null" for name in names)
        grouped = f"from {self._table} where {present} group by {listed} having count(*) > 1"
        return self._offending(what, f"select {listed}, count(*) as times {grouped} limit {_ROWS_COMPARED + 1}")

    def _offending(self, what: str, sql: str, deadline: Deadline | None = None) -> Iterator[Failure]:
        name, changed_in = self._source.name, self._revision.changed_in
        try:
            rows = self._query(sql, deadline).records()
        except (QueryError, DeadlineError) as error:
            cause = error if isinstance(error, QueryError) else "its query did not end before the deadline"
            yield Failure(f"{name} could not be checked for rows {what}: {cause}.", [what, sql, changed_in])
            return
        if len(rows) > _ROWS_COMPARED:
            yield Failure(f"{name} has over {_ROWS_COMPARED} rows {what}.", [what, changed_in], _shown(rows))
        elif rows:
            identity = sorted(exact_json.canonical({k: v for k, v in row.items() if v is not None}) for row in rows)
            yield Failure(f"{name} has {len(rows)} row{'s' * (len(rows) != 1)} {what}.", [what, identity], _shown(rows))

    def _query(self, sql: str, deadline: Deadline | None = None) -> Table:
        source = self._source
        families = {source.family: {source.variant: source.name}}  # an assertion names the file's table
        revisions = {source.name: self._revision.number}
        return self._store.queries.query(sql, revisions, families, confined=True, deadline=deadline)


def _shown(rows: Sequence[Record]) -> list[Record]:
    """Return the first rows as plain JSON values, with long texts cut."""

    def plain(value: Any) -> Any:
        text = exact_json.document(value).decode() if isinstance(value, list | dict) else exact_json.for_output(value)
        return text if text is None or isinstance(text, int | float) else str(text)[:200]

    return [{name: plain(value) for name, value in row.items()} for row in rows[:_ROWS_SHOWN]]
