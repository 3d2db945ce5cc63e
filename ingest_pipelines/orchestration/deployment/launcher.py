"""`python -m` for Dagster's processes in `ingest up`, so that they cost less at rest.

Dagster has no settings for any of this. Should it rename one of these values, that saving is lost and no more.
"""

import runpy
import sys
from collections.abc import Callable
from typing import Any

from dagster._core.storage.runs.sqlite import sqlite_run_storage
from dagster._core.storage.schedules.sqlite import sqlite_schedule_storage
from dagster._daemon import controller
from dagster._grpc import client, server_watcher
from sqlalchemy import Engine


def poll_less() -> None:
    # Each minute the daemon would fetch every job again, changed or not: a tenth of a core with 200 sources. It also
    # fetches them when the code server reloads, which is the only time that they change.
    controller.RELOAD_WORKSPACE_INTERVAL = 3600
    controller.DEFAULT_WORKSPACE_FRESHNESS_TOLERANCE = 3900  # it gives up if a fetch fails this long after the last
    # Each second the daemon and the UI would ask whether the code server has reloaded, and it would ping its child.
    server_watcher.WATCH_INTERVAL = client.CLIENT_HEARTBEAT_INTERVAL = 5


def keep_engines() -> None:
    """On SQLite each query would get a new engine, and so be compiled anew. They pool no connections."""
    for names in map(vars, (sqlite_run_storage, sqlite_schedule_storage)):
        if "create_engine" in names:
            names["create_engine"] = _once_for_each_url(names["create_engine"])


def _once_for_each_url(create: Callable[..., Engine]) -> Callable[..., Engine]:
    engines: dict[str, Engine] = {}

    def kept(url: str, **options: Any) -> Engine:
        if url not in engines:
            engines[url] = create(url, **options)
        return engines[url]

    return kept


if __name__ == "__main__":
    poll_less()
    keep_engines()
    runpy.run_module(sys.argv.pop(1), run_name="__main__", alter_sys=True)
