import psycopg
import pytest

from ingest_pipelines.errors import IngestError, UsageError
from ingest_pipelines.operations.project import audits
from ingest_pipelines.operations.results import queries, verified_tables
from ingest_pipelines.operations.sources import renames, repairs
from ingest_pipelines_tests.scratch import Scratch
from ingest_pipelines_tests.scripted import declare, load
from ingest_pipelines_tests.upstream import make_ticket, make_tickets


def agree(loss):
    return True


def test_a_rename_keeps_rows_history_cursor_dead_letters_and_what_is_published(project, api):
    api.put(*(one | {"tags": [{"name": "a"}]} for one in make_tickets(12)))
    settings = {"shape": {"children": ["tags"]}, "indexes": ["subject"], "verify": {"dead_letter_tolerance": "50%"}}
    project.source(api, columns={"n": "integer"}, **settings)
    project.publication()
    project.sync()
    api.put(make_ticket(1, subject="changed"), make_ticket(13, n="many"))
    project.sync()
    assert project.publish().published
    done = renames.rename(project.context, "tickets", "cases")
    assert done.to_do == ("publications/report.yaml still names tickets. Edit it.",)
    project.publication("select count(*) as n from cases", sources=["cases"])
    assert project.shown() == ("current", [{"n": 12}])
    assert project.query("select subject from cases where id = 1", "1") == [{"subject": "Ticket 1"}]
    assert len(project.query("select * from cases__tags")) == 11
    assert len(queries.rows(project.context, "cases", verified=True).rows) == 12
    assert [one.key for one in repairs.dead_letters(project.context, "cases")] == ["13"]
    assert project.sync("cases").counts.read < 5
    assert not audits.audit(project.context).leftovers
    project.source(api, columns={"n": "integer"}, **settings)
    assert (again := project.sync()).counts.written == 12 and again.revision == 1


def test_a_file_that_was_renamed_first_takes_its_variants_along(project):
    declare(project, variants={"eu": {}, "us": {}})
    load(project, {"id": 1})
    verified_tables.verify(project.context, "tickets")
    (project.folder / "sources/tickets.yaml").rename(project.folder / "sources/cases.yaml")
    assert renames.rename(project.context, "tickets", "cases").sources == {
        "tickets_eu": "cases_eu",
        "tickets_us": "cases_us",
    }
    assert sorted(row["variant"] for row in project.rows("cases")) == ["eu", "us"]
    assert verified_tables.standing(project.context, "cases").state == "current"


def test_views_built_on_a_source_follow_its_rename(tmp_path, postgres_url):
    declare(project := Scratch(tmp_path, postgres_url))
    load(project, {"id": 1})
    verified_tables.verify(project.context, "tickets")
    with psycopg.connect(postgres_url, autocommit=True) as connection:
        connection.execute("create view theirs as select id from tickets union all select id from verified.tickets")
        renames.rename(project.context, "tickets", "cases")
        assert connection.execute("select * from theirs").fetchall() == [(1,), (1,)]


@pytest.mark.parametrize(
    ("new", "message"), [("other", "taken"), ("No Name", "cannot be a name"), ("old", "ingest drop old")]
)
def test_a_rename_overwrites_nothing(lite, new, message):
    for name in ("tickets", "other", "old"):
        declare(lite, name)
        load(lite, {"id": 1}, name=name)
    (lite.folder / "sources/old.yaml").unlink()
    with pytest.raises(UsageError, match=message):
        renames.rename(lite.context, "tickets", new)
    assert lite.rows() == [{"id": 1}]


def test_a_file_that_cannot_be_renamed_leaves_the_store_as_it_was(project, monkeypatch):
    declare(project)
    load(project, {"id": 1})
    monkeypatch.setattr("pathlib.Path.rename", lambda *_: (_ for _ in ()).throw(OSError(30, "Read-only file system")))
    with pytest.raises(IngestError, match="Nothing was changed"):
        renames.rename(project.context, "tickets", "cases")
    assert project.rows() == [{"id": 1}]


def test_a_key_changes_in_place_with_its_history(project):
    declare(project)
    load(project, {"id": 1, "code": 2, "n": 0}, {"id": 2, "code": 1, "n": 0})
    load(project, {"id": 1, "code": 2, "n": 1})
    declare(project, key="code")
    assert "ingest rekey tickets" in load(project).message
    assert renames.rekey(project.context, "tickets", lambda loss: False) == ("code",)
    assert load(project, {"id": 9, "code": 2, "n": 2}).counts.written == 1
    assert project.query("select id, n from tickets order by code") == [{"id": 2, "n": 0}, {"id": 9, "n": 2}]
    repairs.rewind(project.context, "tickets", 1, agree)
    assert project.query("select id, n from tickets order by code") == [{"id": 2, "n": 0}, {"id": 1, "n": 0}]


def test_a_key_that_collides_is_refused_by_name(project):
    declare(project)
    load(project, {"id": 1, "code": "a"}, {"id": 2, "code": "a"}, {"id": 3}, {"id": 4, "code": "b"})
    declare(project, key="code")
    with pytest.raises(IngestError, match="2 share a; 1 has none"):
        renames.rekey(project.context, "tickets", agree)
    declare(project)
    assert load(project, {"id": 4, "code": "b"}).counts.skipped == 1


def test_revisions_in_which_the_key_collided_go_only_when_agreed(project):
    declare(project)
    load(project, {"id": 1, "code": "a"}, {"id": 2, "code": "a"})
    load(project, {"id": 2, "code": "b"})
    declare(project, key="code")
    with pytest.raises(IngestError, match="Before revision 2"):
        renames.rekey(project.context, "tickets", lambda loss: False)
    renames.rekey(project.context, "tickets", agree)
    assert len(project.query("select * from tickets", "2")) == 2
    with pytest.raises(UsageError, match="no revision 1"):
        repairs.rewind(project.context, "tickets", 1, agree)


def test_a_source_is_dropped_once_its_file_is_gone_with_what_was_published(project):
    declare(project)
    declare(project, "other")
    project.publication()
    load(project, {"id": 1})
    project.publish()
    with pytest.raises(UsageError, match="still declared"):
        renames.drop(project.context, "tickets", agree)
    for file in ("sources/tickets.yaml", "publications/report.yaml"):
        (project.folder / file).unlink()
    assert renames.drop(project.context, "tickets", agree) == 1
    assert not list((project.folder / "published/report").iterdir())
    renames.drop(project.context, "report", agree)
    found = audits.audit(project.context)
    assert (found.leftovers, found.actions[-1].kind) == ({}, "dropped")
