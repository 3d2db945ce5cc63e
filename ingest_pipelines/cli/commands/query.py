"""Commands that only read."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from ingest_pipelines.cli.render import output, status_table
from ingest_pipelines.cli.render.output import AsJson, here
from ingest_pipelines.domain import Table
from ingest_pipelines.errors import UsageError
from ingest_pipelines.operations.project import status as statuses
from ingest_pipelines.operations.results import queries
from ingest_pipelines.operations.sources import enrichments, webhooks

app = typer.Typer()


@app.command()
def query(
    sql: Annotated[str, typer.Argument(help="A select statement in the store's dialect.")],
    as_of: Annotated[
        str | None, typer.Option(metavar="POINT", help="Read an earlier revision, given as a number, a time or a tag.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Run a read-only SQL query. Read NAME for all loaded rows, or verified.NAME for those that passed the gates."""
    table = queries.query(here(), sql, as_of)
    if not as_json:
        output.table(table.columns, table.rows)
        return
    for column, times in Counter(table.columns).items():
        if times > 1:
            raise UsageError(f"Two columns are named {column}, and JSON would keep only one. Rename one with AS.")
    output.document(table.records())


@app.command()
def nearest(
    embedding: Annotated[str, typer.Argument(help="An embedding's table, such as tickets_meaning.")],
    text: Annotated[str, typer.Argument(help="The text to search for.")],
    limit: Annotated[int, typer.Option(min=1, help="The number of rows to show.")] = 10,
    as_json: AsJson = False,
) -> None:
    """Search an embedding for the rows that are closest in meaning to a text."""
    _show(enrichments.nearest(here(), embedding, text, limit), as_json)


@app.command()
def rejected(
    source: Annotated[str, typer.Argument(help="A stripe source.")],
    limit: Annotated[int, typer.Option(min=1, help="The number of events to show, newest first.")] = 100,
    as_json: AsJson = False,
) -> None:
    """List the Stripe events that were kept out of a source's table, and why."""
    _show(webhooks.rejected(here(), source, limit), as_json)


@app.command()
def status(
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the public status page to a file.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show the state of every source, model, publication and destination."""
    report = statuses.status(context := here())
    if html:
        from ingest_pipelines.web.pages import export

        export(report.without(context.catalog.unlisted), html)
    if as_json:
        output.document(report.as_json())
    elif html:
        output.say(f"The status page is in {html}.")
    else:
        status_table.show(report)


def _show(table: Table, as_json: bool) -> None:
    if as_json:
        output.document(table.records())
    else:
        output.table(table.columns, table.rows)
