"""The rules that say what is wrong with a source, a publication or a destination. They are pure functions.

Symptoms of one cause share a topic. A topic has one incident, with the rank of its worst symptom. So an outage is
announced once, and again only when it gets worse.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import groupby, takewhile
from typing import Literal

from ingest_pipelines.alerts.messages import cause, summary
from ingest_pipelines.connectors.sql.table_names import listed
from ingest_pipelines.domain import FreshnessStatus, Verdict
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.error_codes import DAYS_TO_PAUSE
from ingest_pipelines.gates import GATES, freshness, refresh
from ingest_pipelines.spec.values import spell_duration
from ingest_pipelines.store.state.deliveries import Delivery
from ingest_pipelines.store.state.outputs import OutputState
from ingest_pipelines.store.state.runs import Run
from ingest_pipelines.store.state.sources import SourceState

Topic = Literal["reading", "data", "reconciliation", "definition", "publication", "digest", "delivery", "log", "tables"]

WINDOW = timedelta(hours=24)
MOST_RUNS = 300
"""At most this many of the window's runs are read."""
IN_A_ROW = 2
_RATE = 0.05
_FEWEST_RUNS = 20
"""The failure rate is judged only from this many runs, so that a single failure never exceeds it."""
_FEWEST_RECORDS = 100
_DIGEST_ATTEMPTS = 3


@dataclass(frozen=True)
class Symptom:
    subject: str
    topic: Topic
    rank: int
    """The severity, compared with the other symptoms of the same topic."""
    headline: str
    """The words that follow the subject in the alert's title, such as `is stale`."""
    detail: str
    next_step: str
    blocks: bool = False
    """Whether the symptom blocks publishing."""


@dataclass(frozen=True)
class SourceFacts:
    name: str
    state: SourceState
    freshness: Verdict | None
    """The verdict at the current time, or None until the source has been read completely."""
    post_load: Verdict | None
    max_lag: timedelta | None = None
    runs: Sequence[Run] = ()
    """The finished runs of the window, newest first."""
    reconciliations: Sequence[Run] = ()
    """The latest finished reconciliations, newest first."""
    other_verdicts: Sequence[Verdict] = ()
    """The stored verdicts of its other gates. Each gate says which of its levels raise an alert."""


def of_source(facts: SourceFacts, now: datetime) -> list[Symptom]:
    return [*_reading(facts, now), *_data(facts), *_reconciliation(facts)]


def outages(runs: Sequence[Run]) -> list[list[Run]]:
    """Return the stretches of refreshes that failed in a row, in the order of `runs`."""
    refreshes = (run for run in runs if run.kind == "incremental")
    stretches = (list(group) for failed, group in groupby(refreshes, _failed) if failed)
    return [stretch for stretch in stretches if len(stretch) >= IN_A_ROW]


def _failed(run: Run) -> bool:
    return run.outcome == "failed"


def _reading(facts: SourceFacts, now: datetime) -> Iterator[Symptom]:
    name, health, fresh = facts.name, facts.state.health, facts.freshness
    restart = freshness.restart_command(name, facts.state)
    look = f"ingest status, then {restart or f'ingest sync {name}'}"
    if health.paused_at:
        detail = f"It failed on {DAYS_TO_PAUSE} days with no success, and is no longer tried."
        yield Symptom(name, "reading", 4, "is auto-paused", detail, f"fix the cause, then ingest reset {name}", True)
    if fresh and fresh.level == "block":
        yield Symptom(name, "reading", 3, "is stale", fresh.reason, restart or fresh.next_step, True)
    if health.failures_in_a_row >= IN_A_ROW:
        detail = f"{health.failures_in_a_row} refreshes in a row have failed.{cause(health.error_code)}"
        yield Symptom(name, "reading", 2, "fails to refresh", detail, look, True)
    if fresh and fresh.level == "warn":
        yield Symptom(name, "reading", 1, "is getting stale", fresh.reason, restart or fresh.next_step)
    read_through = facts.state.cursor.read_through or facts.state.fresh_as_of
    if facts.max_lag is not None and read_through and (lag := now - read_through) > facts.max_lag:
        detail = f"Its cursor is {spell_duration(lag)} behind (max_lag is {spell_duration(facts.max_lag)})."
        yield Symptom(name, "reading", 1, "is lagging", detail, look)
    # An outage has its own alert. Counted here as well, it would hold back its recovery for a day.
    refreshes = [run for run in facts.runs if run.kind == "incremental"]
    told = sum(map(len, outages(refreshes)))
    failed, runs = sum(map(_failed, refreshes)) - told, len(refreshes) - told
    if runs >= _FEWEST_RUNS and failed / runs > _RATE:
        yield Symptom(name, "reading", 1, "has a high run failure rate", _share(failed, runs, "runs"), "ingest status")


def of_model(built: Verdict, verdicts: Sequence[Verdict]) -> list[Symptom]:
    """A failed build's reason may quote a row, so the alert only says where to read it."""
    name = built.subject
    if built.level == "block":
        return [Symptom(name, "data", 4, "cannot be built", "Its last verified rows stay.", f"ingest why {name}", True)]
    return list(_objections(name, verdicts))


def _objections(name: str, verdicts: Iterable[Verdict]) -> Iterator[Symptom]:
    alerts = {gate.name: gate.alerts for gate in GATES}
    for verdict in verdicts:
        if headline := alerts[verdict.gate].get(verdict.level):
            blocks, next_step = verdict.level == "block", verdict.next_step
            next_step = next_step or _where_to_look(verdict)
            yield Symptom(name, "data", 3 if blocks else 1, headline, summary(verdict), next_step, blocks)


def _where_to_look(verdict: Verdict) -> str:
    """Return a next step for a warning. Only some warnings have anything to approve."""
    if any(remark.code in ("left_out", "gap", "unapproved") for remark in verdict.remarks):
        return f"ingest approve {verdict.subject} lists what waits for approval"
    return f"ingest why {verdict.subject}"


def _data(facts: SourceFacts) -> Iterator[Symptom]:
    name = facts.name
    yield from _objections(name, filter(None, (facts.post_load, *facts.other_verdicts)))
    counts = [run.counts for run in facts.runs if run.kind != "replay"]
    failed, read = sum(count.failed for count in counts), sum(count.read for count in counts)
    if read >= _FEWEST_RECORDS and failed / read > _RATE:
        detail = _share(failed, read, "records")
        yield Symptom(name, "data", 2, "has a high record failure rate", detail, f"ingest dead-letters {name}")


def _reconciliation(facts: SourceFacts) -> Iterator[Symptom]:
    failed = list(takewhile(_failed, facts.reconciliations))
    if len(failed) >= IN_A_ROW or (failed and failed[0].error_code == "stalled"):  # a stall is not retried for days
        detail = f"Reconciliation keeps failing, so deletions and drift go unseen.{cause(failed[0].error_code)}"
        yield Symptom(facts.name, "reconciliation", 1, "fails to reconcile", detail, f"ingest reconcile {facts.name}")


def _share(failed: int, total: int, what: str) -> str:
    return f"{failed} of {total} {what} ({failed / total:.1%}) failed in the last {spell_duration(WINDOW)}."


def of_broken(name: str) -> Symptom:
    return Symptom(name, "definition", 1, "has a broken definition", "It cannot be loaded.", "ingest status", True)


def of_publication(verdict: Verdict) -> Symptom | None:
    name, reason = verdict.subject, summary(verdict)
    if verdict.level == "block":
        return Symptom(name, "publication", 2, "is blocked", reason, verdict.next_step, True)
    if verdict.level == "warn":
        return Symptom(name, "publication", 1, "has a warning", reason, f"ingest why {name}")
    return None


def is_left_to_inputs(verdict: Verdict, states: Mapping[str, SourceState]) -> bool:
    """Return whether only its inputs' gates block a publication. The inputs' rules then decide on an alert."""

    def is_watched(source: str, gate: str) -> bool:
        state = states.get(source, SourceState())
        return bool(gate == refresh.GATE or state.fresh_as_of or state.health.failures_in_a_row)

    blocking = verdict.evidence.get("blocking", ())
    return bool(blocking) and all(is_watched(*gate.split(".", 1)) for gate in blocking)


def of_destination(
    name: str, state: OutputState, verified: Mapping[str, FreshnessStatus], now: datetime
) -> Iterator[Symptom]:
    """Yield a destination's symptoms. A source that is not current is left out, because it has its own alert."""
    look = f"ingest why {name}, then ingest deliver {name}"
    if state.failures_in_a_row >= IN_A_ROW:
        detail = f"{state.failures_in_a_row} deliveries in a row have failed.{cause(state.error_code)}"
        yield Symptom(name, "delivery", 1, "fails to deliver", detail, look, True)
    if (failures := state.reconciliation.failures_in_a_row) >= IN_A_ROW:
        detail = f"{failures} reconciliations in a row have failed, so edits to its tables go unseen."
        yield Symptom(name, "reconciliation", 1, "fails to reconcile", detail, f"ingest reconcile {name}")
    current = {source for source, row in verified.items() if row.state in ("current", "quiet")}
    if stale := [
        row.name for row in state.freshness if row.name in current and row.expires_at and now > row.expires_at
    ]:
        detail = f"What it holds of {', '.join(stale)} has expired, although newer data is verified."
        yield Symptom(name, "delivery", 2, "is stale", detail, look, True)


def of_log(name: str, retained: int | None, limit: int) -> Iterator[Symptom]:
    if retained and retained > limit:
        detail = f"Its database keeps {retained / 2**20:,.0f} MB of log for it, which can fill the disk there."
        yield Symptom(name, "log", 1, "holds back its database's log", detail, f"ingest sync {name}")


def of_abandoned_log(name: str) -> Symptom:
    detail = "No source follows it any more, so the database's log grows without end."
    return Symptom(
        name, "log", 2, "has left a replication slot behind", detail, "ingest audit says how to drop it", True
    )


def of_new_tables(name: str, file: str, tables: Sequence[str]) -> Iterator[Symptom]:
    """The rank is the number of tables, so that a further table is announced while the incident is open."""
    if tables:
        headline = f"has {counted(len(tables), 'table that is', 'tables that are')} not loaded"
        detail = f"The database has tables that {file} does not declare: {listed(tables)}."
        yield Symptom(
            name, "tables", len(tables), headline, detail, f"add each under tables in {file}, or to sql.exclude"
        )


def of_digest(name: str, deliveries: Sequence[Delivery]) -> Symptom | None:
    """Return a symptom if a digest is stuck. `deliveries` are the deliveries of the latest slot."""
    stuck = [
        mail
        for mail in deliveries
        if mail.state == "refused" or (mail.state == "waiting" and mail.attempts >= _DIGEST_ATTEMPTS)
    ]
    detail = f"It has not reached {len(stuck)} of its recipients."
    return Symptom(name, "digest", 1, "cannot send its digest", detail, "ingest digests") if stuck else None
