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
        typer.Argument(metavar="[NAME...]", help="Sources, publications and destinations. By default, all."),
    ] = None,
    live: Annotated[bool, typer.Option("--live", help="Also probe each upstream and destination.")] = False,
    offline: Annotated[bool, typer.Option("--offline", help="Do without secrets and the store, as in CI.")] = False,
    as_json: output.AsJson = False,
) -> None:
    """Find what would stop the next run, in definitions, variables, SQL and the store. Nothing is stored or sent."""
    from ingest_pipelines.operations.project import checks

    checked = checks.check(Context(Path.cwd(), offline=offline), names or (), live=live)
    lines = []
    for subject, results in groupby(checked.results, key=lambda result: result.subject):
        lines += [subject, *(f"  {item.level:<8} {item.message}".replace("\n", "\n" + " " * 11) for item in results)]
    lines += ["", "Fix what is invalid or has failed." if checked.exit_code else "No check failed."]
    output.result(as_json, checked.as_json(), "\n".join(lines))
    raise typer.Exit(checked.exit_code)
