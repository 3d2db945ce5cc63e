from urllib.parse import unquote

import pytest

from ingest_pipelines.errors import ResumeExpiredError, UpstreamError
from ingest_pipelines.testing import ConnectorSuite, Example
from ingest_pipelines_tests.connectors.reading import ids, open_pages, read, read_in_cycles, source_with
from ingest_pipelines_tests.upstream import Response, TicketApi, make_tickets


@pytest.fixture
def api():
    """Each ticket has two notes, one a page."""

    def notes(call):
        if call.path == "/tickets":
            return None
        ticket, is_last = unquote(call.path.split("/")[2]), "after" in call.query
        if ticket in server.gone:
            return Response({}, 404)
        return Response({"data": [{"id": f"{ticket}-{1 + is_last}"}], "next": None if is_last else "?after=1"})

    with TicketApi(make_tickets(5), page_size=2) as server:
        server.hook, server.gone = notes, ()
        yield server


def notes_of(api, field="id", **parent):
    return api.rest(url=f"{api.url}/{{parent.{field}}}/notes", params={}, parent=api.rest(params={}) | parent)


@pytest.mark.parametrize("reader", [read, read_in_cycles])
def test_every_child_of_every_parent_is_read_once(api, reader):
    pages = reader(source_with(notes_of(api)))
    expected = [{"id": f"{ticket}-{note}", "parent_id": ticket} for ticket in range(1, 6) for note in (1, 2)]
    assert [record for page in pages for record in page.records] == expected
    assert (len(api.calls), [page.done for page in pages].count(True)) == (13, 1)


def test_a_parents_fields_are_escaped_in_the_url_and_stored_on_its_records(api, lite):
    api.tickets[1]["subject"] = "a/b?c#{since}"
    rest = notes_of(api, "subject", fields={"ticket": "id"})
    lite.source(api, rest=rest, cursor=None, key=["ticket", "id"])
    assert lite.sync().exit_code == 0
    assert api.calls[1].target == "/tickets/a%2Fb%3Fc%23%7Bsince%7D/notes"
    assert lite.query("select count(*) as n, sum(ticket) as total from tickets") == [{"n": 10, "total": 30}]


def test_a_parents_field_can_keep_its_slashes(api):
    api.tickets[1]["subject"] = "owner/re po?x"
    pages = read(source_with(notes_of(api, "subject:path")))
    assert api.calls[1].target == "/tickets/owner/re%20po%3Fx/notes"
    assert pages[1].records[0]["parent_subject"] == "owner/re po?x"


@pytest.mark.parametrize("value", ["a/../b", "/a", "a//b", "a/.", ".."])
def test_a_field_that_keeps_its_slashes_leads_nowhere_else(api, value):
    api.tickets[1]["subject"] = value
    with pytest.raises(UpstreamError, match="would name another path"):
        read(source_with(notes_of(api, "subject:path")))
    assert len(api.calls) == 1


@pytest.mark.parametrize(("value", "said"), [(None, "no text or number"), ("", "no text or number"), ("..", "path")])
def test_a_parent_that_names_no_list_fails(api, value, said):
    api.tickets[1]["subject"] = value
    with pytest.raises(UpstreamError, match=said):
        read(source_with(notes_of(api, "subject")))


def test_a_parents_field_never_replaces_the_records_own(api):
    with pytest.raises(UpstreamError, match="of its own"):
        read(source_with(notes_of(api, fields={"id": "id"})))


def test_a_vanished_parent_fails_unless_declared(api):
    api.gone = ("2",)
    source = source_with(notes_of(api))
    with pytest.raises(UpstreamError, match=r"HTTP 404.*parent\.vanished"):
        read(source)
    with pytest.raises(ResumeExpiredError):
        read(source, resume=next(open_pages(source)).resume)
    pages = read(source_with(notes_of(api, vanished="skip")))
    assert len(ids(pages)) == 8 and any("404" in text for page in pages for text in page.assumptions)


def test_skipping_does_not_cover_the_parent_list_itself(api):
    api.answer_with({}, 404)
    with pytest.raises(UpstreamError, match="HTTP 404"):
        read(source_with(notes_of(api, vanished="skip")))


def test_no_parents_is_a_finished_read(api):
    api.tickets.clear()
    assert [(page.done, list(page.records)) for page in read(source_with(notes_of(api)))] == [(True, [])]


class TestConformance(ConnectorSuite):
    samples = 2

    @pytest.fixture
    def example(self, lite, api):
        lite.source(api, rest=notes_of(api), cursor=None)
        return Example(lite.folder, "tickets", rows=10)
