"""The `ingest` command."""

import io
import logging
import os
import signal
import sys
from functools import cache
from importlib import import_module
from typing import Annotated

import typer

from ingest_pipelines.cli.render import help_pages, output
from ingest_pipelines.domain.wording import os_problem
from ingest_pipelines.errors import IngestError
from ingest_pipelines.version import __version__

_INTERRUPTED = 128 + signal.SIGINT
_MODULES = {
    "add": ("add",),
    "digests": ("digests",),
    "backup": ("backup", "restore"),
    "check": ("check",),
    "demo": ("demo",),
    "why": ("why", "audit"),
    "explain": ("diff", "tag", "plan"),
    "export": ("export",),
    "sync": ("sync", "reconcile", "enrich", "backfill"),
    "run": ("run", "up"),
    "verify": ("verify", "dbt-sources"),
    "publish": ("publish", "show", "approve"),
    "deliver": ("deliver",),
    "query": ("query", "nearest", "rejected", "status"),
    "repair": ("reset", "rewind", "dead-letters"),
    "operate": ("pause", "resume", "rename", "rekey", "drop", "forget", "take-over"),
    "init": ("init",),
    "schema": ("schema",),
    "serve": ("serve",),
}


@cache
def app_for(command: str = "") -> typer.Typer:
    """Build the app. If `command` is known, import only its module, which makes startup faster."""
    app = typer.Typer(
        help="Keep a database in step with outside sources, and publish only what is fresh and verified.",
        cls=help_pages.Commands,
        epilog="New here? Try: ingest demo. Each command's --help has an example.",
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_options)
    for module in [module for module, commands in _MODULES.items() if command in commands] or _MODULES:
        app.add_typer(import_module(f"{__name__}.commands.{module}").app)
    return app


def _print_version(asked: bool) -> None:
    if asked:
        output.say(f"ingest {__version__}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version and exit.")
    ] = False,
) -> None:
    pass


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    output.start(as_json="--json" in arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a terminal's encoding may lack a record's characters
    logging.basicConfig(format="%(message)s", level=logging.WARNING)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # stop as cleanly as for Ctrl-C
    try:
        exit_code = app_for(*arguments[:1])(arguments, prog_name="ingest", standalone_mode=False) or 0
        if exit_code == _INTERRUPTED:  # Typer reports Ctrl-C as this exit code
            raise KeyboardInterrupt
        return exit_code
    except IngestError as error:
        return output.fail(str(error), error.exit_code)
    except typer.TyperException as error:
        return output.fail(f"{error.format_message()}\nSee: ingest --help", 2) if error.format_message() else 2
    except (KeyboardInterrupt, typer.Abort):
        return output.fail("Stopped. What was committed is kept: run the same command to go on.", _INTERRUPTED)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or flushing at exit would complain again
        return 128 + signal.SIGPIPE
    except OSError as error:
        if not error.filename:  # Only an error about a path is one that the user can correct.
            raise
        return output.fail(f"A path cannot be used: {os_problem(error)}. Correct it, and run the command again.", 1)
