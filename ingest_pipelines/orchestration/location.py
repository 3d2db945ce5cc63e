"""The code location of `ingest up` and `dagster dev`: the project in INGEST_PROJECT, or else the current folder."""

import os
from pathlib import Path

import dagster as dg

from ingest_pipelines.orchestration.definitions import build_definitions
from ingest_pipelines.runtime.process_tuning import DEDICATED, collect_garbage_seldom
from ingest_pipelines.spec.loader.catalog import Catalog

_NOTE = """**There are no sources in** `{folder}`**.**

Add `sources/NAME.yaml` there and reload, or set `INGEST_PROJECT` to a project's folder and start again.
`ingest demo` makes a project to look at."""


@dg.definitions
def definitions() -> dg.Definitions:
    if DEDICATED in os.environ:
        collect_garbage_seldom()
    catalog = Catalog(Path(os.environ.get("INGEST_PROJECT", "").strip() or ".").expanduser())
    if not (catalog.source_names or catalog.publication_names):
        return dg.Definitions(assets=[dg.AssetSpec("start_here", description=_NOTE.format(folder=catalog.folder))])
    # A second process for each step would double what a run costs.
    return dg.Definitions.merge(build_definitions(catalog.folder), dg.Definitions(executor=dg.in_process_executor))
