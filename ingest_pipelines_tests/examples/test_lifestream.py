import time

import pytest

from ingest_pipelines.operations.sources import approvals
from ingest_pipelines_tests.examples.kit import column, install, link, refresh
from ingest_pipelines_tests.upstream import Response, stamp
from ingest_pipelines_tests.web.conftest import visit  # noqa: F401

SOURCES = ("github", "plays", "posts")
HOUR, DAY = 3600, 86400
RSS = b"""<rss version="2.0"><channel><title>Notes</title><item><guid>n1</guid><title>Hello</title>
<pubDate>Mon, 05 Jan 2026 10:00:00 GMT</pubDate></item></channel></rss>"""


class GitHub:
    def __init__(self):
        self.events, self.throttles, self.hidden = [], 0, ()

    def add(self, count, **ago):
        for _ in range(count):
            number = len(self.events) + 1
            event = {"id": str(number), "type": "PushEvent", "repo": {"name": "ann/app"}, "payload": {"size": number}}
            self.events.append(event | {"created_at": stamp(**ago)})

    def __call__(self, call):
        sent, page, size = call.headers, int(call.query.get("page", 1)), int(call.query.get("per_page", 30))
        if not sent.get("user-agent") or sent.get("authorization") != "Bearer gh-token":
            return Response({"message": "Bad credentials", "status": "401"}, 401)
        if self.throttles:
            self.throttles -= 1
            return Response({"message": "You have exceeded a secondary rate limit"}, 403, {"Retry-After": "0"})
        if page * size > 300:
            return Response({"message": "Pagination is limited", "status": "422"}, 422)
        headers = {"ETag": f'"{len(self.events)}-{page}"', "X-Poll-Interval": "60"}
        if sent.get("if-none-match") == headers["ETag"]:
            return Response(b"", 304, headers)
        if page * size < min(len(self.events), 300 if self.hidden else 10**6):
            headers["Link"] = f'<{link(call, "/api.github.com/user/1/events/public", page=page + 1)}>; rel="next"'
        served = self.events[::-1][(page - 1) * size : page * size]  # as they surfaced, whatever their times
        return Response([event for event in served if int(event["id"]) not in self.hidden], headers=headers)


class LastFm:
    def __init__(self):
        self.plays, self.errors, self.user = [], [], "Ann"

    def __call__(self, call):
        query = call.query
        if self.errors or query["api_key"] != "fm-key":
            return Response({"error": self.errors.pop() if self.errors else 10, "message": "Something is wrong"})
        found = sorted((at for at in self.plays if int(query["from"]) < at < int(query["to"])), reverse=True)
        page, size = int(query.get("page", 1)), int(query["limit"])
        track = {"name": "Song", "artist": {"#text": "Band"}, "album": {"#text": ""}, "mbid": "", "image": []}
        tracks = [track | {"date": {"uts": str(at)}} for at in found[(page - 1) * size : page * size]]
        if page == 1:
            tracks.insert(0, track | {"@attr": {"nowplaying": "true"}})
        counters = {"user": self.user, "page": str(page), "totalPages": str(-(-len(found) // size))}
        return Response({"recenttracks": {"track": tracks[0] if len(tracks) == 1 else tracks, "@attr": counters}})


@pytest.fixture
def github():
    (service := GitHub()).add(120, hours=1)
    return service


@pytest.fixture
def lastfm():
    service, now = LastFm(), int(time.time())
    service.plays = [now - 35 * DAY, *(now - HOUR - 60 * n for n in range(249))]
    return service


@pytest.fixture
def stream(lite, api, github, lastfm):
    services = {"api.github.com": github, "ws.audioscrobbler.com": lastfm, "blog": lambda call: Response(RSS)}
    variables = {"GITHUB_USER": "ann", "GITHUB_TOKEN": "gh-token", "FEED_URL": f"{api.origin}/blog"}
    variables |= {"LASTFM_USER": "ann", "LASTFM_API_KEY": "fm-key", "LASTFM_SINCE": stamp(days=70)[:10]}
    return install(lite, api, "lifestream", services, **variables)


def counts(project):
    return [len(project.rows(name)) for name in SOURCES]


def test_a_good_day_stores_everything_once_even_what_comes_late(stream, github, lastfm):
    github.throttles, lastfm.errors = 1, [8, 29]
    timeline = stream.ask("run")["publications"]["timeline"]
    assert (timeline["state"], timeline["summary"]) == ("current", {"events": 120, "plays": 250, "posts": 1})
    assert {row["what"] for row in timeline["rows"]} == {"PushEvent in ann/app", "Song by Band"}
    assert [stream.sync(name).as_json()["written"] for name in SOURCES] == [0, 0, 0]
    github.add(1, hours=5)
    lastfm.plays.append(int(time.time()) - 13 * DAY)
    assert refresh(stream, *SOURCES) == {}
    assert counts(stream) == [121, 251, 1]


def test_the_timeline_and_the_status_page_are_public_and_show_no_key(stream, visit):  # noqa: F811
    refresh(stream, *SOURCES)
    stream.publish("timeline")
    stream.variables["LASTFM_API_KEY"] = "revoked-key"
    stream.sync("plays")
    visitor = visit(stream)
    status, timeline = visitor.get("/status").text, visitor.get("/publications/timeline/")
    assert all(name.upper() in status for name in SOURCES)
    assert "revoked-key" not in status
    assert "Song by Band" in timeline.text
    assert timeline.headers["Publication-State"] == "retained"


def test_after_a_silence_the_history_is_read_and_what_github_dropped_is_a_gap(stream, github, lastfm):
    stream.clock.advance(days=-40)
    held, github.events = github.events, []
    github.add(2, days=41)
    lastfm.plays.append(int(time.time()) - 41 * DAY)
    assert refresh(stream, *SOURCES) == {}
    assert stream.publish("timeline").published
    stream.clock.advance(days=40)
    github.events = held[2:]
    refresh(stream, *SOURCES)
    assert counts(stream) == [120, 251, 1]
    assert "older than the upstream keeps" in stream.publish("timeline").verdict.reason
    assert stream.shown("timeline")[0] == "retained"
    approvals.approve(stream.context, "github", "GitHub cannot send them again", (), "ann")
    assert stream.publish("timeline").published


def test_more_events_than_github_keeps_are_a_gap(stream, github):
    refresh(stream, *SOURCES)
    github.add(350, minutes=5)
    refresh(stream, "github")
    assert counts(stream)[0] == 420
    assert "newest 300" in stream.publish("timeline").verdict.reason


def test_an_event_that_surfaces_late_is_stored(stream, github):
    refresh(stream, *SOURCES)
    github.add(1, minutes=1)
    github.add(1, hours=5)
    assert refresh(stream, "github") == {}
    assert counts(stream)[0] == 122


def test_a_timeline_that_ends_short_of_300_after_short_pages_is_a_gap_too(stream, github):
    refresh(stream, *SOURCES)
    github.add(350, minutes=5)
    github.hidden = range(130, 470, 20)
    refresh(stream, "github")
    assert "newest 300" in stream.publish("timeline").verdict.reason


def test_a_strangers_plays_and_a_bad_key_fail_the_load(stream, lastfm):
    lastfm.user = "bob"
    assert "bob" in refresh(stream, "plays")["plays"][1]
    lastfm.user, stream.variables["LASTFM_API_KEY"] = "ann", "revoked-key"
    outcome, message = refresh(stream, "plays")["plays"]
    assert outcome == "failed"
    assert "revoked-key" not in message
    assert column(stream, "select count(*) from plays") == [0]
