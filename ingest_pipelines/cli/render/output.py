"""Results go to stdout, as one JSON document or for people. Everything else goes to stderr."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any

import typer

from ingest_pipelines.builder.values import cell_text
from ingest_pipelines.cli import completion
from ingest_pipelines.domain import exact_json
from ingest_pipelines.operations.context import Context
from ingest_pipelines.runtime.redaction import inert

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]
SourceName = Annotated[
    str,
    typer.Argument(
        metavar="SOURCE",
        help="The name of a source file, or of one of its tables or variants.",
        autocompletion=completion.sources,
    ),
]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask for confirmation.")]

_MOST_FOLDED_ROWS = 200
"""Folding a cell to the terminal's width takes rich about a fifth of a millisecond."""


@dataclass
class _Command:
    owes_json: bool = False


_command = _Command()


def here() -> Context:
    return Context(Path.cwd())


def start(*, as_json: bool) -> None:
    _command.owes_json = as_json


def document(value: Any) -> None:
    _command.owes_json = False
    sys.stdout.buffer.write(exact_json.document(value) + b"\n")
    sys.stdout.flush()


def say(text: str) -> None:
    typer.echo(inert(text))


def warn(text: str) -> None:
    typer.echo(inert(text), err=True)


def result(as_json: bool, value: Any, text: str) -> None:
    if as_json:
        document(value)
    else:
        say(text)


def fail(message: str, exit_code: int) -> int:
    warn(message)
    if _command.owes_json:
        document({"outcome": "busy" if exit_code == 3 else "failed", "error": message})
    return exit_code


def confirmation(yes: bool, loss: str) -> bool:
    return yes or (sys.stdin.isatty() and typer.confirm(f"{loss} Go ahead?", err=True))


def table(columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """Print a table. A `rich.text.Text` cell keeps its style, and any other value is escaped."""
    rows = list(rows)
    if len(rows) > _MOST_FOLDED_ROWS and all(type(value).__module__ != "rich.text" for value in rows[0]):
        typer.echo(_unfolded(columns, rows))
        return

    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    shown = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for at, column in enumerate(columns):
        numeric = _is_numeric([row[at] for row in rows])
        shown.add_column(Text(inert(column)), justify="right" if numeric else "left", overflow="fold")
    for row in rows:
        shown.add_row(*(value if isinstance(value, Text) else Text(inert(cell_text(value))) for value in row))
    Console(width=None if sys.stdout.isatty() else 100_000).print(shown)


def _is_numeric(values: Sequence[Any]) -> bool:
    return all(issubclass(kind, int | float | Decimal | None) for kind in set(map(type, values)))


def _unfolded(columns: Sequence[str], rows: Sequence[Sequence[Any]]) -> str:
    """Format a table with one line for each row, however wide."""
    from rich.cells import cell_len

    padded = []
    for name, values in zip(columns, zip(*rows, strict=True), strict=True):
        texts = [inert(text).replace("\n", "\\n").replace("\t", "\\t") for text in (name, *map(cell_text, values))]
        widths = [len(text) if text.isascii() else cell_len(text) for text in texts]
        widest, pad = max(widths), str.rjust if _is_numeric(values) else str.ljust
        padded.append([pad(text, len(text) + widest - width) for text, width in zip(texts, widths, strict=True)])
    heading, *lines = map("   ".join, zip(*padded, strict=True))
    return "\n".join([heading.rstrip(), "─" * cell_len(heading), *map(str.rstrip, lines)])
