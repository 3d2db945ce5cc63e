"""The command that gives editors our files' schemas."""

from typing import Annotated

import typer

from ingest_pipelines.cli.render import output
from ingest_pipelines.spec.loader.json_schema import Kind, json_schema

app = typer.Typer()


@app.command(epilog="Example: ingest schema source > source.schema.json")
def schema(kind: Annotated[Kind, typer.Argument(help="The kind of file. Use project for ingest.yaml.")]) -> None:
    """Print the JSON Schema of a kind of YAML file, for completion and checks in an editor."""
    output.document(json_schema(kind))
