import json
import subprocess
import sys

import pytest

from ingest_pipelines.cli import main
from ingest_pipelines_tests.upstream import make_ticket, make_tickets


@pytest.fixture
def ingest(lite, monkeypatch, capsys):
    """Run a command in this process. Gives its exit code, stdout and stderr."""
    monkeypatch.chdir(lite.folder)
    monkeypatch.delenv("INGEST_STORE_URL", raising=False)
    return lambda *arguments: (main(list(arguments)), *capsys.readouterr())


def test_sync_query_publish_and_show_print_their_documents(ingest, lite, api):
    api.put(make_ticket(1, "2026-01-02T03:04:05+01:00", amount="1.10"))
    lite.source(api, columns={"amount": "decimal"})
    lite.publication("select decimal_sum(amount) as total from tickets")
    synced = json.loads(ingest("sync", "tickets", "--json")[1])
    assert (
        synced.items() >= {"outcome": "ok", "read": 1, "written": 1, "skipped": 0, "failed": 0, "revision": 1}.items()
    )
    rows = json.loads(ingest("query", "select updated_at, amount from tickets", "--json")[1])
    assert rows == [{"updated_at": "2026-01-02T02:04:05+00:00", "amount": "1.10"}]
    assert json.loads(ingest("show", "report", "--json")[1]).items() >= {"state": "none", "rows": []}.items()
    assert ingest("publish", "report")[0] == 0
    assert json.loads(ingest("show", "report", "--json")[1])["rows"] == [{"total": "1.10"}]
    assert "1.10" in ingest("show", "report")[1]
    assert json.loads(ingest("status", "--json")[1])["sources"]["tickets"]["watermark"] == "2026-01-02T02:04:05+00:00"


@pytest.mark.parametrize(
    ("arguments", "exit_code", "said"),
    [
        (["sync", "tikets"], 2, "Did you mean tickets?"),
        (["sync"], 2, "Missing argument"),
        (["sync", "tickets", "--fast"], 2, "--fast"),
        (["sync", "tickets"], 1, "HTTP 404"),
        (["show", "nothing"], 2, "no publication nothing"),
        (["publish", "report"], 1, "report is blocked"),
        (["query", "select from where"], 1, "The query failed"),
        (["query", "select 1 as a, 2 as a"], 2, "Two columns are named a"),
        (["rewind", "tickets", "--to", "4"], 2, "no revision 4"),
        (["backfill", "tickets", "--from", "2026-02-01", "--to", "2026-01-01"], 2, "is after 2026-01-01"),
        (["approve", "tickets", "--reason", " "], 2, "needs a reason"),
        (["dead-letters", "tickets", "7"], 2, "no dead letter 7"),
        (["reset", "tickets", "--erase"], 1, "add --yes"),
    ],
)
def test_a_failure_is_a_sentence_an_exit_code_and_still_one_document(ingest, lite, api, arguments, exit_code, said):
    api.answer_with({}, 404)
    lite.source(api)
    lite.publication()
    code, out, err = ingest(*arguments, "--json")
    assert (code, said in err, isinstance(json.loads(out), dict)) == (exit_code, True, True)


def test_dead_letters_are_listed_shown_and_discarded(ingest, lite, api):
    api.answer_with({"data": [*make_tickets(1), {"id": 2, "note": "no time"}]})
    lite.source(api)
    code, _, warning = ingest("sync", "tickets")
    assert (code, "ingest dead-letters tickets" in warning) == (0, True)
    assert "no cursor value" in ingest("dead-letters")[1]
    assert json.loads(ingest("dead-letters", "tickets", "1", "--json")[1])[0]["record"] == {"id": 2, "note": "no time"}
    assert ingest("dead-letters", "tickets", "1", "--discard")[1] == "1 discarded.\n"


def test_upstream_text_cannot_drive_the_terminal(ingest, lite, api):
    api.put(make_ticket(1, subject="\x1b[2J[red]x"))
    lite.source(api)
    ingest("sync", "tickets")
    assert "\\x1b[2J[red]x" in ingest("query", "select subject from tickets")[1]


def test_a_folder_that_is_no_project_gets_no_store(ingest, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert ingest("status")[0] == 2
    assert not (tmp_path / ".ingest").exists()


def test_a_store_that_cannot_be_reached_does_not_show_its_password(ingest, monkeypatch):
    monkeypatch.setenv("INGEST_STORE_URL", "postgresql://me:hunter2@127.0.0.1:9/db")
    code, _, err = ingest("status")
    assert (code, "cannot be reached" in err, "hunter2" in err) == (1, True, False)


def test_loading_imports_nothing_heavy(lite, api):
    lite.source(api)
    script = "import sys; from ingest_pipelines.cli import main; main(['sync', 'tickets']); print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", script],
        cwd=lite.folder,
        env=lite.environment,
        capture_output=True,
        text=True,
        check=True,
    )
    assert "tickets: ok" in done.stdout
    assert not {"dagster", "pandas", "pyarrow", "alembic", "psycopg", "jinja2"} & set(done.stdout.split())
