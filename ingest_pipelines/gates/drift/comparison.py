"""Compares the rows that a revision wrote with a table's baseline, batch by batch, and keeps track of held columns."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from typing import Protocol, Self

from ingest_pipelines.gates.drift import columns as rules
from ingest_pipelines.gates.drift.explanations import NEWEST_ROWS, explain
from ingest_pipelines.store.data.samples import NUMBERS, Sample
from ingest_pipelines.store.data.schema import Column
from ingest_pipelines.store.state.baselines import Baseline, History, Hold, Span

_BATCH_SAMPLE, _TABLE_SAMPLE = 400, 2000


class Reader(Protocol):
    """The part of `Samples` that a comparison needs, so that it can also run on rows in memory."""

    def at(self, revision: int) -> Self: ...
    def written(self, after: int) -> list[tuple[int, int]]: ...
    def draw(self, span: Span, size: int, about: int, before: int = 0) -> Sample: ...
    def remaining(self, span: Span, column: str, about: int, before: int) -> Sample: ...
    def newest(self, count: int, order: Column | None) -> Sample: ...


@dataclass(frozen=True)
class Comparison:
    reader: Reader
    revision: int
    verified: int
    """The verified revision, or 0 if there is none. Nothing is held before the first."""
    columns: Mapping[str, Column]
    """The columns that are watched, by an id that outlasts a rename."""
    name_of: Callable[[str, rules.Drift], str]
    """Returns the id of the finding about a column."""
    is_approved: Callable[[str], bool]
    order: Column | None = None
    """The column that tells which rows are the newest."""

    def run(self, baseline: Baseline) -> Baseline:
        if not self.verified:
            return baseline if baseline.through == self.revision else self._learned(baseline, self.revision)
        if baseline.columns is None:
            baseline = self._learned(baseline, min(baseline.through or self.verified, self.revision))
        baseline = self._without_approved(baseline)
        earlier, notes = baseline.holds, list[str]()
        batches = list(rules.batches(self.reader.written(baseline.through), baseline.through))
        for span, size in batches:
            baseline = self._compared(baseline, span, size, notes)
        baseline = self._without_approved(replace(baseline, notes=tuple(notes)) if batches else baseline)
        if baseline.holds:
            baseline = replace(baseline, held_until=max(baseline.held_until, self.revision))
        return self._without_corrected(baseline, {hold.id for hold in earlier})

    def _learned(self, baseline: Baseline, revision: int) -> Baseline:
        """Start over with the last batches of a revision as the baseline."""
        reader, through = self.reader.at(revision), 0
        histories = dict.fromkeys(self.columns, History())
        for span, size in list(rules.batches(reader.written(0), 0))[-rules.BATCHES_KEPT :]:
            sample, through = reader.draw(span, size, _BATCH_SAMPLE), span.through
            for name, history in histories.items():
                histories[name] = rules.learn(history, rules.profile(sample.values[name], through))
        return replace(baseline, through=through, columns=histories, holds=(), notes=())

    def _compared(self, baseline: Baseline, span: Span, size: int, notes: list[str]) -> Baseline:
        sample = self.reader.draw(span, size, _BATCH_SAMPLE, before=min(span.after, self.verified))
        histories, holds = {}, list(baseline.holds)
        for name, column in self.columns.items():
            history = (baseline.columns or {}).get(name, History())
            batch = rules.profile(sample.values[name], span.through)
            was_held = any(hold.column == name for hold in holds)
            drift = rules.find(history, sample, name, is_quantity=_is_quantity(column))
            excuse = self._explanation(drift, name, history, span, sample) if drift and not was_held else None
            if drift and excuse:
                notes.append(f"{column.name}: {drift.describe()}, but {excuse}")
            elif drift:
                holds = _with_span(holds, Hold(self.name_of(name, drift), name, drift.kind, drift.describe(), (span,)))
            if any(hold.column == name for hold in holds):
                histories[name] = rules.set_aside(history, batch, is_first=not was_held)
            else:
                histories[name] = rules.learn(history, batch, at_once=bool(excuse))
        return replace(baseline, through=span.through, columns=histories, holds=tuple(holds))

    def _explanation(self, drift: rules.Drift, name: str, history: History, span: Span, sample: Sample) -> str | None:
        """This reads the whole table, and so is done only before a column would be held."""
        if drift.is_update:
            return None
        earlier = self.reader.at(span.after)
        older = earlier.draw(Span(0, span.after), sum(rows for _, rows in earlier.written(0)), _TABLE_SAMPLE)
        newest = self.reader.at(history.trusted[-1].revision).newest(NEWEST_ROWS, self.order)
        return explain(drift, name, self.columns, sample, older, newest)

    def _without_approved(self, baseline: Baseline) -> Baseline:
        histories, holds = dict(baseline.columns or {}), []
        for hold in (hold for hold in baseline.holds if hold.column in self.columns):
            if self.is_approved(hold.id):
                histories[hold.column] = rules.accept(histories[hold.column], hold.kind)
            else:
                holds.append(hold)
        return replace(baseline, columns=histories, holds=tuple(holds))

    def _without_corrected(self, baseline: Baseline, earlier: Collection[str]) -> Baseline:
        """Look again at what is left of the rows that were held before, and release a column once none drifts."""
        if not earlier:
            return baseline
        histories, holds = dict(baseline.columns or {}), []
        for hold in baseline.holds:
            if remaining := self._remaining(hold, histories[hold.column]) if hold.id in earlier else hold:
                holds.append(remaining)
        for name in {hold.column for hold in baseline.holds} - {hold.column for hold in holds}:
            histories[name] = replace(histories[name], pending=())
        return replace(baseline, columns=histories, holds=tuple(holds))

    def _remaining(self, hold: Hold, history: History) -> Hold | None:
        is_quantity = _is_quantity(self.columns[hold.column])
        for at, span in enumerate(hold.spans):
            sample = self.reader.remaining(span, hold.column, _BATCH_SAMPLE, min(span.after, self.verified))
            drift = rules.find(history, sample, hold.column, is_quantity=is_quantity, is_held=True)
            if drift and drift.kind == hold.kind:
                return replace(hold, detail=drift.describe(), spans=hold.spans[at:])
        return None


def _is_quantity(column: Column) -> bool:
    return column.type in (*NUMBERS, "text") and not rules.is_identifier(column.name)


def _with_span(holds: list[Hold], new: Hold) -> list[Hold]:
    """Add a hold. If the column is held for the same reason already, add the new rows to that hold."""
    same = next((hold for hold in holds if (hold.column, hold.kind) == (new.column, new.kind)), None)
    if same is None:
        return [*holds, new]
    return [replace(hold, spans=(*hold.spans, *new.spans)) if hold is same else hold for hold in holds]
