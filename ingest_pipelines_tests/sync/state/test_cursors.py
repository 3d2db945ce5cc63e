from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from email.utils import format_datetime

import pytest

from ingest_pipelines.domain import Page
from ingest_pipelines.errors import IngestError, ResumeExpiredError, UpstreamError
from ingest_pipelines.operations.sources import approvals, loads
from ingest_pipelines.spec.times import TimeFormat
from ingest_pipelines_tests.connectors.children import eventually
from ingest_pipelines_tests.scripted import declare, load, serve
from ingest_pipelines_tests.upstream import Response, TicketApi, make_ticket, make_tickets, stamp

read = TimeFormat().read
SLICED = {"since": "{since}", "until": "{until}"}


def record(number, **earlier):
    return {"id": number, "at": stamp(**earlier)}


def test_the_next_request_starts_one_overlap_before_the_newest_record(project, api):
    api.put(*make_tickets(15))
    project.source(api)
    project.sync()
    newest = read(api.tickets[15]["updated_at"])
    assert project.status().watermark == newest
    project.sync()
    assert read(api.calls[-1].query["since"]) == newest - timedelta(minutes=5)


def test_a_future_dated_record_is_stored_and_moves_nothing(project, api):
    api.put(make_ticket(1, stamp(hours=1)), make_ticket(2, "2099-01-01T00:00:00Z"))
    project.source(api)
    project.sync()
    assert project.mirrors(api)
    assert project.status().watermark == read(api.tickets[1]["updated_at"])


def test_a_stored_watermark_in_the_future_falls_back_to_the_last_trusted_one(project):
    declare(project, cursor={"time": "at"})
    trusted = record(1, days=3)
    load(project, trusted)
    project.clock.advance(days=400)
    load(project, record(2, days=-399))
    project.clock.advance(days=-400)
    load(project)
    assert project.connect.calls[0][0].since == read(trusted["at"]) - timedelta(minutes=5)


def test_stale_pages_hold_back_the_watermark_and_freshness(project, api):
    def cached(call):
        reply = api.respond(call)
        reply.headers |= {"Date": format_datetime(served, usegmt=True), "Age": 3600 * 50 if call.number == 1 else 0}
        return reply

    served = datetime.now(UTC).replace(microsecond=0)
    api.put(*make_tickets(15))
    api.hook = cached
    project.source(api)
    project.sync()
    status = project.status()
    assert status.watermark == status.fresh_as_of
    assert served <= status.fresh_as_of + timedelta(hours=50) <= datetime.now(UTC)
    assert status.stale


def test_an_empty_reply_refreshes_the_source_and_leaves_the_watermark(project):
    declare(project, cursor={"time": "at"})
    load(project, record(1, days=9))
    before = project.status()
    project.clock.advance(days=5)
    load(project)
    after = project.status()
    assert (after.watermark, after.stale) == (before.watermark, False)
    assert after.read_through - before.read_through >= timedelta(days=5)


@pytest.mark.parametrize(("order", "moves"), [("ascending", True), ("descending", False), ("unordered", False)])
def test_only_an_ascending_prefix_moves_the_watermark(project, order, moves):
    declare(project, cursor={"time": "at", "order": order})
    serve(project, Page([record(1, days=1)], resume="next"), UpstreamError("down"))
    assert project.sync().outcome == "failed"
    assert (len(project.rows()), project.status().watermark is not None) == (1, moves)


def test_a_breach_of_order_fails_and_takes_back_what_the_order_allowed(project):
    declare(project, cursor={"time": "at", "order": "ascending"})
    serve(project, Page([record(1, days=1)], resume="next"), UpstreamError("down"))
    project.sync()
    failed = load(project, record(2, days=5))
    assert (failed.outcome, "cursor.order" in failed.message) == ("failed", True)
    assert project.status().watermark is None
    declare(project, cursor={"time": "at"})
    load(project, record(2, days=5))
    assert [(window.since, resume) for window, resume in project.connect.calls] == [(None, None)]


def test_rows_that_a_shifted_page_repeats_are_no_breach(project):
    declare(project, cursor={"time": "at", "order": "descending"})
    one, two, three = (record(n, days=n) for n in (1, 2, 3))
    serve(project, Page([one, two], resume="next"), Page([one, two, three], done=True))
    assert project.sync().outcome == "ok"


def test_a_busy_ascending_source_seals_once_it_passes_its_own_start(project):
    def endless(window, resume, deadline):
        for number in range(10**6):
            yield Page([{"id": number, "at": datetime.now(UTC)}], resume=str(number))

    declare(project, cursor={"time": "at", "order": "ascending"})
    serve(project).script = endless
    assert project.sync(once=True).revision == 1
    assert project.status().watermark <= project.status().fresh_as_of


def test_a_connector_that_does_not_say_it_is_done_has_failed(project):
    declare(project)
    serve(project, Page([{"id": 1}]))
    loaded = project.sync()
    assert (loaded.outcome, loaded.revision) == ("failed", None)


@pytest.mark.parametrize(
    "times", [TimeFormat("epoch_s"), TimeFormat("epoch_ms"), TimeFormat("%d.%m.%Y %H:%M:%S", "Asia/Tokyo")]
)
def test_other_time_formats_are_read_and_sent(project, times):
    newest = datetime.now(UTC).replace(microsecond=0) - timedelta(hours=1)
    with TicketApi([make_ticket(1, times.write(newest))], times=times) as api:
        project.source(api, cursor=api.cursor(timezone=times.zone))
        project.sync()
        project.sync()
        assert project.rows()[0]["updated_at"] == newest
        assert api.calls[-1].query["since"] == times.write(newest - timedelta(minutes=5))


def test_the_hour_that_local_clocks_show_twice_is_read_again_whole(lite):
    lite.clock.ahead = datetime(2026, 11, 1, 6, 10, tzinfo=UTC) - datetime.now(UTC)
    declare(lite, cursor={"time": "at", "timezone": "America/New_York"})
    load(lite, {"id": 1, "at": "2026-11-01T01:58:00"})
    load(lite)
    assert TimeFormat(zone="America/New_York").write(lite.connect.calls[0][0].since) == "2026-11-01T00:53:00"


def test_a_number_cursor_is_left_out_at_first_and_then_sent_as_it_is(project):
    with TicketApi(make_tickets(12), order="unordered") as api:
        project.source(api, rest=api.rest(params={"from_id": "{cursor}"}), cursor={"number": "id"})
        project.sync()
        project.sync()
        assert (api.calls[0].query, api.calls[-1].query) == ({}, {"from_id": "12"})


def test_a_token_is_kept_as_given_and_never_compared(project):
    declare(project, cursor={"token": "t", "start": "origin"})
    seen = []
    for token in ("z9", "a1", None, None):
        load(project, token=token)
        seen.append(project.connect.calls[0][0].token)
    assert seen == ["origin", "z9", "a1", "a1"]


@pytest.mark.parametrize("parallel", [1, 4])
def test_slices_cover_the_window_and_finished_empty_ones_are_not_read_again(project, api, parallel):
    api.put(*make_tickets(30, newest=datetime.now(UTC) - timedelta(days=20), apart=timedelta(hours=12)))
    cursor = api.cursor(start=stamp(days=40), slice="5d", parallel=parallel)
    project.source(api, rest=api.rest(params=SLICED), cursor=cursor)
    project.sync()
    assert project.mirrors(api)
    assert max(read(c.query["until"]) - read(c.query["since"]) for c in api.calls) <= timedelta(days=5, seconds=2)
    api.calls.clear()
    project.sync()
    assert len(api.calls) <= 2


def test_the_watermark_does_not_pass_a_slice_that_failed(project):
    start = datetime(2026, 1, 1, tzinfo=UTC)
    hole = start + timedelta(days=2)

    def other_slices_are_stored():
        with suppress(IngestError):  # there is no table before the first commit
            return len(project.rows()) == 6

    def daily(window, resume, deadline):
        if window.since < hole < window.until:
            assert eventually(other_slices_are_stored)
            raise UpstreamError("down")
        yield Page([{"id": str(window.until), "at": window.until - timedelta(hours=1)}], done=True)

    project.clock.ahead = start + timedelta(days=6, hours=1) - datetime.now(UTC)
    rest = {"url": "http://127.0.0.1:9/t", "params": SLICED}
    declare(project, rest=rest, cursor={"time": "at", "start": "2026-01-01", "slice": "1d", "parallel": 3})
    serve(project).script = daily
    project.sync()
    assert max(row["at"] for row in project.rows()) > hole + timedelta(days=1)
    assert project.status().watermark == hole - timedelta(hours=1)
    load(project)
    assert [window.until for window, _ in project.connect.calls] == [hole + timedelta(days=1)]


def test_an_expired_resume_token_restarts_the_sweep(project, api):
    api.put(*make_tickets(35))
    api.order = "descending"
    api.hook = lambda call: {3: Response({}, 500), 4: Response({}, 410)}.get(call.number)
    project.source(api)
    project.sync()
    assert project.sync().outcome == "ok"
    assert project.mirrors(api)


def test_a_token_that_always_expires_is_a_stall_that_names_the_setting(project):
    declare(project)
    serve(project, Page([{"id": 1}], resume="next"), ResumeExpiredError("gone"))
    loaded = project.sync()
    assert (loaded.outcome, project.status().stalled) == ("failed", True)
    assert "Raise deadline" in loaded.message


def test_a_token_that_only_ever_fails_is_given_up(project):
    declare(project)
    serve(project, Page([{"id": 1}], resume="poison"), UpstreamError("500"))
    project.sync()
    connector = serve(project, UpstreamError("500"))
    for _ in range(3):
        project.sync()
    assert [resume for _, resume in connector.calls] == ["poison", "poison", None]


def test_another_upstream_is_read_from_the_start(project):
    declare(project, cursor={"time": "at"})
    load(project, record(1, days=1))
    declare(project, cursor={"time": "at"}, rest={"url": "http://127.0.0.1:9/other"})
    load(project)
    assert project.connect.calls[0][0].since is None


def test_history_is_read_first_and_after_a_long_silence_only(project, api):
    def recent_feed_forgets(call):
        if call.path == "/tickets":
            horizon = project.clock() - timedelta(days=30)
            return Response({"data": [t for t in api.tickets.values() if read(t["updated_at"]) > horizon]})
        return None

    def paths_read():
        api.calls.clear()
        assert project.sync().outcome == "ok"
        assert project.mirrors(api)
        return [call.path for call in api.calls]

    project.clock.advance(days=-200)
    api.put(make_ticket(1, stamp(days=300)), make_ticket(2, stamp(days=201)))
    api.hook = recent_feed_forgets
    project.source(api, history={"window": "30d", "rest": {"url": f"{api.origin}/all"}})
    assert paths_read() == ["/all", "/tickets"]
    for _ in range(2):
        project.clock.advance(days=20)
        assert paths_read() == ["/tickets"]
    api.put(make_ticket(3, stamp(days=100)))
    project.clock.advance(days=160)
    assert paths_read() == ["/all", "/tickets"]


def test_a_gap_that_cannot_be_read_is_recorded_once_and_holds_publishing(project):
    declare(project, cursor={"time": "at"}, history={"window": "30d"})
    project.publication()
    assert load(project, record(1, days=1)).outcome == "ok"
    project.clock.advance(days=100)
    serve(project, UpstreamError("down"))
    project.sync()
    assert load(project).outcome == "degraded"
    assert len(project.status().gaps) == 1
    assert not project.publish().published
    approvals.approve(project.context, "tickets", "nothing happened then")
    assert project.publish().published


def days_read(project):
    with project.store() as store:
        return store.partitions.read("tickets")


def test_days_are_marked_as_far_as_they_have_been_read(project):
    project.clock.ahead = datetime(2026, 1, 6, 12, tzinfo=UTC) - datetime.now(UTC)
    declare(project, cursor={"time": "at", "order": "ascending", "start": "2026-01-01"})
    serve(project, Page([{"id": 1, "at": "2026-01-03T10:00:00Z"}], resume="next"), UpstreamError("down"))
    project.sync()
    assert [day.day for day in days_read(project)] == [1, 2]
    load(project)
    assert [day.day for day in days_read(project)] == [1, 2, 3, 4, 5, 6]


def test_a_backfill_reads_just_its_days_and_refreshes_nothing(project, api):
    api.put(*(make_ticket(day, f"2026-01-{day:02}T12:00:00Z") for day in range(1, 10)))
    project.source(api, rest=api.rest(params=SLICED))
    loads.backfill(project.context, "tickets", date(2026, 1, 3), date(2026, 1, 5))
    assert [row["id"] for row in project.rows()] == [day.day for day in days_read(project)] == [3, 4, 5]
    assert (project.status().watermark, project.status().fresh_as_of) == (None, None)
