import json
import sys
from datetime import UTC, date, datetime
from decimal import Decimal
from pathlib import Path

import pytest

from ingest_pipelines.connectors import connect
from ingest_pipelines.domain import Window
from ingest_pipelines.errors import DeadlineError
from ingest_pipelines.operations.sources import loads
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.sync import repairs
from ingest_pipelines.testing import ConnectorSuite, Example
from ingest_pipelines_tests.connectors.children import all_end, eventually, ids, kill_after_a_commit

TAP = [sys.executable, "-S", str(Path(__file__).with_name("tap.py"))]
FIELDS = {
    "id": {"type": "integer"},
    "Total": {"type": ["null", "number"]},
    "at": {"anyOf": [{"type": "string", "format": "date-time"}, {"type": "null"}]},
    "day": {"type": "string", "format": "date"},
    "code": {"type": "string"},
}
SCHEMA = {"type": "SCHEMA", "stream": "tickets", "schema": {"properties": FIELDS}, "key_properties": []}
STREAMS = [
    {"tap_stream_id": f"db-{name}", "stream": name, "schema": SCHEMA["schema"], "metadata": []}
    for name in ("tickets", "users")
]
CRASH = {"run": "sys.exit('lost the connection')"}
PAUSE = {"run": "import time; time.sleep(0.3)"}
HANG = """
import os, signal, subprocess, time
signal.signal(signal.SIGTERM, signal.SIG_IGN)
Path("pids").write_text(f"{os.getpid()} {subprocess.Popen(['sleep', '600']).pid}")
print(json.dumps({"type": "RECORD", "stream": "tickets", "record": {"id": 1}}))
time.sleep(600)
"""


def record(number, stream="tickets", **fields):
    return {"type": "record", "stream": stream, "record": {"id": number} | fields}


def state(number):
    return {"type": "STATE", "value": {"from": number}}


def declare(project, *lines, discovery=STREAMS, singer=(), **settings):
    project.write("script.json", json.dumps({"discovery": discovery, "lines": lines}))
    tap = {"command": TAP, "stream": "tickets"} | dict(singer)
    project.write("sources/tickets.yaml", {"singer": tap, "key": "id"} | settings)


def given(project):
    return json.loads((project.folder / "given.json").read_text())


class TestSinger(ConnectorSuite):
    samples = 2

    @pytest.fixture
    def example(self, lite):
        lines = [SCHEMA, record(1), record(2), state(2), PAUSE, record(3), record(4), state(4)]
        declare(lite, *lines, cursor={"number": "id", "order": "ascending"})
        return Example(lite.folder, "tickets", keys=[1, 2, 3, 4])


def test_one_stream_is_selected_and_replicated_by_the_cursor(lite):
    declare(lite, record(1, Total=5), record(2, "users"), cursor={"number": "total"})
    counts = lite.sync().counts
    tickets, users = (entry["metadata"][0]["metadata"] for entry in given(lite)["catalog"]["streams"])
    assert tickets == {"selected": True, "replication-method": "INCREMENTAL", "replication-key": "Total"}
    assert users == {"selected": False}
    assert (counts.written, counts.skipped) == (1, 1)


@pytest.mark.parametrize("discovery", [STREAMS, "refused", "ignored"], ids=["discovery", "refused", "ignored"])
def test_with_or_without_discovery_an_unknown_stream_names_the_nearest(lite, discovery):
    declare(lite, SCHEMA, record(1), state(2), discovery=discovery, singer={"stream": "tikets"})
    assert "no stream tikets. Did you mean tickets?" in lite.sync().message
    declare(lite, SCHEMA, record(1), state(2), discovery=discovery)
    assert (lite.sync().outcome, ids(lite)) == ("ok", [1])


def test_a_tap_that_ignores_the_selection_is_not_an_empty_success(lite):
    declare(lite)
    assert "sent nothing of tickets" in lite.sync().message


def test_columns_take_the_schemas_types_and_numerics_are_exact(lite):
    fields = '"id": 1, "Total": 0.12345678901234567890, "at": "2024-01-02T03:04:05", "day": "2024-01-02", "code": 7'
    declare(lite, SCHEMA, f'{{"type": "RECORD", "stream": "tickets", "record": {{{fields}}}}}')
    lite.sync()
    at = datetime(2024, 1, 2, 3, 4, 5, tzinfo=UTC)
    assert lite.rows() == [
        {"id": 1, "total": Decimal("0.12345678901234567890"), "at": at, "day": date(2024, 1, 2), "code": "7"}
    ]


def test_a_failed_tap_goes_on_from_the_last_state_that_followed_records(lite):
    declare(lite, record(1), record(2), state(2), state(9), record(3), '{"type": "REC', CRASH)
    loaded = lite.sync()
    assert (loaded.outcome, loaded.revision, loaded.counts.failed, ids(lite)) == ("failed", None, 0, [1, 2, 3])
    assert "exited with code 1, after saying: lost the connection" in loaded.message
    declare(lite, *map(record, range(1, 6)), state(4), state(5))
    assert (lite.sync().outcome, given(lite)["state"], ids(lite)) == ("ok", {"from": 2}, [1, 2, 3, 4, 5])
    lite.sync()
    assert given(lite)["state"] == {"from": 5}


def test_versions_delete_nothing_but_a_reconcile_does_and_has_no_state(lite):
    declare(lite, *map(record, (1, 2, 3)), state(3))
    lite.sync()
    declare(lite, {"type": "ACTIVATE_VERSION", "stream": "tickets", "version": 2}, record(1), record(3))
    lite.sync()
    assert ids(lite) == [1, 2, 3]
    loads.reconcile(lite.context, "tickets")
    assert "state" not in given(lite)
    assert ids(lite) == [1, 3]


def test_a_record_marked_deleted_is_removed_unless_it_comes_back(lite):
    gone = {"_sdc_deleted_at": "2024-01-01T00:00:00Z"}
    declare(lite, *map(record, (1, 2, 3)), record(2, **gone), record(3, **gone), record(3))
    lite.sync()
    assert ids(lite) == [1, 3]


def test_a_stray_line_is_a_dead_letter_and_an_unknown_message_is_not(lite):
    declare(lite, "Connecting...\n\n", {"type": "METRIC"}, {"type": "RECORD", "stream": "tickets"}, record(1))
    loaded = lite.sync()
    assert (loaded.outcome, loaded.counts.failed, ids(lite)) == ("degraded", 2, [1])


def test_batches_are_refused(lite):
    declare(lite, {"type": "BATCH", "stream": "tickets", "manifest": []}, state(9))
    assert "Remove batch_config" in lite.sync().message


def test_a_command_is_never_given_to_a_shell(lite):
    declare(lite, singer={"command": "touch ran; true"})
    assert "could not be started" in lite.sync().message
    assert not (lite.folder / "ran").exists()


def test_the_config_is_private_and_removed_and_its_secrets_stay_out_of_the_error(lite):
    lite.variables["DB_PASSWORD"] = "hunter2-hunter2"
    chatter = {"run": "print('x' * 99, *['y' * 99] * 5000, given['config'], sep='\\n', file=sys.stderr)"}
    declare(lite, chatter, CRASH, singer={"config": {"password": "${DB_PASSWORD}", "port": 5432}})
    assert "{'password': '${DB_PASSWORD}', 'port': 5432}" in lite.sync().message
    seen = given(lite)
    assert (seen["config"]["password"], seen["modes"]) == ("hunter2-hunter2", ["700", "600"])
    assert not Path(seen["file"]).is_relative_to(lite.folder)
    assert not Path(seen["file"]).parent.exists()


def test_a_rewritten_config_is_reported_and_not_kept(lite, caplog):
    declare(lite, record(1), {"run": "options.config.write_text('{\"token\": 2}')"}, singer={"config": {"token": 1}})
    lite.sync()
    lite.sync()
    assert given(lite)["config"] == {"token": 1}
    assert "rewrote its config" in caplog.text


def test_the_deadline_ends_the_tap_and_what_it_started(lite):
    declare(lite, {"run": HANG})
    source, deadline = lite.context.catalog.source("tickets"), Deadline(60)
    pages = connect(source, source.upstream, "unordered").pages(Window(), None, deadline)
    assert next(pages).records == [{"id": 1}]
    deadline.cut()
    with pytest.raises(DeadlineError):
        next(pages)
    assert all_end(lite.folder / "pids")


def test_a_killed_parent_leaves_neither_the_tap_nor_its_config(lite):
    declare(lite, {"run": HANG})
    kill_after_a_commit(lite)
    assert all_end(lite.folder / "pids")
    assert eventually(lambda: not Path(given(lite)["file"]).exists())


def declare_tables(project, *lines):
    count = {"run": "print(file=Path('reads').open('a'))"}
    project.write("script.json", json.dumps({"discovery": STREAMS, "lines": [count, *lines]}))
    project.write("sources/db.yaml", {"singer": {"command": TAP}, "key": "id", "tables": {"tickets": {}, "users": {}}})
    project.write("reads", "")


def reads(project):
    return len((project.folder / "reads").read_text())


def test_tables_are_read_in_one_process_from_the_state_of_the_one_that_is_furthest_behind(lite):
    declare_tables(lite, record(1), record(1, "users"), state(2))
    assert ([part.counts.read for part in lite.sync("db").parts], reads(lite)) == ([1, 1], 1)
    lines = [record(2), record(2, "users"), record(3), record(3, "users"), state(4)]
    declare_tables(lite, *lines)
    lite.sync("db_tickets")
    declare_tables(lite, *lines)
    assert (lite.sync("db").outcome, given(lite)["state"], reads(lite)) == ("ok", {"from": 2}, 1)
    assert len(lite.rows("db_tickets")) == len(lite.rows("db_users")) == 3


def test_a_table_that_was_rewound_is_the_one_that_is_furthest_behind(lite):
    for count in (1, 3):
        numbers = range(1, count + 1)
        declare_tables(lite, *(record(n, name) for name in ("tickets", "users") for n in numbers), state(count + 1))
        lite.sync("db")
    with lite.store() as store:
        repairs.rewind(store, lite.context.catalog.source("db_users"), 1)
    lite.sync("db")
    assert (given(lite)["state"], len(lite.rows("db_users"))) == ({"from": 2}, 3)


def test_a_stream_that_crashes_the_tap_fails_only_its_own_table(lite):
    crash = {"run": "given['catalog']['streams'][0]['schema']['selected'] and sys.exit('tickets are locked')"}
    declare_tables(lite, crash, record(1, "users"))
    tickets, users = lite.sync("db").parts
    assert (tickets.outcome, users.outcome, len(lite.rows("db_users"))) == ("failed", "ok", 1)
