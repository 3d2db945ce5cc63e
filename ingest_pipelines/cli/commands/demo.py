"""The demo command."""

import contextlib
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from ingest_pipelines.cli.commands import run
from ingest_pipelines.cli.render import output

app = typer.Typer()


@app.command()
def demo(
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port of Dagster's UI, if it is free.")] = 3000,
) -> None:
    """Load, verify and publish a sample API in .demo/, then break it and watch the gates hold."""
    from ingest_pipelines.demo import controls, faults, setup, watcher

    folder = Path.cwd() / ".demo"
    setup.leave_own_project()
    with setup.staged(folder) as api, contextlib.chdir(folder):
        output.say(f"Loading generated sample data from {api.url} into {folder}")
        from ingest_pipelines.orchestration.deployment import stack
        from ingest_pipelines.orchestration.deployment.instance import open_instance
        from ingest_pipelines.orchestration.runs import stopped_schedules

        with contextlib.suppress(typer.Exit):  # a blocked publication is worth seeing in the UI too
            run.run()
        output.say("\nStarting Dagster's UI.")

        def ready(url: str, status: str) -> None:
            revenue = f"{status.removesuffix('status')}publications/revenue/"
            api.controls.links = {"Revenue": revenue, "Status page": status, "Dagster's UI": url}
            menu = "\n".join(f"  {fault.key}  {fault.name:<10} {fault.effect}" for fault in faults.CHOICES)
            output.say(
                f"\nDagster's UI   {url}\nStatus page    {status}\nRevenue        {revenue}\n"
                f"Sample API     {api.url}\n"
                f"Control page   {api.url}/control\nPublished      {folder / 'published'}\n\n"
                f"Break the API with a key, or on the control page:\n{menu}\n\n"
                f"New orders are loaded and published every {watcher.SECONDS_A_LOAD} seconds. "
                "Ctrl-C stops everything.\n"
            )

        ui, status = (stack.Listener("127.0.0.1", setup.free_port(wish)) for wish in (port, 8000 + (port == 8000)))
        api.controls.say = output.say
        with (
            open_instance(output.here()) as instance,
            controls.keyboard(api.controls, 0),
            watcher.Watcher(output.here, api.controls, partial(stopped_schedules, instance)).running(),
        ):
            stack.up(output.here(), ui, status, ready)
