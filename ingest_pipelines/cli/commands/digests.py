"""Alerts and digests on the command line."""

from typing import Annotated

import typer

from ingest_pipelines.cli.render import output
from ingest_pipelines.cli.render.output import AsJson, here
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.project import notifications
from ingest_pipelines.spec.times import spell_time

app = typer.Typer()


def deliver(context: Context, *, heartbeat: bool = False) -> None:
    """Send the notifications that are due at the end of a command. Failures are only warnings."""
    for warning in notifications.deliver_due(context, heartbeat=heartbeat).warnings:
        output.warn(warning)


@app.command()
def digests(
    lift: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Resume sending to this address, which had bounced.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show who got the latest digests, and which addresses have bounced."""
    context = here()
    if lift is not None:
        notifications.lift(context, lift)
        output.warn(f"{lift} gets digests again.")
    report = notifications.digests(context)
    lines = [
        f"{entry.publication}  {spell_time(entry.slot)}  {entry.recipient}  {entry.state}  {entry.detail}".rstrip()
        for entry in report.deliveries
    ]
    lines += [
        f"Suppressed since {spell_time(entry.at)}: {entry.recipient}  {entry.detail}" for entry in report.suppressed
    ]
    document = {name: [vars(entry) for entry in group] for name, group in vars(report).items()}
    output.result(as_json, document, "\n".join(lines) or "No digest has been tried yet.")
