"""`rest` passes the public suite, and each of its checks fails for a connector that is broken in that way."""

import base64
from dataclasses import replace
from itertools import count

import pytest

from ingest_pipelines import connectors
from ingest_pipelines.domain import Page
from ingest_pipelines.testing import ConnectorSuite, Example
from ingest_pipelines.testing.trial import Trial
from ingest_pipelines_tests.connectors.reading import KEY
from ingest_pipelines_tests.scripted import NOWHERE, Scripted, declare
from ingest_pipelines_tests.upstream import make_tickets

CHECKS = [name for name in vars(ConnectorSuite) if name.startswith("test_")]
READS = count()


class TestRest(ConnectorSuite):
    @pytest.fixture(params=["next_url", "offset"])
    def example(self, request, lite, api):
        api.paging = request.param
        api.put(*make_tickets(25))
        lite.source(api, rest=api.rest(params={"since": "{since}", "api_key": "${API_KEY}"}))
        return Example(lite.folder, "tickets", keys=range(1, 26), variables={"API_KEY": KEY})


def sound(window, resume, deadline):
    deadline.check()
    for number in range(max(int(resume or 0) + 1, window.since or 1), 5):
        yield Page([{"id": number}], resume=str(number), done=number == 4)


def changed(**fields):
    def script(*arguments):
        for page in sound(*arguments):
            yield replace(page, **{name: change(page) for name, change in fields.items()})

    return script


def skips_on_resuming(window, resume, deadline):
    return sound(window, resume and str(min(int(resume) + 1, 3)), deadline)


def excludes_the_edge(window, resume, deadline):
    return sound(replace(window, since=window.since and window.since + 1), resume, deadline)


unsteady = changed(records=lambda page: [page.records[0] | {"read": next(READS)}])
BROKEN = [
    ("says_done", changed(done=lambda page: False)),
    ("says_done", changed(done=lambda page: True)),
    ("two_reads", unsteady),
    ("tokens_loses_nothing", skips_on_resuming),
    ("no_secret", changed(token=lambda page: base64.b64encode(f"key={KEY}".encode()).decode())),
    ("no_secret", changed(token=lambda page: KEY.encode().hex())),
    ("deadline", lambda *_: [Page([{"id": 1}], done=True)]),
    ("order", changed(records=lambda page: [{"id": 5 - page.records[0]["id"]}])),
    ("lower_bound", excludes_the_edge),
    ("every_row", changed(records=lambda page: [] if page.resume == "2" else page.records)),
    ("every_row", changed(records=lambda page: [*page.records, {"no": "key"}])),
    ("second_sync", unsteady),
    ("interrupted", skips_on_resuming),
]


@pytest.fixture
def run_check(lite, tmp_path, monkeypatch):
    declare(lite, rest=NOWHERE | {"auth": {"bearer": "${API_KEY}"}}, cursor={"number": "id", "order": "ascending"})
    lite.write(".env", f"API_KEY={KEY}\nINGEST_STORE_URL=sqlite:///{lite.folder}/real.db\n")
    example = Example(lite.folder, "tickets", keys=[1, 2, 3, 4])

    def run(part, script):
        monkeypatch.setattr(connectors, "connect", Scripted(script))
        (name,) = (name for name in CHECKS if part in name)
        getattr(ConnectorSuite(), name)(Trial(example, tmp_path), *([example] if "every_row" in name else []))

    return run


@pytest.mark.parametrize(("check", "script"), BROKEN, ids=[check for check, _ in BROKEN])
def test_a_check_fails_for_a_connector_broken_in_that_way(run_check, check, script):
    with pytest.raises(AssertionError):
        run_check(check, script)


def test_a_sound_connector_passes_and_the_projects_store_is_left_alone(run_check, lite):
    for name in CHECKS:
        assert any(part in name for part, _ in BROKEN)
        run_check(name, sound)
    assert sorted(path.name for path in lite.folder.iterdir()) == [".env", "sources"]
