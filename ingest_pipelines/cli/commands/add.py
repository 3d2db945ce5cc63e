"""The command that drafts a source."""

from pathlib import Path
from typing import Annotated

import typer

from ingest_pipelines.cli.render import output

app = typer.Typer()


@app.command(epilog="Example: ingest add orders https://shop.example.com/api/orders --bearer SHOP_TOKEN")
def add(
    name: Annotated[str, typer.Argument(metavar="NAME", help="Of the source, its file and its table.")],
    address: Annotated[
        str, typer.Argument(metavar="URL_OR_FILE", help="A JSON API, a feed, a file, a quoted glob or a database.")
    ],
    table: Annotated[str | None, typer.Option("--table", metavar="TABLE", help="The table of a database.")] = None,
    bearer: Annotated[
        str | None, typer.Option(metavar="VARIABLE", help="The variable that holds a bearer token.")
    ] = None,
    key: Annotated[
        list[str] | None, typer.Option(metavar="FIELD", help="The key, instead of a guess. Repeat it for each part.")
    ] = None,
    as_json: output.AsJson = False,
) -> None:
    """Sample an upstream and write a commented source file. No file is overwritten."""
    from ingest_pipelines.operations.sources import drafts

    added = drafts.add(Path.cwd(), name, address, table=table, bearer=bearer, key=key or ())
    lines = [f"Wrote {added.file} from a sample of {added.sampled:,} records."]
    if added.saved:
        lines += [f"Moved from the address to .env: {', '.join(added.saved)}"]
    if added.unsure:
        lines += ["", "Unsure:", *(f"  - {doubt}" for doubt in added.unsure)]
    lines += ["", "Read the file, then:", f"  ingest sync {name}"]
    output.result(as_json, vars(added), "\n".join(lines))
