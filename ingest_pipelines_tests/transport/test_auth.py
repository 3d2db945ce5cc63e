import stat
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from ingest_pipelines.errors import DeadlineError, UpstreamError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.transport import Client, Request, StatusError
from ingest_pipelines_tests.connectors.reading import KEY, ids, read, source_with
from ingest_pipelines_tests.upstream import Response, TicketApi, make_tickets

SEED = "refresh-token-0"


class Provider(TicketApi):
    """Its refresh tokens work once, and only its newest access token is valid."""

    def __init__(self):
        super().__init__(make_tickets(15))
        self.refresh, self.access, self.issued, self.life, self.rotates = SEED, None, 0, 3600, True
        self.hook = self.guard

    def guard(self, call):
        if call.path != "/token":
            return None if call.headers.get("authorization") == f"Bearer {self.access}" else Response({}, 401)
        if call.form["grant_type"] == "refresh_token" and call.form["refresh_token"] != self.refresh:
            return Response({"error": "invalid_grant"}, 400)
        self.issued += 1
        self.access = f"access-token-{self.issued}"
        body = {"access_token": self.access, "expires_in": self.life}
        if self.rotates:
            self.refresh = body["refresh_token"] = f"refresh-token-{self.issued}"
        return Response(body, delay=0.05)

    def oauth(self, **settings):
        usual = {"token_url": f"{self.origin}/token", "client_id": "me", "client_secret": KEY, "refresh_token": SEED}
        return self.rest(auth={"oauth2": usual | settings})


@pytest.fixture
def provider():
    with Provider() as server:
        yield server


@pytest.fixture
def source(provider, tmp_path):
    return lambda **settings: replace(source_with(provider.oauth(**settings)), folder=tmp_path)


def test_keys_and_basic_auth_go_with_every_page_and_stay_out_of_tokens(api):
    api.put(*make_tickets(15))
    auth = {"basic": {"user": "ann", "password": "p:w"}, "header": {"X-Key": KEY}, "query": {"k": KEY}}
    source = source_with(api.rest(auth=auth))
    pages = read(source)
    sent = [(call.headers["authorization"], call.headers["x-key"], call.query["k"]) for call in api.calls]
    assert sent == [("Basic YW5uOnA6dw==", KEY, KEY)] * 2
    assert "s3cret" not in source.secrets.seal(pages[0].resume) + pages[1].place


def test_no_auth_follows_a_redirect_to_another_origin(provider, tmp_path, api):
    provider.hook = lambda call: provider.guard(call) or Response(None, 302, {"Location": api.url})
    rest = provider.oauth()
    rest["auth"] |= {"header": {"X-Key": KEY}, "query": {"k": KEY}}
    read(replace(source_with(rest), folder=tmp_path))
    assert not {"authorization", "x-key", "k"} & {*api.calls[0].headers, *api.calls[0].query}


def test_a_post_keeps_its_body_within_its_origin_and_goes_to_no_other(api):
    with TicketApi() as other:
        api.hook = lambda call: Response(None, 301, {"Location": other.url if call.path == "/new" else "/new"})
        with pytest.raises(UpstreamError, match="redirects a POST"):
            Client(source_with(api.rest()), api.url).send(Request.of_json(api.url, {"a": 1}), Deadline(30))
    assert ([call.json for call in api.calls], other.calls) == ([{"a": 1}] * 2, [])


def test_client_credentials_fall_back_to_basic_auth_and_outlive_a_cycle(provider, source):
    def basic_only(call):
        if call.path == "/token" and "authorization" not in call.headers:
            return Response({"error": "invalid_client"}, 401)
        return provider.guard(call)

    provider.hook = basic_only
    assert [len(ids(read(source(refresh_token=None, scope="read")))) for _ in range(2)] == [15, 15]
    assert (provider.issued, provider.calls[1].form) == (1, {"grant_type": "client_credentials", "scope": "read"})


def test_threads_that_share_a_grant_refresh_once(provider, source):
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda _: len(ids(read(source()))), range(4))) == [15] * 4
    assert provider.issued == 1


def test_processes_that_share_a_grant_refresh_once_and_only_a_private_file_holds_it(provider, lite):
    lite.variables["REFRESH"] = SEED
    for name in ("one", "two"):
        lite.source(provider, name, rest=provider.oauth(refresh_token="${REFRESH}"))
    lite.store().database.close()
    started = [lite.start("sync", name, stdout=subprocess.DEVNULL) for name in ("one", "two")]
    assert [process.wait(120) for process in started] == [0, 0]
    assert provider.issued == 1 and lite.mirrors(provider, "one") and lite.mirrors(provider, "two")
    (holder,) = [path for path in lite.folder.rglob("*") if path.is_file() and b"-token-1" in path.read_bytes()]
    assert (holder.parent.name, stat.S_IMODE(holder.stat().st_mode)) == ("grants", 0o600)


def test_the_new_token_is_saved_before_the_first_request(provider, source, tmp_path):
    saved = []

    def look(call):
        saved.extend(path.read_text() for path in tmp_path.glob(".ingest/grants/*.json") if call.path != "/token")
        return provider.guard(call)

    provider.hook = look
    read(source())
    assert "refresh-token-1" in saved[0]


def test_a_refresh_under_way_at_the_deadline_is_still_saved(provider, source):
    deadline, settings = Deadline(30), source()
    provider.hook = lambda call: deadline.cut() or provider.guard(call)
    with pytest.raises(DeadlineError):
        Client(settings, provider.url, auth=settings.upstream.auth).get(provider.url, deadline)
    provider.hook = provider.guard
    assert (len(ids(read(source()))), provider.issued) == (15, 1)


@pytest.mark.parametrize("rotates", [True, False])
def test_an_expired_token_is_renewed_without_a_401(provider, source, monkeypatch, rotates):
    provider.rotates = rotates
    read(source())
    later = time.time() + 3590
    monkeypatch.setattr(time, "time", lambda: later)
    read(source())
    assert [call.path for call in provider.calls] == ["/token", "/tickets", "/tickets"] * 2


def test_a_401_refreshes_once_and_its_message_hides_the_tokens(provider, source):
    read(source())
    provider.access = "revoked"
    assert (len(ids(read(source()))), provider.issued) == (15, 2)
    provider.hook = lambda call: (
        provider.guard(call) if call.path == "/token" else Response([provider.access, provider.refresh], 401)
    )
    with pytest.raises(StatusError, match=r"ACCESS_TOKEN.*REFRESH_TOKEN"):
        read(source())
    assert provider.issued == 3


def test_a_revoked_grant_asks_for_a_person_whose_new_token_takes_over(provider, source):
    read(source())
    provider.access, provider.refresh = "revoked", "granted-anew"
    with pytest.raises(UpstreamError, match="A person has to authorise"):
        read(source())
    assert len(ids(read(source(refresh_token="granted-anew")))) == 15


def test_a_folder_that_cannot_hold_the_token_fails_before_it_is_spent(provider, source, tmp_path):
    (tmp_path / ".ingest").write_text("in the way")
    with pytest.raises(UpstreamError, match="cannot be used"):
        read(source())
    assert provider.calls == []
