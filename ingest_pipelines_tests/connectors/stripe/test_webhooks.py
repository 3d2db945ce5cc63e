"""What `POST /webhooks/SOURCE` answers, and what it has stored by then."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from ingest_pipelines.connectors.stripe import signature
from ingest_pipelines.sync.state.source_lock import source_lock
from ingest_pipelines.web.routes.webhooks import LARGEST_BODY
from ingest_pipelines_tests.connectors.stripe.kit import accepted, declare, load, rejected
from ingest_pipelines_tests.connectors.stripe.stand_in import SECRET, THEIRS, event, item, sign, subscription

BODY = json.dumps(event("evt_1", subscription(description="Zoë")), indent=2, ensure_ascii=False).encode()


def post(client, body=BODY, header=None, name="pay"):
    return client.post(f"/webhooks/{name}", content=body, headers={"Stripe-Signature": header or sign(body)})


def stored(project):
    with project.store() as store:
        return store.inbox.head("pay")


def test_a_known_signature_is_accepted():
    header = "t=1700000000,v1=c89214b5b5da833daed6f0b8c5bb6bd58cea9022bd80ccc78230f3942d632925"
    assert signature.signed_at(header, b'{"id":"evt_1"}', "whsec_test") == 1700000000


def test_events_are_stored_once_while_the_source_is_locked(project, visit):
    declare(project)
    client = visit(project)
    foreign = json.dumps(event("evt_2", subscription("sub_2", item(THEIRS)))).encode()
    with project.store() as store, source_lock(store, "pay"), ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda body: post(client, body), [BODY, foreign] * 6))
    assert {reply.status_code for reply in replies} == {200}
    assert [reply.json()["duplicate"] for reply in replies].count(False) == stored(project) == 2
    counts = load(project)
    assert (counts.written, counts.skipped, counts.failed) == (1, 1, 0)
    assert accepted(project) == ["evt_1"] and list(rejected(project)) == ["evt_2"]


def test_only_a_recent_signature_of_the_raw_body_is_taken(lite, visit):
    declare(lite)
    client, now = visit(lite), int(time.time())
    good = sign(BODY, now)
    wrong = [sign(BODY, now - 400), sign(BODY, now + 400), sign(BODY, now, "whsec_other"), sign(BODY + b" ", now)]
    wrong += [good.replace("v1", "v0"), good.partition(",")[2], f"t={now}", "t=1e9,v1=00", f"t=1,{good}"]
    for header in [*wrong, f"t={now},v1=é".encode("latin-1")]:
        assert post(client, header=header).status_code == 400, header
    assert client.post("/webhooks/pay", content=BODY).status_code == 400
    assert stored(lite) == 0
    rotating = f"{sign(BODY, now - 200, 'whsec_old')},v0=00,{sign(BODY, now - 200).partition(',')[2]},v1=00"
    assert post(client, header=rotating).status_code == 200


def test_a_signed_body_that_is_no_event_is_refused(lite, visit):
    declare(lite)
    client = visit(lite)
    for body in (b"", b"[]", b"\xff", b'{"id": 7}', b'{"id": "a\\u0000"}', b"[" * 100_000):
        assert post(client, body).status_code == 400, body[:20]
    assert stored(lite) == 0


def test_odd_text_in_an_event_stops_nothing_and_secrets_are_not_kept(project, visit):
    declare(project)
    odd = event("evt_1", subscription(description=f"\x00\ud800 {SECRET}"))
    assert post(visit(project), json.dumps(odd).encode()).status_code == 200
    load(project, event("evt_2", subscription(customer="\ud800")), {"id": "evt_3", "type": ["x"], "created": 10**30})
    assert accepted(project) == ["evt_1"] and rejected(project).keys() == {"evt_2", "evt_3"}
    assert SECRET not in str(project.query("select body from _ingest_inbox"))


@pytest.mark.parametrize("chunked", [False, True])
def test_the_size_is_bounded(lite, visit, chunked):
    declare(lite)
    client = visit(lite)
    for size, status in ((LARGEST_BODY + 1, 413), (LARGEST_BODY, 200)):
        body = BODY.ljust(size)
        assert post(client, iter([body[:9], body[9:]]) if chunked else body, sign(body)).status_code == status


def test_other_names_and_methods_are_refused(lite, api, visit):
    declare(lite)
    lite.source(api)
    lite.write("sources/polled.yaml", {"stripe": {"api_key": "rk_none", "api_url": api.origin}})
    client = visit(lite)
    assert {post(client, name=name).status_code for name in ("tickets", "polled", "report", "none")} == {404}
    assert client.get("/webhooks/pay").status_code == 405


def test_an_unset_secret_accepts_nothing(lite, visit, caplog):
    declare(lite)
    del lite.variables["HOOK_SECRET"]
    assert post(visit(lite), header=sign(BODY, secret="${HOOK_SECRET}")).status_code == 503
    assert "HOOK_SECRET is not set" in caplog.text


def test_an_event_that_cannot_be_stored_is_asked_for_again(lite, visit):
    declare(lite)
    client = visit(lite)
    with lite.store() as store:
        store.database.run("create trigger disk before insert on _ingest_inbox begin select raise(abort, 'full'); end")
        assert post(client).status_code == 503
        store.database.run("drop trigger disk")
    assert post(client).json() == {"stored": True, "duplicate": False}
