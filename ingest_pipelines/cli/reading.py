"""Commands that only read."""

from collections import Counter
from typing import Annotated

import typer

from ingest_pipelines.cli import output
from ingest_pipelines.cli.output import AsJson, here
from ingest_pipelines.errors import UsageError
from ingest_pipelines.operations import reading
from ingest_pipelines.operations import status as statuses
from ingest_pipelines.spec.values import spell_duration

app = typer.Typer()


@app.command()
def query(
    sql: Annotated[str, typer.Argument(help="A select statement in the store's dialect.")],
    as_of: Annotated[str | None, typer.Option(metavar="REVISION_OR_TIME", help="Read an older revision.")] = None,
    as_json: AsJson = False,
) -> None:
    """Run read-only SQL. Each source is a table."""
    found = reading.query(here(), sql, as_of)
    if not as_json:
        output.table(found.columns, found.rows)
        return
    for column, times in Counter(found.columns).items():
        if times > 1:
            raise UsageError(f"Two columns are named {column}, and JSON would keep only one. Rename one with AS.")
    output.document(found.records())


@app.command()
def status(as_json: AsJson = False) -> None:
    """Show how every source and publication stands."""
    found = statuses.status(here())
    if as_json:
        output.document(found.as_json())
        return
    output.table(
        ("source", "state", "fresh as of", "rows", "dead letters", "last error"),
        [
            (
                name,
                one.state + (", stale" if one.stale else ""),
                f"{spell_duration(found.now - one.fresh_as_of)} ago" if one.fresh_as_of else "never",
                one.rows,
                one.open_dead_letters,
                one.last_error or " ".join(one.gaps),
            )
            for name, one in found.sources.items()
        ],
    )
    if found.publications:
        output.say("")
        rows = [(name, one.state, one.verified_at, one.reason) for name, one in found.publications.items()]
        output.table(("publication", "state", "verified", "reason"), rows)
