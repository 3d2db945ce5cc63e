"""Interpreter settings for processes that this package starts. A user's own program is never tuned."""

import gc

DEDICATED = "INGEST_DEDICATED_PROCESS"
"""Set for the processes that `ingest up` starts."""
_GC_THRESHOLD = 200_000


def collect_garbage_seldom() -> None:
    """Collect garbage less often. Records have no cycles, yet default collection takes a third of a load's time."""
    gc.set_threshold(_GC_THRESHOLD, *gc.get_threshold()[1:])
