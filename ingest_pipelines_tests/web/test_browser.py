import shutil
from datetime import timedelta

import pytest
from playwright.sync_api import sync_playwright

from ingest_pipelines.operations.project import status
from ingest_pipelines.web.pages import export
from ingest_pipelines_tests.conftest import require
from ingest_pipelines_tests.web.states import every_state, published

OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(scope="module")
def browser():
    program = require(shutil.which("chromium"), "Chromium")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=program, args=OFFLINE) as chromium:
        yield chromium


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
    assert style(stale.locator(".age"), "color") != style(fresh.locator(".age"), "color")
    assert fresh.get_by_role("img").count() == 8
    assert set(page.locator(".badge").all_inner_texts()) == {
        *("ok", "stale", "degraded", "failed", "stalled", "paused", "never run"),
        *("current", "quiet", "retained", "unpublished"),
    }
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
        return [page.locator(part).all_inner_texts() for part in (".badge", "td.age", "#fresh", "h1.bad")]

    assert opened(47) == [["ok", "current"], ["47 h ago"], ["1"], []]
    assert opened(49) == [["stale", "retained"], ["49 h ago STALE"], ["0"], ["Some data is out of date"]]
    without_scripts = browser.new_page(java_script_enabled=False)
    without_scripts.goto(file.as_uri())
    text = without_scripts.inner_text("body")
    assert f"taken {found.now:%Y-%m-%d %H:%M} UTC" in text and " ago" not in text and "just now" not in text
