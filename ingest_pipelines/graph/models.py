"""Bringing one model up to date: build it if its inputs or its definition changed, judge it, and move its pointer."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from ingest_pipelines.builder import BuildError, Built, build_model, key_columns, pinned_tables, stage_result
from ingest_pipelines.domain import Level, ReasonCode, Revision, Verdict
from ingest_pipelines.errors import DefinitionError, QueryError, RecordError
from ingest_pipelines.gates import Judged, judge_built
from ingest_pipelines.gates.publication import judge_inputs, judge_pins
from ingest_pipelines.graph.lineage import NEVER, Lineage
from ingest_pipelines.graph.structure import Node, graph_of
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.runtime.redaction import Secrets
from ingest_pipelines.runtime.retry import backoff
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.model import Model, ResultVerify, built_table
from ingest_pipelines.spec.policies import Keep
from ingest_pipelines.spec.publication import Publication
from ingest_pipelines.spec.source import Source, fingerprint
from ingest_pipelines.store import Store, locks
from ingest_pipelines.store.data.models import StagedTable
from ingest_pipelines.store.state.builds import Build
from ingest_pipelines.store.state.publications import Pin
from ingest_pipelines.sync.seal.retention import prune

GATE = "build"
"""The name of the verdict that says whether a model could be built."""
DESCRIPTION = "Every input passes its gates, and the model's code gives a table with a valid key."
_FIRST_RETRY, _LONGEST_RETRY = timedelta(minutes=30), timedelta(hours=6)


def verify_model(store: Store, catalog: Catalog, node: Node, inputs: Lineage) -> Lineage:
    """Bring a model to these inputs, and return their lineage with the model added. A failure holds the model."""
    name = node.name
    with store.locked(locks.build(name)):
        try:
            (model := catalog.model(name)).require_variables()
        except DefinitionError as error:
            return _hold(store, inputs, _verdict(name, "block", str(error), "ingest check", "broken"))
        if blocked := inputs.objection(name):
            _hold(store, inputs, replace(blocked, gate=GATE))
            return inputs
        contents = _contents(store, catalog, name, inputs.revisions)
        is_ahead = _is_ahead(store, model, inputs)
        if is_ahead and (earlier := _verified_earlier(store, model, contents)):
            return _with_model(store, Judged(model.table, earlier, None, (), ()), inputs)
        attempt = fingerprint([model.definition_hash, model.settings.deadline, contents])
        failures, last = _failed_attempts(store, name, attempt)
        if last and _is_backing_off(store, failures, last):
            return _hold(store, inputs, last)
        try:
            judged = _build_and_judge(store, catalog, model, inputs, contents)
        except BuildError as error:
            code: ReasonCode = "unbuilt" if model.sql else "function"
            failed = _verdict(name, "block", model.secrets.hide(str(error)), f"fix {model.file}", code)
            evidence = {"attempt": attempt, "failures": failures + 1, "failed_at": store.now().isoformat()}
            failed = replace(failed, next_step=f"{failed.next_step}, then: ingest verify {name}", evidence=evidence)
            return _hold(store, inputs, replace(judge_pins(store, name, inputs.pins.values()) or failed, gate=GATE))
        return _with_model(store, judged, inputs) if is_ahead else _move_or_hold(store, judged, inputs)


def _is_ahead(store: Store, model: Model, inputs: Lineage) -> bool:
    """Return whether a model's verified rows come from later revisions than these. Its pointer must not move back.

    A pass reads an earlier revision of a source when one of its enrichments is behind, or when it was overtaken.
    """
    pinned, shown = inputs.revisions, store.verified.inputs_of([model.name])
    if not any(pinned.get(node, at) < at and store.revisions.stands(node, at) for node, at in shown.items()):
        return False
    build = store.builds.at(model.name, shown.get(model.name, 0))
    return build is not None and build.definition == model.definition_hash


def _verified_earlier(store: Store, model: Model, contents: str) -> Revision | None:
    """Return a kept revision that was built from the same rows, and that was verified in its time."""
    passed = {span.revision for span in store.verified.spans(model.name)}
    alike = store.builds.alike(model.name, model.definition_hash, contents) if model.is_repeatable else []
    return next((store.revisions.get(model.name, number) for number in alike if number in passed), None)


def _failed_attempts(store: Store, name: str, attempt: str) -> tuple[int, Verdict | None]:
    """Return how often in a row a build has failed with this definition and these inputs, and its last verdict."""
    for verdict in (stored.verdict for stored in store.verdicts.latest(name)):
        if verdict.gate == GATE and verdict.evidence.get("attempt") == attempt:
            return verdict.evidence["failures"], verdict
    return 0, None


def _is_backing_off(store: Store, failures: int, last: Verdict) -> bool:
    """The same build would most likely fail again. It is still retried now and then, since a timeout can pass."""
    failed_at = datetime.fromisoformat(last.evidence["failed_at"])
    return failed_at <= store.now() < failed_at + backoff(failures, _FIRST_RETRY, _LONGEST_RETRY)


def retry_now(store: Store, name: str) -> None:
    """End the wait after a failed build."""
    for verdict in (stored.verdict for stored in store.verdicts.latest(name)):
        if verdict.gate == GATE and "attempt" in verdict.evidence:
            store.verdicts.record([replace(verdict, evidence={})])


def is_edited(store: Store, catalog: Catalog, name: str) -> bool:
    """Return whether a model has no revision that was built under its present definition."""
    with suppress(DefinitionError):  # A broken definition has built nothing.
        last = store.builds.latest(name)
        return last is None or not last.contents or last.definition != catalog.model(name).definition_hash
    return True


def _verdict(name: str, level: Level, reason: str, next_step: str = "", code: ReasonCode | None = None) -> Verdict:
    return Verdict(GATE, name, level, reason, next_step, code=code)


def _hold(store: Store, inputs: Lineage, verdict: Verdict) -> Lineage:
    with store.transaction():
        store.verdicts.record([verdict])
        store.verified.mark(verdict.subject, is_held=True)
    return inputs.with_node(verdict.subject, unreadable(verdict))


def unreadable(verdict: Verdict) -> Judged:
    """Return the judgement of a built node that has no revision to offer."""
    return Judged(built_table(verdict.subject, "", Secrets(), ResultVerify(), keep=Keep()), None, None, (verdict,), ())


def _build_and_judge(store: Store, catalog: Catalog, model: Model, inputs: Lineage, contents: str) -> Judged:
    name, deadline = model.name, Deadline.after(model.settings.deadline)
    last = store.builds.latest(name)
    is_unchanged = (
        last and model.is_repeatable and (last.definition, last.contents) == (model.definition_hash, contents)
    )
    revision = store.revisions.get(name, last.revision) if last and is_unchanged else None
    if revision and not model.settings.verify.reads_clock and store.verified.revision(name) == revision.number:
        verdicts = tuple(stored.verdict for stored in store.verdicts.latest(name))
        if verdicts and all(verdict.level != "block" for verdict in verdicts):
            return Judged(model.table, revision, None, verdicts, ())
    tables = pinned_tables(store, catalog, model, inputs.revisions)
    if revision is None:
        staged = build_model(store, catalog, model, tables, deadline)
        key = [column.name for column in key_columns(model, staged)]
        revision = _store(store, model.table, staged, key, inputs, Build(0, model.definition_hash, contents))
    built = _verdict(name, "proceed", f"Revision {revision.number} of {name} is built from verified inputs.")
    store.verdicts.record([built])
    judged = judge_built(store, model.table, revision, tables, deadline)
    return replace(judged, verdicts=(built, *judged.verdicts))


def _contents(store: Store, catalog: Catalog, name: str, revisions: Mapping[str, int]) -> str:
    """Return a hash that changes whenever the rows or the columns of a node's direct inputs do."""
    graph, marks = graph_of(catalog), []
    direct = (graph.nodes[input_name] for input_name in graph.nodes[name].inputs)
    for table in sorted({part for node in direct for part in node.stored_in}):
        marks.append(repr(store.revisions.last_change(table, revisions[table])))
        if graph.nodes[table].is_loaded:  # Its columns can be renamed, widened, masked or dropped without a revision.
            marks += [repr(store.rows(table).state().schema), repr(store.sources.get(table).dropped_columns)]
    return fingerprint(marks)


def _store(store: Store, table: Source, staged: StagedTable, key: list[str], inputs: Lineage, build: Build) -> Revision:
    """Seal a staged table as the next revision, and drop it."""
    name, as_of = table.name, min((pin.fresh_as_of for pin in inputs.pins.values()), default=store.now())
    try:
        with store.transaction():
            if lost := judge_pins(store, name, inputs.pins.values()):
                raise BuildError(lost.reason)
            revision = store.model_table(name).add(staged, key, as_of)
            store.builds.add(name, replace(build, revision=revision.number), inputs.revisions)
    except QueryError as error:
        raise BuildError(f"Its table could not be replaced: {error}.") from error
    except RecordError as error:
        raise BuildError(f"The store cannot hold its result: {error.reason}.") from error
    finally:
        staged.drop()
    store.totals(name).follow()
    prune(store, table)
    return revision


def _with_model(store: Store, judged: Judged, inputs: Lineage) -> Lineage:
    """Add a judged model to the lineage of its inputs. It is pinned only if it passes."""
    name, revision = judged.source.name, judged.revision
    assert revision
    as_of = min((pin.fresh_as_of for pin in inputs.pins.values()), default=store.now())
    return inputs.with_node(name, judged, None if judge_inputs(name, [judged]) else Pin(name, revision.number, as_of))


def _move_or_hold(store: Store, judged: Judged, inputs: Lineage) -> Lineage:
    name, revision, lineage = judged.source.name, judged.revision, _with_model(store, judged, inputs)
    assert revision
    if name not in lineage.pins:
        store.verified.mark(name, is_held=True)
        return lineage
    as_of = lineage.pins[name].fresh_as_of
    if store.verified.is_at(name, lineage.revisions, as_of, inputs.expires_at):
        return lineage
    try:
        with store.transaction():
            previous = store.verified.revision(name)
            store.verified.move(
                name, revision.number, lineage.revisions, as_of, inputs.expires_at, is_empty=not revision.rows
            )
            if previous != revision.number:
                store.model_table(name).follow_pointer(previous)
                store.verified_views.create_missing(name)
    except QueryError as error:
        reason, next_step = f"verified.{name} keeps its columns: {error}.", f"ingest verify {name}"
        return _hold(store, inputs, _verdict(name, "block", reason, next_step, "unbuilt"))
    return lineage


def check_result(store: Store, catalog: Catalog, publication: Publication, built: Built, inputs: Lineage) -> Judged:
    """Run a publication's `verify` settings on its result, before that becomes a version.

    The gates judge stored revisions, so the result is first stored in a hidden table that is kept like a model's.
    """
    table = publication.checked_table
    with store.locked(locks.build(table.name)):
        store.nodes.register({table.name: "model"})
        store.nodes.set_whole(table.name, store.nodes.id_of(publication.name))
        build = Build(0, publication.definition_hash, "")
        revision = _store(store, table, stage_result(store, table.name, built.rows), [], inputs, build)
        judged = _judge_stored(store, catalog, publication, revision)
        if not judge_inputs(publication.name, [judged]):
            shows = {table.name: revision.number}  # The next result is compared with this one.
            store.verified.move(table.name, revision.number, shows, store.now(), NEVER, is_empty=not revision.rows)
        return judged


def judge_latest(store: Store, catalog: Catalog, name: str) -> Judged | None:
    """Judge the latest result of a model or a publication again, without building it.

    Return None if there is no such result, or if it was built under another definition.
    """
    node = catalog.model(name) if name in catalog.model_names else catalog.publication(name)
    table = node.table if isinstance(node, Model) else node.checked_table
    last = store.builds.latest(table.name)
    revision = store.revisions.latest(table.name)
    if not (last and revision and (last.revision, last.definition) == (revision.number, node.definition_hash)):
        return None
    return _judge_stored(store, catalog, node, revision)


def _judge_stored(store: Store, catalog: Catalog, node: Model | Publication, revision: Revision) -> Judged:
    tables = pinned_tables(store, catalog, node, store.builds.inputs(revision.source, revision.number))
    deadline = Deadline.after(node.settings.deadline)
    if isinstance(node, Model):
        return judge_built(store, node.table, revision, tables, deadline)
    tables = replace(tables, aliases={node.name: revision.source})
    judged = judge_built(store, node.checked_table, revision, tables, deadline)

    def renamed(text: str) -> str:
        return re.sub(rf"\b{revision.source}\b", node.name, text)

    verdicts = (
        replace(verdict, subject=node.name, reason=renamed(verdict.reason), next_step=renamed(verdict.next_step))
        for verdict in judged.verdicts
    )
    findings = (replace(finding, subject=node.name, summary=renamed(finding.summary)) for finding in judged.findings)
    store.verdicts.forget(revision.source)
    return replace(judged, verdicts=tuple(verdicts), findings=tuple(findings))
