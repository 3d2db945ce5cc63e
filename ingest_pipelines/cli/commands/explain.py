"""Commands that explain a number: how it changed, what it was, and what an edit would do to it."""

from typing import Annotated

import typer

from ingest_pipelines.cli import completion
from ingest_pipelines.cli.render import changes, output
from ingest_pipelines.cli.render.output import AsJson, here
from ingest_pipelines.errors import UsageError
from ingest_pipelines.operations.results import diffs, plans, tags
from ingest_pipelines.spec.times import spell_time

app = typer.Typer()
_NAME = "A source, a model or a publication."


@app.command()
def diff(
    name: Annotated[str, typer.Argument(metavar="NAME", help=_NAME, autocompletion=completion.names)],
    start: Annotated[
        str | None,
        typer.Option(
            "--from",
            metavar="POINT",
            help="The earlier revision: a number, a time or a tag. Default: the last verified one with other rows.",
        ),
    ] = None,
    end: Annotated[
        str | None,
        typer.Option(
            "--to", metavar="POINT", help="The later revision: a number, a time or a tag. Default: the latest."
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show what changed between two revisions of a table, and in the sources that it is built from."""
    found = diffs.diff(here(), name, start, end)
    if as_json:
        output.document(found.as_json())
    else:
        changes.show_diff(found)


@app.command()
def tag(
    name: Annotated[str | None, typer.Argument(metavar="NAME", help=_NAME, autocompletion=completion.names)] = None,
    label: Annotated[
        str | None, typer.Argument(metavar="LABEL", help="The tag's name. Leave it out to list the tags.")
    ] = None,
    delete: Annotated[
        bool, typer.Option("--delete", help="Delete the tag, so that its revisions can be pruned.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Name a table's verified revision, and keep it and its inputs from being pruned."""
    if name is None or label is None:
        if delete:
            raise UsageError("Name the tag to delete, as in: ingest tag revenue november --delete")
        _list(name, as_json)
    elif delete:
        done = f"The tag {label} of {name} is deleted. Its revisions stay until their retention has passed."
        output.result(as_json, tags.as_json(tags.delete(here(), name, label)), done)
    else:
        tagged = tags.add(here(), name, label)
        done = f"{label} keeps these revisions: {tags.describe_kept(tagged.tag)}. Read them with --as-of {label}."
        output.result(as_json, tags.as_json(tagged.tag), done)
        for warning in tagged.warnings:
            output.warn(warning)


def _list(name: str | None, as_json: bool) -> None:
    found = tags.listed(here(), name)
    if as_json or not found:
        output.result(as_json, list(map(tags.as_json, found)), "There are no tags. To add one: ingest tag NAME LABEL")
    else:
        rows = [(kept.name, kept.label, spell_time(kept.at), tags.describe_kept(kept)) for kept in found]
        output.table(("name", "label", "tagged at", "revisions"), rows)


@app.command()
def plan(
    markdown: Annotated[
        bool, typer.Option("--markdown", help="Print Markdown, for a comment on a pull request.")
    ] = False,
    no_rows: Annotated[bool, typer.Option("--no-rows", help="Leave out the example rows.")] = False,
    as_json: AsJson = False,
) -> None:
    """Preview what your edits would change. It stores nothing, and exits with 1 if a file has an error."""
    if markdown and as_json:
        raise UsageError("Choose one of --markdown and --json.")
    planned = plans.plan(here(), examples=not no_rows)
    if as_json:
        output.document(planned.as_json())
    elif markdown:
        output.say(changes.markdown(planned))
    else:
        changes.show_plan(planned)
    raise typer.Exit(planned.exit_code)
