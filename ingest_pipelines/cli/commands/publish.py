"""Commands that publish, and approve what holds a publication."""

from typing import Annotated

import typer

from ingest_pipelines.cli import completion
from ingest_pipelines.cli.commands import digests
from ingest_pipelines.cli.render import output
from ingest_pipelines.cli.render.output import AsJson, here
from ingest_pipelines.gates.row_checks import with_rows
from ingest_pipelines.operations.results import publications
from ingest_pipelines.operations.results.publications import Shown
from ingest_pipelines.operations.sources import approvals
from ingest_pipelines.operations.sources.approvals import Approved
from ingest_pipelines.spec.times import spell_time

app = typer.Typer()
PublicationName = Annotated[
    str, typer.Argument(metavar="NAME", help="The name of a publication.", autocompletion=completion.publications)
]


@app.command()
def publish(name: PublicationName, as_json: AsJson = False) -> None:
    """Build a publication from the data that is already loaded, and publish it if the gates pass."""
    context = here()
    attempt = publications.publish(context, name)
    if as_json:
        version = attempt.version and attempt.version.number
        output.document(
            {"publication": name, "published": attempt.published, "version": version, **vars(attempt.verdict)}
        )
    (output.say if attempt.published and not as_json else output.warn)(
        with_rows(publications.describe(attempt), attempt.verdict)
    )
    digests.deliver(context)
    raise typer.Exit(int(not attempt.published))


@app.command()
def show(name: PublicationName, as_json: AsJson = False) -> None:
    """Print a publication, and whether it is still current."""
    shown = publications.show(here(), name)
    if as_json:
        output.document(shown.as_json())
    else:
        print_shown(shown)


def print_shown(shown: Shown, *, with_reason: bool = True) -> None:
    verified = "nothing is published yet"
    if version := shown.version:
        verified = f"data as of {spell_time(version.data_as_of)}, verified {spell_time(version.verified_at)}"
    reason = shown.publication_state.reason if with_reason else None
    output.say(f"{shown.name}: {shown.publication_state.state}, {verified}. {reason or ''}".rstrip())
    if version and version.omission:
        output.say(version.omission)
    if summary := shown.as_json()["summary"]:
        output.table(tuple(summary), [tuple(summary.values())])
    if shown.result.rows:
        output.table(shown.result.columns, shown.result.rows)


@app.command()
def approve(
    name: Annotated[
        str,
        typer.Argument(
            help="A source, or a model or a publication together with its inputs.", autocompletion=completion.names
        ),
    ],
    reason: Annotated[
        str | None, typer.Option(help="Why the findings are acceptable. Leave it out to list them.")
    ] = None,
    finding: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Approve only this finding. You can repeat the option.")
    ] = None,
    by: Annotated[str | None, typer.Option(help="The name to record as responsible. Default: your user name.")] = None,
    as_json: AsJson = False,
) -> None:
    """List or accept the findings that hold a table. A mass delete, a failed check or drift needs --finding."""
    listing = reason is None and not finding
    if listing:
        approved = Approved((), tuple(approvals.findings(here(), name)))
    else:
        approved = approvals.approve(here(), name, reason or "", finding or (), by)
    lines = [f"Approved by {item.by}: {item.finding.id}  {item.finding.summary}" for item in approved.approvals]
    lines += [f"Waiting: {item.id}  {item.summary}\n  {item.approval_command}" for item in approved.waiting]
    output.result(as_json, approved.as_json(), "\n".join(lines) or f"Nothing in {name} waits for approval.")
    raise typer.Exit(int(not listing and bool(approved.waiting) and not approved.approvals))
