"""No function or query of a project can hang the product, keep a lock, or pass an exit off as a success."""

import pytest

from ingest_pipelines.errors import IngestError
from ingest_pipelines.operations.project import checks
from ingest_pipelines.operations.sources import enrichments, repairs
from ingest_pipelines_tests.connectors.children import all_end, is_gone
from ingest_pipelines_tests.deadlines import MANUAL, MANUAL_MILLISECONDS
from ingest_pipelines_tests.scripted import declare, load

HANGS = "open(__file__ + '.pid', 'w').write(str(os.getpid())); 10 ** 10 ** 10"
EXITS = {"sys.exit(0)": "raised SystemExit", "os._exit(0)": "exited with code 0", "os.kill(os.getpid(), 9)": "signal 9"}
ENDLESS = "with recursive c(n) as (select 1 union all select n from c) select count(*) as n from c"


def function(project, body):
    project.write("own.py", f"import os, sys\ndef f(*given, **named):\n    {body}\n")


@pytest.fixture
def hanging(lite, deadlines):
    """Give the project a function that hangs, and end its deadline once it does."""
    function(lite, HANGS)
    file = lite.folder / "own.py.pid"
    deadlines.expire_when(lambda: file.exists() and (pid := file.read_text()) and not is_gone(int(pid)))


def shape(project, **settings):
    declare(project, shape={"python": "own:f"}, **settings)
    loaded = load(project, {"id": 1})
    return None if loaded.outcome == "ok" else loaded.message


def enrich(project, **settings):
    declare(project, enrich={"more": {"fields": "id", "python": "own:f"} | settings})
    load(project, {"id": 1})
    return enrichments.enrich(project.context, "tickets").message


def replay(project, **settings):
    code = (project.folder / "own.py").read_text()
    function(project, "raise KeyError")
    shape(project)
    declare(project, shape={"python": "own:f"}, **settings)
    project.write("own.py", code)
    with pytest.raises(IngestError) as raised:
        repairs.replay(project.context, "tickets")
    assert len(repairs.dead_letters(project.context)) == 1
    return str(raised.value)


def publish(project, **settings):
    declare(project)
    load(project, {"id": 1})
    project.write("publications/report.yaml", {"sources": "tickets", "python": "own:f"} | settings)
    attempt = project.publish()
    return None if attempt.published else attempt.verdict.reason


@pytest.mark.parametrize("use", [shape, enrich, replay, publish])
@pytest.mark.parametrize("body", EXITS)
def test_an_exit_is_a_failure(lite, use, body):
    function(lite, body)
    assert EXITS[body] in use(lite)


@pytest.mark.parametrize("use", [shape, replay, publish])
def test_a_function_that_never_yields_is_ended_at_the_deadline_and_frees_the_lock(lite, use, hanging):
    assert "deadline" in use(lite, deadline=MANUAL)
    assert all_end(lite.folder / "own.py.pid")
    with lite.store() as store:
        assert store.database.try_lock("tickets") and store.database.try_lock("report.publish")


def test_an_enrichment_that_hangs_is_ended_too(lite, hanging):
    lite.variables["INGEST_CYCLE_DEADLINE_MS"] = MANUAL_MILLISECONDS
    assert "stalled" in enrich(lite)
    assert all_end(lite.folder / "own.py.pid")


def test_a_replay_calls_the_function_outside_the_write_transaction(lite):
    function(lite, "raise KeyError")
    shape(lite)
    store = repr(str(lite.folder / ".ingest/store.db"))
    function(lite, f"import sqlite3; sqlite3.connect({store}, timeout=0).execute('begin immediate'); return given[0]")
    assert repairs.replay(lite.context, "tickets").resolved == 1


def test_a_query_that_never_ends_is_cut_in_a_publication_and_in_an_assertion(project):
    declare(project)
    load(project, {"id": 1})
    project.publication(ENDLESS, deadline="300ms")  # the query cannot finish, so no machine is too fast or too slow
    assert "the deadline in publications/report.yaml" in project.publish().verdict.reason
    declare(project, verify={"assertions": {"slow": ENDLESS}})
    assert "did not end before the deadline" in project.publish().verdict.reason


def test_check_survives_a_module_that_ends_its_process(lite):
    lite.write("own.py", "import os\nos._exit(0)")
    declare(lite, shape={"python": "own:f"})
    assert checks.check(lite.context).exit_code == 2


def test_a_value_that_no_column_holds_costs_only_its_record(lite):
    function(lite, "return given[0] | {'x': object() if given[0]['id'] == 1 else 5}")
    declare(lite, shape={"python": "own:f"})
    assert (load(lite, {"id": 1}, {"id": 2}).counts.failed, lite.rows()) == (1, [{"id": 2, "x": 5}])
