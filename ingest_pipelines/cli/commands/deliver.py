"""The command that delivers to a destination."""

from typing import Annotated

import typer

from ingest_pipelines.cli import completion
from ingest_pipelines.cli.commands import digests
from ingest_pipelines.cli.render import output
from ingest_pipelines.operations.results import deliveries

app = typer.Typer()


@app.command()
def deliver(
    name: Annotated[
        str, typer.Argument(metavar="NAME", help="The name of a destination.", autocompletion=completion.destinations)
    ],
    as_json: output.AsJson = False,
) -> None:
    """Run the gates of a destination's tables, and copy their verified revisions to it."""
    done = deliveries.deliver(context := output.here(), name)
    output.result(as_json, deliveries.as_json(done), deliveries.describe(done))
    for hold in deliveries.holds(done):
        output.warn(hold)
    digests.deliver(context)
    raise typer.Exit(int(bool(done.held)))
