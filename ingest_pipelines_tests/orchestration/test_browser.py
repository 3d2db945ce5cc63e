"""What Dagster's UI displays. All tests share one project on PostgreSQL, one webserver and one browser tab.

Each test has sources of its own. Runs and sensors execute in this process, so there is no daemon.
"""

import os
import re
import subprocess
import sys
from datetime import timedelta

import dagster as dg
import pytest
import yaml
from playwright.sync_api import expect

from ingest_pipelines.operations.results import deliveries
from ingest_pipelines.operations.sources import loads, pauses, repairs
from ingest_pipelines.orchestration.deployment.instance import Deployment
from ingest_pipelines_tests import postgres
from ingest_pipelines_tests.conftest import started_chromium
from ingest_pipelines_tests.orchestration.front import BY_DAY, Front, day
from ingest_pipelines_tests.orchestration.stack import answers_at, family, kill, until
from ingest_pipelines_tests.scratch import Scratch
from ingest_pipelines_tests.upstream import TicketApi, make_tickets

SOURCES = ("rewound", "paused", "failing", "stale", "checked", "typed", "shipped", "prices")
POSITIVE = {"assertions": {"positive": "select * from checked where amount < 0"}}
WELL = re.compile(r"\b(current|ok)\b")
PATIENCE = 60_000
# Playwright's event loop runs in this thread, so Dagster cannot close a loop of its own here.
pytestmark = pytest.mark.filterwarnings("ignore:coroutine .*shutdown_asyncgens")


class Screens(Front):
    """A project, and a tab that shows its Dagster instance."""

    def __init__(self, project, instance, page, api):
        super().__init__(project, instance)
        self.page, self.api = page, api

    def put(self, name, *amounts):
        lines = (f"{number},{amount}\n" for number, amount in enumerate(amounts, start=1))
        self.project.write(f"{name}.csv", "id,amount\n" + "".join(lines))

    def load(self, name, hours_ago=0):
        self.project.clock.advance(hours=-hours_ago)
        result = self.run(f"{name}_incremental", partition_key=str(day()), tags={"ingest/cause": "schedule"})
        self.project.clock.ahead = timedelta(0)
        return result

    def settle(self):
        """Run the sensors that keep the UI true."""
        for sensor in ("cursor", "freshness", "metadata"):
            self.follow(sensor)

    def open(self, path, wait_for):
        self.page.goto(path)
        expect(self.page.get_by_text(wait_for).first).to_be_visible(timeout=PATIENCE)

    def overview(self, asset):
        """Open an asset's Overview, and return its table of metadata."""
        self.open(f"/assets/{asset}", "Latest check results")
        rows = self.page.locator("table", has_text=re.compile(r"Key\s*Timestamp")).locator("> tbody > tr")
        script = "rows => rows.map(row => [row.cells[0].innerText, row.cells[2].innerText])"
        cells = until(lambda: rows.evaluate_all(script), PATIENCE / 1000)
        return {label.strip(): value.strip() for label, value in cells}

    def status(self):
        """Return the part of the Overview that has the last run, the checks and the row count."""
        return self.page.locator("[class*=statusGrid]")

    def catalog(self):
        self.open("/assets?view=flat", "Status")

    def expect_in_catalog(self, asset, *, is_red):
        """A partitioned asset's row counts its read, missing and failed days. Any other row has a word and an icon."""
        row = self.page.locator("[class*=rowGrid]", has=self.page.locator(f'a[href="/assets/{asset}"]')).first
        expect(row).to_contain_text(re.compile(r"\d partition|Materialized|Failed"), timeout=PATIENCE)
        failed = row.get_by_role("img", name="partition_failure").locator("..")
        if failed.count():
            expect(failed).to_have_text("All" if is_red else "0")
        else:
            expect(row.get_by_role("img", name="check_failed" if is_red else "check_passed")).to_be_visible()


def declare(project, api):
    for name in SOURCES:
        settings = {"file": {"path": f"{name}.csv"}, "key": "id", "columns": {"amount": "integer"}}
        project.write(f"sources/{name}.yaml", settings | ({"verify": POSITIVE} if name == "checked" else {}))
        project.write(f"{name}.csv", "id,amount\n1,10\n2,20\n")
    api.put(*make_tickets(5))
    project.source(api, rest=api.rest(params=BY_DAY), cursor=api.cursor(start=str(day(3))))
    project.publication("select count(*) as n from stale", sources=["stale"])
    project.write("models/doubled.sql", "select id, amount * 2 as twice from prices")
    project.write("destinations/lake.yaml", {"sources": ["shipped"], "duckdb": {"path": "lake.duckdb"}})


@pytest.fixture(scope="module")
def screens(tmp_path_factory, postgres_server):
    home, port = tmp_path_factory.mktemp("dagster"), postgres.free_port()
    (home / "dagster.yaml").write_text(yaml.safe_dump(Deployment().settings()))
    with (
        postgres.database(postgres_server) as store_url,
        TicketApi() as api,
        dg.DagsterInstance.from_config(str(home)) as instance,
        started_chromium() as browser,
        browser.new_context(base_url=f"http://127.0.0.1:{port}", viewport={"width": 1500, "height": 1500}) as tabs,
        pytest.MonkeyPatch.context() as patch,
    ):
        patch.setattr("ingest_pipelines.orchestration.defs.sensors._SECONDS_FOR_GATES", 600)
        patch.setattr("ingest_pipelines.orchestration.defs.runless_events._SECONDS_FOR_DAYS", 600)
        declare(project := Scratch(tmp_path_factory.mktemp("project"), store_url), api)
        command = [sys.executable, "-m", "dagster_webserver", "--host", "127.0.0.1", "--port", str(port)]
        variables = project.environment | {"DAGSTER_HOME": str(home), "INGEST_PROJECT": str(project.folder)}
        location = ["-m", "ingest_pipelines.orchestration.location", "--log-level", "error"]
        with subprocess.Popen([*command, *location], env=variables, cwd=project.folder) as server:
            try:
                until(lambda: answers_at(f"http://127.0.0.1:{port}/server_info"))
                yield Screens(project, instance, tabs.new_page(), api)
            finally:
                kill(family(server))


@pytest.fixture(autouse=True)
def screenshot(request, screens):
    """Keep a picture of each test's last page, if INGEST_TEST_SCREENSHOTS names a folder."""
    yield
    if folder := os.environ.get("INGEST_TEST_SCREENSHOTS"):
        screens.page.screenshot(path=f"{folder}/{request.node.name}.png")


def test_the_overview_follows_a_load_by_command_and_a_rewind(screens):
    screens.load("rewound")
    screens.put("rewound", 10, 20, 30)
    screens.project.sync("rewound")
    screens.settle()
    facts = screens.overview("rewound")
    assert (facts["records_read"], facts["revision"]) == ("3", "2") and float(facts["seconds"]) > 0
    assert facts["reconciliation"] and facts["reconciled_at"]
    expect(screens.status()).to_contain_text(re.compile(r"Row count\s*3"))
    repairs.rewind(screens.project.context, "rewound", 1, bool)
    screens.settle()
    assert screens.overview("rewound")["revision"] == "3"
    expect(screens.status()).to_contain_text(re.compile(r"Row count\s*2"))


def test_a_source_that_is_paused_until_it_is_stale_says_who_paused_it(screens):
    screens.load("paused", hours_ago=50)
    screens.tick("freshness")
    pauses.pause(screens.project.context, "paused", "the vendor is moving, [see](/there)", "ops")
    screens.settle()
    facts = screens.overview("paused")
    assert facts["state"] == "paused" and "paused by ops: the vendor is moving" in facts["reason"]
    assert not WELL.search(" ".join(facts.values()))
    screens.open("/assets/paused?view=checks&checkDetail=freshness", re.compile(r"ops paused it on .*moving, \[see\]"))
    expect(screens.page.get_by_text("ingest resume paused").first).to_be_visible()


def test_a_failing_source_shows_its_error_and_keeps_its_failed_run(screens):
    screens.load("failing")
    (screens.project.folder / "failing.csv").unlink()
    screens.load("failing")
    screens.settle()
    facts = screens.overview("failing")
    assert facts["state"] == "failed" and "No file matches" in facts["last_error"]
    assert not WELL.search(" ".join(facts.values()))
    expect(screens.status()).to_contain_text("Failed in")


def test_the_catalog_is_red_while_a_source_is_stale_or_held_and_green_after_recovery(screens):
    screens.load("stale", hours_ago=50)
    screens.project.clock.advance(hours=-50)
    assert screens.run("report_publish").success
    screens.project.clock.advance(hours=50)
    screens.put("checked", 10, -1)
    screens.load("checked")
    screens.settle()
    screens.catalog()
    for asset in ("stale", "checked", "report"):
        screens.expect_in_catalog(asset, is_red=True)
    assert screens.load("stale").success and screens.run("report_publish").success
    facts = screens.overview("stale")
    assert (facts["state"], facts["verified_revision"]) == ("current", facts["revision"])
    screens.catalog()
    for asset, is_red in {"stale": False, "report": False, "checked": True}.items():
        screens.expect_in_catalog(asset, is_red=is_red)


def test_a_delivery_shows_why_it_failed_its_repair_by_command_and_a_hold(screens):
    project = screens.project
    screens.load("shipped")
    project.write("lake.duckdb", "not a database")
    assert not screens.run("lake_deliver").success
    screens.tick("metadata")
    facts = screens.overview("lake/shipped")
    assert facts["state"] == "failed" and "lake.duckdb" in facts["reason"]
    (project.folder / "lake.duckdb").unlink()
    deliveries.deliver(project.context, "lake")
    screens.tick("metadata")
    facts = screens.overview("lake/shipped")
    assert (facts["state"], facts["location"]) == ("current", "main.shipped in lake.duckdb")
    expect(screens.status()).to_contain_text(re.compile(r"Row count\s*2"))
    expect(screens.status()).not_to_contain_text("Failed")
    expect(screens.page.get_by_role("row", name=re.compile(r"amount.*integer"))).to_be_visible()
    (project.folder / "shipped.csv").unlink()
    screens.load("shipped")
    screens.tick("metadata")
    facts = screens.overview("lake/shipped")
    assert facts["state"] == "held" and "No file matches" in facts["reason"]


def test_a_check_shows_the_dead_letters_and_leads_to_the_jobs_for_them(screens):
    screens.put("typed", 10, "plenty")
    screens.load("typed")
    screens.open("/assets/typed?view=checks&checkDetail=post_load", "plenty")
    for job in ("ingest_replay_dead_letters", "ingest_discard_dead_letters", "ingest_approve"):
        expect(screens.page.get_by_role("link", name=job).first).to_be_visible()
    screens.open(screens.page.get_by_role("link", name="ingest_approve").first.get_attribute("href"), "Launch Run")
    assert screens.page.url.endswith("/jobs/ingest_approve/playground")


def test_a_model_shows_its_sql_its_columns_and_its_checks(screens):
    screens.load("prices")
    assert screens.follow("models") == ["ingest_build"]
    facts = screens.overview("doubled")
    assert (facts["state"], facts["built_from"], facts["records_left_out"]) == ("current", "prices revision 1", "0")
    expect(screens.page.get_by_text("amount * 2 as twice from prices")).to_be_visible()
    expect(screens.page.get_by_role("row", name=re.compile(r"twice.*integer"))).to_be_visible()
    expect(screens.status()).to_contain_text(re.compile(r"Latest check results\s*3"))


def test_the_lineage_names_the_assets(screens):
    screens.open("/asset-groups", "Materialize all")
    for name in ("prices", "doubled", "report"):
        node = screens.page.locator("foreignObject").get_by_text(name, exact=True)
        expect(node.first).to_be_visible(timeout=PATIENCE)


def test_a_backfill_ends_without_a_warning_and_a_repair_is_shown(screens):
    result = screens.backfill(2, 1)
    assert result.success
    screens.open(f"/runs/{result.run_id}?levels=info|warning", re.compile(r"^tickets: "))
    expect(screens.page.get_by_text("did not yield")).to_have_count(0)
    screens.load("tickets")
    screens.api.put(screens.api.tickets[1] | {"subject": "edited unnoticed"})
    loads.reconcile(screens.project.context, "tickets")
    screens.tick("metadata")
    assert screens.overview("tickets")["reconciliation"] == "1 row repaired"


def test_the_command_in_a_sources_description_loads_it(screens):
    screens.open("/assets/prices", "--partition $(date -u +%F)")
    screens.put("prices", 1, 2, 3)
    project = screens.project
    command = ["asset", "materialize", "-m", "ingest_pipelines.orchestration.location", "--select", "prices"]
    variables = project.environment | {"DAGSTER_HOME": screens.instance.root_directory}
    arguments = [sys.executable, "-m", "dagster", *command, "--partition", str(day())]
    subprocess.run(arguments, cwd=project.folder, env=variables, check=True, capture_output=True, timeout=300)
    assert len(project.rows("prices")) == 3
