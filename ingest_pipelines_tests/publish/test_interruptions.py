import json
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from threading import Event

import pytest

from ingest_pipelines.domain import Page
from ingest_pipelines.operations.sources import repairs
from ingest_pipelines.publish import publisher
from ingest_pipelines.sync import repairs as store_repairs
from ingest_pipelines_tests.publish import dying
from ingest_pipelines_tests.publish.reports import LISTING, as_a_reader_finds_it, root, stock, versions
from ingest_pipelines_tests.scripted import Scripted, load


def test_a_publish_killed_at_any_step_leaves_a_whole_version_and_the_next_one_succeeds(project):
    stock(project, 1).publication(LISTING, keep=0)
    project.publish()
    pipes, seen = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}, set()
    with subprocess.Popen(
        [sys.executable, dying.__file__], cwd=project.folder, env=project.environment, **pipes
    ) as one:
        for step in count(1):
            old, new = step, step + 1
            load(project, {"id": new})
            print(step, file=one.stdin, flush=True)
            if (code := int(one.stdout.readline())) == 0:
                break
            assert code == -signal.SIGKILL
            project.clock.advance(minutes=2)
            state, rows = project.shown()
            project.clock.advance(minutes=-2)
            stored, read = len(rows), len(as_a_reader_finds_it(root(project)))
            linked = len(json.loads((root(project) / "current/data.json").read_text())["rows"])
            assert old <= read <= linked <= stored <= new
            assert state == "retained" or read == stored
            assert all(len(list(folder.iterdir())) == 4 for folder in root(project).glob("v*"))
            if project.store_url:
                assert project.query("select count(*) as n from report") == [{"n": stored}]
            seen.add((stored - old, read - old))
            assert project.publish().published
            assert len(as_a_reader_finds_it(root(project))) == new
    assert seen == {(0, 0), (1, 0), (1, 1)}


def test_publishing_during_a_load_shows_the_sealed_revision(project):
    stock(project).publication("select count(*) as n, max(status) as status from tickets")
    published = Event()

    def script(window, resume, deadline):
        if not resume:
            yield Page([{"id": n, "status": "solved"} for n in range(1, 6)], resume="more")
        assert published.wait(60)
        yield Page([{"id": 6}], done=True)

    project.connect = Scripted(script)
    with ThreadPoolExecutor() as threads:
        loading = threads.submit(project.sync)
        while len(project.rows()) < 5 and not loading.done():
            time.sleep(0.05)
        project.publish()
        published.set()
        assert project.shown() == ("current", [{"n": 2, "status": "open"}])
        assert loading.result().outcome == "ok"
    project.publish()
    assert as_a_reader_finds_it(root(project)) == [{"n": 6, "status": "solved"}]


def prune(project):
    load(project, {"id": 4})
    with project.store() as store:
        store.revisions.prune("tickets", 3)


def erase(project):
    """The part of it that does not wait for the publisher."""
    with project.store() as store:
        store_repairs.erase(store, "tickets")


@pytest.mark.parametrize(
    "meddle",
    [
        prune,
        lambda project: repairs.rewind(project.context, "tickets", 1, lambda loss: True),
        erase,
    ],
    ids=["pruned", "rewound", "erased"],
)
def test_a_revision_that_is_lost_while_the_result_is_built_blocks(project, monkeypatch, meddle):
    stock(project).publication()
    project.publish()
    load(project, {"id": 3})
    build = publisher.build_publication

    def build_late(*arguments):
        meddle(project)
        return build(*arguments)

    monkeypatch.setattr(publisher, "build_publication", build_late)
    assert "Revision 2 of tickets was pruned, rewound or erased" in project.publish().verdict.reason
    assert project.shown() == ("retained", [{"n": 2}])
    assert versions(project) == [1]
