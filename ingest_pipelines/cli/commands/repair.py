"""Commands that fix a source by hand."""

from functools import partial
from typing import Annotated

import typer

from ingest_pipelines.cli import completion
from ingest_pipelines.cli.render import output
from ingest_pipelines.cli.render.output import AsJson, SourceName, Yes, here
from ingest_pipelines.errors import UsageError
from ingest_pipelines.operations.sources import repairs

app = typer.Typer()
_LARGEST_ID = 2**31 - 1


@app.command()
def reset(
    source: SourceName,
    erase: Annotated[
        bool, typer.Option("--erase", help="Delete its rows, history and cursor, and all that was published from it.")
    ] = False,
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    """Let a failing source try again now, by ending its automatic pause and any wait before a retry."""
    if erase:
        repairs.erase(here(), source, partial(output.confirmation, yes))
    else:
        repairs.reset(here(), source)
    done = f"{source} is {'erased' if erase else 'reset'}. Next: ingest sync {source}"
    output.result(as_json, {"source": source, "erased": erase}, done)


@app.command()
def rewind(
    source: SourceName,
    to: Annotated[
        int, typer.Option(metavar="REVISION", max=_LARGEST_ID, help="The number of the revision to go back to.")
    ],
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    """Return a source's rows and cursor to an earlier revision. The next sync reads again from there."""
    revision = repairs.rewind(here(), source, to, partial(output.confirmation, yes))
    done = f"{source} is as it was in revision {to}, sealed as revision {revision}. Next: ingest sync {source}"
    output.result(as_json, {"source": source, "rewound_to": to, "revision": revision}, done)


@app.command("dead-letters")
def dead_letters(
    source: Annotated[
        str | None,
        typer.Argument(
            help="The source whose dead letters you want. Default: every source.", autocompletion=completion.sources
        ),
    ] = None,
    ids: Annotated[
        list[int] | None,
        typer.Argument(max=_LARGEST_ID, help="The ids of the dead letters to show in full, replay or discard."),
    ] = None,
    replay: Annotated[
        bool, typer.Option("--replay", help="Try to store them again, with the source's current settings.")
    ] = False,
    discard: Annotated[bool, typer.Option("--discard", help="Close them without storing their records.")] = False,
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    """List, show, replay or discard the records that could not be stored."""
    if replay and discard:
        raise UsageError("Choose one of --replay and --discard.")
    if source and replay:
        done = repairs.replay(here(), source, ids or ())
        output.result(as_json, vars(done), f"{done.resolved} resolved, {done.written} written, {done.still_open} open.")
    elif source and discard:
        count = repairs.discard(here(), source, ids or (), partial(output.confirmation, yes))
        output.result(as_json, {"discarded": count}, f"{count} discarded.")
    elif replay or discard:
        raise UsageError("Name the source, as in: ingest dead-letters tickets --replay")
    elif source and ids:
        letters = repairs.dead_letters_with_ids(here(), source, ids)
        shown = "\n\n".join(
            f"{letter.id} ({letter.state}): {letter.reason}\nfrom {letter.place}\n{letter.raw}" for letter in letters
        )
        output.result(as_json, list(map(repairs.dead_letter_as_json, letters)), shown)
    elif as_json:
        output.document(list(map(repairs.dead_letter_as_json, repairs.dead_letters(here(), source))))
    else:
        rows = [
            (letter.source, letter.id, letter.key, letter.attempts, letter.reason)
            for letter in repairs.dead_letters(here(), source)
        ]
        output.table(("source", "id", "key", "attempts", "reason"), rows)
