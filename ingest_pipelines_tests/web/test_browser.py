from datetime import timedelta

import pytest
from playwright.sync_api import expect

from ingest_pipelines.demo import faults
from ingest_pipelines.demo.api import SampleApi
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.operations.project import status
from ingest_pipelines.web.pages import export
from ingest_pipelines_tests.postgres import free_port
from ingest_pipelines_tests.scripted import declare, load, serve
from ingest_pipelines_tests.web.states import every_state, published


def style(element, name):
    return element.evaluate("(element, name) => getComputedStyle(element)[name]", name)


def test_the_page_shows_every_state_on_a_desktop_and_a_phone_and_fetches_nothing(lite, visit, browser):
    every_state(lite)
    url, fetched, complaints = f"{visit(lite).base_url}/status", [], []
    page = browser.new_page()
    page.on("request", lambda request: fetched.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))
    page.on("pageerror", complaints.append)
    page.goto(url)
    assert (fetched, complaints) == ([url], [])
    stale, fresh = (page.locator("tr", has_text=name) for name in ("EXCHANGE_RATES", "ORDERS"))
    assert "monospace" in style(fresh.locator(".name"), "fontFamily")
    assert stale.locator(".age").inner_text() == "4 d ago STALE"
    assert style(stale.locator(".sync"), "color") != style(fresh.locator(".sync"), "color")
    assert fresh.get_by_role("img").count() == 8
    assert set(page.locator(".badge").all_inner_texts()) == {
        *("ok", "stale", "degraded", "failed", "stalled", "paused", "never"),
        *("current", "quiet", "retained", "none"),
    }
    assert set(page.locator("#terms dt:visible").all_inner_texts()) == set(page.locator(".badge").all_inner_texts())
    for width in (1280, 870, 320):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert stale.locator(".name").bounding_box()["width"] > 140
    page.get_by_role("link", name="REVENUE").click()
    page.wait_for_url("**/publications/revenue/")
    assert page.locator("table").count() and complaints == []


def test_an_exported_page_ages_after_it_was_written(lite, browser, tmp_path):
    published(lite)
    file, found = tmp_path / "status.html", status.status(lite.context)
    export(found, file)

    def opened(hours):
        page = browser.new_page()
        page.clock.set_fixed_time(found.now + timedelta(hours=hours, minutes=1))
        page.goto(file.as_uri())
        return [page.locator(part).all_inner_texts() for part in (".badge", ".sync", "#fresh", "h1.bad")]

    assert opened(47) == [["ok", "current"], ["47 h ago"], ["1"], []]
    assert opened(49) == [["stale", "retained"], ["49 h ago STALE"], ["0"], ["Some data is stale"]]
    without_scripts = browser.new_page(java_script_enabled=False)
    without_scripts.goto(file.as_uri())
    text = without_scripts.inner_text("body")
    assert f"taken {found.now:%Y-%m-%d %H:%M} UTC" in text and " ago" not in text and "just now" not in text


def opened_report(lite, visit, browser, width=1100, **settings):
    declare(lite, retry={"attempts": 1})
    lite.publication(public=True, **settings)
    load(lite, {"id": 1})
    assert lite.publish().published
    page = browser.new_page(viewport={"width": width, "height": 700})
    page.clock.install()
    page.goto(f"{visit(lite).base_url}/publications/report/")
    return page


def test_an_open_publication_turns_retained_within_a_minute(lite, visit, browser):
    page = opened_report(lite, visit, browser)
    assert page.locator("#standing").inner_text().startswith("Current\nData as of ")
    serve(lite, UpstreamError("It is down."))
    lite.sync()
    page.clock.fast_forward(30_000)
    expect(page.locator("#state")).to_have_text("Retained")


def test_a_failing_source_says_since_when_and_its_days_differ_without_colour(lite, visit, browser):
    page = opened_report(lite, visit, browser, 360)
    serve(lite, UpstreamError("https://secret.example answered HTTP 503", code="http:503"))
    lite.sync()
    since = lite.status().last_run_at
    lite.clock.advance(hours=3)
    lite.sync()
    page.goto(page.url.replace("publications/report/", "status"))
    note = page.locator("#sources .note").inner_text()
    assert note == f"The upstream answered HTTP 503 Service Unavailable\nSince {since:%Y-%m-%d %H:%M} UTC"
    shape = "day => [day.offsetHeight, getComputedStyle(day, '::before').content].join()"
    assert len({day.evaluate(shape) for day in page.locator(".legend .day").all()}) == 4


def test_a_download_is_of_the_pages_version_which_keeps_its_title(lite, visit, browser):
    page = opened_report(lite, visit, browser, title="One")
    lite.publication("select count(*) + 1 as n from tickets", public=True, title="Two")
    page.reload()
    assert page.title() == "One"
    lite.publish()
    with page.expect_download() as download:
        page.get_by_role("link", name="data.csv").click()
    assert (download.value.suggested_filename, download.value.path().read_text().split()) == (
        "report-v1.csv",
        ["n", "1"],
    )
    page.clock.fast_forward(30_000)
    page.get_by_role("link", name="Open the latest").click()
    expect(page).to_have_title("Two")


def test_each_bar_has_its_series_and_value_beside_it_on_a_phone(lite, visit, browser):
    sql = "select 'North' as region, 120 as income, -45 as costs union all select 'South', -10, 30"
    page = opened_report(
        lite, visit, browser, 320, sql=sql, chart={"x": "region", "y": ["income", "costs"]}, units={"costs": "EUR"}
    )
    assert page.locator(".group").first.inner_text().split() == ["North", "income", "120", "costs", "-45", "EUR"]
    income, costs = (bar.bounding_box() for bar in page.locator(".bar").all()[:2])
    assert costs["x"] + costs["width"] == pytest.approx(income["x"], abs=1)
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_a_long_result_has_its_downloads_first_all_its_text_and_its_whole_range(lite, visit, browser):
    numbers = "with recursive t(n) as (select 1 union all select n + 1 from t where n < 5000)"
    sql = f"{numbers} select n, case n when 4321 then 999 else n % 7 end as y, '{'word ' * 100}end' as note from t"
    page = opened_report(lite, visit, browser, sql=sql, chart={"type": "line", "x": "n", "y": "y"}, formats="csv")
    assert page.locator("#downloads a").all_inner_texts() == ["data.csv"]
    assert page.locator("#downloads").bounding_box()["y"] < page.locator("figure").bounding_box()["y"]
    assert {"1", "5,000", "1,000"} <= set(page.locator("text.axis").all_text_contents())
    assert page.locator("path.line").bounding_box()["height"] > 190
    page.locator("summary").first.click()
    assert page.locator("details").first.inner_text().endswith("end")
    assert {file.name for file in (lite.folder / "published/report/current").iterdir()} == {
        "data.csv",
        "version.json",
        "index.html",
    }


def test_the_demos_control_page_keeps_the_keyboards_focus(browser):
    with SampleApi(free_port()) as api:
        page = browser.new_page()
        page.clock.install()
        page.goto(f"{api.url}/control")
        (button := page.get_by_role("button", name="outage")).focus()
        page.keyboard.press("Enter")
        expect(button).to_have_attribute("aria-pressed", "true")
        api.controls.tell("Something happened.")
        page.clock.fast_forward(6000)
        expect(page.locator("#story")).to_contain_text("Something happened.")
        expect(button).to_be_focused()
        assert api.controls.fault is faults.OUTAGE
