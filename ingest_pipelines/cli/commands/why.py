"""Commands that account for what is stored and published."""

from collections.abc import Iterator
from dataclasses import asdict
from functools import partial
from typing import Annotated, Any

import typer

from ingest_pipelines.cli import completion
from ingest_pipelines.cli.render import output
from ingest_pipelines.cli.render.output import AsJson, Yes, here
from ingest_pipelines.destinations.state import DestinationStatus
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.errors import UsageError
from ingest_pipelines.gates.row_checks import with_rows
from ingest_pipelines.operations.project import audits
from ingest_pipelines.operations.project.audits import Audit, Decision
from ingest_pipelines.operations.results import explanations, reconciliations
from ingest_pipelines.operations.results.explanations import Explanation, Trace
from ingest_pipelines.spec.times import spell_time

app = typer.Typer()
_LEVELS = {"proceed": "passed", "warn": "warning", "block": "blocked"}


@app.command()
def why(
    name: Annotated[
        str, typer.Argument(help="A source, a model, a publication or a destination.", autocompletion=completion.names)
    ],
    as_json: AsJson = False,
) -> None:
    """Explain where a table's data came from, or what holds it and what to do next."""
    explanation = explanations.explain(here(), name)
    output.result(as_json, asdict(explanation), "\n".join(_explanation(explanation)))


def _explanation(explanation: Explanation) -> Iterator[str]:
    is_model = explanation.kind == "model"
    noun = "revision" if is_model else "version"
    if explanation.verified_at:
        verified = f"{noun} {explanation.version}, verified {spell_time(explanation.verified_at)}"
        yield f"{explanation.name} is {explanation.state}: {verified}."
    elif explanation.state:
        yield f"{explanation.name} has not been {'verified' if is_model else 'published'} yet."
    if explanation.destination:
        yield from _destination(explanation.name, explanation.destination)
    if explanation.reason:
        cause = "" if explanation.cause in (None, explanation.name) else f"The first cause is {explanation.cause}."
        is_said_below = explanation.blocked_by and explanation.reason in explanation.blocked_by.reason
        if said := cause if is_said_below else f"{cause} {explanation.reason}".lstrip():
            yield said
    if explanation.blocked_by:
        work = "Delivering" if explanation.destination else "Verifying" if is_model else "Publishing"
        reason = with_rows(explanation.blocked_by.reason, explanation.blocked_by)
        yield f"{work} is blocked: {reason}\nNext: {explanation.blocked_by.next_step}"
    elif explanation.state in ("retained", "none"):
        verb = "verify" if is_model else "publish"
        yield f"No gate objects to its inputs' latest revisions. Next: ingest {verb} {explanation.name}"
    for trace in explanation.sources:
        yield ""
        yield from _trace(trace)


def _destination(name: str, status: DestinationStatus) -> Iterator[str]:
    delivered = (
        f"was last delivered on {spell_time(status.delivered_at)}" if status.delivered_at else "has had no delivery"
    )
    yield f"{name} {delivered}. State: {status.state}."
    for row in status.sources:
        shown = f"revision {row.revision}, as of {spell_time(row.data_as_of)}" if row.data_as_of else "nothing verified"
        yield f"  Of {row.name} it holds {shown} ({row.state})."
    yield from reconciliations.account(status.reconciliation)
    if status.state in ("failed", "behind", "never"):
        yield status.last_error or f"Next: ingest deliver {name}"


def _trace(trace: Trace) -> Iterator[str]:
    if revision := trace.revision:
        fresh = f"fresh as of {spell_time(revision.fresh_as_of)}" if revision.fresh_as_of else "not fresh"
        yield f"{trace.source}, revision {revision.number} ({revision.cause}): {counted(revision.rows, 'row')}, {fresh}"
    else:
        yield f"{trace.source}: no revision"
    lines = [(_LEVELS[verdict.level], f"{verdict.gate}: {verdict.reason}") for verdict in trace.verdicts]
    lines += [("waiting", f"{entry.summary} Next: {entry.approval_command}") for entry in trace.findings]
    lines += [
        ("approved", f"{entry.finding.summary} By {entry.by} on {spell_time(entry.at)}: {entry.reason}")
        for entry in trace.approvals
    ]
    if (verified := trace.verified) and verified.data_as_of:
        shown = f"revision {verified.revision}, as of {spell_time(verified.data_as_of)}"
        lines.append(("verified", f"verified.{trace.source} shows {shown}. It is {verified.state}."))
    if revision and (compared := revision.reconciliation):
        lines.append(
            ("compared", f"It was compared with its upstream on {spell_time(compared.at)}: {compared.result}.")
        )
    elif revision and trace.has_upstream:
        lines.append(("compared", "It has not been compared with its upstream yet."))
    if trace.reconciliation_error:
        lines.append(("failed", f"Its last reconciliation failed. {trace.reconciliation_error}"))
    lines += [("assumed", text) for text in trace.assumptions]
    lines += [("open", f"The {sweep} sweep is half done.") for sweep in trace.open_sweeps]
    for run in trace.runs:
        counts = f"{run.counts.read} read, {run.counts.written} written, {run.counts.failed} failed"
        when = f"{spell_time(run.started_at)}, {run.kind}, {run.seconds:.1f} s"
        lines.append((f"run {run.id}", f"{when}: {run.outcome or 'running'}; {counts}. {run.error or ''}".rstrip()))
    yield from (f"  {label:<9} {text}" for label, text in lines)


@app.command()
def audit(
    leftover: Annotated[
        str | None,
        typer.Argument(
            help="A temporary source, or something stored that no file declares, to record a decision about."
        ),
    ] = None,
    decision: Annotated[
        Decision | None, typer.Option(help="What happens to the leftover. Choosing removed drops its rows.")
    ] = None,
    reason: Annotated[str, typer.Option(help="Your reason for the decision.")] = "",
    by: Annotated[str | None, typer.Option(help="The name to record as responsible. Default: your user name.")] = None,
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    """List what needs attention, and what operators have done. It exits with 1 if there is a problem."""
    if leftover and decision:
        audits.decide(here(), leftover, decision, reason, by, partial(output.confirmation, yes))
        output.result(as_json, {"leftover": leftover, "decision": decision}, f"{leftover} is recorded as {decision}.")
        return
    if leftover or decision:
        raise UsageError(
            'Name both the leftover and the decision: ingest audit NAME --decision retained --reason "..."'
        )
    report = audits.audit(here())
    output.result(as_json, report.as_json(), "\n".join(_audit(report)) or "There are no sources.")
    raise typer.Exit(int(not report.passed))


def _audit(report: Audit) -> Iterator[str]:
    for name, source in report.sources.items():
        yield f"{name}: {'needs attention' if source.problems else 'no problems'}"
        yield from (f"  problem   {text}" for text in source.problems)
        yield from (f"  note      {text}" for text in source.notes)
        for change in source.replacements:
            yield f"  replaced  {spell_time(change.at)}: {_extent(change.before)} before, {_extent(change.after)} after"
    for name, leftover in report.leftovers.items():
        yield f"{name}: leftover, a {leftover.kind} ({counted(leftover.rows, 'row')})"
        if decided := leftover.decided:
            yield f"  {decided['decision']:<9} by {decided['by']} on {spell_time(decided['at'])}: {decided['reason']}"
        if leftover.problem:
            yield f"  problem   {leftover.problem}"
    for action in report.actions:
        detail = "; ".join(f"{name}: {value}" for name, value in action.detail.items() if value != "")
        yield f"{spell_time(action.at)}  {action.subject}  {action.kind}  {detail}".rstrip()


def _extent(extent: dict[str, Any]) -> str:
    return counted(extent["rows"], "row") + (f" ({' to '.join(extent['dates'])})" if extent["dates"] else "")
