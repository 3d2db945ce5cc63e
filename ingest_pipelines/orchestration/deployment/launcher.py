"""Start one of Dagster's commands for `ingest up`, tuned to use less CPU when idle. The first argument names it."""

import sys
from importlib.metadata import entry_points

from ingest_pipelines.orchestration import _compat

if __name__ == "__main__":
    _compat.poll_less()
    _compat.keep_engines()
    sys.exit(entry_points(group="console_scripts")[sys.argv.pop(1)].load()())
