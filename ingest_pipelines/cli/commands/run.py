"""Commands that run Dagster. Each imports it itself, so that the others start fast."""

from typing import Annotated, Literal

import typer

from ingest_pipelines.cli import completion
from ingest_pipelines.cli.commands.digests import deliver
from ingest_pipelines.cli.commands.publish import print_shown
from ingest_pipelines.cli.render import output, progress
from ingest_pipelines.cli.render.output import AsJson, here
from ingest_pipelines.errors import UsageError
from ingest_pipelines.operations.results import deliveries, reconciliations
from ingest_pipelines.operations.sources import loads

app = typer.Typer()


@app.command()
def run(
    names: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="NAME",
            help="The sources, models, publications or destinations to run, with their inputs. Default: all.",
            autocompletion=completion.names,
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Run the project once: load, enrich and verify sources, build models, publish and deliver."""
    context = here()
    from ingest_pipelines.orchestration.deployment.run import ModelRun, PublicationRun, SourceRun, run_project

    with progress.of_load(context, "", "incremental") as meter:
        done = run_project(context, names or (), meter)
    if as_json:
        output.document(done.as_json())
    for name, part in done.parts.items():
        if not as_json:
            if isinstance(part, SourceRun):
                output.say(loads.describe(part.loaded))
                if part.reconciled:
                    output.say(f"Reconciling {loads.describe(part.reconciled)}")
            elif isinstance(part, ModelRun):
                output.say(part.describe())
            elif isinstance(part, PublicationRun):
                output.say("")
                print_shown(part.shown, with_reason=not part.problem)
            elif part.delivered:
                output.say(f"\n{deliveries.describe(part.delivered)}")
                if part.reconciled:
                    output.say(reconciliations.describe(part.reconciled))
        for problem in done.problems_of(name):
            output.warn(problem)
    deliver(context, heartbeat=True)
    raise typer.Exit(done.exit_code)


@app.command()
def up(
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port of Dagster's UI.")] = 3000,
    host: Annotated[str, typer.Option(help="The address on which the UI listens. The UI has no login.")] = "127.0.0.1",
    status_port: Annotated[int, typer.Option(min=1, max=65535, help="The port of the status server.")] = 8000,
    status_host: Annotated[
        str, typer.Option(help="The address on which the status server listens. It is safe to expose.")
    ] = "127.0.0.1",
    worker: Annotated[
        bool, typer.Option("--worker", help="Start only a worker, which takes runs from the Celery broker.")
    ] = False,
    only: Annotated[
        Literal["daemon", "webserver"] | None,
        typer.Option(help="Start only this process, to run it in its own container."),
    ] = None,
    code_server: Annotated[
        str,
        typer.Option(
            metavar="HOST:PORT", help="With --only, the address at which the daemon serves the project to the UI."
        ),
    ] = "127.0.0.1:4000",
) -> None:
    """Run the project on its schedules. This starts Dagster's daemon and UI, and the status server."""
    context = here()
    from ingest_pipelines.orchestration.deployment import stack

    if worker:
        stack.work(context, lambda: output.say("The worker is taking runs. Stop it with Ctrl-C."))
    elif only:
        name, _, number = code_server.rpartition(":")
        if not (name and number.isdecimal() and 0 < int(number) < 2**16):
            raise UsageError("--code-server should be a host and a port, as in daemon:4000.")
        server = stack.Listener(name, int(number))
        if only == "daemon":
            stack.daemon_alone(context, server, lambda: output.say("The daemon is running. Stop it with Ctrl-C."))
        else:
            stack.webserver_alone(
                context,
                stack.Listener(host, port),
                server,
                lambda url: output.say(f"Dagster's UI is at {url}. Stop it with Ctrl-C."),
            )
    else:
        stack.up(context, stack.Listener(host, port), stack.Listener(status_host, status_port), _say_where)


def _say_where(ui: str, status: str) -> None:
    output.say(f"Dagster's UI is at {ui}. Stop it with Ctrl-C.\nThe status page is at {status}.")
