"""What a reader sees of each state. To look at it, name a folder for screenshots in INGEST_TEST_SCREENSHOTS."""

import os
import re
from datetime import timedelta

import duckdb
import pytest
from playwright.sync_api import expect

from ingest_pipelines.demo import faults
from ingest_pipelines.demo.api import SampleApi
from ingest_pipelines.domain import Reject
from ingest_pipelines.operations.results import deliveries, reconciliations, verified_tables
from ingest_pipelines.operations.sources import approvals, loads
from ingest_pipelines.spec.times import spell_time
from ingest_pipelines_tests.gates.test_drift import orders
from ingest_pipelines_tests.models.kit import model
from ingest_pipelines_tests.postgres import free_port
from ingest_pipelines_tests.scripted import declare, load
from ingest_pipelines_tests.web.states import PRIVATE, every_state, fail, published

PHONE, DESKTOP = 360, 1180
REPORT = "publications/report/"


@pytest.fixture
def look(lite, visit, browser):
    """Opens a page of the project's server, and checks that it fits the screen and that no script fails."""
    address, errors = visit(lite).base_url, []

    def look(path="status", width=PHONE, shot=None):
        page = browser.new_page(viewport={"width": width, "height": 700})
        page.on("pageerror", errors.append)
        page.clock.install(time=lite.clock())
        page.goto(f"{address}/{path}")
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert PRIVATE not in page.content() or path != "status"
        if shot and (folder := os.environ.get("INGEST_TEST_SCREENSHOTS")):
            page.screenshot(path=f"{folder}/{shot}-{width}.png", full_page=True)
        return page

    yield look
    assert not errors


def row(page, name):
    return " ".join(
        page.locator("tr", has=page.get_by_role("rowheader", name=name.upper(), exact=True)).inner_text().split()
    )


def report(lite, look, sql, width=PHONE, shot=None, **settings):
    declare(lite)
    load(lite, {"id": 1})
    lite.publication(sql, public=True, **settings)
    assert lite.publish().published
    return look(REPORT, width, shot)


def ask_again(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_every_state_fits_a_phone_and_a_desktop(lite, look):
    every_state(lite)
    model(lite, "paid_orders", "select id from orders")
    verified_tables.verify(lite.context, "paid_orders")
    for width in (PHONE, DESKTOP):
        assert look(width=width, shot="states").locator("h1").inner_text() == "Some data is stale"


def test_a_frozen_or_degraded_source_says_since_when_and_how_old_its_newest_record_is(lite, look):
    newest = lite.clock() - timedelta(days=4, minutes=1)
    record, cursor = {"id": 1, "at": newest.isoformat()}, {"time": "at"}
    declare(lite, "frozen", cursor=cursor, freshness={"newest_record": "1d"})
    declare(lite, "partial", cursor=cursor)
    load(lite, record, name="partial", rejects=[Reject([PRIVATE], PRIVATE)])
    with lite.store() as store:
        first_seen = store.dead_letters.open("partial")[0].first_seen_at
    lite.clock.advance(hours=3)
    load(lite, record, name="partial")
    load(lite, record, name="frozen")
    page = look(shot="frozen")
    assert row(page, "frozen") == (
        "FROZEN stale Last sync just now It is read on time, but brings no new records "
        f"Since {spell_time(newest + timedelta(days=1))} Newest record: 4 d ago"
    )
    assert row(page, "partial").startswith("PARTIAL degraded Last sync just now 1 record could not be stored")
    assert row(page, "partial").endswith(f"Since {spell_time(first_seen)} Newest record: 4 d ago")


def test_a_source_that_fails_a_rule_is_held_and_named_as_the_cause(lite, look):
    declare(lite, verify={"required": ["email"]})
    load(lite, {"id": 1, "email": PRIVATE})
    lite.publication(public=True)
    lite.publish()
    load(lite, {"id": 2})
    assert not lite.publish().published
    page, cause = look(), "The latest data of tickets fails a verify rule"
    assert row(page, "tickets").startswith("TICKETS held ") and cause in row(page, "tickets")
    assert row(page, "report").startswith("REPORT retained ") and cause in row(page, "report")
    assert cause in look(REPORT).inner_text("#standing")
    load(lite, {"id": 2, "email": PRIVATE})
    lite.publish()
    assert look().locator(".badge").all_inner_texts() == ["ok", "current"]


def test_a_broken_publication_says_that_its_definition_has_an_error(lite, look):
    published(lite, public=True)
    sound = (lite.folder / "publications/report.yaml").read_text()
    lite.write("publications/report.yaml", f"{sound}shedule: never")
    assert re.match("REPORT retained .* The definition of report has an error", row(look(), "report"))
    assert "The definition of report has an error" in look(REPORT).inner_text("main")
    lite.write("publications/report.yaml", sound)
    assert row(look(), "report").startswith("REPORT current ")


def test_an_outage_has_the_same_term_and_cause_on_the_status_page_and_on_served_and_static_pages(lite, look):
    published(lite, public=True)
    opened = look(REPORT)
    fail(lite, "tickets")
    ask_again(opened)
    static = opened.context.browser.new_page()
    static.goto((lite.folder / "published/report/index.html").as_uri())
    for page in (opened, look(REPORT, shot="retained"), static):
        expect(page.locator("#state")).to_have_text("Retained")
        expect(page.locator("#note")).to_contain_text("The latest refresh of tickets failed.")
    assert re.match("REPORT retained .* The latest refresh of tickets failed", row(look(), "report"))


@pytest.mark.parametrize("days", [("2025-01-01", "2025-01-02", "2026-01-01"), ("2025-01", "2025-02", "2035-01")])
def test_a_line_over_dates_as_text_is_to_scale_and_runs_forwards_with_its_unit(lite, look, days):
    points = " union all ".join(f"select '{day}' as day, {1000 * at} as revenue" for at, day in enumerate(days))
    sql = f"select * from ({points} union all select null, 5) order by day desc"
    chart = {"type": "line", "x": "day", "y": "revenue"}
    page = report(lite, look, sql, shot="line", chart=chart, units={"revenue": "USD"})
    numbers = list(map(float, re.findall(r"[\d.]+", page.locator("path.line").get_attribute("d"))))
    assert numbers[0:6:2] == pytest.approx([0, 0.5, 100], abs=0.5) and numbers[1:6:2] == [100, 50, 0]
    assert page.locator("text.axis").all_text_contents()[-3:] == ["2,000", days[0], days[-1]]
    assert page.inner_text(".axis-unit") == "USD" and "without 1 row that has no day" in page.inner_text("figcaption")


def test_a_long_bar_label_wraps_and_a_null_category_is_labelled(lite, look):
    sql = f"select '{'Unbroken_' * 12}' as kind, 1234567 as n union all select null, 2 union all select '', 1"
    page = report(lite, look, sql, shot="bars", chart={"x": "kind", "y": "n"}, units={"n": "USD"})
    value = page.locator(".value").first.bounding_box()
    assert value["x"] + value["width"] < PHONE and page.locator(".group").first.bounding_box()["height"] > 45
    assert page.locator(".group p > :first-child").all_inner_texts()[1:] == ["(no value)", "(blank)"]


def test_the_table_writes_money_like_the_headline_and_leaves_years_and_ids_alone(lite, look):
    sql = (
        "select 2024 as year, 12345 as order_id, 1950 as fee, 1234567.891 as revenue, 51.50735 as latitude, "
        "12000 as visits"
    )
    summary = "select 1950 as fee, 1234567.891 as revenue, 2024 as year"
    page = report(lite, look, sql, DESKTOP, "money", summary=summary, units={"fee": "USD", "revenue": "USD"})
    assert page.locator("dd").all_inner_texts() == ["1,950 USD", "1,234,567.89 USD", "2024"]
    assert page.locator("td").all_inner_texts() == ["2024", "12345", "1,950", "1,234,567.89", "51.50735", "12,000"]


def test_a_superseded_page_remembers_that_when_the_server_stops(lite, look):
    page = report(lite, look, "select 1 as n")
    lite.publish()
    ask_again(page)
    expect(page.locator("#state")).to_have_text("Superseded")
    page.route("**/*", lambda route: route.abort("connectionrefused"))
    with page.expect_event("requestfailed"):
        ask_again(page)
    page.get_by_role("link", name="data.csv").click()
    expect(page.locator("#withheld")).to_have_text("data.csv cannot be downloaded. The server does not answer.")
    assert page.inner_text("#state") == "Superseded" and page.locator("#latest").is_visible()


def test_a_withheld_download_says_why(lite, look):
    published(lite)
    lite.publication(public=True)
    page = look(REPORT)
    lite.publish()
    page.get_by_role("link", name="data.csv").click()
    expect(page.locator("#withheld")).to_contain_text("published before this page was public")
    expect(page.locator("#state")).to_have_text("Superseded")


def test_models_drift_comparisons_and_repairs_are_shown_and_a_private_publication_is_not(lite, look):
    warns = {"assertions": {"few": {"sql": "select id from tickets where id = 1", "severity": "warn"}}}
    declare(lite, columns={"amount": "decimal"}, verify=warns)
    load(lite, *orders(0, 600))
    loads.reconcile(lite.context, "tickets")
    load(lite, rejects=[Reject([PRIVATE], PRIVATE)])
    approvals.approve(lite.context, "tickets", "It is known.", by="operator")
    model(lite, "paid", "select id, amount from tickets", key="id")
    lite.publication("select sum(amount) as total from paid", "salaries", sources=["paid"])
    lite.publication("select total from salaries", sources=["salaries"], public=True)
    lite.write("destinations/warehouse.yaml", {"sources": ["paid", "salaries"], "duckdb": {"path": "w.duckdb"}})
    assert lite.publish("salaries").published and lite.publish().published
    deliveries.deliver(lite.context, "warehouse")
    with duckdb.connect(lite.folder / "w.duckdb") as warehouse:
        warehouse.execute("update paid set amount = 0 where id = 7; update salaries set total = 0")
    reconciliations.reconcile(lite.context, "warehouse")
    load(lite, *orders(600, 100, scale=100))
    assert verified_tables.verify(lite.context, "paid").held_by

    pages = [
        look(path, width, shot) for width in (PHONE, DESKTOP) for path, shot in (("status", "all"), (REPORT, "report"))
    ]
    status, served, *_ = pages
    drifted = "The latest data of tickets has drifted from its earlier values"
    assert row(status, "tickets").startswith("TICKETS held ") and "verify rule that only warns" in row(
        status, "tickets"
    )
    assert row(status, "paid") == f"PAID retained Data as of just now Compared just now {drifted}"
    assert drifted in row(status, "report") and "1 record is left out" in row(status, "report")
    assert re.search(r"Compared just now .* \d rows were repaired, the last just now", row(status, "warehouse"))
    assert drifted in served.inner_text("#standing") and "1 record is left out" in served.inner_text("#caveats")
    assert re.search(r"tickets as of .* compared with its upstream on .*\npaid as of", served.inner_text("#evidence"))
    for path in ("status", "status?format=json", "metrics", REPORT, f"{REPORT}data.json", f"{REPORT}current.json"):
        assert "salaries" not in status.request.get(status.url.removesuffix("status") + path).text().lower()


def test_a_publications_page_shows_the_warnings_of_its_inputs(lite, look):
    declare(lite, verify={"assertions": {"few": {"sql": "select * from tickets", "severity": "warn"}}})
    load(lite, {"id": 1, "email": PRIVATE})
    lite.publication(public=True)
    lite.publish()
    page = look(REPORT)
    assert page.inner_text("#caveats") == "The data of tickets fails a verify rule that only warns."
    assert PRIVATE not in page.content()


def test_a_sample_is_called_a_sample(lite, look):
    lite.variables["INGEST_ENV"] = "staging"
    page = report(lite, look, "select count(*) as n from tickets", shot="sample")
    assert "built from a sample of tickets" in page.inner_text("#caveats")
    for name in ("tickets", "report"):
        assert "Only a sample of tickets was loaded" in row(look(), name)


def test_the_demos_control_page_says_that_the_demo_is_down_and_works_after_a_restart(browser):
    page, port = browser.new_page(), free_port()
    with SampleApi(port) as first:
        page.goto(f"{first.url}/control")
    page.get_by_role("button", name="outage").click()
    expect(page.get_by_role("alert")).to_contain_text("The demo does not answer")
    with SampleApi(port) as second:
        (button := page.get_by_role("button", name="frozen")).click()
        expect(button).to_have_attribute("aria-pressed", "true")
        assert second.controls.fault is faults.FROZEN and page.get_by_role("alert").count() == 0
