"""One graph, in which dbt's models follow the sources that they read."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import dagster as dg
from dagster_dbt import DagsterDbtTranslator, DagsterDbtTranslatorSettings, DbtCliResource, dbt_assets

import ingest_pipelines

HERE = Path(__file__).parent
# A source's history and child tables are the same asset as the source.
TRANSLATOR = DagsterDbtTranslator(DagsterDbtTranslatorSettings(enable_duplicate_source_asset_keys=True))


@dbt_assets(manifest=HERE / "target/manifest.json", dagster_dbt_translator=TRANSLATOR)
def models(context: dg.AssetExecutionContext, dbt: DbtCliResource) -> Iterator[Any]:
    yield from dbt.cli(["build"], context=context).stream()


defs = dg.Definitions.merge(
    ingest_pipelines.definitions(HERE),
    dg.Definitions(assets=[models], resources={"dbt": DbtCliResource(project_dir=str(HERE))}),
)
