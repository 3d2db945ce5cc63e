"""Dagster's daemon as `ingest up` starts it."""

from dagster._daemon import controller
from dagster._daemon.cli import main

if __name__ == "__main__":
    # Each minute it would fetch every job again, changed or not: a tenth of a core with 200 sources. It also fetches
    # them when the code server reloads, which is the only time that they change. Dagster has no setting for this.
    controller.RELOAD_WORKSPACE_INTERVAL = 3600
    main()
