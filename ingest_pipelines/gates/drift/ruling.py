"""Applies the drift rules to one revision of any node's table, and puts the result into words."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from datetime import date, timedelta
from typing import Any

from ingest_pipelines.domain import Finding, Level, Remark, Revision, Verdict
from ingest_pipelines.gates.drift import limits, volume
from ingest_pipelines.gates.drift.comparison import Comparison
from ingest_pipelines.gates.protocol import CheckedTable, Ruling
from ingest_pipelines.spec.drift import Measure, drift_settings
from ingest_pipelines.spec.source import fingerprint
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.samples import TIMES, Samples
from ingest_pipelines.store.data.schema import Column
from ingest_pipelines.store.state.baselines import Baseline, Tally

GATE = "drift"

_COLUMN, _LIMIT = "drift", "limit"
"""How the ids of the findings about a column and about a declared limit begin."""
_COLUMNS_PLOTTED = 20
_MOVING_TIMES = ("updat", "modif", "chang", "edit", "last")
"""A row leaves its day when such a time changes, so recent days always seem busier than earlier ones."""


def review(
    store: Store, table: CheckedTable, revision: Revision | None, unfilled: Collection[str], inputs: Collection[str]
) -> Ruling:
    """Judge a revision. The `unfilled` columns are known to get no more values. `inputs` are the nodes upstream."""
    name, stored = table.name, store.baselines.get(table.name)
    if not drift_settings(table.rules.drift).is_on:
        store.baselines.update(name, stored, Baseline())
        return Ruling(Verdict(GATE, name, "proceed", f"The drift gate of {name} is turned off."))
    with store.database.snapshot():
        if revision is None or not store.rows(name).state().schema.exists:
            return Ruling(Verdict(GATE, name, "proceed", f"{name} has no rows to compare yet."))
        reviewed = _Review(store, table, revision, stored, unfilled)
        ruling = reviewed.ruling(inputs)
    store.baselines.update(name, stored, reviewed.baseline)
    return ruling


class _Review:
    def __init__(
        self, store: Store, table: CheckedTable, revision: Revision, baseline: Baseline, unfilled: Collection[str]
    ) -> None:
        self._store, self._table, self._revision, self.baseline = store, table, revision, baseline
        self._name, self._settings, self._rows = table.name, drift_settings(table.rules.drift), store.rows(table.name)
        self._schema, self._verified = self._rows.state().schema, store.verified.revision(table.name) or 0
        self._record_time = self._schema.find(table.record_time) if table.record_time else None
        unwatched = {*self._schema.identity, *map(self._schema.find, self._settings.ignore)}
        watched = {column for column in self._schema.visible if column.name not in unfilled} - unwatched
        # A source's column keeps its place in the schema, though its name can change. A model's keeps its storage.
        self._columns = {
            column.stored_as or str(at): column for at, column in enumerate(self._schema.columns) if column in watched
        }
        self._samples = Samples(store.database, self._rows, revision.number, self._columns)
        self._plotted: dict[str, Any] = {}

    def ruling(self, inputs: Collection[str]) -> Ruling:
        name = self._name
        findings = {**self._held_columns(inputs), **dict(self._exceeded_limits())}
        warnings = {f"{name} has changed in {note}.": self._remark_on(note) for note in self.baseline.notes}
        warnings |= {f"{name} has {day}.": Remark("unusual", day) for day in self._odd_days()}
        remarks = tuple(dict.fromkeys((findings or warnings).values()))
        level: Level = "block" if findings else "warn" if warnings else "proceed"
        reason = " ".join([finding.summary for finding in findings] or warnings)
        next_step = "check the upstream" if warnings else ""
        if findings:
            is_unchecked = remarks[0].code == "unchecked"
            remedy = f"fix verify.drift in {self._table.file}" if is_unchecked else self._table.remedy
            next_step = f"{remedy}, or {next(iter(findings)).approval_command}"
        evidence = {"findings": [finding.id for finding in findings], "warnings": len(warnings), **self._plotted}
        reason = reason or f"Revision {self._revision.number} of {name} shows no drift."
        code = remarks[0].code if findings else None
        verdict = Verdict(GATE, name, level, reason, next_step, evidence | self._profiles(), code, remarks)
        return Ruling(verdict, tuple(findings))

    def _remark_on(self, note: str) -> Remark:
        """A stored note begins with its column's name, and goes on to quote values."""
        names = (column.name for column in self._columns.values())
        return Remark("unusual", next((name for name in names if note.startswith(f"{name}:")), ""))

    def _finding_id(self, prefix: str, *identity: object) -> str:
        """The verified revision does not move during a hold, so the id outlasts further loads."""
        return f"{prefix}-{fingerprint([self._rows.id, self._verified, *identity])[:8]}"

    def _finding(self, finding_id: str, what: str, detail: str) -> Finding:
        return Finding(finding_id, self._name, "drift", f"{self._name} has drifted in {what}: {detail}.")

    def _is_approved(self, finding_id: str) -> bool:
        return self._store.findings.is_approved(self._finding(finding_id, "", ""))

    def _is_approved_upstream(self, inputs: Collection[str]) -> bool:
        """Return whether a drifted column of an input was approved since this table was last verified.

        Its effect here is then expected, and needs no second approval.
        """
        verified = self._store.revisions.get(self._name, self._verified)
        return verified is not None and any(
            approval.finding.id.startswith(f"{_COLUMN}-") and approval.at >= verified.sealed_at
            for name in inputs
            for approval in self._store.findings.approvals(name)
        )

    def _held_columns(self, inputs: Collection[str]) -> dict[Finding, Remark]:
        number, key = self._revision.number, self._schema.identity
        comparison = Comparison(
            self._samples,
            number,
            self._verified,
            self._columns,
            lambda column, drift: self._finding_id(_COLUMN, column, drift.kind, drift.magnitude),
            lambda finding_id: self._is_approved(finding_id) or self._is_approved_upstream(inputs),
            key[0] if len(key) == 1 and key[0].type == "integer" else self._record_time,
        )
        if number >= self.baseline.through and number >= self.baseline.held_until:
            self.baseline = compared = comparison.run(self.baseline)
        elif self._verified < min(number, self.baseline.held_until):  # a reader pins an older revision
            compared = comparison.run(Baseline())
        else:
            return {}
        named = ((hold, self._columns[hold.column].name) for hold in compared.holds)
        return {self._finding(hold.id, column, hold.detail): Remark("drift", column) for hold, column in named}

    def _profiles(self) -> dict[str, float]:
        """Return the latest batch's numbers, which Dagster plots from one check to the next."""
        numbers: dict[str, float] = {}
        for name, column in list(self._columns.items())[:_COLUMNS_PLOTTED]:
            history = (self.baseline.columns or {}).get(name)
            for batch in (*history.trusted, *history.pending)[-1:] if history else ():
                numbers[f"filled({column.name})"] = round(batch.filled / max(batch.rows, 1), 3)
                numbers |= {f"median({column.name})": batch.sizes.median} if batch.sizes else {}
        return numbers

    def _exceeded_limits(self) -> Iterator[tuple[Finding, Remark]]:
        measures = {text: Measure.parse(text) for text in self._settings.limits}
        if not measures:
            return
        names = [measure.column for measure in measures.values() if measure.column]
        verified = self._store.revisions.get(self._name, self._verified)
        verified = verified if verified and verified.number <= self._revision.number else None
        if verified:
            self.baseline = replace(self.baseline, totals=self._totals(names, self.baseline.totals, verified.number))
        old = self.baseline.totals if verified else Tally()
        new, exceeded = self._totals(names, old, self._revision.number), {}
        for text, measure in measures.items():
            before = limits.value_of(measure, verified.rows, old.values) if verified else None
            after = limits.value_of(measure, self._revision.rows, new.values)
            if after is None:
                if self._revision.rows and not self._is_approved(unknown := self._finding_id(_LIMIT, text)):
                    problem = f"{measure.column} is not one of its {'numeric ' * (measure.function != 'count')}columns"
                    summary = f"{self._name} cannot be checked for drift in {text}: {problem}."
                    summary += f" Check verify.drift in {self._table.file}."
                    yield Finding(unknown, self._name, "drift", summary), Remark("unchecked", text)
                continue
            self._plotted["row_count" if text == "rows" else text] = after
            finding_id = self._finding_id(_LIMIT, text, 0)
            while finding_id in self.baseline.exceeded and self._is_approved(finding_id):
                before = exceeded[finding_id] = self.baseline.exceeded[finding_id]
                finding_id = self._finding_id(_LIMIT, text, finding_id)
            if before is not None and (detail := limits.excess(measure, before, after, self._settings.limits[text])):
                exceeded[finding_id] = after
                yield self._finding(finding_id, text, detail), Remark("drift", text)
        self.baseline = replace(self.baseline, exceeded=exceeded)

    def _totals(self, names: Iterable[str], earlier: Tally, revision: int) -> Tally:
        columns = {name: column for name in names if (column := self._schema.at(revision).find(name))}
        samples, subject = self._samples.at(revision), repr(columns)
        if (earlier.revision, earlier.subject) == (revision, subject):
            return earlier
        if self._schema.mode == "snapshot":
            return Tally(revision, samples.totals(columns, 0, last_snapshot=True), subject)
        earlier = self._usable(earlier, subject, revision)
        return Tally(revision, _added(earlier.values, samples.totals(columns, earlier.revision)), subject)

    def _usable(self, tally: Tally, subject: str, revision: int) -> Tally:
        """Return a tally if the changes since it are still kept, and else an empty one."""
        is_kept = tally.revision <= revision and self._store.revisions.get(self._name, tally.revision)
        return tally if is_kept and tally.subject == subject else Tally()

    def _odd_days(self) -> list[str]:
        """A day is complete once a later day has a record, and the table was read after it ended."""
        column, revision = self._record_time, self._revision
        if not (column and column.type in TIMES and revision.fresh_as_of) or self._schema.mode == "snapshot":
            return []
        counts = self._count_days(column, revision.fresh_as_of.date())
        last = min(max(counts, default=date.min), revision.fresh_as_of.date())
        if last.toordinal() <= volume.DAYS_KEPT:
            return []
        days = [last - timedelta(days=back) for back in range(volume.DAYS_JUDGED, 0, -1)]
        self._plotted["records_on_last_complete_day"] = round(counts.get(days[-1], 0))
        moves = any(word in column.name for word in _MOVING_TIMES)
        odd = (odd for day in days if (odd := volume.odd_day(counts, day)) and not (moves and odd.records > odd.usual))
        return [day.describe() for day in odd]

    def _count_days(self, column: Column, today: date) -> dict[date, float]:
        """Bring the stored counts up to date. Only the last weeks' are kept."""
        tally, number, subject = self.baseline.days, self._revision.number, repr(column)
        if tally.revision < number or tally.subject != subject:
            tally = self._usable(tally, subject, number)
            first = _first_day_kept(tally.values or self._samples.some_days(column), today)
            counts = _added(tally.values, self._samples.days(column, tally.revision, first))
            days = sorted(day for day, count in counts.items() if count > 0)
            kept = days[bisect_left(days, _first_day_kept(days, today).isoformat()) :][: 2 * volume.DAYS_KEPT]
            tally = Tally(number, {day: counts[day] for day in kept}, subject)
            self.baseline = replace(self.baseline, days=tally)
        return {date.fromisoformat(day): count for day, count in tally.values.items() if day <= today.isoformat()}


def _first_day_kept(days: Iterable[str], today: date) -> date:
    """Return where the counts must begin, if the newest of these days that is not in the future is to be judged."""
    newest = date.fromisoformat(max((day for day in days if day <= today.isoformat()), default=date.min.isoformat()))
    return date.fromordinal(max(newest.toordinal() - volume.DAYS_KEPT, 1))


def _added(values: dict[str, float], changes: dict[str, float]) -> dict[str, float]:
    return {name: values.get(name, 0) + changes.get(name, 0) for name in values | changes}
