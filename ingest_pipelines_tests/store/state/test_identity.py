import shutil

from ingest_pipelines.operations.project import backups
from ingest_pipelines_tests import postgres
from ingest_pipelines_tests.scratch import Scratch


def identity(project):
    with project.store() as store:
        return store.identity.current().id


def test_a_restore_keeps_the_identity_of_the_store_that_it_replaces(project, tmp_path):
    project.store().close()
    from_before_it_had_one = backups.backup(project.context, tmp_path / "early.backup")
    before = identity(project)
    backups.restore(project.context, from_before_it_had_one, lambda loss: True)
    assert identity(project) == before


def test_a_backup_that_is_restored_elsewhere_is_another_store(project, tmp_path, postgres_server):
    original = identity(project)
    file = backups.backup(project.context)
    with postgres.database(postgres_server) as url:
        other = Scratch(tmp_path / "other", project.store_url and url)
        backups.restore(other.context, file, lambda loss: True)
        assert identity(other) != original == identity(project)


def test_a_moved_folder_is_the_same_store_and_a_copied_one_is_not(lite, tmp_path):
    original = identity(lite)
    assert identity(Scratch(shutil.copytree(lite.folder, tmp_path / "copy"))) != original
    assert identity(Scratch(lite.folder.rename(tmp_path / "moved"))) == original


def test_two_addresses_of_one_server_are_one_store(postgres_url, tmp_path):
    by_number = Scratch(tmp_path, postgres_url)
    assert identity(by_number) == identity(Scratch(tmp_path, postgres_url.replace("127.0.0.1", "localhost")))


def test_a_server_that_was_started_from_a_snapshot_is_another_store_only_under_another_address(postgres_url, tmp_path):
    project = Scratch(tmp_path, postgres_url)
    original = identity(project)
    with project.store() as store:
        store.database.run("update _ingest_identities set server_run = 'an earlier start'")
    assert identity(Scratch(tmp_path, postgres_url.replace("127.0.0.1", "localhost"))) != original
    assert identity(project) == original
