import re
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml
from prometheus_client.parser import text_string_to_metric_families

from ingest_pipelines.domain import Reject
from ingest_pipelines_tests.conftest import require
from ingest_pipelines_tests.scripted import declare, load
from ingest_pipelines_tests.web.states import every_state, fail, stall

DOCS = Path(__file__).parents[2] / "docs/reference"
RULES = DOCS / "prometheus-rules.yml"
ONE = 'source="a",variant=""'
CASES = {
    # For each alert, the series of a minute each that raise it, and the values with which it stays silent.
    "IngestDown": [('up{job="ingest"}', "0x200", "1x200")],
    "IngestSourceStale": [(f"ingester_stale{{{ONE}}}", "1x200", "0x200")],
    "IngestSourceAgeing": [
        (f"ingester_fresh_as_of_timestamp_seconds{{{ONE}}}", "0x200", "0+60x200"),
        (f'ingester_freshness_limit_seconds{{{ONE},level="warn"}}', "3600x200", "3600x200"),
    ],
    "IngestSourceStalled": [(f"ingester_stalled{{{ONE}}}", "1x200", "0x200")],
    "IngestSourcePaused": [(f"ingester_paused{{{ONE}}}", "1x200", "0x200")],
    "IngestRefreshFailing": [(f"ingester_consecutive_failures{{{ONE}}}", "2x200", "1x200")],
    "IngestRunFailureRate": [
        (f'ingester_runs_total{{{ONE},outcome="failed"}}', "0+6x200", "0+4x200"),
        (f'ingester_runs_total{{{ONE},outcome="ok"}}', "0+94x200", "0+96x200"),
    ],
    "IngestRecordFailureRate": [
        (f'ingester_records_total{{{ONE},result="failed"}}', "0+6x200", "0+4x200"),
        (f'ingester_records_total{{{ONE},result="written"}}', "0+94x200", "0+96x200"),
        (f'ingester_records_total{{{ONE},result="deleted"}}', "0+900x200", "0x200"),
    ],
    "IngestCursorLag": [
        (f"ingester_read_through_timestamp_seconds{{{ONE}}}", "0x200", "0+60x200"),
        (f'ingester_freshness_limit_seconds{{{ONE},level="warn"}}', "3600x200", "3600x200"),
    ],
    "IngestCyclesAbandoned": [(f"ingester_abandoned_cycles_total{{{ONE}}}", "0+1x200", "9x200")],
    "IngestDeadLetters": [(f"ingester_open_dead_letters{{{ONE}}}", "3x200", "0x200")],
    "IngestDriftHeld": [('ingester_drift{table="a",level="block"}', "1x200", "0x200")],
    "IngestDeliveryFailing": [('ingester_destination_consecutive_failures{destination="d"}', "2x200", "1x200")],
    "IngestLogRetained": [('ingester_log_retained_bytes{log="shop"}', "2e9x200", "1e6x200")],
    "IngestPublicationRetained": [('ingester_publication_state{publication="p",state="retained"}', "1x200", "0x200")],
    "IngestUnlistedPublicationRetained": [
        ('ingester_unlisted_publications{state="retained"}', "1x200", "0x200"),
        ('ingester_unlisted_publications{state="current"}', "0x200", "1x200"),
    ],
}


def promtool(*arguments, given=None):
    program = require(shutil.which("promtool"), "promtool")
    done = subprocess.run([program, *arguments], input=given, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


def samples(client, **labels):
    return {
        (sample.name.removeprefix("ingester_"), *(v for k, v in sample.labels.items() if k not in labels)): sample.value
        for family in text_string_to_metric_families(client.get("/metrics").text)
        for sample in family.samples
        if labels.items() <= sample.labels.items()
    }


def test_metrics_add_up_the_runs_of_each_variant(project, visit):
    declare(project, variants={"eu": {}, "us": {}})
    client = visit(project)
    assert 'ingester_abandoned_cycles_total{source="tickets",variant="us"} 0.0' in client.get("/metrics").text
    load(project, {"id": 1}, {"id": 2}, name="tickets_eu", rejects=[Reject("x", "no record")])
    fail(project, "tickets_eu")
    stall(project, "tickets_us")
    eu, us = (samples(client, source="tickets", variant=variant) for variant in ("eu", "us"))
    assert [eu["runs_total", outcome] for outcome in ("ok", "degraded", "failed")] == [0, 1, 1]
    assert (eu["records_total", "written"], eu["records_total", "failed"], eu["open_dead_letters",]) == (2, 1, 1)
    assert (eu["run_duration_seconds_count",], eu["consecutive_failures",], eu["stale",]) == (2, 1, 0)
    assert eu["freshness_limit_seconds", "block"] == 48 * 3600
    fresh_as_of = project.status("tickets_eu").fresh_as_of.timestamp()
    assert eu["fresh_as_of_timestamp_seconds",] == pytest.approx(fresh_as_of, abs=0.001)
    assert (us["abandoned_cycles_total",], us["stalled",], us["stale",]) == (2, 1, 1)
    assert ("fresh_as_of_timestamp_seconds",) not in us


def test_the_metrics_pass_promtool_and_are_those_of_the_rules_and_the_manual(lite, visit):
    every_state(lite)
    lite.write("models/order_ids.sql", "select id from orders")
    text = visit(lite).get("/metrics").text
    served = set(re.findall(r"# TYPE (\w+)", text))
    assert set(re.findall(r"ingester_\w+", RULES.read_text())) <= served
    assert set(re.findall(r"ingester_\w+", (DOCS / "status.md").read_text())) == served
    promtool("check", "metrics", given=text)


def test_each_rule_fires_when_it_should_and_only_then(tmp_path):
    promtool("check", "rules", str(RULES))
    assert {rule["alert"] for rule in yaml.safe_load(RULES.read_text())["groups"][0]["rules"]} == set(CASES)
    tests = [
        {
            "name": f"{alert} {'fires' if fires else 'is silent'}",
            "interval": "1m",
            "input_series": [{"series": name, "values": bad if fires else good} for name, bad, good in series],
            "promql_expr_test": [
                {
                    "expr": f'count(ALERTS{{alertname="{alert}",alertstate="firing"}}) or vector(0)',
                    "eval_time": "3h",
                    "exp_samples": [{"labels": "{}", "value": int(fires)}],
                }
            ],
        }
        for alert, series in CASES.items()
        for fires in (True, False)
    ]
    file = tmp_path / "tests.yml"
    file.write_text(yaml.safe_dump({"rule_files": [str(RULES)], "evaluation_interval": "5m", "tests": tests}))
    promtool("test", "rules", str(file))
