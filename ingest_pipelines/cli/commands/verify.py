"""Commands about the verified tables."""

from pathlib import Path
from typing import Annotated

import typer

from ingest_pipelines.cli import completion
from ingest_pipelines.cli.render import output
from ingest_pipelines.cli.render.output import AsJson, here
from ingest_pipelines.domain.wording import os_problem
from ingest_pipelines.errors import IngestError, UsageError

app = typer.Typer()


@app.command()
def verify(
    source: Annotated[
        str, typer.Argument(metavar="NAME", help="A source or a model.", autocompletion=completion.tables)
    ],
    as_json: AsJson = False,
) -> None:
    """Run the gates of a source, or build a model and run its gates. If they pass, verified.NAME is updated."""
    from ingest_pipelines.gates.row_checks import with_rows
    from ingest_pipelines.operations.results import verified_tables

    done = verified_tables.verify(here(), source)
    if as_json:
        output.document(done.as_json())
    (output.warn if done.held_by or as_json else output.say)(with_rows(done.describe(), done.held_by))
    for warning in done.warnings:
        output.warn(warning)
    raise typer.Exit(int(bool(done.held_by)))


@app.command("dbt-sources")
def dbt_sources(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="The file to write, such as models/sources.yml, or - for standard output."),
    ],
    yes: Annotated[bool, typer.Option("--yes", help="Replace the file even if this command did not write it.")] = False,
) -> None:
    """Describe the verified tables to dbt, with their columns, freshness and asset keys."""
    from ingest_pipelines.operations.results.dbt_sources import document

    text = document(here())
    if str(file) == "-":
        typer.echo(text, nl=False)
        return
    try:
        is_foreign = file.exists() and not file.read_bytes().startswith(text.partition("\n")[0].encode())
        if is_foreign and not output.confirmation(yes, f"{file} exists, and would be replaced."):
            raise UsageError(f"{file} exists, and is left as it is. Choose another name, or replace it with --yes.")
        file.write_text(text, encoding="utf-8")
    except OSError as error:
        raise IngestError(f"{file} was not written: {os_problem(error)}. Check its path and the disk.") from error
    output.say(f"Wrote {file}.")
