"""The status for a terminal. Unlike the public page, it shows errors as they were recorded."""

import sys

from ingest_pipelines.cli.render import output
from ingest_pipelines.domain import reasons
from ingest_pipelines.operations.project.status import Status, ago

_STYLES = {
    "ok": "green",
    "current": "green",
    "degraded": "yellow",
    "retained": "yellow",
    "held": "yellow",
    "failed": "red",
    "paused": "red",
}
_DAYS = ("ok", "degraded", "failed", None)


def show(status: Status) -> None:
    from rich.text import Text

    if not status.sources:
        output.say("There are no sources yet. Declare one in sources/.")
    else:
        signs = dict(zip(_DAYS, "▇▃x·" if "utf" in sys.stdout.encoding.lower() else "#~x.", strict=True))
        rows = [
            (
                name,
                Text.assemble(
                    ("held", _STYLES["held"])
                    if node.condition == "held"
                    else (node.state, _STYLES.get(node.state, "dim")),
                    (", stale" * node.stale + ", stalled" * node.stalled, "red"),
                ),
                Text.assemble(*((signs[day], _STYLES.get(day or "", "dim")) for day in node.days)),
                Text(ago(node.fresh_as_of, status.now), "red" if node.stale else ""),
                ago(node.reconciled_at, status.now) if node.reconciled_at else "-",
                Text(f"{node.verified_revision or '-'}", _STYLES.get(node.verified_state, "")),
                node.rows,
                node.open_dead_letters,
            )
            for name, node in status.sources.items()
        ]
        output.table(("source", "state", "8 days", "last sync", "compared", "verified", "rows", "dead letters"), rows)
        output.say("\n" + "   ".join(f"{sign} {day or 'no run'}" for day, sign in signs.items()))
    if status.models:
        output.say("")
        output.table(
            ("model", "state", "data as of", "verified", "rows"),
            [
                (
                    name,
                    Text(node.state, _STYLES.get(node.state, "")),
                    ago(node.data_as_of, status.now),
                    node.revision or "-",
                    node.rows,
                )
                for name, node in status.models.items()
            ],
        )
    if status.publications:
        output.say("")
        output.table(
            ("publication", "state", "verified"),
            [
                (name, Text(node.state, _STYLES.get(node.state, "")), ago(node.verified_at, status.now))
                for name, node in status.publications.items()
            ],
        )
    if status.destinations:
        output.say("")
        output.table(
            ("destination", "state", "delivered", "reconciled", "rows repaired"),
            [
                (
                    name,
                    Text(node.state, _STYLES.get(node.state, "")),
                    ago(node.delivered_at, status.now),
                    ago(node.reconciliation.reconciled_at, status.now)
                    if node.reconciliation.is_comparable
                    else "not comparable",
                    node.reconciliation.rows_repaired,
                )
                for name, node in status.destinations.items()
            ],
        )
    # Below the tables, where a long message keeps its advice and squeezes no column.
    notes = [(name, note) for name, node in status.sources.items() for note in (node.last_error, *node.gaps)]
    notes += [
        (name, f"{reasons.phrase(code, name)}. See: ingest why {name}")
        for name, node in status.sources.items()
        for code in filter(None, (node.held_for, *node.warnings))
        if code != "gap"
    ]
    notes += [(name, node.reason) for name, node in status.models.items()]
    notes += [
        (name, f"Its last comparison with the upstream: {compared.result}.")
        for name, node in status.sources.items()
        if (compared := node.reconciliation) and compared.has_differences
    ]
    notes += [
        (name, f"Its last reconciliation failed. {node.reconciliation_error}")
        for name, node in status.sources.items()
        if node.reconciliation_error
    ]
    notes += [(name, node.reason) for name, node in status.publications.items()]
    for name, destination in status.destinations.items():
        notes += [(name, destination.last_error), (name, destination.reconciliation.last_error)]
    if lines := [f"{name}: {note}" for name, note in notes if note]:
        output.say("\n" + "\n".join(lines))
