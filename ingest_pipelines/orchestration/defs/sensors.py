"""The sensors. All sources share each of them, because a sensor for each source would keep half a core busy."""

import json
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property, partial

import dagster as dg

from ingest_pipelines import gates
from ingest_pipelines.destinations import reconciliation
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.errors import IngestError, UsageError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.project import notifications
from ingest_pipelines.operations.results import outputs
from ingest_pipelines.operations.scheduler import due_checks, due_models, due_outputs, due_reconciliations, due_sweeps
from ingest_pipelines.orchestration._compat import AssetJob
from ingest_pipelines.orchestration.defs import operator_jobs, present, recovery, runless_events
from ingest_pipelines.orchestration.defs.jobs import BUILD, MODELS, enrichment_request, job_name, partition_of, today
from ingest_pipelines.orchestration.defs.specs import (
    asset_key,
    asset_kinds,
    read,
    selection,
)
from ingest_pipelines.orchestration.project import LiveProject
from ingest_pipelines.orchestration.runs import (
    CAUSE,
    FAILURE_ELSEWHERE,
    OPEN_SWEEP,
    OVERDUE,
    WORK,
    active_work,
    busy_runs,
    stopped_schedules,
    work,
)
from ingest_pipelines.spec.source import Source, fingerprint
from ingest_pipelines.store import Store
from ingest_pipelines.sync.state.source_lock import reap

Jobs = Mapping[str, AssetJob | dg.JobDefinition]

_SECONDS_FOR_GATES = 20.0
"""The time that a tick may spend on gates. Dagster allows a tick one minute, and the rest waits for the next tick."""
_SECONDS_FOR_MAIL = 15.0
"""The time that a tick waits for mail. Slower mail goes on being sent after the tick has ended."""
_LEFT_TO_THE_SCHEDULE = timedelta(minutes=10)
_LOOKED_AT, _SLOW_COMMIT = "looked at", timedelta(seconds=5)
_BEHIND_THE_SCHEDULES = {"dagster/priority": "-1"}


@dataclass(frozen=True)
class Tick:
    dagster: dg.SensorEvaluationContext
    instance: dg.DagsterInstance
    project: LiveProject
    context: Context
    store: Store
    jobs: Jobs
    """The jobs that Dagster has loaded. A new file has none until the next reload."""
    scheduled_by: Mapping[str, str]

    @cached_property
    def active(self) -> set[str]:
        return active_work(self.instance, {key: name for (name, _), key in self.project.asset_keys.items()})

    @cached_property
    def _stopped_schedules(self) -> set[str]:
        """Return the stopped schedules of this code location only, since another may use the same names."""
        here = self.dagster.code_location_origin
        return stopped_schedules(self.instance, here.location_name if here else None)

    @cached_property
    def busy(self) -> set[str]:
        """Return the nodes and outputs whose state a run is about to report."""
        return self.worked_on(busy_runs(self.instance))

    def worked_on(self, runs: Iterable[dg.DagsterRun]) -> set[str]:
        """Return the nodes and outputs whose assets these runs select."""
        names, found = {key: name for (name, _), key in self.project.asset_keys.items()}, set[str]()
        for run in runs:
            keys = {*(run.asset_selection or ()), *(check.asset_key for check in run.asset_check_selection or ())}
            found.update([names[key] for key in keys & names.keys()] or self.project.job_members.get(run.job_name, ()))
        return found

    def is_stopped(self, subject: str, kind: str) -> bool:
        schedule = self.scheduled_by.get(work(subject, kind))
        return schedule is not None and schedule in self._stopped_schedules

    def can_start(self, job: str, subject: str, kind: str) -> bool:
        return job in self.jobs and work(subject, kind) not in self.active and not self.is_stopped(subject, kind)


def sensors(project: LiveProject, jobs: Jobs, scheduled_by: Mapping[str, str]) -> list[dg.SensorDefinition]:
    def ending(*suffixes: str) -> Jobs:
        return {name: job for name, job in jobs.items() if name.endswith(suffixes)}

    sensor = partial(_sensor, project, scheduled_by)
    loads = ending("_incremental", "_reconcile", "_enrich", operator_jobs.BACKFILL)
    return [
        sensor("ingest_cursor", _cursor, 5, loads),
        sensor("ingest_retry", _retry, 30, loads),
        sensor("ingest_crashes", _crashes, 30, {}),
        sensor("ingest_dead_letters", _dead_letters, 60, ending(operator_jobs.REPLAY)),
        sensor("ingest_freshness", _freshness, 60, {}),
        sensor("ingest_metadata", _metadata, 15, ending("_incremental", "_enrich")),
        sensor("ingest_models", _models, 15, ending(BUILD)),
        sensor("ingest_publications", _publications, 15, ending("_publish")),
        sensor("ingest_destinations", _destinations, 15, ending("_deliver", "_reconcile")),
        sensor("ingest_pauses", _pauses, 60, {}),
        sensor("ingest_alerts", _alerts, 30, {}),
    ]


def _sensor(
    project: LiveProject,
    scheduled_by: Mapping[str, str],
    name: str,
    look: Callable[[Tick], dg.SensorResult],
    seconds: int,
    jobs: Jobs,
) -> dg.SensorDefinition:
    def evaluate(context: dg.SensorEvaluationContext) -> dg.SensorResult:
        try:
            ours = project.context()
            with ours.open_store() as store:
                return look(Tick(context, project.instance_for(context), project, ours, store, jobs, scheduled_by))
        except IngestError as error:
            raise dg.Failure(str(error)) from None  # its cause may quote a URL

    return dg.SensorDefinition(
        name,
        evaluation_fn=evaluate,
        description=look.__doc__,
        minimum_interval_seconds=seconds,
        jobs=list(jobs.values()) or None,
        default_status=dg.DefaultSensorStatus.RUNNING,
    )


def _result(requests: Sequence[dg.RunRequest], otherwise: str, cursor: str | None = None) -> dg.SensorResult:
    return dg.SensorResult(run_requests=requests, skip_reason=None if requests else otherwise, cursor=cursor)


def _cursor(tick: Tick) -> dg.SensorResult:
    """Goes on at once with a sweep that was cut, and marks the days that were read outside a run."""
    store, seen, days = tick.store, int(tick.dagster.cursor or 0), 0
    if tick.dagster.cursor is None:
        for name in store.partitions.first_days():
            runless_events.align_days(store, tick.project, tick.instance, name)
    for event in store.events.of_kind(("erased", "forgot"), after=seen):
        runless_events.align_days(store, tick.project, tick.instance, event.subject, erased=True)
        seen = event.id
    if store.partitions.sources_with_unreported():
        days = runless_events.report_days(store, tick.project, tick.instance, tick.active)
    requests = [*_requests(tick, retries=False), *_children_requests(tick)]
    return _result(requests, f"No sweep waits. {counted(days, 'day was', 'days were')} marked as read.", str(seen))


def _retry(tick: Tick) -> dg.SensorResult:
    """Tries a failed load again after a back-off: a minute at first, doubling up to six hours."""
    requests = [*_requests(tick, retries=True), *_missed_reconciliations(tick)]
    return _result(requests, "No failed load is due for another try.")


def _missed_reconciliations(tick: Tick) -> list[dg.RunRequest]:
    """Request the reconciliations whose scheduled time was skipped, because a week is too long to wait for the next."""
    catalog, sweeps, together = tick.context.catalog, tick.store.sweeps.all_open(), dict[str, list[str]]()
    scheduled = [
        name
        for name in catalog.source_names
        if work(name, "reconcile") in tick.scheduled_by and "reconcile" not in sweeps.get(name, {})
    ]
    for name in due_reconciliations.due(tick.store, catalog, scheduled, late_by=_LEFT_TO_THE_SCHEDULE):
        if not tick.is_stopped(name, "reconcile"):
            together.setdefault(catalog.loaded_as(name), []).append(name)
    return [
        dg.RunRequest(
            f"{subject} reconcile {tick.store.now():%Y-%m-%dT%H}",
            tags={CAUSE: OVERDUE, **_BEHIND_THE_SCHEDULES},
            job_name=job_name(subject, "reconcile"),
            asset_selection=selection(tick.project, subject, names),
        )
        for subject, names in together.items()
        if tick.can_start(job_name(subject, "reconcile"), subject, "reconcile")
    ][:1]  # one at each tick, so that they do not all start at once after an outage


def _requests(tick: Tick, *, retries: bool) -> list[dg.RunRequest]:
    """Return run requests for the due sweeps. The tables of one file share a run."""
    catalog, together = tick.context.catalog, dict[tuple[str, str], list[due_sweeps.Due]]()
    for due in (due for due in due_sweeps.due(tick.store) if due.is_retry == retries):
        if tick.is_stopped(due.source, due.task.kind):
            continue
        source = read(catalog.source, due.source)
        if isinstance(source, Source) and not source.sample:  # a sample would never end the sweep that waits
            subject = due.source if due.task.days else catalog.loaded_as(due.source)
            together.setdefault((subject, due.task.kind), []).append(due)
    return list(filter(None, (_request(tick, subject, dues) for (subject, _), dues in together.items())))


def _children_requests(tick: Tick) -> list[dg.RunRequest]:
    """Request the first load of the sources whose parent table has become available, once for each of its revisions."""
    catalog, together, requests = tick.context.catalog, dict[str, dict[str, int]](), []
    for name, revision in due_sweeps.waiting_children(tick.store, catalog).items():
        if not tick.is_stopped(name, "incremental"):
            together.setdefault(catalog.loaded_as(name), {})[name] = revision
    for subject, children in together.items():
        if tick.can_start(job := job_name(subject, "incremental"), subject, "incremental"):
            key, chosen = f"{subject} parents {fingerprint(children)}", selection(tick.project, subject, list(children))
            tags = {CAUSE: "parent loaded", **_BEHIND_THE_SCHEDULES}
            requests.append(dg.RunRequest(key, None, tags, job, chosen, partition_key=today()))
    return requests


def _request(tick: Tick, name: str, dues: Sequence[due_sweeps.Due]) -> dg.RunRequest | None:
    kind, days = dues[0].task.kind, dues[0].task.days
    parent, _ = tick.context.catalog.enrichments.get(name, (None, None))
    job = operator_jobs.BACKFILL if days else job_name(parent, "enrich") if parent else job_name(name, kind)
    if not tick.can_start(job, name, kind):
        return None
    only_if_open = kind != "incremental" or all(due.last.outcome != "failed" for due in dues)
    tags = {WORK: work(name, kind), CAUSE: OPEN_SWEEP if only_if_open else "retry", **_BEHIND_THE_SCHEDULES}
    # If the run dies before its cycle begins, the store is unchanged, so another is requested next minute.
    key = f"{name} {kind} {dues[0].last.id} {tick.store.now():%Y-%m-%dT%H:%M}"
    if parent:
        return enrichment_request(tick.project, name, key, tags, job)
    config = days and operator_jobs.run_config(job, source=name, first_day=str(days[0]), last_day=str(days[1]))
    chosen = selection(tick.project, name, [due.source for due in dues])
    return dg.RunRequest(key, config, tags, job, chosen, partition_key=partition_of(kind))


def _crashes(tick: Tick) -> dg.SensorResult:
    """Records runs that crashed or were killed as failures, and frees their slots."""
    runs = recovery.fail_dead_runs(tick.context, tick.store, tick.instance)
    sources = reap(tick.store)
    for name in sources:
        tick.dagster.log.warning(f"A cycle of {name} was killed or crashed, and is recorded as failed.")
    return _result(
        [], f"{counted(runs, 'dead run')} and {counted(len(sources), 'source')} with a dead cycle were found."
    )


def _dead_letters(tick: Tick) -> dg.SensorResult:
    """Replays a source's dead letters when its definition has changed."""
    requests = [
        dg.RunRequest(
            f"{source.name} {source.definition_hash} {tick.store.now():%Y-%m-%dT%H}",  # a failure is retried hourly
            operator_jobs.run_config(operator_jobs.REPLAY, source=source.name),
            {WORK: work(source.name, "replay"), CAUSE: "definition changed"},
            operator_jobs.REPLAY,
        )
        for source in due_checks.to_replay(tick.store, tick.context.catalog)
        if tick.can_start(operator_jobs.REPLAY, source.name, "replay")
    ]
    return _result(requests, "No source with dead letters has a changed definition.")


def _freshness(tick: Tick) -> dg.SensorResult:
    """Runs a source's gates again when time has passed, or when a command has changed the source."""
    store, catalog, judged = tick.store, tick.context.catalog, 0
    give_up = time.monotonic() + _SECONDS_FOR_GATES
    for source in due_checks.outdated(store, catalog):
        if time.monotonic() < give_up and source.name not in tick.busy:
            gates.judge(store, source, development=catalog.in_development)
            runless_events.show(tick.instance, present.of_node(tick.project, store, source.name))
            judged += 1
    return _result([], f"The gates ran for {counted(judged, 'source')}.")


def _metadata(tick: Tick) -> dg.SensorResult:
    """Shows the present state of every asset, in its metadata and its checks, whenever Dagster shows another."""
    give_up, began, requests = time.monotonic() + _SECONDS_FOR_GATES, datetime.now(UTC), []
    before, marks = json.loads(tick.dagster.cursor or "{}"), runless_events.marks(tick.store, tick.project)
    # A run changes what Dagster shows even if it changes nothing in the store, as when it skips its checks.
    since = datetime.fromisoformat(before.get(_LOOKED_AT, began.isoformat())) - _SLOW_COMMIT
    touched = tick.worked_on(tick.instance.get_runs(dg.RunsFilter(updated_after=since)))
    for name in [name for name, mark in marks.items() if before.get(name) != mark or name in touched]:
        if name in tick.busy or time.monotonic() > give_up:
            del marks[name]
            continue
        for now in present.of(tick.project, tick.store, name):
            runless_events.show(tick.instance, now)
            if name in tick.context.catalog.source_names:
                requests += _align_partitions(tick, name, now)
    return _result(requests, "Every asset shows its present state.", json.dumps(marks | {_LOOKED_AT: str(began)}))


def _align_partitions(tick: Tick, name: str, now: present.Present) -> list[dg.RunRequest]:
    """Make a source have a failed partition only while it is unwell, since the catalog shows nothing else of it.

    Only a run can fail a partition. That run calls nobody, so a stopped schedule does not prevent it.
    """
    catalog, failed = tick.context.catalog, runless_events.failed_days(tick.instance, now.key)
    if not now.is_unwell:
        runless_events.clear_failed_days(tick.store, catalog.source(name), failed)
        return []
    parent, _ = catalog.enrichments.get(name, (None, None))
    job = job_name(parent, "enrich") if parent else job_name(catalog.loaded_as(name), "incremental")
    awaits_first_load = not now.written_at and now.metadata["state"] == "held"
    if failed or awaits_first_load or job not in tick.jobs or name not in tick.project.job_members[job]:
        return []
    tags = {CAUSE: FAILURE_ELSEWHERE, WORK: work(name, "verify"), **_BEHIND_THE_SCHEDULES}
    return [dg.RunRequest(None, None, tags, job, [now.key], partition_key=today())]


def _models(tick: Tick) -> dg.SensorResult:
    """Builds each model when its inputs are verified, when it is edited, and when its findings are approved."""
    if not tick.can_start(BUILD, MODELS, "build"):
        return _result([], "There is no model, or a build is under way.", tick.dagster.cursor)
    names, marks = due_models.due(tick.store, tick.context.catalog, json.loads(tick.dagster.cursor or "{}"))
    # A new model has no asset until the next reload.
    ready = [name for name in names if name in tick.project.job_members[BUILD] and name not in tick.busy]
    cursor = json.dumps({name: mark for name, mark in marks.items() if name in ready or name not in names})
    keys = [asset_key(tick.project, name) for name in ready]
    requests = [dg.RunRequest(job_name=BUILD, tags={CAUSE: "inputs changed"}, asset_selection=keys)] if keys else []
    return _result(requests, "No model is due.", cursor)


def _publications(tick: Tick) -> dg.SensorResult:
    """Publishes what was blocked once its gates clear, and what has no schedule when its inputs change."""
    outputs.follow(tick.context, tick.store, outputs.Change()).report()
    return _due_outputs(tick, "publication", "publish", "No publication is due.")


def _destinations(tick: Tick) -> dg.SensorResult:
    """Delivers each verified revision to a destination with no schedule, retries deliveries, and reconciles."""
    deliveries = _due_outputs(tick, "destination", "deliver", "")
    requests = [*(deliveries.run_requests or ()), *_due_reconciliations(tick)]
    return _result(requests, "No delivery or reconciliation is due.", deliveries.cursor)


def _due_reconciliations(tick: Tick) -> Iterator[dg.RunRequest]:
    catalog = tick.context.catalog
    for name in catalog.destination_names:
        job, destination = job_name(name, "reconcile"), read(catalog.destination, name)
        cause = None if isinstance(destination, UsageError) else reconciliation.cause(tick.store, destination)
        # Whoever stops a destination's deliveries expects that nothing writes to it.
        if cause and tick.can_start(job, name, "reconcile") and not tick.is_stopped(name, "deliver"):
            # If the run dies before it records an attempt, the next minute brings another.
            key = f"{name} reconcile {tick.store.now():%Y-%m-%dT%H:%M}"
            yield dg.RunRequest(key, job_name=job, tags={CAUSE: cause, **_BEHIND_THE_SCHEDULES})


def _due_outputs(tick: Tick, kind: str, verb: str, otherwise: str) -> dg.SensorResult:
    """Request a run for each due output of this kind. The cursor holds what the last look at each one found."""
    give_up, before, requests = time.monotonic() + _SECONDS_FOR_GATES, json.loads(tick.dagster.cursor or "{}"), []
    seen = {
        name: before.get(name, "") for name, its_kind in asset_kinds(tick.context.graph).items() if its_kind == kind
    }
    for name in seen:
        if time.monotonic() > give_up:
            break
        try:
            cause, latest = due_outputs.look(tick.context, tick.store, name, seen[name])
        except UsageError:  # The asset of a broken definition shows its error.
            continue
        if cause and not tick.can_start(job_name(name, verb), name, verb):
            continue
        seen[name] = latest
        if cause:
            requests.append(dg.RunRequest(job_name=job_name(name, verb), tags={CAUSE: cause}))
    return _result(requests, otherwise, json.dumps(seen))


def _pauses(tick: Tick) -> dg.SensorResult:
    """Announces on its asset that a source was paused after a week of failures."""
    events = tick.store.events.of_kind("paused", after=int(tick.dagster.cursor or 0))
    paused = [event for event in events if tick.store.sources.get(event.subject).health.paused_at]
    notices = [runless_events.pause_notice(tick.project, event.subject, event.detail.get("error")) for event in paused]
    for notice in notices:
        tick.dagster.log.warning(notice.description)
    return dg.SensorResult(
        asset_events=[*notices],
        skip_reason=f"{counted(len(notices), 'source was', 'sources were')} newly paused.",
        cursor=str(events[-1].id) if events else tick.dagster.cursor,
    )


def _alerts(tick: Tick) -> dg.SensorResult:
    """Delivers the alerts and digests that are due, and calls the heartbeat."""
    delivered = notifications.deliver_due(tick.context, heartbeat=True, seconds_for_mail=_SECONDS_FOR_MAIL)
    for warning in delivered.warnings:
        tick.dagster.log.warning(warning)
    return _result(
        [], f"{counted(delivered.sent, 'message was', 'messages were')} sent, and {delivered.failed} failed."
    )
