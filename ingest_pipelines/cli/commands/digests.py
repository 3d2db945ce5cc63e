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
    """At the end of a command, whose result and exit code it leaves alone."""
    for warning in notifications.deliver_due(context, heartbeat=heartbeat).warnings:
        output.warn(warning)


@app.command()
def digests(
    lift: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Mail this bounced address again.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show who got the latest digests, and which addresses have bounced."""
    context = here()
    if lift is not None:
        notifications.lift(context, lift)
        output.warn(f"{lift} gets digests again.")
    found = notifications.digests(context)
    lines = [
        f"{one.publication}  {spell_time(one.slot)}  {one.recipient}  {one.state}  {one.detail}".rstrip()
        for one in found.deliveries
    ]
    lines += [f"Suppressed since {spell_time(one.at)}: {one.recipient}  {one.detail}" for one in found.suppressed]
    document = {name: [vars(one) for one in group] for name, group in vars(found).items()}
    output.result(as_json, document, "\n".join(lines) or "No digest has been tried yet.")
