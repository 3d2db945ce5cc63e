"""All our uses of Dagster's private API.

If Dagster moves one of these, a test fails. All but `with_asset_deps` and `report_materialization_at` are
optimizations, which are then only lost.
"""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import lru_cache
from importlib import import_module
from multiprocessing.context import BaseContext
from types import ModuleType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:  # what `define_asset_job` returns has no public name
    from dagster import AssetDep, AssetMaterialization, AssetsDefinition, DagsterInstance
    from dagster._core.definitions.unresolved_asset_job_definition import UnresolvedAssetJobDefinition as AssetJob
else:
    AssetJob = Any

__all__ = [
    "AssetJob",
    "compute_logs_off",
    "fast_storage",
    "keep_engines",
    "poll_less",
    "report_materialization_at",
    "start_runs_with",
    "with_asset_deps",
]

INTERVALS = {
    # Each minute the daemon would fetch every job again, changed or not: a tenth of a core with 200 sources. It also
    # fetches them when the code server reloads, which is the only time that they change.
    ("dagster._daemon.controller", "RELOAD_WORKSPACE_INTERVAL"): 3600,
    ("dagster._daemon.controller", "DEFAULT_WORKSPACE_FRESHNESS_TOLERANCE"): 3900,  # from then, a failed fetch is fatal
    # Each second the daemon and the UI would ask whether the code server has reloaded, and it would ping its child.
    ("dagster._grpc.server_watcher", "WATCH_INTERVAL"): 5,
    ("dagster._grpc.client", "CLIENT_HEARTBEAT_INTERVAL"): 5,
}
ENGINE_MAKERS = (
    ("dagster._core.storage.event_log.sqlite.sqlite_event_log", "create_engine"),
    ("dagster._core.storage.runs.sqlite.sqlite_run_storage", "create_engine"),
    ("dagster._core.storage.schedules.sqlite.sqlite_schedule_storage", "create_engine"),
)
_FILES_IN_USE = 8
"""Each run has a file of its own, so only the engines of the latest few are kept."""
CODE_SERVER = ("dagster._grpc.server", "DagsterApiServer")
NO_COMPUTE_LOGS = ("dagster._core.storage.noop_compute_log_manager", "NoOpComputeLogManager")


def home_of(module: str, name: str) -> ModuleType | None:
    """Return the module if it still defines `name`, and otherwise None."""
    with suppress(ImportError):
        if hasattr(found := import_module(module), name):
            return found
    return None


def poll_less() -> None:
    """Lengthen Dagster's polling intervals. All change or none does, since a tolerance has to outlast its interval."""
    homes = [home_of(*place) for place in INTERVALS]
    if all(homes):
        for home, ((_, name), seconds) in zip(homes, INTERVALS.items(), strict=True):
            setattr(home, name, seconds)


def keep_engines() -> None:
    """Reuse SQLite engines, which pool no connections.

    Dagster would create one for each query, and compile it again.
    """
    for module, name in ENGINE_MAKERS:
        if home := home_of(module, name):
            setattr(home, name, _once_for_each_url(getattr(home, name)))


def _once_for_each_url(create: Callable[..., Any]) -> Callable[..., Any]:
    @lru_cache(_FILES_IN_USE)
    def place_of(url: str) -> list[Any]:
        return []

    def kept(url: str, **options: Any) -> Any:
        if not (place := place_of(url)):
            place.append(create(url, **options))
        return place[0]

    return kept


@contextmanager
def fast_storage() -> Iterator[None]:
    """Reuse SQLite engines inside the block, and keep their files open. The process must not fork meanwhile.

    Dagster connects for each event. Whenever a file's last connection closes, SQLite copies its write-ahead log back
    and deletes it, which costs more than the event itself.
    """
    idle: dict[str, sqlite3.Connection] = {}

    def keeping_open(create: Callable[..., Any]) -> Callable[..., Any]:
        def engine_for(url: str, **options: Any) -> Any:
            file = (engine := create(url, **options)).url.database
            with suppress(sqlite3.Error):  # Dagster's own connection reports what is wrong
                is_open = file in idle
                idle[file] = idle.pop(file) if is_open else sqlite3.connect(file, timeout=0, check_same_thread=False)
                idle[file].execute("pragma schema_version").fetchall()  # only a read opens the log
            if len(idle) > _FILES_IN_USE:
                idle.pop(next(iter(idle))).close()
            return engine

        return engine_for

    def close_all() -> None:
        for connection in idle.values():
            connection.close()

    with ExitStack() as undo:
        undo.callback(close_all)
        for module, name in ENGINE_MAKERS:
            if home := home_of(module, name):
                undo.callback(setattr, home, name, create := getattr(home, name))
                setattr(home, name, keeping_open(_once_for_each_url(create)))
        yield


def start_runs_with(context: BaseContext) -> None:
    """Make the code server start runs with `context`, instead of spawning a new interpreter for each.

    The server object already exists, so a property on its class overrides the attribute.
    """
    if home := home_of(*CODE_SERVER):
        getattr(home, CODE_SERVER[1])._mp_ctx = property(lambda _: context, lambda *_: None)


def with_asset_deps(asset: "AssetsDefinition", deps: Sequence["AssetDep"]) -> "AssetsDefinition":
    """Add dependencies to the asset graph only. The public ways also add inputs to the step."""
    attributes = asset.get_attributes_dict()
    attributes["specs"] = [spec.merge_attributes(deps=deps) for spec in asset.specs]
    return type(asset).dagster_internal_init(**attributes)


def report_materialization_at(instance: "DagsterInstance", event: "AssetMaterialization", timestamp: float) -> None:
    """Report a materialization outside a run, with the given time. The public way always uses the present time."""
    from dagster._core.events import DagsterEvent, DagsterEventType, StepMaterializationData
    from dagster._core.instance.utils import RUNLESS_JOB_NAME, RUNLESS_RUN_ID

    kind, data = DagsterEventType.ASSET_MATERIALIZATION.value, StepMaterializationData(event)
    wrapped = DagsterEvent(kind, RUNLESS_JOB_NAME, event_specific_data=data)
    instance.report_dagster_event(wrapped, RUNLESS_RUN_ID, timestamp=timestamp)


def compute_logs_off() -> dict[str, Any]:
    """Return the settings for `dagster.yaml` that stop Dagster from keeping each run's output in a file."""
    module, name = NO_COMPUTE_LOGS
    return {"compute_logs": {"module": module, "class": name}} if home_of(module, name) else {}
