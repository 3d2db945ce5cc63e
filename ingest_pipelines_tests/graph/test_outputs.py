"""A publication's files go through the lifecycle of every output."""

import pytest

from ingest_pipelines.operations.scheduler import due_outputs
from ingest_pipelines.publish import publisher
from ingest_pipelines_tests.scripted import declare, load


@pytest.fixture
def loaded(project):
    declare(project)
    load(project, {"id": 1})
    project.publication(schedule="0 7 * * *")
    return project


def due(project):
    with project.context.open_store() as store:
        return due_outputs.look(project.context, store, "report")[0]


def test_files_that_could_not_be_written_are_retried_after_a_back_off(loaded):
    loaded.write("published", "a file where the folder should be")
    assert loaded.publish().verdict.code == "undelivered"
    assert due(loaded) != "retry"
    loaded.clock.advance(minutes=2)
    assert due(loaded) == "retry"
    (loaded.folder / "published").unlink()
    assert loaded.publish().published and due(loaded) is None


def test_an_attempt_that_crashed_is_retried(loaded, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(publisher, "build_publication", lambda *_: 1 / 0)
        loaded.publish()
    loaded.clock.advance(minutes=2)
    assert due(loaded) == "retry"


def test_a_failed_query_is_not_retried_by_the_clock(loaded):
    loaded.publication("select nope from tickets")
    assert not loaded.publish().published
    loaded.clock.advance(minutes=2)
    assert due(loaded) != "retry"
