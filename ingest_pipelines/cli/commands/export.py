"""The command that writes a source to a file."""

import sys
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from ingest_pipelines.cli import completion
from ingest_pipelines.cli.render import output, progress
from ingest_pipelines.cli.render.output import AsJson, here
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.errors import IngestError, UsageError

app = typer.Typer()


@app.command()
def export(
    source: Annotated[
        str,
        typer.Argument(
            metavar="NAME", help="A source, a child table, a model or a publication.", autocompletion=completion.names
        ),
    ],
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="A file ending in .jsonl, .csv or .parquet, or - for standard output."),
    ],
    form: Annotated[
        Literal["jsonl", "csv", "parquet"] | None,
        typer.Option("--format", help="The format to write. Default: the file's extension."),
    ] = None,
    as_of: Annotated[
        str | None, typer.Option(metavar="POINT", help="Write an earlier revision, given as a number, a time or a tag.")
    ] = None,
    verified: Annotated[bool, typer.Option("--verified", help="Write the revision that passed the gates.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Replace the file without asking.")] = False,
    as_json: AsJson = False,
) -> None:
    """Write a source, a child table, a model or a publication as JSON Lines, CSV or Parquet."""
    from ingest_pipelines.operations.results import exports

    context = here()
    if str(file) == "-":
        if as_json:
            raise UsageError("The rows and --json cannot share standard output. Name a file, or leave --json out.")
        if form == "parquet" and sys.stdout.isatty():
            raise UsageError("Parquet is not text. Name a file, or pipe it to a program.")
        try:
            exports.write(context, source, sys.stdout.buffer, form or "jsonl", as_of, verified=verified)
            sys.stdout.flush()
        except BrokenPipeError:
            raise
        except OSError as error:
            raise IngestError(f"The export is incomplete: {error.strerror or error}. Check the disk.") from error
        return
    form = form or exports.format_of(file)
    with progress.Meter(source) as meter:
        meter.waits_for_rows = True  # otherwise the meter would overwrite the confirmation prompt
        confirm = partial(output.confirmation, yes)
        rows = exports.to_file(
            context, source, file, form, as_of, confirm, partial(meter.count, source), verified=verified
        )
    document = {"source": source, "file": str(file.resolve()), "format": form, "rows": rows}
    output.result(as_json, document, f"{counted(rows, 'row')} of {source} written to {file}.")
