"""`ingest up`: Dagster's code server, daemon and UI, or a Celery worker, until it is told to stop."""

import ipaddress
import logging
import socket
import tempfile
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx
import yaml

from ingest_pipelines.errors import DefinitionError, IngestError, UsageError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.orchestration.defs.recovery import fail_dead_runs
from ingest_pipelines.orchestration.deployment.instance import BROKER, Deployment, open_instance
from ingest_pipelines.orchestration.deployment.processes import Children, stop_requests
from ingest_pipelines.orchestration.deployment.storage import STORAGE, home
from ingest_pipelines.orchestration.project import LiveProject
from ingest_pipelines.store import locks

log = logging.getLogger(__name__)

LOCATION = "ingest"
_LONGEST_START = 300.0
_ERROR = "... on PythonError { message }"
_LOAD = f'{{ found: workspaceLocationEntryOrError(name: "{LOCATION}") {{ %s }} }}'
_RELOAD = f'mutation {{ found: reloadRepositoryLocation(repositoryLocationName: "{LOCATION}") {{ %s }} }}'
_ENTRY = f"... on WorkspaceLocationEntry {{ locationOrLoadError {{ __typename {_ERROR} }} }}"


@dataclass(frozen=True)
class Listener:
    host: str
    port: int


def up(context: Context, ui: Listener, status: Listener, ready: Callable[[str, str], object]) -> None:
    """Run until SIGINT or SIGTERM. `ready` is called with the addresses of the UI and the status page."""
    deployment, project = Deployment.of(context.catalog.environment), LiveProject(context.folder)
    with stop_requests() as stop, context.open_store() as store:
        store.database.acquire(locks.DAGSTER_UP)
        url, status_url = _address(ui, "Dagster's UI", "--port"), _address(status, "The status server", "--status-port")
        if ui.port == status.port:
            raise UsageError(f"The UI and the status server cannot share port {ui.port}. Choose another --status-port.")
        if not _bound(ui).is_loopback:
            log.warning("Dagster's UI has no login: whoever reaches %s can read previews and launch runs.", url)
        _require_broker(deployment)
        with (
            open_instance(context) as instance,
            tempfile.TemporaryDirectory(prefix="ingest-") as sockets,  # a socket's path must be short
            Children(home(context) / "up.log") as children,
        ):
            fail_dead_runs(context, store, instance, restarted=not deployment.broker)
            config = project.config_fingerprint()
            serve = ("serve", "--host", status.host, "--port", str(status.port))
            children.start("The status server", "ingest_pipelines", *serve, folder=context.folder)
            _start(children, Path(sockets), ui, stop)
            if not _wait(lambda: _ask(url, _LOAD), children, stop):
                return
            ready(url, f"{status_url}/status")
            while not stop.wait(2):
                children.require_running()
                if (latest := project.config_fingerprint()) != config:
                    config = latest
                    # In a thread, because a long reload must not delay a stop.
                    threading.Thread(target=_ask, args=[url, _RELOAD, _LONGEST_START], daemon=True).start()


def work(context: Context, ready: Callable[[], object] | None = None) -> None:
    """Execute the runs that another machine's `ingest up` sends to the broker. Blocks until SIGINT or SIGTERM."""
    deployment = Deployment.of(context.catalog.environment)
    if not deployment.broker:
        raise DefinitionError(f"A worker takes its runs from a broker. Set {BROKER}=redis://HOST:6379/0 in .env.")
    _require_broker(deployment)
    with stop_requests() as stop, open_instance(context), Children(home(context) / "worker.log") as children:
        children.start("The worker", "ingest_pipelines.orchestration.deployment.worker", str(deployment.max_runs))
        if ready:
            ready()
        while not stop.wait(1):
            children.require_running()


def daemon_alone(context: Context, code_server: Listener, ready: Callable[[], object]) -> None:
    """Run the daemon and the code server, which executes the runs, until SIGINT or SIGTERM."""
    deployment = _shared(context)
    with stop_requests() as stop, context.open_store() as store:
        store.database.acquire(locks.DAGSTER_UP)
        _address(code_server, "The code server", "--code-server")
        with open_instance(context) as instance, Children(home(context) / "daemon.log") as children:
            fail_dead_runs(context, store, instance, restarted=not deployment.broker)
            workspace = _workspace(home(context) / "daemon.yaml", vars(code_server))
            _start_code_server(children, "--host", code_server.host, "--port", str(code_server.port))
            if _wait(lambda: _listens(code_server), children, stop):
                _start_part(children, "daemon", "dagster-daemon", "run", *workspace)
                ready()
            while not stop.wait(1):
                children.require_running()


def webserver_alone(context: Context, ui: Listener, code_server: Listener, ready: Callable[[str], object]) -> None:
    """Run Dagster's UI until SIGINT or SIGTERM."""
    _shared(context)
    url = _address(ui, "Dagster's UI", "--port")
    with stop_requests() as stop, open_instance(context), Children(home(context) / "webserver.log") as children:
        if _wait(lambda: _listens(code_server), children, stop):
            _start_ui(children, _workspace(home(context) / "webserver.yaml", vars(code_server)), ui)
        if _wait(lambda: _ask(url, _LOAD), children, stop):
            ready(url)
        while not stop.wait(1):
            children.require_running()


def _shared(context: Context) -> Deployment:
    deployment = Deployment.of(context.catalog.environment)
    if not (deployment.storage and context.store_url):
        raise DefinitionError(f"Parts that run apart must share PostgreSQL. Set INGEST_STORE_URL and {STORAGE}.")
    _require_broker(deployment)
    return deployment


def _listens(at: Listener) -> bool:
    try:
        socket.create_connection((at.host, at.port), timeout=2).close()
    except OSError:
        return False
    return True


def _start(children: Children, sockets: Path, ui: Listener, stop: threading.Event) -> None:
    server = sockets / "code"
    workspace = _workspace(sockets / "workspace.yaml", {"socket": str(server)})
    _start_code_server(children, "--socket", str(server))
    if _wait(server.exists, children, stop):
        _start_ui(children, workspace, ui)
        _start_part(children, "daemon", "dagster-daemon", "run", *workspace)


def _workspace(file: Path, code_server: dict[str, Any]) -> tuple[str, str]:
    """Write the workspace file, and return the command-line arguments that name it."""
    file.write_text(yaml.safe_dump({"load_from": [{"grpc_server": {**code_server, "location_name": LOCATION}}]}))
    return "--workspace", str(file)


def _start_code_server(children: Children, *address: str) -> None:
    code = ("--module-name", "ingest_pipelines.orchestration.location", "--location-name", LOCATION)
    _start_part(children, "code server", "dagster", "code-server", "start", *address, *code)


def _start_ui(children: Children, workspace: tuple[str, str], ui: Listener) -> None:
    _start_part(children, "UI", "dagster-webserver", *workspace, "--host", ui.host, "--port", str(ui.port))


def _start_part(children: Children, part: str, *arguments: str) -> None:
    launcher = "ingest_pipelines.orchestration.deployment.launcher"
    children.start(f"Dagster's {part}", launcher, *arguments, "--log-level", "warning")


def _wait(done: Callable[[], bool], children: Children, stop: threading.Event) -> bool:
    """Wait until `done` is true. Return False if a stop was requested first."""
    give_up = time.monotonic() + _LONGEST_START
    while not stop.wait(0.2):
        children.require_running()
        if done():
            return True
        if time.monotonic() > give_up:
            raise IngestError(f"Dagster did not start within five minutes. See why in {children.log}.")
    return False


def _ask(url: str, query: str, timeout: float = 5) -> bool:
    """Whether the UI answers. If it could not load the project, that is logged."""
    try:
        response = httpx.post(f"{url}/graphql", json={"query": query % _ENTRY}, timeout=timeout, trust_env=False)
    except httpx.TransportError:
        return False
    found: dict[str, Any] = response.json()["data"]["found"] or {} if response.is_success else {}
    if message := (found.get("locationOrLoadError") or {}).get("message"):
        log.warning("Dagster could not load the project, and tries again when a file changes: %s", message.strip())
    return bool(found.get("locationOrLoadError"))


def _bound(at: Listener) -> ipaddress.IPv4Address | ipaddress.IPv6Address:
    with socket.create_server(
        (at.host, at.port), family=socket.AF_INET6 if ":" in at.host else socket.AF_INET
    ) as probe:
        return ipaddress.ip_address(probe.getsockname()[0])


def _address(at: Listener, who: str, flag: str) -> str:
    """Check that a server can listen at an address, and return its URL."""
    try:
        bound = _bound(at)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise IngestError(f"{who} cannot listen on {at.host}:{at.port}: {cause}. Choose another {flag}.") from None
    if bound.is_unspecified:
        bound = ipaddress.ip_address("::1" if bound.version == 6 else "127.0.0.1")
    return f"http://[{bound}]:{at.port}" if bound.version == 6 else f"http://{bound}:{at.port}"


def _require_broker(deployment: Deployment) -> None:
    if deployment.broker:
        import redis

        try:
            with redis.Redis.from_url(deployment.broker, socket_connect_timeout=10, socket_timeout=10) as client:
                client.ping()
        except (redis.RedisError, ValueError):  # its message may quote the password
            raise IngestError(f"The broker cannot be reached, or refuses this user. Check {BROKER}.") from None
