"""The demo command."""

import contextlib
from pathlib import Path
from typing import Annotated

import typer

from ingest_pipelines.cli import orchestrating, output

app = typer.Typer()


@app.command()
def demo(
    port: Annotated[int, typer.Option(min=1, max=65535, help="Of Dagster's UI. If it is taken, any free one.")] = 3000,
) -> None:
    """Load, verify and publish a sample API in .demo/, then show it in Dagster's UI until Ctrl-C."""
    from ingest_pipelines.demo import staging

    folder = Path.cwd() / ".demo"
    staging.leave_own_project()
    with staging.staged(folder) as api, contextlib.chdir(folder):
        output.say(f"Loading generated sample data from {api.url} into {folder}")
        from ingest_pipelines.orchestration import stack

        with contextlib.suppress(typer.Exit):  # a blocked publication is worth seeing in the UI too
            orchestrating.run()
        output.say("\nStarting Dagster's UI.")

        def ready(url: str, status: str) -> None:
            output.say(
                f"\nDagster's UI   {url}\nStatus page    {status}\nSample API     {api.url}\n"
                f"Published      {folder / 'published'}\n\n"
                "New orders are loaded and published every minute. Ctrl-C stops everything."
            )

        ui, status = (stack.Listener("127.0.0.1", staging.free_port(wish)) for wish in (port, 8000 + (port == 8000)))
        stack.up(output.here(), ui, status, ready)
