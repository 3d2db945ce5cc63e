"""Who is told what, and when."""

from datetime import UTC, datetime, timedelta

import pytest

from ingest_pipelines.alerts import messages
from ingest_pipelines.domain import Page
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.project import notifications
from ingest_pipelines.operations.sources import loads
from ingest_pipelines_tests.gates.test_drift import orders
from ingest_pipelines_tests.scripted import declare, load, serve


def begin(project, hook, **settings):
    now = datetime.now(UTC)
    project.clock.ahead = now.replace(hour=1) + timedelta(days=1) - now  # far from the daily report
    hook.attach(project)
    declare(project, **settings)
    project.publication()


def news(project, hook):
    before = len(hook.received)
    assert notifications.deliver_due(project.context).warnings == ()
    return [alert["title"] for alert in hook.received[before:]]


def fail(project, name="tickets"):
    serve(project, UpstreamError("http://upstream answered HTTP 503: <!channel> ada@example.com.", code="http:503"))
    assert project.sync(name).outcome == "failed"


@pytest.mark.parametrize("loaded_before", [True, False])
def test_one_failed_refresh_pages_nobody(project, hook, loaded_before):
    begin(project, hook)
    if loaded_before:
        load(project, {"id": 1})
    fail(project)
    assert not project.publish().published
    assert news(project, hook) == []
    load(project, {"id": 1})
    assert news(project, hook) == []


def test_an_outage_is_told_once_and_again_only_as_it_gets_worse(project, hook):
    begin(project, hook, max_lag="1h")
    load(project, {"id": 1})
    fail(project)
    told = []
    for _ in range(14):
        if project.status().state != "paused":
            fail(project)
        project.publish()
        told += news(project, hook)
        project.clock.advance(hours=12)
    assert told == [f"Failure: tickets {what}" for what in ("fails to refresh", "is stale", "is auto-paused")]
    first = hook.received[0]["message"]
    assert "HTTP 503" in first
    assert "blocked for: report" in first
    assert "ada" not in str(hook.received)


def test_recovery_is_told_at_once_however_many_runs_failed(lite, hook):
    begin(lite, hook)
    for _ in range(20):
        load(lite, {"id": 1})
    for _ in range(4):
        fail(lite)
    assert news(lite, hook) == ["Failure: tickets fails to refresh"]
    load(lite, {"id": 1})
    assert news(lite, hook) == ["Recovered: tickets"]
    assert news(lite, hook) == []


def test_an_outage_that_no_delivery_saw_is_still_told(lite, hook):
    begin(lite, hook)
    fail(lite)
    fail(lite)
    load(lite, {"id": 1})
    assert news(lite, hook) == ["Failed and recovered: tickets"]
    assert news(lite, hook) == []


def test_freshness_warns_and_then_blocks_with_no_run(lite, hook):
    begin(lite, hook)
    load(lite, {"id": 1})
    told = []
    for hours in (1, 36, 1, 12, 1):
        lite.clock.advance(hours=hours)
        told.append(news(lite, hook))
    assert told == [[], ["Warning: tickets is getting stale"], [], ["Failure: tickets is stale"], []]


def test_a_quiet_source_does_not_lag_but_an_unread_one_does(lite, hook):
    begin(lite, hook, max_lag="1h", cursor={"time": "at"})
    load(lite, {"id": 1, "at": "2020-01-01T00:00:00Z"})
    assert news(lite, hook) == []
    lite.clock.advance(hours=2)
    assert news(lite, hook) == ["Warning: tickets is lagging"]
    load(lite)
    assert news(lite, hook) == ["Recovered: tickets"]


def test_scattered_failures_count_from_twenty_runs(lite, hook):
    begin(lite, hook)
    for run in range(19):
        fail(lite) if run in (3, 9) else load(lite, {"id": 1})
    assert news(lite, hook) == []
    load(lite, {"id": 1})
    assert news(lite, hook) == ["Warning: tickets has a high run failure rate"]
    lite.clock.advance(hours=25)
    assert news(lite, hook) == ["Recovered: tickets"]


def test_bad_records_give_their_rate_a_blocked_publication_and_a_daily_report(project, hook):
    begin(project, hook)
    load(project, *({"id": n} for n in range(94)), *({"name": f"private {n}"} for n in range(6)))
    assert news(project, hook) == ["Warning: tickets has a high record failure rate"]
    project.publish()
    assert news(project, hook) == ["Failure: report is blocked"]
    project.clock.advance(hours=23)
    assert news(project, hook) == ["Daily report: open dead letters: 6"]
    project.clock.advance(hours=2)
    assert news(project, hook) == ["Improved: tickets has a verification warning"]
    assert "private" not in str(hook.received)


def test_a_failed_check_is_told_although_only_a_sync_ran(lite, hook):
    begin(lite, hook, verify={"required": "name"})
    load(lite, {"id": 1})
    assert news(lite, hook) == ["Failure: tickets fails verification"]
    lite.publish()
    assert news(lite, hook) == []


def test_a_blocked_publication_recovers_only_by_being_published(lite, hook):
    begin(lite, hook)
    load(lite, {"id": 1})
    lite.publication("select hidden_name from tickets")
    lite.publish()
    assert news(lite, hook) == ["Failure: report is blocked"]
    assert "hidden_name" not in str(hook.received)
    fail(lite)
    lite.publish()
    assert news(lite, hook) == []
    load(lite, {"id": 1})
    lite.publication()
    lite.publish()
    assert news(lite, hook) == ["Recovered: report"]


def test_reconciliation_is_told_when_it_fails_twice(lite, hook):
    begin(lite, hook)
    load(lite, {"id": 1})
    told = []
    for page in (UpstreamError("down"), UpstreamError("down"), Page([{"id": 1}], done=True)):
        serve(lite, page)
        loads.reconcile(lite.context, "tickets")
        told.append(news(lite, hook))
    assert told == [[], ["Warning: tickets fails to reconcile"], ["Recovered: tickets"]]


def test_sources_that_fail_together_are_one_alert_and_a_broken_file_is_no_recovery(lite, hook):
    begin(lite, hook, variants={name: {} for name in "abcde"})
    fail(lite)
    fail(lite)
    assert news(lite, hook) == ["Failure: tickets_a fails to refresh (and 4 more)"]
    assert "tickets_d, tickets_e" in hook.received[0]["message"]
    file = lite.write("sources/tickets.yaml", "key: [")
    assert news(lite, hook) == ["Failure: tickets has a broken definition"]
    file.unlink()
    assert {title.partition(":")[0] for title in news(lite, hook)} == {"Closed"}


def test_text_makes_no_mention_tag_link_or_header():
    hostile = "<!channel> @here <b>x</b> [a](b) *c* `d`\r\nBcc: e =?utf-8?q?=0A?=\x1b"
    shown = messages.one_line(messages.plain(hostile))
    assert not set(shown) & set("<>@[*`\r\n\x1b")
    assert "=?" not in shown
    assert "channel" in shown


def test_the_billing_gate_raises_an_alert(lite, hook):
    hook.attach(lite)
    stripe = {"price_ids": [], "webhook_secret": "whsec_test"}
    lite.write("sources/billing.yaml", {"stripe": stripe, "verify": {"min_rows": 0}})
    assert loads.sync(Context(lite.folder, lite.variables), "billing").outcome == "ok"
    assert any("billing fails the billing gate" in title for title in news(lite, hook))


def test_drift_raises_one_alert_that_names_the_column_and_quotes_no_value(lite, hook):
    begin(lite, hook)
    load(lite, *orders(0, 200))
    assert lite.publish().published
    load(lite, *orders(200, 100, amount=7777.5))
    assert not lite.publish().published
    assert news(lite, hook) == ["Failure: tickets has drifted"]
    assert "earlier values: amount." in str(hook.received) and "7,777" not in str(hook.received)
