"""Mode replace: each finished sweep is the whole table."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ingest_pipelines.domain import Page
from ingest_pipelines.errors import DefinitionError, UpstreamError
from ingest_pipelines.operations.sources import loads, repairs
from ingest_pipelines.sync import repairs as by_hand
from ingest_pipelines.sync.extract import extract_loop
from ingest_pipelines_tests.connectors.databases import execute
from ingest_pipelines_tests.scripted import NOWHERE, load, serve
from ingest_pipelines_tests.upstream import Response


def declare(project, **settings):
    project.write(
        "sources/tickets.yaml", {"mode": "replace", "retry": {"attempts": 1}} | (settings or {"rest": NOWHERE})
    )


def records(letters):
    return [{"v": letter} for letter in letters]


def shown(project, as_of=None):
    return "".join(row["v"] for row in project.query("select v from tickets order by 1", as_of))


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.text("abc", min_size=1, max_size=4), min_size=1, max_size=4))
def test_the_table_is_the_last_sweep_and_only_the_difference_is_written(project, monkeypatch, pages):
    monkeypatch.setattr(extract_loop, "_RECORDS_PER_COMMIT", 1)
    declare(project)
    load(project, *records("aab"))
    serve(project, *(Page(records(page), resume="on") for page in pages), Page(done=True))
    counts, whole = project.sync().counts, "".join(sorted("".join(pages)))
    kept = min(2, whole.count("a")) + min(1, whole.count("b"))
    assert (shown(project), counts.written, counts.deleted) == (whole, len(whole) - kept, 3 - kept)


def test_half_a_sweep_shows_nowhere_and_leaves_nothing_behind(project):
    declare(project, rest=NOWHERE, key="id")
    load(project, {"id": 1, "v": "a"}, {"id": 2, "v": "b"})
    serve(project, Page([{"id": 1, "v": "x"}, {"id": 3, "v": "y"}]), UpstreamError("It broke."))
    assert project.sync().outcome == "failed"
    with project.store() as store:
        assert sorted(store.database.fetch("select v from tickets")) == [("a",), ("b",)]
    load(project, {"id": 2, "v": "c"})
    assert (shown(project), shown(project, 1)) == ("c", "ab")


def test_an_emptied_table_holds_publishing_and_can_be_rewound(project):
    declare(project)
    project.publication()
    load(project, *records("a" * 50))
    assert project.publish().published
    load(project)
    assert (shown(project), project.publish().published) == ("", False)
    with project.store() as store:
        by_hand.rewind(store, project.context.catalog.source("tickets"), 1)
    assert shown(project) == "a" * 50


def test_a_table_that_has_never_had_a_record_can_be_read(project):
    declare(project)
    assert load(project).outcome == "ok"
    assert project.query("select count(*) as n from tickets") == [{"n": 0}]
    load(project, *records("a"))
    assert project.rows() == [{"v": "a"}]


def test_a_dead_letter_lasts_as_long_as_its_record_comes(project):
    declare(project)
    for _ in range(2):
        load(project, {"v": 1}, {"v": "one"})
        assert len(repairs.dead_letters(project.context, "tickets")) == 1
    load(project, {"v": 1})
    assert repairs.dead_letters(project.context, "tickets") == []


def test_files_are_read_again_only_if_one_has_changed_or_gone(project):
    declare(project, file={"path": "in/*.csv"})
    project.write("in/1.csv", "v,n\na,1\na,1\n")
    second = project.write("in/2.csv", "v,n\na,1\nb,1\n")
    project.sync()
    assert (project.sync().counts.read, shown(project)) == (0, "aaab")
    second.write_text("v,n\nc,1\n")
    assert (loads.reconcile(project.context, "tickets").outcome, shown(project)) == ("ok", "aac")
    second.unlink()
    project.sync()
    assert shown(project) == "aa"


@pytest.mark.parametrize("paging", ["offset", "page"])
def test_identical_records_survive_paging_and_a_list_that_moves_is_refused(lite, api, paging):
    listed = records("aaaabbc")

    def serve_page(call):
        start = int(call.query[paging]) if paging == "offset" else (int(call.query[paging]) - 1) * 3
        return Response(listed[start : start + 3])

    api.hook = serve_page
    declare(lite, rest={"url": api.url, "pages": {paging: paging}})
    lite.sync()
    assert shown(lite) == "aaaabbc"
    listed, first = records("defghij"), len(api.calls) + 1
    api.hook = lambda call: (call.number == first + 1 and listed.pop(0), serve_page(call))[1]
    assert (lite.sync().outcome, shown(lite)) == ("failed", "aaaabbc")
    lite.sync()
    assert shown(lite) == "efghij"


@pytest.mark.parametrize("upstream", ["sqlite", "postgres"])
def test_a_table_without_a_key_is_read_whole(lite, request, upstream):
    url = request.getfixturevalue("postgres_url") if upstream == "postgres" else f"sqlite:///{lite.folder}/up.db"
    many = "with recursive n(i) as (select 1 union all select i + 1 from n where i < 12000) select 'a', null from n"
    execute(url, f"create table log (v text, note text); insert into log {many}")
    declare(lite, sql={"url": url, "table": "log"})
    assert (lite.sync().counts.written, lite.sync().counts.written) == (12000, 0)


@pytest.mark.parametrize("other", [{"reconcile": {"schedule": "0 2 * * *"}}, {"shape": {"children": ["lines"]}}])
def test_what_cannot_go_with_it_is_refused(lite, other):
    declare(lite, rest=NOWHERE, **other)
    with pytest.raises(DefinitionError, match=r"Remove history and reconcile|need a key"):
        lite.context.catalog.source("tickets")
