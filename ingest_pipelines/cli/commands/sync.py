"""Commands that load."""

from datetime import datetime
from typing import Annotated

import typer

from ingest_pipelines.cli import completion
from ingest_pipelines.cli.commands import digests
from ingest_pipelines.cli.render import output, progress
from ingest_pipelines.cli.render.output import AsJson, SourceName, here
from ingest_pipelines.operations.results import reconciliations
from ingest_pipelines.operations.sources import enrichments, loads
from ingest_pipelines.operations.sources.loads import Loaded

app = typer.Typer()
Once = Annotated[bool, typer.Option("--once", help="Stop after one cycle, even if there is more to read.")]
Reconcilable = Annotated[
    str, typer.Argument(metavar="NAME", help="A source or a destination.", autocompletion=completion.reconcilable)
]


@app.command()
def sync(source: SourceName, once: Once = False, as_json: AsJson = False) -> None:
    """Load a source's new and changed records until it has caught up. It does not run the gates."""
    context = here()
    with progress.of_load(context, source, "incremental") as meter:
        loaded = loads.sync(context, source, once=once, progress=meter)
    try:
        _report(loaded, as_json)
    except typer.Exit:
        digests.deliver(context)
        raise


@app.command()
def reconcile(source: Reconcilable, once: Once = False, as_json: AsJson = False) -> None:
    """Compare a source with its upstream, or a destination with the store, and repair what differs."""
    context = here()
    if source in context.catalog.destination_names:
        done = reconciliations.reconcile(context, source)
        output.result(as_json, reconciliations.as_json(done), reconciliations.describe(done))
        digests.deliver(context)
        return
    with progress.of_load(context, source, "reconcile") as meter:
        loaded = loads.reconcile(context, source, once=once, progress=meter)
    _report(loaded, as_json, written_as="repaired")


@app.command()
def enrich(source: SourceName, once: Once = False, as_json: AsJson = False) -> None:
    """Bring a source's enrichments up to its latest revision."""
    context = here()
    with progress.of_load(context, source, "incremental") as meter:
        loaded = enrichments.enrich(context, source, once=once, progress=meter)
    _report(loaded, as_json)


@app.command()
def backfill(
    source: SourceName,
    first: Annotated[
        datetime, typer.Option("--from", formats=["%Y-%m-%d"], metavar="DAY", help="The first day to read.")
    ],
    last: Annotated[datetime, typer.Option("--to", formats=["%Y-%m-%d"], metavar="DAY", help="The last day to read.")],
    as_json: AsJson = False,
) -> None:
    """Read a range of past days again. This changes neither the source's cursor nor its freshness."""
    context = here()
    with progress.of_load(context, source, "backfill") as meter:
        loaded = loads.backfill(context, source, first.date(), last.date(), progress=meter)
    _report(loaded, as_json)


def _report(loaded: Loaded, as_json: bool, written_as: str = "written") -> None:
    parts = loaded.parts or [loaded]
    summary = "\n".join(loads.describe(part, written_as) for part in parts)
    output.result(as_json, loaded.as_json() | {written_as: loaded.counts.written}, summary)
    for warning in dict.fromkeys(warning for part in parts for warning in loads.warnings(part)):
        output.warn(warning)
    raise typer.Exit(loaded.exit_code)
