import textwrap
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

import pytest

from ingest_pipelines.connectors import connect
from ingest_pipelines.domain import Window
from ingest_pipelines.errors import DeadlineError, DefinitionError
from ingest_pipelines.operations.sources import loads
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.testing import ConnectorSuite, Example
from ingest_pipelines_tests.connectors.children import all_end, ids, kill_after_a_commit

PLAIN = """
def read(since=1):
    for number in range(since, 8):
        yield {"id": number}
"""
PAGED = """
def read(since=1, resume=None):
    for number in range(int(resume or since), 8):
        yield Page([{"id": number}], resume=str(number + 1), done=number == 7)
"""
HANGS_IN_C = """
import ctypes, signal, subprocess
def read():
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)
    open("pids", "w").write(f"{os.getpid()} {subprocess.Popen(['sleep', '600']).pid}")
    yield {"id": 1}
    ctypes.PyDLL(None).sleep(600)  # holds the interpreter's lock
"""


def declare(project, code, **settings):
    project.write("shop.py", f"import os, sys; from ingest_pipelines import Page, Reject{textwrap.dedent(code)}")
    project.write("sources/tickets.yaml", {"python": "shop:read", "key": "id"} | settings)


def pages(project, deadline=None):
    source = project.context.catalog.source("tickets")
    return connect(source, source.upstream, "unordered").pages(Window(), None, deadline or Deadline(60))


class TestPython(ConnectorSuite):
    samples = 2

    @pytest.fixture(params=[PLAIN, PAGED], ids=["records", "pages"])
    def example(self, request, lite):
        declare(lite, request.param, cursor={"number": "id", "order": "ascending"})
        return Example(lite.folder, "tickets", keys=range(1, 8))


def test_values_cross_exactly_and_each_record_as_it_was_when_yielded(lite):
    code = """
    import dataclasses, datetime, decimal, enum, zoneinfo
    Colour = enum.Enum("Colour", {"RED": "red"})
    @dataclasses.dataclass
    class Line:
        colour: Colour
        day: datetime.date
    def read():
        at = datetime.datetime(2024, 7, 1, 8, 0, 0, 1, zoneinfo.ZoneInfo("America/New_York"))
        record = {"price": decimal.Decimal("0.10"), "big": 10**30 + 1, "at": at, "line": Line(Colour.RED, at.date())}
        for record["id"] in (1, 2):
            yield record
    """
    declare(lite, code)
    first, second = (record for page in pages(lite) for record in page.records)
    at, line = datetime(2024, 7, 1, 12, 0, 0, 1, UTC), {"colour": "red", "day": date(2024, 7, 1)}
    assert first == {"id": 1, "price": Decimal("0.10"), "big": 10**30 + 1, "at": at, "line": line}
    assert second == first | {"id": 2}


@pytest.mark.parametrize(
    "code",
    [
        "def read(): return [{'id': 1, 'name': None}, {'id': 2, 'name': 'b'}]",
        "def read(): yield [{'id': 1}]; yield [{'id': 2, 'name': 'b'}]",
        "async def read(): yield {'id': 1}; yield {'id': 2, 'name': 'b'}",
        "async def read(): return [{'id': 1}, {'id': 2, 'name': 'b'}]",
        "import pandas\ndef read(): return pandas.DataFrame({'id': [1, 2], 'name': [None, 'b']}).set_index('id')",
    ],
    ids=["list", "batches", "async generator", "coroutine", "DataFrame"],
)
def test_the_usual_ways_to_give_records_load(lite, code):
    declare(lite, f"\n{code}")
    assert lite.sync().outcome == "ok"
    assert lite.query("select id, name from tickets order by id") == [{"id": 1, "name": None}, {"id": 2, "name": "b"}]


@pytest.mark.parametrize(
    ("ending", "message"),
    [
        ("{}['total']", "shop:read failed: shop.py:4 raised KeyError: 'total'."),
        ("sys.exit(0)", "shop.py:4 raised SystemExit"),
        ("os._exit(0)", "did not reach its end, so records may be missing: its process exited with code 0"),
        ("os.kill(os.getpid(), 9)", "was ended by signal 9"),
        ("yield Page([])", "Give its last Page done=True"),
        ("yield Page([], token=7, done=True)", "token that is not text"),
        ("yield Page([], resume='2')", "no parameter named resume"),
    ],
)
def test_a_function_that_does_not_reach_its_end_fails_and_keeps_what_it_yielded(lite, ending, message):
    declare(lite, f"\ndef read():\n    yield {{'id': 1}}\n    {ending}\n")
    loaded = lite.sync()
    assert (loaded.outcome, loaded.revision, ids(lite)) == ("failed", None, [1])
    assert message in loaded.message


@pytest.mark.parametrize(
    ("code", "message", "exit_code"),
    [
        ("def reed(): pass", "Did you mean reed?", 2),
        ("def read(region): pass", "missing a required argument: 'region'", 2),
        ("def read(:", "shop.py:2 raised SyntaxError", 2),
        ("def read(): pass", "returned nothing", 1),
        ("async def read():\n    yield {'id': 1}\n    1 / 0", "shop.py:4 raised ZeroDivisionError", 1),
    ],
)
def test_a_mistake_in_the_function_is_named(lite, code, message, exit_code):
    declare(lite, f"\n{code}")
    loaded = lite.sync()
    assert message in loaded.message
    assert loaded.exit_code == exit_code


def test_a_record_that_cannot_be_stored_is_one_dead_letter(lite):
    declare(lite, "\ndef read(): return [{'id': 1}, {'id': 2, 'file': sys.stdout}, 'text', {'id': 3}]")
    assert (lite.sync().counts.failed, ids(lite)) == (2, [1, 3])


def test_a_function_that_hangs_gives_its_records_and_ends_with_its_children_at_the_deadline(lite):
    declare(lite, HANGS_IN_C)
    read = pages(lite, deadline := Deadline(60))
    assert next(read).records == [{"id": 1}]
    deadline.cut()
    assert all_end(lite.folder / "pids")
    with pytest.raises(DeadlineError):
        next(read)


def test_records_are_committed_while_it_blocks_and_nothing_outlives_a_killed_parent(lite):
    declare(lite, HANGS_IN_C)
    kill_after_a_commit(lite)
    assert all_end(lite.folder / "pids")


def test_it_reads_dotenv_and_arguments_but_no_secret_or_print_gets_out(lite):
    code = """
    def read(region):
        print("using", os.environ["SHOP_PASS"])
        os.system("echo from a shell")
        yield {"id": region}
        raise ValueError(f"refused {os.environ['SHOP_PASS']}")
    """
    declare(lite, code, python={"function": "shop:read", "arguments": {"region": "${REGION}"}})
    lite.write(".env", "SHOP_PASS=hunter2-hunter2\nREGION=eu\n")
    done = lite.run("sync", "tickets", "--json", exits=1)
    assert done.stdout.startswith("{")
    assert "refused ${SHOP_PASS}" in done.stdout
    assert "using ${SHOP_PASS}" in done.stderr
    assert "from a shell" in done.stderr
    assert "hunter2" not in done.stdout + done.stderr
    assert ids(lite) == ["eu"]


def test_a_secret_from_dotenv_is_not_stored_in_a_token(lite):
    code = """
    def read(token):
        yield Page([{"id": 2 if token == os.environ["SHOP_TOKEN"] else 1}], token=os.environ["SHOP_TOKEN"], done=True)
    """
    declare(lite, code)
    lite.write(".env", "SHOP_TOKEN=hunter2-hunter2\n")
    lite.sync()
    lite.sync()
    assert ids(lite) == [1, 2]
    with lite.store() as store:
        assert "hunter2" not in store.sources.get("tickets").cursor.token


def test_a_plain_generator_follows_a_token_field(lite):
    code = """
    def read(token="v0"):
        for number in (int(token[1:]) + 1, int(token[1:]) + 2):
            yield {"id": number, "version": f"v{number}"}
    """
    declare(lite, code, cursor={"token": "version"})
    lite.sync()
    lite.sync()
    assert ids(lite) == [1, 2, 3, 4]


def test_pages_bring_deletions_rejects_and_gaps(lite):
    code = """
    def read():
        yield Page({"id": number} for number in (1, 2, 3))
        yield Page(deletions=[{"id": 2}], rejects=[Reject("?", "torn")], gaps=["March is gone."], done=True)
    """
    declare(lite, code)
    assert (lite.sync().counts.failed, ids(lite)) == (1, [1, 3])
    assert list(lite.status().gaps) == ["March is gone."]


@pytest.mark.parametrize(
    ("parameters", "settings", "left"),
    [("", {}, [1, 2]), ("token", {}, [1, 2, 3]), ("", {"lists_everything": False}, [1, 2, 3])],
)
def test_reconcile_deletes_only_if_the_function_lists_everything(lite, parameters, settings, left):
    for last in (3, 2):
        code = f"\ndef read({parameters}): return [{{'id': n + 1}} for n in range({last})]"
        declare(lite, code, python={"function": "shop:read"} | settings)
        assert loads.reconcile(lite.context, "tickets").outcome == "ok"
    assert ids(lite) == left


def test_abilities_are_read_without_running_the_projects_code(lite):
    declare(lite, "\nraise SystemExit\ndef read(since, *, resume): pass")
    assert lite.context.catalog.source("tickets").deadline == timedelta(seconds=60)
    declare(lite, "\nfrom elsewhere import read")
    source = lite.context.catalog.source("tickets")
    assert (source.deadline, source.upstream.capabilities().lists_everything) == (timedelta(hours=1), False)


def test_a_name_that_is_no_function_is_refused_at_its_line(lite):
    declare(lite, PLAIN, python="shop.py")
    with pytest.raises(DefinitionError, match=r"tickets.yaml:1: .* should be module:function"):
        lite.context.catalog.source("tickets")
