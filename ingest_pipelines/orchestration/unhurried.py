"""`python -m` for Dagster's processes in `ingest up`, with less polling. Dagster has no settings for these."""

import runpy
import sys

from dagster._daemon import controller
from dagster._grpc import client, server_watcher

if __name__ == "__main__":
    # Each minute the daemon would fetch every job again, changed or not: a tenth of a core with 200 sources. It also
    # fetches them when the code server reloads, which is the only time that they change.
    controller.RELOAD_WORKSPACE_INTERVAL = 3600
    controller.DEFAULT_WORKSPACE_FRESHNESS_TOLERANCE += 3600
    # Each second the daemon and the UI would ask whether the code server has reloaded, and it would ping its child.
    server_watcher.WATCH_INTERVAL = client.CLIENT_HEARTBEAT_INTERVAL = 5
    runpy.run_module(sys.argv.pop(1), run_name="__main__", alter_sys=True)
