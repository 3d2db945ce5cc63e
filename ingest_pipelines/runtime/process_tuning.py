"""Interpreter settings for processes that this package starts. A user's own program is never tuned."""

import gc
import os

DEDICATED = "INGEST_DEDICATED_PROCESS"
"""Set for the processes that `ingest up` starts."""
_GC_THRESHOLD = 200_000


def collect_garbage_seldom() -> None:
    """Collect garbage less often. Records have no cycles, yet default collection takes a third of a load's time."""
    gc.set_threshold(_GC_THRESHOLD, *gc.get_threshold()[1:])


def use_system_allocator() -> None:
    """Have Arrow, if it is imported later, use the system's allocator. Its own keeps up to 60 MB more in a load."""
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
