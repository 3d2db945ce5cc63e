"""The command that checks a project."""

from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

from ingest_pipelines.cli.render import output
from ingest_pipelines.operations.context import Context

app = typer.Typer()


@app.command(epilog="Example: ingest check orders --live")
def check(
    names: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="NAME", help="The sources, models, publications or destinations to check. Default: all."
        ),
    ] = None,
    live: Annotated[bool, typer.Option("--live", help="Also test access to each upstream and destination.")] = False,
    offline: Annotated[
        bool, typer.Option("--offline", help="Check without secrets or a store, for example in CI.")
    ] = False,
    as_json: output.AsJson = False,
) -> None:
    """Check the project's files, variables, SQL and store for problems that would stop a run. It loads nothing."""
    from ingest_pipelines.operations.project import checks

    checked = checks.check(Context(Path.cwd(), offline=offline), names or (), live=live)
    lines = []
    for subject, results in groupby(checked.results, key=lambda result: result.subject):
        lines += [subject, *(f"  {item.level:<8} {item.message}".replace("\n", "\n" + " " * 11) for item in results)]
    lines += ["", "Fix what is invalid or has failed." if checked.exit_code else "No check failed."]
    output.result(as_json, checked.as_json(), "\n".join(lines))
    raise typer.Exit(checked.exit_code)
