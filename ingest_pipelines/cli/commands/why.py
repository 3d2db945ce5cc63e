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
from ingest_pipelines.errors import UsageError
from ingest_pipelines.operations.project import audits
from ingest_pipelines.operations.project.audits import Audit, Decision
from ingest_pipelines.operations.results import explanations
from ingest_pipelines.operations.results.explanations import Explanation, Trace
from ingest_pipelines.spec.times import spell_time

app = typer.Typer()


@app.command()
def why(
    name: Annotated[
        str, typer.Argument(help="A publication, a destination or a source.", autocompletion=completion.names)
    ],
    as_json: AsJson = False,
) -> None:
    """Trace a value to its revisions, runs, verdicts and approvals, or say what blocks it."""
    found = explanations.explain(here(), name)
    output.result(as_json, asdict(found), "\n".join(_explanation(found)))


def _explanation(found: Explanation) -> Iterator[str]:
    if found.verified_at:
        yield f"{found.name} is {found.state}: version {found.version}, verified {spell_time(found.verified_at)}."
    elif found.state:
        yield f"{found.name} has not been published yet."
    if found.destination:
        yield from _destination(found.name, found.destination)
    if found.reason:
        yield found.reason if found.cause in (None, found.name) else f"The first cause is {found.cause}. {found.reason}"
    if found.blocked_by:
        work = "Delivering" if found.destination else "Publishing"
        yield f"{work} is blocked: {found.blocked_by.reason}\nNext: {found.blocked_by.next_step}"
    elif found.state in ("retained", "none"):
        yield f"No gate objects to its inputs' latest revisions. Next: ingest publish {found.name}"
    for trace in found.sources:
        yield ""
        yield from _trace(trace)


def _destination(name: str, stands: DestinationStatus) -> Iterator[str]:
    delivered = (
        f"was last delivered on {spell_time(stands.delivered_at)}" if stands.delivered_at else "has had no delivery"
    )
    yield f"{name} {delivered}. State: {stands.state}."
    for one in stands.sources:
        shown = f"revision {one.revision}, as of {spell_time(one.data_as_of)}" if one.data_as_of else "nothing verified"
        yield f"  Of {one.name} it holds {shown} ({one.state})."
    if stands.state in ("failed", "behind", "never"):
        yield stands.last_error or f"Next: ingest deliver {name}"


def _trace(trace: Trace) -> Iterator[str]:
    if revision := trace.revision:
        fresh = f"fresh as of {spell_time(revision.fresh_as_of)}" if revision.fresh_as_of else "not fresh"
        yield f"{trace.source}, revision {revision.number} ({revision.cause}): {revision.rows} rows, {fresh}"
    else:
        yield f"{trace.source}: no revision"
    lines: list[tuple[str, str]] = [(verdict.level, verdict.reason) for verdict in trace.verdicts]
    lines += [("waiting", f"{one.summary} Next: {one.approval_command}") for one in trace.findings]
    lines += [
        ("approved", f"{one.finding.summary} By {one.by} on {spell_time(one.at)}: {one.reason}")
        for one in trace.approvals
    ]
    if (verified := trace.verified) and verified.data_as_of:
        shown = f"revision {verified.revision}, as of {spell_time(verified.data_as_of)}"
        lines.append(("verified", f"verified.{trace.source} shows {shown}. It is {verified.state}."))
    lines += [("assumed", text) for text in trace.assumptions]
    lines += [("open", f"The {sweep} sweep is half done.") for sweep in trace.open_sweeps]
    for run in trace.runs:
        counts = f"{run.counts.read} read, {run.counts.written} written, {run.counts.failed} failed"
        when = f"{spell_time(run.started_at)}, {run.kind}, {run.seconds:.1f} s"
        lines.append((f"run {run.id}", f"{when}: {run.outcome or 'running'}; {counts}. {run.error or ''}".rstrip()))
    yield from (f"  {label:<9} {text}" for label, text in lines)


@app.command()
def audit(
    leftover: Annotated[str | None, typer.Argument(help="A leftover to decide on.")] = None,
    decision: Annotated[Decision | None, typer.Option(help="What becomes of it. removed drops its rows.")] = None,
    reason: Annotated[str, typer.Option(help="Why.")] = "",
    by: Annotated[str | None, typer.Option(help="Who decides, if not this account's user.")] = None,
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    """Check every source against the contract, and list replacements, leftovers and what operators did."""
    if leftover and decision:
        audits.decide(here(), leftover, decision, reason, by, partial(output.confirmation, yes))
        output.result(as_json, {"leftover": leftover, "decision": decision}, f"{leftover} is recorded as {decision}.")
        return
    if leftover or decision:
        raise UsageError(
            'Name both the leftover and the decision: ingest audit NAME --decision retained --reason "..."'
        )
    found = audits.audit(here())
    output.result(as_json, found.as_json(), "\n".join(_audit(found)) or "There are no sources.")
    raise typer.Exit(int(not found.passed))


def _audit(found: Audit) -> Iterator[str]:
    for name, source in found.sources.items():
        yield f"{name}: {'needs attention' if source.problems else 'keeps the contract'}"
        yield from (f"  problem   {text}" for text in source.problems)
        yield from (f"  note      {text}" for text in source.notes)
        for one in source.replacements:
            yield f"  replaced  {spell_time(one.at)}: {_extent(one.before)} before, {_extent(one.after)} after"
    for name, leftover in found.leftovers.items():
        yield f"{name}: leftover, a {leftover.kind} ({leftover.rows} rows)"
        if decided := leftover.decided:
            yield f"  {decided['decision']:<9} by {decided['by']} on {spell_time(decided['at'])}: {decided['reason']}"
        if leftover.problem:
            yield f"  problem   {leftover.problem}"
    for action in found.actions:
        detail = "; ".join(f"{name}: {value}" for name, value in action.detail.items() if value != "")
        yield f"{spell_time(action.at)}  {action.subject}  {action.kind}  {detail}".rstrip()


def _extent(extent: dict[str, Any]) -> str:
    return f"{extent['rows']} rows" + (f" ({' to '.join(extent['dates'])})" if extent["dates"] else "")
