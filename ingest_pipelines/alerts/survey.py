"""Read the facts that the alert rules judge, and queue an alert for each change."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from ingest_pipelines.alerts import new_tables, rules
from ingest_pipelines.alerts.incidents import Survey, compare
from ingest_pipelines.alerts.messages import cause
from ingest_pipelines.connectors.sql.settings import Sql
from ingest_pipelines.destinations.state import settled
from ingest_pipelines.domain import Reconciliation, Verdict
from ingest_pipelines.errors import UsageError
from ingest_pipelines.gates import freshness, gates_of, post_load, publication
from ingest_pipelines.graph import models
from ingest_pipelines.graph.structure import graph_of
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.times import spell_time
from ingest_pipelines.store import Store
from ingest_pipelines.store.state import reconciliations
from ingest_pipelines.store.state.outbox import Alert
from ingest_pipelines.store.state.runs import Run
from ingest_pipelines.store.state.sources import SourceState
from ingest_pipelines.sync.state.abandoned_logs import abandoned_logs

_KEPT = timedelta(days=90)
_FAILURES_SOUGHT = timedelta(days=8)
_REPORTED, _BOUNCED, _MISSED = "dead-letter report", "bounce", "missed changes"


def queue_news(store: Store, catalog: Catalog) -> None:
    """Queue an alert for each change. The caller holds the alerts' lock. An incident commits with its alert."""
    now, incidents, channels = store.now(), store.outbox.incidents(), catalog.settings.alerts.channels
    survey = _Surveyor(store, catalog, now).take(
        {incident.subject for incident in incidents if incident.topic == "reconciliation"}
    )
    changes = compare(survey, incidents, now)
    if not (changes.alerts or survey.marks):
        return
    with store.transaction():
        for incident in changes.opened:
            store.outbox.open(incident)
        for incident in changes.closed:
            store.outbox.close(incident)
        for name, value in survey.marks.items():
            store.outbox.mark(name, value)
        for alert in (*changes.alerts, *survey.notices):
            store.outbox.queue(alert, channels)
        if _REPORTED in survey.marks:
            store.outbox.prune(now - _KEPT, channels)


class _Surveyor:
    def __init__(self, store: Store, catalog: Catalog, now: datetime) -> None:
        self._store, self._catalog, self._graph, self._now = store, catalog, graph_of(catalog), now
        self._states, self._marks = store.sources.all(), store.outbox.marks()
        self._verdicts = {(row.verdict.subject, row.verdict.gate): row.verdict for row in store.verdicts.latest()}
        self._survey = Survey({*catalog.names})

    def take(self, unreconciled: set[str]) -> Survey:
        summaries = self._store.runs.by_day((self._now - _FAILURES_SOUGHT).date())
        troubled = {
            name for name, days in summaries.items() if any(d.failed or d.records_failed for d in days.values())
        }
        for name, node in self._graph.nodes.items():
            if node.is_loaded and (name in troubled or name in self._states or self._stored_variants(name)):
                # An enrichment's runs retry its failed rows, so their rate says nothing. Its own gate judges that.
                has_rates = name in troubled and node.kind != "enrichment"
                self._source(name, with_runs=has_rates or name in unreconciled)
            elif node.kind == "model":
                self._model(name)
        surveyors = {"publication": self._publication, "destination": self._destination}
        for name, output in self._graph.outputs.items():
            surveyors[output.kind](name)
        self._logs()
        for name in self._catalog.databases:
            self._new_tables(name)
        self._dead_letters()
        self._bounces()
        self._missed_changes()
        return self._survey

    def _source(self, name: str, *, with_runs: bool) -> None:
        survey, state = self._survey, self._states.get(name, SourceState())
        try:
            source = self._catalog.source(name)
        except UsageError:
            self._broken(name)
            return
        verified = self._verdicts.get((name, post_load.GATE))
        verified = verified if verified and "revision" in verified.evidence else None  # there was nothing to verify
        others = (self._verdicts.get((name, gate)) for gate in gates_of(source) if gate != post_load.GATE)
        facts = rules.SourceFacts(
            name,
            state,
            self._freshness(source, state),
            verified,
            source.settings.max_lag,
            other_verdicts=list(filter(None, others)) if verified else (),
        )
        if with_runs:
            runs = [run for run in self._store.runs.recent(name, rules.MOST_RUNS) if run.outcome]
            comparisons = self._store.runs.concluded_reconciliations(name, rules.IN_A_ROW)
            facts = replace(
                facts,
                runs=self._in_window(runs),
                reconciliations=() if source.settings.reconcile.is_off else comparisons,
            )
            self._past_outages(name, state, facts.runs)
        survey.symptoms += rules.of_source(facts, self._now)
        if state.health.failures_in_a_row >= rules.IN_A_ROW:
            survey.undecided.add((name, "reconciliation"))

    def _model(self, name: str) -> None:
        """A model that is held by its inputs raises no alert, because they do."""
        if (built := self._verdicts.get((name, models.GATE))) is None:
            return
        try:
            model = self._catalog.model(name)
        except UsageError:
            self._broken(name)
            return
        for node in self._graph.upstream(self._graph.nodes[name].inputs):
            self._survey.readers.setdefault(node.name, []).append(name)
        if "blocking" in built.evidence:
            self._survey.undecided.add((name, "data"))
            return
        verdicts = (self._verdicts.get((name, gate)) for gate in gates_of(model.table))
        self._survey.symptoms += rules.of_model(built, list(filter(None, verdicts)))

    def _in_window(self, runs: list[Run]) -> list[Run]:
        """Return the window's runs, and all of any outage that began earlier, so that its end is no lone failure."""
        inside = {run.id for run in runs if run.started_at >= self._now - rules.WINDOW}
        inside |= {run.id for outage in rules.outages(runs) if outage[0].id in inside for run in outage}
        return [run for run in runs if run.id in inside]

    def _broken(self, name: str) -> None:
        self._survey.symptoms.append(rules.of_broken(name))
        topics = ("reading", "data", "reconciliation", "publication", "digest", "delivery")
        self._survey.undecided |= {
            (subject, topic) for subject in (name, *self._stored_variants(name)) for topic in topics
        }

    def _stored_variants(self, family: str) -> list[str]:
        """Return a file's variants that only the store knows. A broken file names none, but their incidents go on."""
        return [name for name in self._states if name.startswith(f"{family}_") and name not in self._survey.defined]

    def _freshness(self, source: Source, state: SourceState) -> Verdict | None:
        if state.fresh_as_of is None:
            return None
        store, limited = self._store, source.settings.freshness.newest_record
        newest = freshness.newest_record(store, source, store.revisions.latest(source.name)) if limited else None
        return freshness.judge(source, state.fresh_as_of, newest, self._now)

    def _past_outages(self, name: str, state: SourceState, runs: Sequence[Run]) -> None:
        """Announce, once, an outage that began and ended between two surveys."""
        outages, mark = rules.outages(runs), f"outage of {name}"
        seen = self._marks.get(mark, 0)
        if not outages or outages[0][0].id <= seen:
            return
        self._survey.marks[mark] = outages[0][0].id
        if state.health.failures_in_a_row < rules.IN_A_ROW and outages[0][-1].id > seen:
            last = outages[0][0]
            body = f"{len(outages[0])} refreshes in a row failed, the last on {spell_time(last.started_at)}."
            self._survey.notices.append(Alert("info", f"Failed and recovered: {name}", body + cause(last.error_code)))

    def _publication(self, name: str) -> None:
        survey, verdict = self._survey, self._verdicts.get((name, publication.GATE))
        try:
            declared = self._catalog.publication(name)
        except UsageError:
            if verdict:
                self._broken(name)
            return
        for node in self._graph.upstream(self._graph.nodes[name].inputs):
            survey.readers.setdefault(node.name, []).append(name)
        mailed = declared.settings.digest is not None
        if mailed and (stuck := rules.of_digest(name, self._store.deliveries.latest(name))):
            survey.symptoms.append(stuck)
        if verdict is None or (mailed and verdict.level == "warn"):  # a quiet day has its own digest
            return
        if rules.is_left_to_inputs(verdict, self._states):
            survey.undecided.add((name, "publication"))
        elif symptom := rules.of_publication(verdict):
            survey.symptoms.append(symptom)

    def _destination(self, name: str) -> None:
        state = settled(self._store, name)
        try:
            sources = self._catalog.destination(name).sources
        except UsageError:
            if state.attempted_at:
                self._broken(name)
            return
        verified = {source: self._store.verified.standing(source) for source in sources}
        self._survey.symptoms += rules.of_destination(name, state, verified, self._now)
        self._repairs_in_destination(name, state.reconciliation)

    def _repairs_in_destination(self, name: str, past: reconciliations.Reconciliation) -> None:
        """Report each repair once. It has no recovery, since the rows are already right again."""
        if not past.rows_repaired_ever:
            return
        mark = f"repairs in {self._store.nodes.id_of(name)}"
        if (rows := past.rows_repaired_ever - self._marks.get(mark, 0)) > 0:
            self._survey.marks[mark] = past.rows_repaired_ever
            lines = [f"Something else had changed its tables. Rows repaired: {rows:,}."]
            lines += [f"{table}: {damage.describe()}" for table, damage in past.repaired.items()]
            lines.append(f"Next: find out what else writes to those tables. ingest why {name}")
            self._survey.notices.append(Alert("warning", f"Warning: {name} had rows repaired", "\n".join(lines)))

    def _logs(self) -> None:
        if not (logs := self._store.logs.all()):
            return
        abandoned = abandoned_logs(self._store, self._catalog)
        self._survey.symptoms += map(rules.of_abandoned_log, abandoned)
        for name in logs.keys() - abandoned.keys():
            with suppress(UsageError):  # a broken definition has its own alert
                if isinstance(sql := self._catalog.source(self._catalog.members(name)[0]).upstream, Sql):
                    self._survey.symptoms += rules.of_log(name, logs[name].retained_bytes, sql.retained_limit)

    def _new_tables(self, name: str) -> None:
        """Compare the last sync's finding with the file as it is now, so that an edit ends the incident at once."""
        if not (found := new_tables.recall(self._store, name)).tables:
            return
        try:
            sources = [self._catalog.source(member) for member in self._catalog.members(name)]
        except UsageError:  # a broken definition has its own alert
            self._survey.undecided.add((name, "tables"))
            return
        tables = [sources[0].secrets.hide(table) for table in found.missing_from(sources)]
        self._survey.symptoms += rules.of_new_tables(name, sources[0].file, tables)

    def _dead_letters(self) -> None:
        """Report open dead letters at the first survey of each UTC day, except a store's very first survey."""
        today, last = self._now.toordinal(), self._marks.get(_REPORTED)
        if last is not None and last >= today:
            return
        self._survey.marks[_REPORTED] = today
        counts = {
            name: count for name, count in self._store.dead_letters.counts().items() if name in self._survey.defined
        }
        if counts and last is not None:
            lines = [
                f"{name}: {count.open} open, {count.unapproved} not approved" for name, count in sorted(counts.items())
            ]
            title = f"Daily report: open dead letters: {sum(count.open for count in counts.values())}"
            self._survey.notices.append(Alert("info", title, "\n".join([*lines, "Next: ingest dead-letters SOURCE"])))

    def _missed_changes(self) -> None:
        """Report each comparison that had to repair a table which follows a change log."""
        for event in self._store.events.of_kind("missed", after=self._marks.get(_MISSED, 0)):
            self._survey.marks[_MISSED] = event.id
            result = Reconciliation(event.at, event.detail["repaired"], event.detail["deleted"]).result
            body = (
                f"A comparison with the upstream found changes that were not in its log: {result}. The table is right "
                f"again.\nNext: find what writes to the database without logging, and see: ingest why {event.subject}"
            )
            self._survey.notices.append(Alert("warning", f"Warning: {event.subject} had missed changes", body))

    def _bounces(self) -> None:
        times = [round(bounce.at.timestamp() * 1e6) for bounce in self._store.deliveries.suppressed()]
        if new := [time for time in times if time > self._marks.get(_BOUNCED, 0)]:
            self._survey.marks[_BOUNCED] = max(new)
            body = f"Addresses that bounced, and get no more digests: {len(new)}.\nNext: ingest digests"
            self._survey.notices.append(Alert("warning", "Warning: a digest bounced", body))
