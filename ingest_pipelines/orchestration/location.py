"""The code location of `ingest up` and `dagster dev`: the project in INGEST_PROJECT, or else the current folder."""

import multiprocessing
import os
from functools import lru_cache
from pathlib import Path

import dagster as dg

from ingest_pipelines.orchestration import _compat
from ingest_pipelines.orchestration.definitions import definitions_of
from ingest_pipelines.orchestration.project import LiveProject
from ingest_pipelines.runtime.process_tuning import DEDICATED, collect_garbage_seldom
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.loader.config_fingerprint import config_fingerprint

_NOTE = """**There are no sources in** `{folder}`**.**

Add `sources/NAME.yaml` there and reload, or set `INGEST_PROJECT` to a project's folder and start again.
`ingest demo` makes a project to look at."""


@dg.definitions
def definitions() -> dg.Definitions:
    if DEDICATED in os.environ:
        collect_garbage_seldom()
        _fork_runs()
    folder = Path(os.environ.get("INGEST_PROJECT", "").strip() or ".").expanduser().resolve()
    return _built(folder, config_fingerprint(folder)) if DEDICATED in os.environ else _build(folder)


def _fork_runs() -> None:
    """Fork each run from a prepared process, so that it starts with the imports done and the definitions loaded."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["ingest_pipelines.orchestration.deployment.preload"])
    _compat.start_runs_with(context)


@lru_cache(maxsize=1)
def _built(folder: Path, config: str) -> dg.Definitions:
    return _build(folder)


def _build(folder: Path) -> dg.Definitions:
    catalog = Catalog(folder)
    if not (catalog.source_names or catalog.publication_names):
        return dg.Definitions(assets=[dg.AssetSpec("start_here", description=_NOTE.format(folder=catalog.folder))])
    # The lineage page opens with each group collapsed, and so names no asset, unless there is only one group.
    project = LiveProject(catalog.folder, default_group="ingest")
    # A second process for each step would double what a run costs.
    return dg.Definitions.merge(definitions_of(project), dg.Definitions(executor=dg.in_process_executor))
