import os
import shutil
import subprocess
import sys
from decimal import Decimal
from pathlib import Path

import psycopg
from psycopg.conninfo import conninfo_to_dict

from ingest_pipelines_tests.scratch import Scratch

EXAMPLE = Path(__file__).parents[2] / "examples/dbt"
IN_ONE_GRAPH = """
import dagster as dg
from definitions import defs, models
graph = defs.resolve_asset_graph()
assert graph.get(dg.AssetKey("orders")).is_materializable
assert dg.AssetKey("orders") in graph.get(dg.AssetKey("daily_revenue")).parent_keys
assert dg.materialize([models], resources={"dbt": defs.resources["dbt"]}).success
"""


def test_a_model_gets_no_unverified_row_and_dbts_freshness_fails_with_ours(tmp_path, postgres_url):
    project = Scratch(shutil.copytree(EXAMPLE, tmp_path / "shop"), postgres_url)
    project.variables["ORDERS_FILE"] = "orders.csv"
    login = {f"PG{name.upper()}".replace("DBNAME", "DATABASE"): v for name, v in conninfo_to_dict(postgres_url).items()}
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    environment = project.environment | login | {"PATH": path, "DO_NOT_TRACK": "1", "DAGSTER_DISABLE_TELEMETRY": "1"}

    def run(*command, exits=0):
        done = subprocess.run(command, cwd=project.folder, env=environment, capture_output=True, text=True, check=False)
        assert done.returncode == exits, done.stdout + done.stderr
        return done.stdout

    def revenue():
        with psycopg.connect(postgres_url) as reader:
            return reader.execute("select sum(revenue), min(state) from marts.daily_revenue").fetchone()

    project.sync("orders")
    project.run("verify", "orders")
    project.run("dbt-sources", "models/sources.yml")
    run("dbt", "source", "freshness")
    run("python", "-c", IN_ONE_GRAPH)
    assert revenue() == (Decimal("220.40"), "current")
    project.write("orders.csv", (EXAMPLE / "orders.csv").read_text() + "4,2026-01-07,,1000.00\n")
    project.sync("orders")
    project.run("verify", "orders", exits=1)
    assert revenue() == (Decimal("220.40"), "retained")
    assert "ERROR STALE freshness of verified.orders " in run("dbt", "source", "freshness", exits=1)
