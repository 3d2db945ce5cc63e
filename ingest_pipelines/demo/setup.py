"""Setting the demo up: its folder, its API and its ports."""

import fcntl
import os
import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

from dotenv import dotenv_values, set_key

from ingest_pipelines.demo.api import SampleApi
from ingest_pipelines.domain.wording import os_problem
from ingest_pipelines.errors import BusyError, IngestError

_TEMPLATE = Path(__file__).parent / "project"
_API_PORT = 3900
_HISTORY = timedelta(days=4)


def free_port(preferred: int) -> int:
    """Return the preferred port, or any free port if it is taken."""
    try:
        probe = socket.create_server(("127.0.0.1", preferred))
    except OSError:
        probe = socket.create_server(("127.0.0.1", 0))
    with probe:
        return int(probe.getsockname()[1])


def leave_own_project() -> None:
    """Unset the variables of the user's real project, so that the demo cannot reach its store."""
    for name in [name for name in os.environ if name.startswith(("INGEST_", "DAGSTER_", "DEMO_"))]:
        del os.environ[name]


@contextmanager
def staged(folder: Path) -> Iterator[SampleApi]:
    """Serve the sample API to a project in `folder`. An earlier demo's data and edited files are kept."""
    with ExitStack() as held:
        try:
            folder.mkdir(exist_ok=True)
            fcntl.flock(held.enter_context((folder / ".lock").open("w")), fcntl.LOCK_EX | fcntl.LOCK_NB)
            api = held.enter_context(SampleApi(free_port(_API_PORT)))
            _write_project(folder, api.url)
        except BlockingIOError:
            raise BusyError(f"A demo is already running in {folder}. Stop it with Ctrl-C first.") from None
        except OSError as error:
            raise IngestError(f"The demo cannot be set up: {os_problem(error)}. Start it in another folder.") from error
        yield api


def _write_project(folder: Path, api_url: str) -> None:
    for template in (*_TEMPLATE.rglob("*.yaml"), *_TEMPLATE.rglob("*.sql")):
        if not (file := folder / template.relative_to(_TEMPLATE)).exists():
            file.parent.mkdir(exist_ok=True)
            file.write_bytes(template.read_bytes())
    (folder / ".gitignore").write_text("*\n")
    start = dotenv_values(folder / ".env").get("DEMO_START") or f"{datetime.now(UTC) - _HISTORY:%Y-%m-%d}"
    for name, value in {"INGEST_ENV": "development", "DEMO_API": api_url, "DEMO_START": start}.items():
        set_key(folder / ".env", name, value, quote_mode="never")
