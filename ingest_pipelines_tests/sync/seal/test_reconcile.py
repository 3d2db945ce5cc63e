from datetime import datetime

import pytest

from ingest_pipelines.domain import Page
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.operations.sources import approvals, loads
from ingest_pipelines.sync.seal.deletes import is_mass_delete
from ingest_pipelines_tests.scripted import Scripted, declare, load, serve
from ingest_pipelines_tests.upstream import Response, make_ticket, make_tickets, stamp


def numbered(numbers, **fields):
    return [{"id": number, **fields} for number in numbers]


def ids(project):
    return [row["id"] for row in project.rows()]


def reconcile(project, *records):
    serve(project, Page(list(records), done=True))
    return loads.reconcile(project.context, "tickets")


@pytest.mark.parametrize(
    ("deleted", "rows", "held"),
    [(0, 0, False), (1, 1, True), (10, 20, False), (11, 20, True), (11, 110, False), (12, 110, True)],
)
def test_what_counts_as_a_mass_delete(deleted, rows, held):
    assert is_mass_delete(deleted, rows) is held


def test_it_repairs_missed_and_drifted_rows_and_deletes_what_is_gone(project, api):
    api.put(*make_tickets(30))
    project.source(api)
    project.sync()
    before = project.status()
    api.delete(7)
    api.put(make_ticket(31, stamp(days=9)), api.tickets[8] | {"subject": "edited quietly"})
    counts = loads.reconcile(project.context, "tickets").counts
    assert (counts.written, counts.deleted, project.mirrors(api)) == (2, 1, True)
    assert project.status().watermark == before.watermark
    assert len(project.query("select id from tickets", as_of=1)) == 30


def test_a_broken_listing_deletes_nothing_and_goes_on_later(project):
    declare(project)
    load(project, *numbered([1, 2, 3]))
    serve(project, Page(numbered([1]), resume="2"), UpstreamError("down"))
    assert loads.reconcile(project.context, "tickets").exit_code == 1
    assert (ids(project), project.status().state) == ([1, 2, 3], "ok")
    project.connect = Scripted(lambda window, resume, deadline: [Page(numbered([2] if resume else [1, 2]), done=True)])
    loads.reconcile(project.context, "tickets")
    assert (ids(project), project.connect.calls[0][1]) == ([1, 2], "2")


def test_a_row_that_slips_between_two_pages_is_not_deleted(project):
    declare(project)
    load(project, *numbered([1, 2, 3]))
    listings = iter([[1, 3], [1, 2]])
    serve(project).script = lambda *_: [Page(numbered(next(listings)), done=True)]
    loads.reconcile(project.context, "tickets")
    assert ids(project) == [1, 2, 3]


def test_a_row_loaded_since_the_listing_began_is_not_deleted(project):
    declare(project)
    load(project, *numbered([1, 2]))
    serve(project, Page(numbered([1]), resume="2"), UpstreamError("down"))
    loads.reconcile(project.context, "tickets")
    load(project, {"id": 9})
    reconcile(project)
    assert ids(project) == [1, 9]


def test_a_dead_lettered_key_counts_as_seen(project):
    declare(project)
    load(project, *numbered([1, 2], n=1))
    reconcile(project, {"id": 1, "n": 1}, {"id": 2, "n": "bad"})
    assert ids(project) == [1, 2]


@pytest.mark.parametrize(
    ("settings", "kept"),
    [
        ({"cursor": {"time": "at"}}, [3]),
        ({"cursor": {"time": "at", "start": stamp(days=50)}}, [1, 3]),
        ({"cursor": {"time": "at"}, "history": {"window": "30d"}}, [1, 3]),
        ({"cursor": {"time": "at"}, "mode": "append"}, [1, 2, 3]),
    ],
)
def test_it_deletes_only_within_what_the_listing_covers(project, settings, kept):
    declare(project, **settings)
    records = [{"id": number, "at": stamp(days=days)} for number, days in ((1, 60), (2, 20), (3, 1))]
    load(project, *records)
    reconcile(project, records[2])
    assert ids(project) == kept


def test_a_source_that_became_empty_is_held_and_empty_once_approved(project):
    declare(project, verify={"min_rows": 0})
    project.publication()
    load(project, *numbered(range(20)))
    project.publish()
    for _ in range(2):
        held = reconcile(project)
    assert (held.exit_code, len(ids(project)), project.publish().published) == (1, 20, False)
    (finding,) = approvals.approve(project.context, "tickets", "all of it").waiting
    assert finding.id in held.message
    approvals.approve(project.context, "tickets", "the account was closed", [finding.id])
    assert (ids(project), project.publish().published) == ([], True)


def test_a_held_delete_spares_rows_that_came_back_and_ends_when_all_do(project):
    declare(project)
    load(project, *numbered(range(20)))
    reconcile(project)
    assert reconcile(project, *numbered(range(20))).outcome == "ok"
    assert approvals.findings(project.context, "tickets") == []
    reconcile(project)
    load(project, {"id": 4})
    approvals.approve(project.context, "tickets", "yes", [approvals.findings(project.context, "tickets")[0].id])
    assert ids(project) == [4]


def test_a_key_listing_is_cheap_until_it_shows_a_missed_row(project, api):
    def reconciled_paths():
        api.calls.clear()
        loads.reconcile(project.context, "tickets")
        assert project.mirrors(api)
        return {call.path for call in api.calls}

    api.put(*make_tickets(15))
    api.hook = lambda call: Response({"data": numbered(api.tickets)}) if call.path == "/keys" else None
    project.source(api, reconcile={"rest": {"url": f"{api.origin}/keys"}})
    project.sync()
    api.delete(3)
    assert reconciled_paths() == {"/keys"}
    api.put(make_ticket(99, stamp(days=9)))
    assert reconciled_paths() == {"/keys", "/tickets"}


def test_a_connectors_deletions_wait_for_the_end_of_the_sweep(project):
    declare(project)
    load(project, *numbered([1, 2, 3]))
    serve(project, Page(deletions=numbered([1, 2]), resume="2"), UpstreamError("down"))
    project.sync()
    assert ids(project) == [1, 2, 3]
    assert load(project, {"id": 2}).counts.deleted == 1
    assert ids(project) == [2, 3]


def test_nothing_is_sealed_while_an_incremental_sweep_is_half_done(project):
    declare(project)
    load(project, {"id": 1})
    serve(project, Page(numbered([2]), resume="2"), UpstreamError("down"))
    project.sync()
    assert reconcile(project, *numbered([1, 2, 3])).revision == 1
    assert load(project).revision == 2


def test_a_listing_that_lay_still_is_made_again_before_it_counts_as_complete(project, api):
    api.put(*make_tickets(30))
    project.source(api)
    project.sync()
    api.hook = lambda call: None if api.respond(call).body["has_more"] else Response({}, 500)
    assert loads.reconcile(project.context, "tickets").outcome == "failed"
    project.clock.advance(days=7)
    api.hook = None
    api.delete(3)
    api.put(api.tickets[4] | {"subject": "edited without a new stamp"})
    assert not loads.reconcile(project.context, "tickets", once=True).finished
    assert (loads.reconcile(project.context, "tickets").outcome, project.mirrors(api)) == ("ok", True)


@pytest.mark.parametrize("by_keys", [False, True])
def test_an_upstream_that_was_restored_from_a_backup_is_followed(project, api, by_keys):
    api.put(*(backup := make_tickets(20)), make_ticket(3, stamp(minutes=30), subject="undone later"))
    project.source(api, reconcile={"rest": {"params": {"fields": "id"}}} if by_keys else None)
    project.sync()
    api.put(*backup)
    counts = loads.reconcile(project.context, "tickets").counts
    assert (counts.written, counts.deleted, project.mirrors(api)) == (1, 0, True)


@pytest.mark.parametrize("as_of", [None, "2026-01-01T12:00:00Z"])
def test_an_older_version_beside_the_newer_or_from_a_lagging_replica_undoes_nothing(project, as_of):
    older, newer = ({"id": 1, "at": f"2026-01-0{day}T00:00:00Z", "v": day} for day in (1, 2))
    declare(project, cursor={"time": "at"})
    load(project, newer)
    serve(project, Page([older] if as_of else [older, newer], done=True, as_of=as_of and datetime.fromisoformat(as_of)))
    assert loads.reconcile(project.context, "tickets").finished
    assert project.query("select v from tickets") == [{"v": 2}]


def test_a_restored_version_that_cannot_be_stored_is_an_open_dead_letter(project):
    declare(project, cursor={"time": "at"})
    load(project, {"id": 1, "at": "2026-01-02T00:00:00Z", "n": 2})
    serve(project, Page([{"id": 1, "at": "2026-01-01T00:00:00Z", "n": "one"}], done=True))
    for _ in range(2):
        loads.reconcile(project.context, "tickets")
        assert (project.status().open_dead_letters, len(project.rows())) == (1, 1)


def test_a_number_cursor_goes_back_with_a_restored_upstream(project):
    declare(project, cursor={"number": "id"})
    load(project, *({"id": n} for n in range(1, 6)))
    serve(project, Page([{"id": n} for n in range(1, 4)], done=True))
    loads.reconcile(project.context, "tickets")
    assert project.status().watermark == 3
