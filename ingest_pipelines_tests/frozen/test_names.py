"""Format 2 knew nodes only by their names."""

import json
from pathlib import Path

import pytest

from ingest_pipelines.operations.project import audits, backups
from ingest_pipelines.store import connect
from ingest_pipelines.store.backup import archive
from ingest_pipelines.store.state.erasures import _digest
from ingest_pipelines_tests.frozen.dumps import dialect_of, load_store
from ingest_pipelines_tests.scripted import declare

HERE = Path(__file__).parent


def thaw(project, *statements):
    text = (HERE / f"format_2.{dialect_of(project)}.sql").read_text()
    prefix = "set search_path = public;" if project.store_url else ""
    load_store(project, ";".join([text + prefix + "select 1", *statements]))


@pytest.mark.parametrize("declared", ["source", "publication"])
def test_a_name_with_two_kinds_of_state_keeps_only_that_of_its_kind(project, declared):
    thaw(project, "insert into _ingest_sources select 'report', state from _ingest_sources where name = 'posts'")
    project.write("published/report/current.json", "{}")
    declare(project)
    declare(project, "report") if declared == "source" else project.publication()
    with project.context.open_store() as store:
        holder = "report_old" if declared == "source" else "report"
        assert [name for name in ("report", "report_old") if store.verified.revision(name)] == [holder]
        assert store.publications.pointer(holder).version == 1
        assert ("report" in store.sources.all()) == (declared == "source")
    assert (project.folder / "published" / holder / "current.json").exists()
    assert ("report_old" in audits.audit(project.context).leftovers) == (declared == "source")


def test_a_restore_over_a_store_of_format_2_applies_its_erasures_under_the_earlier_name(lite, tmp_path):
    thaw(lite)
    declare(lite, "other")
    database = connect(lite.context.state_folder, None)
    archive.write(database, tmp_path / "before.backup")
    detail = json.dumps({"was": "tickets"})
    with database.transaction():
        database.run(f"insert into _ingest_erasures values ('cases', 'id', '{_digest('key', '1')}', 'key')")
        database.run(f"insert into _ingest_events values (999, 'cases', 'renamed', '2026-06-02 00:00:00', '{detail}')")
    database.close()
    backups.restore(lite.context, tmp_path / "before.backup", lambda loss: True)
    declare(lite)
    ids = [row["id"] for row in lite.rows()]
    assert 2 in ids and 1 not in ids
