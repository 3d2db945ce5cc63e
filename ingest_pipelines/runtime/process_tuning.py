"""What only a process of our own may do. In anyone else's program, the package changes no setting."""

import gc

DEDICATED = "INGEST_DEDICATED_PROCESS"
"""Set for the processes that `ingest up` starts."""
_OBJECTS_A_COLLECTION = 200_000


def collect_garbage_seldom() -> None:
    """Records hold no cycles, yet at the usual threshold looking for some takes a third of a load's time."""
    gc.set_threshold(_OBJECTS_A_COLLECTION, *gc.get_threshold()[1:])
