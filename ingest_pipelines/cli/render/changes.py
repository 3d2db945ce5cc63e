"""A diff or a plan for people: in the terminal, or as Markdown for a pull request's comment."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import MAX_PREC, Context, Decimal
from typing import Any

from ingest_pipelines.cli.render import output
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.operations.results.diffs import Diff
from ingest_pipelines.operations.results.plans import Plan
from ingest_pipelines.runtime.redaction import inert
from ingest_pipelines.spec.times import spell_time

MOST_BYTES = 60_000
"""GitHub refuses a comment of more than 65,536 characters."""
_MOST_CELLS, _MOST_SUMS, _MOST_NOTES, _LONGEST_CELL, _LONGEST_NOTE = 8, 20, 10, 60, 500
_EXACT = Context(prec=MAX_PREC, traps=[])
_NO_CHANGES = "The files would change nothing."

Changes = Mapping[str, Any]
"""The JSON of one table's difference."""


@dataclass(frozen=True)
class _Table:
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]


def _counts(changes: Changes) -> str:
    counts = ", ".join(f"{changes[kind]:,} {kind}" for kind in ("added", "removed", "changed"))
    before, after = changes["rows"]["before"], changes["rows"]["after"]
    return f"{counts} ({f'{before:,} → ' * (before != after)}{counted(after, 'row')})"


def _notes(changes: Changes) -> list[str]:
    columns = changes.get("columns", {})
    return [*changes["notes"], *(f"Columns {what}: {', '.join(names)}." for what, names in columns.items() if names)]


def _tables(changes: Changes) -> Iterator[_Table]:
    if sums := [row for name, both in changes.get("sums", {}).items() if (row := _sum(name, **both))]:
        yield _Table(("sum of", "before", "after", "change"), sums[:_MOST_SUMS])
    if changes.get("examples"):
        yield _Table(("example", "row"), [_example(changes["key"], **example) for example in changes["examples"]])


def _sum(name: str, before: str | int | None, after: str | int | None) -> tuple[str, ...] | None:
    """Return a line for a sum that has changed."""
    old, new = (None if total is None else Decimal(total) for total in (before, after))
    if old == new:
        return None
    change = "" if old is None or new is None else f"{_EXACT.subtract(new, old):+,f}"
    return name, *("" if total is None else f"{total:,f}" for total in (old, new)), change


def _example(key: Sequence[str], change: str, before: Changes | None, after: Changes | None) -> tuple[str, str]:
    def cell(value: Any) -> str:
        return "null" if value is None else _cut(str(value), _LONGEST_CELL)

    if before and after:
        differing = [name for name in after if name in before and before[name] != after[name]]
        cells = [f"{name}: {cell(after[name])}" for name in key]
        cells += [f"{name}: {cell(before[name])} → {cell(after[name])}" for name in differing]
    else:
        row = before or after or {}
        cells = [f"{name}: {cell(row[name])}" for name in dict.fromkeys([*key, *row]) if name in row]
    return change, ", ".join([*cells[:_MOST_CELLS], *["…"] * (len(cells) > _MOST_CELLS)])


def _cut(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


def _summary(changes: Changes) -> str:
    if "added" in changes:
        return _counts(changes)
    effects = {"read_again": "read again", "needs_approval": "needs an approval"}
    return ", ".join(words for effect, words in effects.items() if changes.get(effect))


def _show(heading: str, changes: Changes) -> None:
    output.say(heading)
    for note in _notes(changes):
        output.say("  " + note.replace("\n", "\n  "))
    for table in _tables(changes):
        output.say("")
        output.table(table.columns, table.rows)


def show_diff(found: Diff) -> None:
    for part in (found, *found.inputs.values()):
        changes = part.as_json()
        points = (f"{r.number} ({spell_time(r.sealed_at)})" if r else "none" for r in (part.start, part.end))
        lead = part.name if part is found else f"\nIts source {part.name}"
        if part is not found and part.difference.is_empty:
            output.say(f"{lead} has not changed.")
            continue
        _show(f"{lead}, from revision {' to '.join(points)}: {_counts(changes)}", changes)


def _closing(plan: Plan) -> str:
    return f"Built again, with the same rows: {', '.join(plan.unchanged)}." if plan.unchanged else ""


def show_plan(plan: Plan) -> None:
    for name, change in plan.changes.items():
        changes = change.as_json()
        heading = ": ".join(filter(None, [f"{name} ({change.kind}, {change.status})", _summary(changes)]))
        _show(heading, changes)
        output.say("")
    output.say(" ".join(filter(None, ["Nothing was stored." if plan.changes else _NO_CHANGES, _closing(plan)])))


def _code(text: str, *, in_table: bool = False) -> str:
    """Return text as a code span, in which no link, mention, emoji or HTML takes effect."""
    text = inert(_cut(text, _LONGEST_NOTE)).replace("\n", " ")
    if in_table:  # A table is split at its bars first. Renderers disagree on a bar after a backslash.
        text = text.replace("\\|", "\\ |").replace("|", "\\|")
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    padding = " " * ("`" in text or text.endswith("\\"))
    return f"{fence}{padding}{text}{padding}{fence}" if text.strip() else ""


def _markdown_table(columns: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (columns, ["---"] * len(columns), *rows))


def _details(name: str, changes: Changes) -> str:
    blocks = ["\n".join(f"- {_code(note)}" for note in _notes(changes)[:_MOST_NOTES])]
    for table in _tables(changes):
        cells = [[_code(cell, in_table=True) for cell in row] for row in table.rows]
        blocks.append(_markdown_table(table.columns, cells))
    return "\n\n".join(filter(None, [f"#### {_code(name)}", *blocks])) if any(blocks) else ""


def _within(room: int, parts: Sequence[str]) -> list[str]:
    """Return the first parts, as many as fit into this many bytes."""
    fitting = []
    for part in parts:
        if (room := room - len(part.encode()) - 2) < 0:
            break
        fitting.append(part)
    return fitting


def markdown(plan: Plan) -> str:
    """Return a comment of at most `MOST_BYTES`. What is broken comes first, so that it is never cut off."""
    ordered = sorted(plan.changes.items(), key=lambda item: item[1].status != "broken")
    entries = {name: change.as_json() for name, change in ordered}
    rows = [[_code(name, in_table=True), c["kind"], c["status"], _summary(c)] for name, c in entries.items()]
    lines = _markdown_table(("name", "kind", "status", "effect"), rows).split("\n") if rows else [_NO_CHANGES]
    overview = "\n".join(shown := _within(MOST_BYTES // 3, lines))
    sections = list(filter(None, (_details(name, changes) for name, changes in entries.items())))
    fitting = _within(MOST_BYTES - len(overview.encode()) - 5 * _LONGEST_NOTE - 200, sections)
    is_cut = len(shown) < len(lines) or len(fitting) < len(sections)
    rest = f"This comment is cut short. To see all {len(entries):,} changes, run `ingest plan`." * is_cut
    return "\n\n".join(filter(None, ["### ingest plan", overview, *fitting, _code(_closing(plan)), rest]))
