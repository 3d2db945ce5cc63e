import random
from datetime import UTC, datetime, timedelta

import pytest

from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.spec.times import TimeFormat
from ingest_pipelines_tests.connectors.reading import ids, read, read_in_cycles, source_with
from ingest_pipelines_tests.upstream import Response, TicketApi, make_ticket, make_tickets, stamp

START = datetime(2025, 3, 1, tzinfo=UTC)
SEEDS = 8
both_kinds = pytest.mark.parametrize("paging", ["offset", "page"])
both_readers = pytest.mark.parametrize("reader", [read, read_in_cycles])


class Churn:
    """Deletes, edits and adds tickets between requests, and knows which ones it left alone."""

    def __init__(self, api, chance, rests):
        self.api, self.chance, self.rests = api, chance, rests
        self.untouched = set(api.tickets)
        self.changes = 0
        self.last_call = -rests

    def __call__(self, call):
        if call.number <= self.last_call + self.rests or self.changes > 40 or self.chance.random() < 0.4:
            return
        self.last_call = call.number
        for _ in range(self.chance.choice([1, 1, 2, 3, 12])):
            self.changes += 1
            now = stamp(START + timedelta(days=100, minutes=self.changes))
            number = self.chance.choice([*self.api.tickets, -self.changes, 1000 + self.changes])
            self.untouched.discard(number)
            if number in self.api.tickets and self.chance.random() < 0.5:
                self.api.delete(number)
            else:
                self.api.put(make_ticket(number, now, subject=f"change {self.changes}"))


@both_kinds
@both_readers
@pytest.mark.parametrize("order", ["ascending", "descending", "unordered"])
@pytest.mark.parametrize("declared", ["filter", "cursor", "nothing"])
def test_no_row_that_stayed_is_lost_while_the_list_shifts(paging, reader, order, declared):
    with TicketApi(paging=paging, order=order) as api:
        for seed in range(SEEDS):
            chance = random.Random(f"{paging} {order} {declared} {seed}")
            tied = chance.choice([1, 1, 3, 15])
            api.calls.clear()
            api.tickets.clear()
            api.put(*(make_ticket(n, stamp(START + timedelta(hours=n // tied))) for n in range(chance.randint(5, 60))))
            api.page_size = chance.choice([2, 5, 10])
            # Page numbers cannot show changes that cancel out from one request to the next.
            churn = api.hook = Churn(api, chance, rests=int(paging == "page"))
            rest = api.rest() if declared == "filter" else api.rest(params={})
            rest["pages"]["size"] = 10
            pages = reader(source_with(rest, cursor=None if declared == "nothing" else api.cursor()))

            assert churn.untouched <= set(ids(pages)), f"seed {seed}"
            versions = [(record["updated_at"], record["id"]) for page in pages for record in page.records]
            if declared != "nothing" and order != "unordered":
                stamps = [updated_at for updated_at, _ in versions]
                assert stamps == sorted(stamps, reverse=order == "descending"), f"seed {seed}"
            if reader is read:
                assert len(set(ids(pages)) & churn.untouched) == sum(n in churn.untouched for n in ids(pages))


@both_kinds
@both_readers
@pytest.mark.parametrize("order", ["ascending", "descending", "unordered"])
def test_a_queue_that_loses_its_head_at_every_request_is_read_whole(paging, reader, order):
    with TicketApi(make_tickets(60), paging=paging, order=order) as api:
        head = min if order != "descending" else max
        api.hook = lambda call: api.delete(head(api.tickets)) if call.number > 1 and api.tickets else None
        assert sorted(ids(reader(source_with(api.rest(), cursor=api.cursor())))) == list(range(1, 61))


@both_kinds
@pytest.mark.parametrize("declared", [True, False])
def test_a_resumed_read_finds_its_place_behind_many_new_rows(paging, declared):
    with TicketApi(make_tickets(100), paging=paging, order="descending") as api:
        source = source_with(api.rest(params={}), cursor=api.cursor() if declared else None)
        before = read(source)[:7]
        api.put(*(make_ticket(number) for number in range(101, 136)))
        assert ids(before + read(source, resume=before[-1].resume)) == list(range(100, 0, -1))


@both_kinds
@both_readers
def test_a_format_of_whole_days_with_more_rows_than_a_page(paging, reader):
    days = TimeFormat("%Y-%m-%d")
    tickets = [make_ticket(n, days.write(START + timedelta(days=n // 23))) for n in range(100)]
    with TicketApi(tickets, paging=paging, times=days) as api:
        assert ids(reader(source_with(api.rest(), cursor=api.cursor()))) == list(range(100))
        assert len(api.calls) <= (14 if paging == "offset" else 22)


@both_kinds
def test_a_number_cursor_anchors_too(paging):
    with TicketApi(make_tickets(35), paging=paging) as api:
        source = source_with(api.rest(params={"from_id": "{cursor}"}), cursor={"number": "id", "order": "ascending"})
        assert ids(read(source)) == list(range(1, 36))
        assert [call.query.get("from_id") for call in api.calls[:3]] == [None, "10", "19"]


@both_kinds
@both_readers
def test_a_filter_that_the_api_ignores_loses_nothing(paging, reader):
    with TicketApi(make_tickets(45), paging=paging) as api:
        source = source_with(api.rest(params={"unknown": "{since}"}), cursor=api.cursor())
        assert ids(reader(source)) == list(range(1, 46))


@both_kinds
@pytest.mark.parametrize("served", [1, 3, 20])
def test_pages_of_another_size_than_declared_end_nothing_early(paging, served):
    with TicketApi(make_tickets(25), paging=paging, page_size=served) as api:
        assert ids(read(source_with(api.rest(pages={paging: paging, "size": 10})))) == list(range(1, 26))


@both_kinds
def test_rows_against_the_declared_order_are_passed_on_for_the_engine_to_see(paging):
    with TicketApi(make_tickets(25), paging=paging, order="descending") as api:
        assert ids(read(source_with(api.rest(), cursor=api.cursor(order="ascending")))) == list(range(25, 0, -1))


@both_kinds
@both_readers
def test_rows_that_differ_in_every_reply_are_told_by_key(paging, reader):
    with TicketApi(make_tickets(45), paging=paging) as api:
        api.hook = lambda call: api.put(*(ticket | {"served": call.number} for ticket in api.tickets.values()))
        pages = reader(source_with(api.rest()))
    assert ids(pages) == list(range(1, 46))
    assert any("only their keys" in assumption for assumption in pages[-1].assumptions)


@both_kinds
def test_repeated_junk_hides_no_row(paging):
    items = [item for number in range(12) for item in ({"id": number}, None, {"id": 0})]
    with TicketApi(paging=paging) as api:

        def serve(call):
            skip = int(call.query.get("offset", 0)) + (int(call.query.get("page", 1)) - 1) * 10
            return Response({"data": items[skip : skip + 10]})

        api.hook = serve
        records = [record for page in read(source_with(api.rest())) for record in page.records]
    assert {record["id"] for record in records if record} == set(range(12))
    assert None in records


@both_kinds
def test_a_list_in_no_order_at_all_fails(paging):
    chance, tickets = random.Random(1), make_tickets(200)
    with TicketApi(paging=paging) as api:

        def shuffled(call):
            return Response({"data": chance.sample(tickets, len(api.respond(call).body["data"]))})

        api.put(*tickets)
        api.hook = shuffled
        with pytest.raises(UpstreamError, match="fixed order"):
            read(source_with(api.rest()))


def test_page_numbers_with_no_filter_and_no_total_are_an_assumption():
    def assumptions(**settings):
        return {
            text for page in read(source_with(api.rest(**settings), cursor=api.cursor())) for text in page.assumptions
        }

    with TicketApi(make_tickets(25), paging="page") as api:
        assert len(assumptions(params={})) == 1
        assert not assumptions()
        assert not assumptions(params={}, pages={"page": "page", "total": "total"})


@pytest.mark.parametrize("count", [3, 25])
def test_not_found_after_a_short_page_is_the_end(count):
    with TicketApi(make_tickets(count), paging="page") as api:
        api.hook = lambda call: None if api.respond(call).body["data"] else Response({}, 404)
        assert len(ids(read(source_with(api.rest())))) == count
        api.put(*make_tickets(30))
        with pytest.raises(UpstreamError, match="404"):
            read(source_with(api.rest()))


@pytest.mark.parametrize(("paging", "start"), [("offset", 20), ("page", 3)])
def test_paging_can_start_further_on(paging, start):
    with TicketApi(make_tickets(45), paging=paging) as api:
        rest = api.rest(pages={paging: paging, "start": start, "total": "total"})
        assert ids(read(source_with(rest, cursor=api.cursor()))) == list(range(21, 46))


@both_kinds
def test_resume_tokens_stay_small(paging):
    with TicketApi(make_tickets(1500), paging=paging, page_size=500) as api:
        assert max(len(page.resume or "") for page in read(source_with(api.rest()))) < 1000
