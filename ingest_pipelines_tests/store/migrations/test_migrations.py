import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest
from alembic.script import ScriptDirectory

from ingest_pipelines.errors import StoreError
from ingest_pipelines.operations.project import backups
from ingest_pipelines.store import connect, migrations
from ingest_pipelines_tests.operations.project import write_store
from ingest_pipelines_tests.upstream import make_ticket, make_tickets

TODAY = migrations.FORMAT
ADDS_A_COLUMN = 'op.add_column("_ingest_tables", sa.Column("note", sa.Text, server_default="migrated"))'


@pytest.fixture
def loaded(project, api):
    api.put(*make_tickets(5))
    project.source(api)
    project.sync()
    return project


@pytest.fixture
def later_release(tmp_path):
    """Within it, the product has one more format for each of the given script bodies."""

    @contextmanager
    def release(*bodies):
        scripts = shutil.copytree(migrations.SCRIPTS, tmp_path / "100% scripts", dirs_exist_ok=True)
        for number, body in enumerate(bodies, TODAY + 1):
            (scripts / "versions" / f"format_{number}.py").write_text(
                "import sqlalchemy as sa\nfrom alembic import op\n"
                f"revision, down_revision = '{number}', '{number - 1}'\ndef upgrade():\n    {body}\n"
            )
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(migrations, "SCRIPTS", scripts)
            patch.setattr(migrations, "FORMAT", TODAY + len(bodies))
            yield

    return release


def peek(project):
    """The format and some tables, without opening the store."""
    with closing(connect(project.context.state_folder, project.store_url)) as database:
        ((node_id,),) = database.fetch("select id from _ingest_nodes where name = 'tickets'")
        names = ("_ingest_tables", f"_rows_{node_id}")
        tables = [database.fetch(f"select * from {name} order by 1") for name in names]
        return migrations.stored_format(database), *tables


def backup_files(project):
    return sorted(project.folder.glob(".ingest/backups/format-*"))


def test_the_newest_script_is_that_of_the_current_format():
    assert ScriptDirectory(str(migrations.SCRIPTS)).get_heads() == [str(TODAY)]


def test_an_older_store_is_backed_up_then_migrated_and_the_backup_is_the_way_back(loaded, api, later_release):
    before = peek(loaded)
    with later_release(ADDS_A_COLUMN):
        api.put(make_ticket(6))
        assert loaded.sync().counts.written == 1
        assert loaded.mirrors(api)
    found, (table,), _ = peek(loaded)
    assert (found, table[-1]) == (TODAY + 1, "migrated")

    (backup,) = backup_files(loaded)
    assert backups.restore(loaded.context, backup, lambda loss: True).previous.exists()
    assert peek(loaded) == before


def test_of_several_that_start_together_one_migrates(loaded, later_release):
    with later_release(ADDS_A_COLUMN), ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda _: len(loaded.rows()), range(4))) == [5] * 4
    assert len(backup_files(loaded)) == 1


@pytest.mark.parametrize("fault", ['op.execute("select * from no_such_table")', 'raise ValueError("no_such_table")'])
def test_a_failing_script_undoes_those_before_it_too(loaded, later_release, fault):
    before, rows = peek(loaded), f"_rows_{loaded.node_id()}"
    with (
        later_release(ADDS_A_COLUMN, f'op.execute("delete from {rows}"); {fault}'),
        pytest.raises(StoreError, match=r"could not be migrated.*no_such_table.*still as it was"),
    ):
        loaded.store()
    assert peek(loaded) == before


def test_nothing_is_migrated_without_a_backup(loaded, later_release):
    before = peek(loaded)
    loaded.write(".ingest/backups", "a file where the folder should be")
    with later_release(ADDS_A_COLUMN), pytest.raises(StoreError, match=r"backup .* cannot be written"):
        loaded.store()
    assert peek(loaded) == before


def test_an_older_backup_is_migrated_when_it_is_restored(loaded, later_release):
    file = backups.backup(loaded.context)
    with later_release(ADDS_A_COLUMN):
        backups.restore(loaded.context, file, lambda loss: True)
    found, _, rows = peek(loaded)
    assert (found, len(rows)) == (TODAY + 1, 5)


def test_a_store_from_a_newer_release_is_refused_untouched(loaded, api, later_release):
    with later_release(ADDS_A_COLUMN):
        loaded.store().close()
    before = peek(loaded)
    api.put(make_ticket(6))
    for command in (["sync", "tickets"], ["backup"]):
        assert "from a newer release" in loaded.ask(*command, exits=1)["error"]
    assert peek(loaded) == before


def test_a_store_with_something_of_every_kind_survives_a_backup_whole(project, tmp_path):
    write_store.write(project)
    project.run("backup", str(tmp_path / "all.backup"))
    project.run("reset", "tickets", "--erase", "--yes")
    project.run("restore", str(tmp_path / "all.backup"), "--yes")
    write_store.require_whole(project)
