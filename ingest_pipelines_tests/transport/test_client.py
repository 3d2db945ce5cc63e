import gzip
import logging
import shutil
import ssl
import subprocess
import threading
import tracemalloc
import zlib
from datetime import UTC, datetime
from urllib.parse import quote

import pytest

from ingest_pipelines.errors import DeadlineError, RateLimitedError, UpstreamError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.transport import Client, StatusError, connection
from ingest_pipelines_tests.connectors.reading import KEY, source_with
from ingest_pipelines_tests.upstream import Response, TicketApi

DATE = {"Date": "Sat, 01 Mar 2025 00:00:00 GMT"}
QUERY = f"k={quote(KEY, safe='')}"


class Sleepless(Deadline):
    def __init__(self, seconds=None):
        super().__init__(seconds)
        self.waits = []

    def sleep(self, seconds, doing=""):
        self.waits.append(seconds)


class CutAtFirstWait(Deadline):
    def sleep(self, seconds, doing=""):
        self.cut()
        super().sleep(seconds, doing)


@pytest.fixture
def api():
    with TicketApi() as api:
        yield api


def client_of(api, headers=None, url=None, **settings):
    return Client(source_with(api.rest(), **settings), url or api.url, headers)


def get(api, deadline=None, **settings):
    return client_of(api, **settings).get(api.url, deadline or Deadline(30))


def first(api, response):
    api.hook = lambda call: response if call.number == 1 else None


@pytest.mark.parametrize(
    "fault",
    [
        *(Response({}, status) for status in (202, 408, 429, 500, 503)),
        Response({"message": "API rate limit exceeded"}, 403),
        Response({}, cut_after=-1),
        Response({"data": []}, cut_after=4),
        Response(gzip.compress(b"[1]" * 99)[:-9], headers={"Content-Encoding": "gzip"}),
    ],
)
def test_a_transient_failure_is_retried(api, fault):
    first(api, fault)
    assert b'"data": []' in get(api).body
    assert len(api.calls) == 2


@pytest.mark.parametrize("status", [304, 400, 401, 403, 404, 422])
def test_a_lasting_failure_is_told_at_once_without_query_or_secret(api, status):
    api.answer_with(b"" if status == 304 else f"bad\x1b key {KEY}".encode(), status)
    with pytest.raises(StatusError, match=f"/tickets answered HTTP {status}: .*Check") as failure:
        client_of(api).get(f"{api.url}?{QUERY}", Deadline(30))
    assert not any(part in str(failure.value) for part in ("0123456789", "k=", "\x1b"))
    assert len(api.calls) == 1


def test_waits_double_up_to_the_limit_with_jitter(api):
    api.answer_with({}, 500)
    deadline = Sleepless()
    with pytest.raises(StatusError, match="attempt 5 of 5"):
        get(api, deadline, retry={"max_wait": "10s"})
    shares = [wait / full for wait, full in zip(deadline.waits, [2, 4, 8, 10], strict=True)]
    assert all(0.75 <= share <= 1 for share in shares) and len(set(shares)) > 1


def test_a_stopped_server_is_told_in_a_sentence(api):
    api.close()
    with pytest.raises(UpstreamError, match=r"could not be read: .*refused.*attempt 2 of 2"):
        get(api)


@pytest.mark.parametrize(
    ("status", "headers"),
    [
        (429, {"Retry-After": 90}),
        (503, {"Retry-After": "Sat, 01 Mar 2025 00:01:30 GMT"}),
        (429, {"Retry-After": "Sat Mar  1 00:01:30 2025"}),
        (403, {"X-RateLimit-Remaining": 0, "X-RateLimit-Reset": 1740787290}),
        (429, {"X-RateLimit-Reset": 1740787290000}),
        (429, {"Retry-After": "soon", "RateLimit-Reset": 90}),
    ],
)
def test_the_providers_wait_is_obeyed_on_its_own_clock(api, status, headers):
    first(api, Response({}, status, DATE | headers))
    deadline = Sleepless()
    assert get(api, deadline).status == 200
    assert deadline.waits == [pytest.approx(90, abs=5)]


def test_a_reset_time_is_no_wait_while_quota_remains(api):
    first(api, Response({}, 500, {"X-RateLimit-Remaining": 7, "X-RateLimit-Reset": 900}))
    deadline = Sleepless()
    get(api, deadline)
    assert deadline.waits == [0]


@pytest.mark.parametrize(("seconds", "attempts"), [(60, 5), (None, 1)])
def test_a_wait_past_the_deadline_or_the_attempts_says_when_to_return(api, seconds, attempts):
    api.answer_with({}, 429, {"Retry-After": 3600})
    with pytest.raises(RateLimitedError) as failure:
        get(api, Sleepless(seconds), retry={"attempts": attempts})
    assert (failure.value.not_before - datetime.now(UTC)).total_seconds() == pytest.approx(3600, abs=60)
    assert len(api.calls) == 1


def test_a_spent_quota_delays_the_next_request(api):
    first(api, Response({}, headers={"X-RateLimit-Remaining": 0, "X-RateLimit-Reset": 90}))
    client, deadline = client_of(api), Sleepless()
    client.get(api.url, deadline)
    assert deadline.waits == []
    client.get(api.url, deadline)
    assert deadline.waits == [pytest.approx(90, abs=5)]


def test_a_retry_wait_that_is_cut_names_the_last_error(api):
    api.answer_with({}, 503)
    with pytest.raises(DeadlineError, match="HTTP 503"):
        get(api, CutAtFirstWait(), retry={"first_wait": "1h"})


@pytest.mark.parametrize("reused", [False, True])
@pytest.mark.parametrize(
    "slow",
    [
        {"delay": 3600},
        {"trickle": "headers"},
        {"trickle": "body"},
        {"trickle": "body", "headers": {"Content-Length": None}},
    ],
)
def test_the_deadline_cuts_a_slow_reply(api, slow, reused):
    client = client_of(api)
    if reused:
        client.get(api.url, Deadline(30))
    deadline = Deadline()
    api.hook = lambda call: threading.Timer(0.15, deadline.cut).start() or Response(b" " * 100_000, **slow)
    with pytest.raises(DeadlineError, match="waiting for"):
        client.get(api.url, deadline)
    api.hook = None
    assert client.get(api.url, Deadline(30)).status == 200


@pytest.mark.parametrize(
    ("encoding", "pack"),
    [
        ("gzip", gzip.compress),
        ("gzip", lambda data: gzip.compress(data[:9]) + gzip.compress(data[9:])),
        ("deflate", zlib.compress),
        ("deflate", lambda data: zlib.compress(data, wbits=-15)),
        ("identity", bytes),
    ],
)
def test_the_limit_counts_decompressed_bytes(api, encoding, pack):
    data = b"0123456789" * 300_000
    api.answer_with(pack(data), headers={"Content-Encoding": encoding})
    assert get(api, limits={"reply_size": len(data)}).body == data
    with pytest.raises(UpstreamError, match=r"limits\.reply_size"):
        get(api, limits={"reply_size": len(data) - 1})


def test_a_bomb_is_not_inflated(api):
    api.answer_with(gzip.compress(bytes(50 * 2**20)), headers={"Content-Encoding": "gzip"})
    tracemalloc.start()
    try:
        with pytest.raises(UpstreamError, match=r"limits\.reply_size"):
            get(api, limits={"reply_size": "1MB"})
        assert tracemalloc.get_traced_memory()[1] < 20 * 2**20
    finally:
        tracemalloc.stop()


def test_credentials_follow_a_redirect_only_within_the_origin(api):
    with TicketApi() as other:
        api.hook = lambda call: Response({}, 302, {"Location": "/moved" if call.number == 1 else other.url})
        client = client_of(api, {"X-Key": "k"}, api.url.replace("//", "//me:word@"))
        assert client.get(api.url, Deadline(30)).url == other.url
    sent = [(call.headers.get("x-key"), call.headers.get("authorization")) for call in api.calls + other.calls]
    assert sent == [("k", "Basic bWU6d29yZA==")] * 2 + [(None, None)]


@pytest.mark.parametrize("query", [QUERY, f"back={quote(QUERY)}", "api_key=abc"])
def test_a_redirect_that_would_carry_a_secret_away_is_refused(api, query):
    with TicketApi() as other:
        api.answer_with({}, 307, {"Location": f"{other.url}?{query}"})
        with pytest.raises(UpstreamError, match="another origin"):
            get(api, url=f"{api.url}?api_key=abc")
    assert not other.calls


def test_endless_redirects_fail(api):
    api.answer_with({}, 301, {"Location": "/again"})
    with pytest.raises(UpstreamError, match="without end"):
        get(api)


def test_one_connection_serves_many_requests_and_no_url_is_logged(api, caplog):
    caplog.set_level(logging.DEBUG)
    api.answer_with({}, headers={"Link": f"<{api.url}?{QUERY}>; rel=next"})
    client = client_of(api)
    for _ in range(3):
        client.get(f"{api.url}?{QUERY}", Deadline(30))
    assert len({call.port for call in api.calls}) == 1
    assert "tickets" not in caplog.text


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl makes the test's certificate")
def test_tls_is_verified_and_can_be_cut(tmp_path, monkeypatch, request):
    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    make = [
        "openssl",
        "req",
        "-x509",
        "-newkey",
        "rsa:2048",
        "-nodes",
        "-subj",
        "/CN=test",
        "-addext",
        "subjectAltName=IP:127.0.0.1",
    ]
    subprocess.run([*make, "-out", certificate, "-keyout", key], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    request.addfinalizer(connection._authorities.cache_clear)
    with TicketApi(tls=tls) as api:
        deadline = Sleepless()
        with pytest.raises(UpstreamError, match="SSL_CERT_FILE"):
            get(api, deadline)
        assert deadline.waits == []

        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        connection._authorities.cache_clear()
        client = client_of(api)
        assert client.get(api.url, deadline).status == 200
        api.answer_with(b" " * 100_000, trickle="body")
        threading.Timer(0.15, deadline.cut).start()
        with pytest.raises(DeadlineError):
            client.get(api.url, deadline)
