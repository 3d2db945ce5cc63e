import pytest

from ingest_pipelines_tests.connectors.reading import ids, read, read_in_cycles, source_with
from ingest_pipelines_tests.upstream import PAGINGS, TicketApi, make_tickets


@pytest.mark.parametrize("reader", [read, read_in_cycles])
@pytest.mark.parametrize("order", ["ascending", "descending", "unordered"])
@pytest.mark.parametrize("paging", PAGINGS)
def test_every_kind_of_paging_gives_each_record_once_and_in_order(paging, order, reader):
    with TicketApi(paging=paging, order=order) as api:
        for count in (0, 1, 2, 10, 11, 30, 35):
            api.put(*make_tickets(count))
            pages = reader(source_with(api.rest(), cursor=api.cursor()))
            assert ids(pages) == sorted(range(1, count + 1), reverse=order == "descending")
            assert [page.done for page in pages] == [False] * (len(pages) - 1) + [True]
