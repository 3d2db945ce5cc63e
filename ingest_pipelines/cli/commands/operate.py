"""Commands that pause, rename, rekey, erase, drop and take over sources."""

from dataclasses import asdict
from functools import partial
from typing import Annotated

import typer

from ingest_pipelines.cli.render import output
from ingest_pipelines.cli.render.output import AsJson, SourceName, Yes, here
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.errors import UsageError
from ingest_pipelines.operations.project import takeovers
from ingest_pipelines.operations.sources import erasures, pauses, renames

app = typer.Typer()
By = Annotated[
    str | None, typer.Option(metavar="NAME", help="The name to record as responsible. Default: your user name.")
]
Reason = Annotated[str, typer.Option(metavar="TEXT", help="Your reason, which is recorded for `ingest audit`.")]


@app.command()
def pause(source: SourceName, reason: Reason, by: By = None, as_json: AsJson = False) -> None:
    """Stop all loads of a source, scheduled or manual, until you resume it."""
    names = pauses.pause(here(), source, reason, by)
    output.result(as_json, {"paused": names}, f"Paused: {', '.join(names)}. To go on: ingest resume {source}")


@app.command()
def resume(source: SourceName, by: By = None, as_json: AsJson = False) -> None:
    """Resume a paused source. Its next load continues where it stopped."""
    names = pauses.resume(here(), source, by)
    output.result(as_json, {"resumed": names}, f"Resumed: {', '.join(names)}. Next: ingest sync {source}")


@app.command()
def rename(
    old: Annotated[str, typer.Argument(metavar="OLD", help="The current name of the source or model.")],
    new: Annotated[
        str, typer.Argument(metavar="NEW", help="The new name. The file is renamed too, unless you have done that.")
    ],
    by: By = None,
    as_json: AsJson = False,
) -> None:
    """Rename a source or a model, keeping its rows, history and cursor."""
    done = renames.rename(here(), old, new, by)
    lines = [f"{before} is now {after}." for before, after in done.sources.items()]
    output.result(as_json, asdict(done), "\n".join([*lines, *done.to_do]))


@app.command()
def rekey(source: SourceName, by: By = None, yes: Yes = False, as_json: AsJson = False) -> None:
    """Apply a new key to a source's stored rows, after you have changed `key` in its file."""
    key = renames.rekey(here(), source, partial(output.confirmation, yes), by)
    done = f"{source} has the key {', '.join(key)}. To find rows that the old key merged: ingest reconcile {source}"
    output.result(as_json, {"source": source, "key": key}, done)


@app.command()
def drop(
    source: Annotated[
        str,
        typer.Argument(metavar="NAME", help="A source, model, publication or destination whose file you have deleted."),
    ],
    by: By = None,
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    """Remove a source, model, publication or destination from the store, after you have deleted its file."""
    rows = renames.drop(here(), source, partial(output.confirmation, yes), by)
    output.result(as_json, {"source": source, "rows": rows}, f"{source} is dropped, with its {counted(rows, 'row')}.")


@app.command()
def forget(
    source: SourceName,
    where: Annotated[
        str, typer.Option(metavar="FIELD=VALUE", help="Erase the records in which this field has this value.")
    ],
    reason: Reason,
    by: By = None,
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    """Erase records from the store, models, publications and destinations, and never load them again."""
    from ingest_pipelines.orchestration.deployment.previews import erase_previews

    field, _, value = where.partition("=")
    if not (field.strip() and value.strip()):
        raise UsageError("--where should be a field and its value, as in: --where email=someone@example.com")
    confirm = partial(output.confirmation, yes)
    done = erasures.forget(here(), source, (field.strip(), value), reason, confirm, erase_previews, by)
    records = f"{counted(done.records, 'record')} in {counted(done.versions, 'version')}"
    lines = [f"Erased from {source}: {records}, {counted(done.dead_letters, 'dead letter')}."]
    lines += [f"{name} is published again." for name in done.republished]
    for results, fate in ((done.tags_kept, "is kept: it does not hold"), (done.tags_erased, "is erased: it held")):
        lines += [f"{result['name']} as of {result['label']} {fate} the value." for result in results]
    lines += ["This does not reach:", *(f"  - {place}" for place in done.not_reached)]
    output.result(as_json, done.as_json(), "\n".join(lines))
    for problem in done.problems:
        output.warn(problem)
    if done.problems:
        output.warn("It is not erased everywhere. Fix that, then run the same command again.")
    raise typer.Exit(int(bool(done.problems)))


@app.command("take-over")
def take_over(
    name: Annotated[
        str, typer.Argument(metavar="NAME", help="A destination, or a source file that follows a change log.")
    ],
    by: By = None,
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    """Take over a destination's tables or a replication slot from another copy of the project."""
    taken = takeovers.take_over(here(), name, partial(output.confirmation, yes), by)
    done = f"This store now owns {', '.join(taken)}." if taken else f"No other store owns anything of {name}."
    output.result(as_json, {"name": name, "taken": taken}, done)
