"""Commands that back the store up and restore it."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from ingest_pipelines.cli.render import output
from ingest_pipelines.cli.render.output import AsJson, Yes, here
from ingest_pipelines.operations.project import backups

app = typer.Typer()


@app.command()
def backup(
    file: Annotated[
        Path | None, typer.Argument(help="The file to create, or a folder for it. Default: .ingest/backups/.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Copy the whole store into one file. Loads can continue meanwhile."""
    written = backups.backup(here(), file)
    document = {"file": str(written), "bytes": written.stat().st_size}
    output.result(as_json, document, f"The store is backed up in {written}.")


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A file that `ingest backup` wrote.")],
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    """Replace the whole store with a backup. A store that holds data is backed up first."""
    done = backups.restore(here(), file, partial(output.confirmation, yes))
    kept = f" What it held before is backed up in {done.previous}." if done.previous else ""
    document = {"file": str(file.resolve()), "previous": done.previous and str(done.previous)}
    output.result(as_json, document, f"The store is restored from {file}.{kept} Next: ingest run")
    for warning in done.warnings:
        output.warn(warning)
