import json

import pytest

from ingest_pipelines.domain import Reject
from ingest_pipelines.errors import UsageError
from ingest_pipelines.operations.project import audits, backups
from ingest_pipelines.operations.results import verified_tables
from ingest_pipelines.operations.sources import erasures, renames
from ingest_pipelines_tests.scripted import declare, load

PERSON = "ann@erase.example"
RECORDS = [{"id": 1, "code": "a", "email": PERSON}, {"id": 2, "code": "b", "email": "bob@example.com"}]
TOLERANT = {"verify": {"dead_letter_tolerance": "90%"}}


def agree(loss):
    return True


def forget(project, field="email", value=PERSON, name="tickets"):
    return erasures.forget(project.context, name, (field, value), "request 17", agree, lambda *arguments: None)


def ids(project, name="tickets"):
    return sorted(row["id"] for row in project.rows(name))


def test_a_forgotten_record_stays_out_under_a_new_key(lite):
    declare(lite, key="Record ID")
    load(lite, *(record | {"Record ID": record["id"]} for record in RECORDS))
    forget(lite)
    declare(lite, key="code")
    renames.rekey(lite.context, "tickets", agree)
    assert load(lite, {"id": 1, "Record ID": 1, "code": "a", "email": "new@example.com"}).counts.skipped == 1
    assert ids(lite) == [2]


@pytest.mark.parametrize("shape", [{"hash": ["email"]}, {"drop": ["email"]}])
def test_a_forgotten_value_stays_out_once_its_field_is_masked(lite, shape):
    declare(lite)
    load(lite, *RECORDS)
    forget(lite)
    declare(lite, shape=shape)
    load(lite, {"id": 9, "email": PERSON}, {"id": 3, "email": "cy@example.com"})
    assert ids(lite) == [2, 3]


@pytest.mark.parametrize("loses_store", [False, True])
def test_an_erasure_follows_its_source_into_a_backup_from_before_a_rename(lite, tmp_path, loses_store):
    declare(lite)
    load(lite, *RECORDS)
    backup = backups.backup(lite.context, tmp_path / "before.backup")
    renames.rename(lite.context, "tickets", "cases")
    forget(lite, name="cases")
    for file in (lite.folder / ".ingest").glob("store.db*") if loses_store else ():
        file.unlink()
    backups.restore(lite.context, backup, agree)
    load(lite, *RECORDS, name="cases")
    declare(lite)
    assert (ids(lite), ids(lite, "cases")) == ([2], [2])


def test_a_restore_does_not_erase_in_a_source_that_took_the_old_name(project, tmp_path):
    declare(project)
    load(project, *RECORDS)
    forget(project)
    renames.rename(project.context, "tickets", "cases")
    declare(project)
    load(project, *RECORDS)
    backups.restore(project.context, backups.backup(project.context, tmp_path / "after.backup"), agree)
    assert (ids(project), ids(project, "cases")) == ([1, 2], [2])


def test_a_short_name_goes_from_unreadable_lines_and_a_short_number_is_named(lite):
    declare(lite, **TOLERANT)
    lines = [Reject(line, "the row is ragged", "a.csv:9") for line in ("3,Li Wu,x,y", "4,Li Wuxi,2,y")]
    load(lite, {"id": 1, "name": "Li Wu"}, {"id": 2, "name": "Bob"}, {"id": 5, "name": "Cy"}, rejects=lines)
    assert forget(lite, "name", "Li Wu").dead_letters == 1
    done = forget(lite, "id", "2")
    assert done.dead_letters == 0 and any(place.startswith("dead letters") for place in done.not_reached)


def test_messages_downstream_lose_the_value_and_those_of_other_sources_keep_it(project):
    declare(project)
    declare(project, "other")
    project.publication()
    load(project, {"id": 1, "name": "Ann Lee"}, {"id": 2, "name": "Bob"})
    with project.context.open_store() as store:
        for name in ("report", "other"):
            store.events.record(name, "blocked", reason="KeyError: 'Ann Lee' is unknown.")
    forget(project, "name", "Ann Lee")
    with project.context.open_store() as store:
        reasons = {event.subject: event.detail["reason"] for event in store.events.of_kind("blocked")}
    assert reasons == {"report": "KeyError: '[erased]' is unknown.", "other": "KeyError: 'Ann Lee' is unknown."}


def test_a_rename_names_the_assertion_to_edit_and_needs_no_approval_for_it(lite):
    declare(lite, verify={"assertions": {"positive": "select *\nfrom\ntickets where tickets < 0"}})
    load(lite, {"id": 1, "tickets": 1})
    with pytest.raises(UsageError, match=r"sources/tickets.yaml:\d+: the assertion positive reads tickets"):
        renames.rename(lite.context, "tickets", "cases")
    declare(lite, verify={"assertions": {"positive": "select *\nfrom\ncases where tickets < 0"}})
    renames.rename(lite.context, "tickets", "cases")
    verified_tables.verify(lite.context, "cases")
    assert verified_tables.standing(lite.context, "cases").state == "current"
    with lite.context.open_store() as store:
        assert (
            store.verdicts.approved_config("cases").settings == lite.context.catalog.source("cases").approvable_config
        )


def test_a_deleted_publication_is_a_leftover_until_it_is_dropped(project):
    declare(project)
    project.publication()
    load(project, {"id": 1})
    project.publish()
    (project.folder / "publications/report.yaml").unlink()
    assert audits.audit(project.context).leftovers["report"].kind == "publication with no definition"
    audits.decide(project.context, "report", "removed", "unused", "ann", agree)
    assert not audits.audit(project.context).leftovers and not (project.folder / "published/report").exists()
    project.publication()
    assert project.publish().published
    assert json.loads((project.folder / "published/report/current.json").read_text())["version"] == 1


def test_a_publication_whose_name_a_source_took_is_still_reached_by_an_erasure(project):
    declare(project)
    project.publication("select * from tickets")
    load(project, *RECORDS)
    project.publish()
    (project.folder / "publications/report.yaml").unlink()
    declare(project, "report")
    load(project, {"id": 7}, name="report")
    assert list(audits.audit(project.context).leftovers) == ["report_old"]
    forget(project)
    assert not [file for file in (project.folder / "published").rglob("*") if file.is_file()]
    renames.drop(project.context, "report_old", agree)
    assert ids(project, "report") == [7]


def test_a_deleted_union_is_dropped_with_its_variants_and_no_namesake(project):
    declare(project, variants={"eu": {}, "us": {}})
    for name in ("tickets_archive", "unused"):
        declare(project, name)
    load(project, {"id": 1})
    load(project, {"id": 1}, name="tickets_archive")
    verified_tables.verify(project.context, "tickets")
    for name in ("tickets", "tickets_archive", "unused"):
        (project.folder / f"sources/{name}.yaml").unlink()
    assert renames.drop(project.context, "tickets", agree) == 2
    assert list(audits.audit(project.context).leftovers) == ["tickets_archive"]
