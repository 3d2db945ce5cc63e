"""The page in a real browser. To look at it, name a folder for screenshots in INGEST_TEST_SCREENSHOTS."""

import os
import shutil
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect, sync_playwright

from ingest_pipelines.operations.results import publications
from ingest_pipelines.publish.formats import version_files
from ingest_pipelines_tests.conftest import require
from ingest_pipelines_tests.publish.reports import python, root, stock

FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
REVENUE = """\
    frame = pd.DataFrame({"product": ["Espresso beans", "Hand grinder", "Pour-over kettle", "Paper filters"]})
    frame["orders"] = [1204, 311, 198, 876]
    frame["revenue"] = [Decimal(text) for text in ("21672.00", "15238.90", "10879.02", "4336.20")]
    return frame, {"revenue": frame.revenue.sum(), "orders": frame.orders.sum(), "best_seller": "Espresso beans"}
"""
DAILY = """\
    days = [date(2026, 1, 1) + timedelta(n) for n in range(600)]
    opened = [None if 200 < n < 230 else int(9000 + n * 12 + 2500 * np.sin(n / 20)) for n in range(600)]
    return pd.DataFrame({"day": days, "opened": opened, "change": [n * 9 - 3000 for n in range(600)]})
"""


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=require(shutil.which("chromium"), "Chromium"), args=FLAGS)


@pytest.fixture
def visit(browser):
    faults = []

    def visit(file, state, shot=None, days_later=0, width=860, **options):
        page = browser.new_page(viewport={"width": width, "height": 600}, **options)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: request.url.startswith("file:") or faults.append(request.url))
        if days_later:
            page.clock.set_fixed_time(datetime.now(UTC) + timedelta(days=days_later, minutes=1))
        page.goto(file.as_uri())
        expect(page.locator("#state")).to_have_text(state)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        if shot and (folder := os.environ.get("INGEST_TEST_SCREENSHOTS")):
            height = min(900, page.evaluate("document.body.scrollHeight"))
            clip = {"x": 0, "y": 0, "width": width, "height": height}
            page.screenshot(path=f"{folder}/{shot}.png", full_page=True, clip=clip)
        return page

    yield visit
    for context in browser.contexts:
        context.close()
    assert not faults


@pytest.fixture
def revenue(lite):
    settings = {"title": "Revenue by product", "description": "From generated sample data."}
    python(stock(lite), REVENUE, chart={"x": "product", "y": "revenue"}, **settings)
    lite.publish()
    return lite


@pytest.mark.parametrize("path", ["index.html", "current/index.html"])
def test_a_static_page_turns_retained_by_the_clock_and_after_a_block(revenue, visit, path):
    file = root(revenue) / path
    page = visit(file, "Current", "current")
    assert page.locator("dd").all_inner_texts() == ["52,126.12", "2,589", "Espresso beans"]
    assert page.locator(".bar").count() == 4
    assert (file.parent / page.get_by_text("data.csv").get_attribute("href")).exists()
    late = visit(file, "Retained", "expired", days_later=5, width=375, color_scheme="dark")
    assert "5 days ago" in late.inner_text("#standing")
    assert "current" not in visit(file, "Dated copy", "plain", width=375, java_script_enabled=False).inner_text("body")

    python(revenue, "raise ValueError('private')")
    revenue.publish()
    blocked = visit(file, "Retained", "blocked", days_later=1)
    assert "24 hours ago" in blocked.inner_text("#standing") and "private" not in blocked.content()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#state")).to_have_text("Retained")


def test_an_older_version_or_a_loose_copy_is_not_called_current(revenue, visit, tmp_path):
    visit(shutil.copy(root(revenue) / "index.html", tmp_path / "copy.html"), "Dated copy")
    revenue.publish()
    page = visit(root(revenue) / "v000001/index.html", "Superseded", "superseded", width=375)
    page.click("#latest")
    expect(page.locator("#state")).to_have_text("Current")


def test_a_served_page_shows_the_standing_that_it_is_given(revenue, visit, tmp_path):
    publication, file = revenue.context.catalog.publication("report"), tmp_path / "served.html"
    for state, options in [("Current", {}), ("Retained", {"java_script_enabled": False})]:
        shown = publications.show(revenue.context, "report")
        with file.open("wb") as sink, revenue.store() as store:
            result = store.results("report").stream(shown.version.number)
            version_files.write("index.html", publication, shown.version, result, shown.publication_state, sink)
        visit(file, state, **options)
        revenue.clock.advance(days=3)


def test_a_quiet_result_says_so(lite, visit):
    stock(lite).publication("select * from tickets where false", chart={"x": "id", "y": "amount"})
    lite.publish()
    assert "Nothing to report" in visit(root(lite) / "index.html", "Quiet", "quiet", width=375).inner_text("main")


def test_a_long_table_is_cut_and_says_so_and_a_line_breaks_at_nulls(lite, visit):
    python(stock(lite), DAILY, chart={"type": "line", "x": "day", "y": ["opened", "change"]})
    lite.publish()
    page = visit(root(lite) / "index.html", "Current", "line", width=375)
    assert (page.locator("tbody tr").count(), page.locator(".plot .line").count()) == (500, 3)
    assert "first 500 of 600 rows" in page.inner_text("main")


@pytest.mark.parametrize("kind", ["bar", "line"])
def test_text_stays_text_everywhere(lite, visit, kind):
    text = "\"'></script></svg></title><img src=x onerror=alert(1)>"
    body = f"return pd.DataFrame({{{text!r}: [{text!r}], 'n': [0]}}), {{{text!r}: {text!r}}}"
    python(stock(lite), body, title=text, description=text, chart={"type": kind, "x": text, "y": "n"})
    lite.publish()
    page = visit(root(lite) / "index.html", "Current", width=375)
    assert page.locator("img").count() == 0
    assert {page.locator(part).first.text_content() for part in ("h1", ".lead", "dt", "dd", "th", "td")} == {text}
