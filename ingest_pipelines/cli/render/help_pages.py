"""What `--help` adds to the commands: their panels, their order and their examples."""

from collections.abc import Callable
from functools import partial
from typing import Any

from typer.core import TyperGroup

PANELS: dict[str, dict[str, tuple[str, ...]]] = {
    "Start": {
        "demo": ("", "--port 3001"),
        "init": ("my-project", "city --example permits"),
        "add": (),
        "check": (),
        "schema": (),
    },
    "Run": {
        "run": ("", "report"),
        "up": ("", "--port 3001 --status-port 8001"),
        "serve": ("--port 8080",),
    },
    "Load": {
        "sync": ("tickets", "tickets --once --json"),
        "reconcile": ("tickets",),
        "backfill": ("tickets --from 2026-01-01 --to 2026-01-31",),
        "enrich": ("tickets",),
    },
    "Publish": {
        "verify": ("tickets",),
        "publish": ("report",),
        "deliver": ("warehouse",),
        "show": ("report --json",),
        "approve": ("tickets", 'tickets --reason "The provider confirmed the gap"'),
        "tag": ("revenue november", "revenue november --delete", ""),
        "dbt-sources": ("models/sources.yml",),
        "digests": ("", "--lift team@example.com"),
    },
    "Inspect": {
        "status": ("", "--html status.html"),
        "why": ("report",),
        "diff": ("revenue", "revenue --from november"),
        "plan": ("", "--markdown"),
        "query": ('"select count(*) from tickets"', '"select * from tickets" --as-of 12 --json'),
        "export": ("tickets tickets.parquet", "tickets - --format csv --as-of 2026-01-31T12:00Z"),
        "nearest": ('tickets_meaning "cannot log in" --limit 5',),
        "rejected": ("payments --limit 20",),
        "audit": ("", 'old_tickets --decision retained --reason "Kept for the yearly report"'),
    },
    "Operate": {
        "pause": ('tickets --reason "The provider is migrating"',),
        "resume": ("tickets",),
        "rename": ("tickets cases",),
        "rekey": ("tickets",),
        "forget": ('tickets --where email=someone@example.com --reason "Request 17"',),
        "drop": ("old_tickets",),
    },
    "Repair": {
        "dead-letters": ("tickets", "tickets --replay"),
        "reset": ("tickets",),
        "rewind": ("tickets --to 12",),
        "backup": ("", "before-upgrade.backup"),
        "restore": ("before-upgrade.backup",),
        "take-over": ("warehouse",),
    },
}
"""The arguments of each example, by panel and command. A command with an epilog of its own needs none."""


class Commands(TyperGroup):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        listed = {}
        for panel, examples in PANELS.items():
            for name in filter(self.commands.__contains__, examples):
                command: Any = self.commands[name]
                lines = [f"  ingest {name} {arguments}".rstrip() for arguments in examples[name]]
                command.rich_help_panel = panel
                command.epilog = command.epilog or "\n".join(["Examples:" if lines[1:] else "Example:", *lines])
                listed[name] = command
        self.commands = listed | dict(self.commands)
        for entry in (self, *self.commands.values()):
            entry.get_params = partial(_without_type_names, entry.get_params)  # type: ignore[method-assign]


def _without_type_names(get_params: Callable[[Any], list[Any]], context: Any) -> list[Any]:
    """Hide the Python type names that Typer shows, such as `<bool>`, but keep lists of choices."""
    parameters = get_params(context)
    for parameter in (candidate for candidate in parameters if hasattr(candidate, "display_type_rich")):
        if (shown := parameter.display_type_rich(context) or "").startswith("<"):
            plain = shown.strip("<>.") if "|" in shown else None
            parameter.display_type_rich = lambda ctx, plain=plain: plain
    return parameters
