"""The process from which runs are forked imports this module, so that its set-up is done once for all runs."""

import gc
import os
from contextlib import suppress
from importlib import import_module

import dagster as dg

from ingest_pipelines.errors import IngestError
from ingest_pipelines.orchestration import _compat, location
from ingest_pipelines.runtime.process_tuning import DEDICATED

_IMPORTED_BY_MOST_RUNS = (
    "ingest_pipelines.connectors.rest.connector",
    "ingest_pipelines.store.backends.postgres",
    "httpcore",
    "sqlglot.dialects.postgres",
    "sqlglot.dialects.sqlite",
    "upath.core",
)


def _preload() -> None:
    for name in _IMPORTED_BY_MOST_RUNS:
        import_module(name)
    _compat.keep_engines()
    with suppress(IngestError, dg.DagsterError):  # each run then loads them itself, and fails with the reason
        location.definitions().get_repository_def()
    gc.freeze()  # a collection would copy every page that it looks at


if DEDICATED in os.environ:
    _preload()
