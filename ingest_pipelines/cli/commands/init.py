"""The command that starts a project."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from ingest_pipelines.cli.render import output
from ingest_pipelines.operations.project import scaffolds

app = typer.Typer()


@app.command()
def init(
    folder: Annotated[
        Path, typer.Argument(metavar="FOLDER", help="The project's folder, which is created if necessary.")
    ] = Path(),
    example: Annotated[
        str | None, typer.Option(metavar="NAME", help=f"The example to write: {', '.join(scaffolds.examples())}.")
    ] = None,
    as_json: output.AsJson = False,
) -> None:
    """Write a small project that is ready to run, or a complete example. No file is overwritten."""
    made = scaffolds.init(folder, example)
    commands = [] if made.folder.samefile(Path.cwd()) else [f"cd {shlex.quote(str(folder))}"]
    commands += ["ingest run", "ingest up"]
    lines = [f"{'The example ' + example if example else 'A project with generated sample data'} is in {made.folder}"]
    lines += [f"  wrote  {name}" for name in made.written]
    lines += [f"  kept   {name} (it was there already)" for name in made.kept]
    if made.variables:
        lines += ["", f"Read its README.md, and set these in .env: {', '.join(made.variables)}"]
    lines += ["", "Next:", *(f"  {command}" for command in commands)]
    for warning in made.warnings:
        output.warn(warning)
    output.result(as_json, vars(made) | {"folder": str(made.folder), "next": commands}, "\n".join(lines))
