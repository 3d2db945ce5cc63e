"""The protocol and its signs of lost records, with a scripted connector."""

import json
import sys
import zipfile
from datetime import UTC, datetime
from decimal import Decimal
from pathlib import Path

import pytest

from ingest_pipelines.connectors.airbyte import connector
from ingest_pipelines.errors import IngestError
from ingest_pipelines.operations.project.probes import probe
from ingest_pipelines.operations.sources import drafts, loads
from ingest_pipelines.sync.replay import replay_dead_letters
from ingest_pipelines.testing import ConnectorSuite, Example
from ingest_pipelines_tests.connectors.children import ids

FAKE = Path(__file__).with_name("fake.py")
FIELDS = {
    "id": {"type": "number", "airbyte_type": "integer"},
    "total": {"type": ["null", "number"]},
    "at": {"type": "string", "format": "date-time"},
}
INCREMENTAL = {"supported_sync_modes": ["full_refresh", "incremental"], "source_defined_cursor": True}
STREAMS = [
    {"name": "tickets", "source_defined_primary_key": [["id"]], **INCREMENTAL},
    {"name": "users", "source_defined_primary_key": [["id"]], **INCREMENTAL},
    {"name": "totals", "supported_sync_modes": ["full_refresh"]},
]
SPEC = {"properties": {"pin": {"type": "string", "airbyte_secret": True}, "site": {"type": "string"}}}
ERROR = {"type": "LOG", "log": {"level": "ERROR", "message": "The page cannot be parsed."}}
PAUSE = {"run": "import time; time.sleep(0.3)"}


def record(number, stream="tickets", **fields):
    return {"type": "RECORD", "record": {"stream": stream, "data": {"id": number} | fields}}


def state(number, stream="tickets", **more):
    own = {"stream_descriptor": {"name": stream}, "stream_state": number}
    return {"type": "STATE", "state": {"type": "STREAM", "stream": own} | more}


def status(word="COMPLETE", stream="tickets"):
    own = {"stream_descriptor": {"name": stream}, "status": word}
    return {"type": "TRACE", "trace": {"type": "STREAM_STATUS", "stream_status": own}}


def whole(count, stream="tickets"):
    return [*(record(number, stream) for number in range(1, count + 1)), state(count, stream), status(stream=stream)]


def control(**config):
    return {"type": "CONTROL", "control": {"type": "CONNECTOR_CONFIG", "connectorConfig": {"config": config}}}


def script(project, check=(), spec=SPEC, **streams):
    catalog = {"streams": [stream | {"json_schema": {"properties": FIELDS}} for stream in STREAMS]}
    lines = {
        "spec": [{"type": "SPEC", "spec": {"connectionSpecification": spec}}],
        "check": [{"type": "CONNECTION_STATUS", "connectionStatus": {"status": "SUCCEEDED"}}, *check],
        "discover": [{"type": "CATALOG", "catalog": catalog}],
    }
    project.write("script.json", json.dumps(lines | {"read": streams}))


def declare(project, name="tickets", airbyte=(), **settings):
    stream = {} if "tables" in settings else {"stream": name}
    own = {"command": [sys.executable, "-S", str(FAKE)]} | stream | dict(airbyte)
    project.write(f"sources/{name}.yaml", {"airbyte": own} | settings)


def calls(project, verb="read"):
    """Return the calls since the last time that this was asked."""
    log = project.folder / "calls.jsonl"
    found = [call for call in map(json.loads, log.read_text().splitlines()) if call["verb"] == verb]
    log.write_text("")
    return found


def streams_read(project):
    return [sorted(entry["stream"]["name"] for entry in call["catalog"]["streams"]) for call in calls(project)]


class TestAirbyte(ConnectorSuite):
    samples = 2

    @pytest.fixture
    def example(self, lite):
        script(lite, tickets=[record(1), record(2), state(2), PAUSE, record(3), state(3), status()])
        declare(lite)
        return Example(lite.folder, "tickets", keys=[1, 2, 3])


def test_the_key_and_the_types_come_from_the_catalog(project):
    script(project, tickets=[record(1, total=1), record(1, total=0.1, at="2024-01-02T03:04:05Z"), state(1), status()])
    declare(project)
    assert project.sync().outcome == "ok"
    assert project.rows() == [{"id": 1, "total": Decimal("0.1"), "at": datetime(2024, 1, 2, 3, 4, 5, tzinfo=UTC)}]
    assert len(calls(project, "discover")) == 1


def test_a_key_that_changes_in_the_catalog_is_refused_until_it_is_declared(lite):
    script(lite, tickets=whole(1))
    declare(lite)
    lite.sync()
    lite.write("script.json", (lite.folder / "script.json").read_text().replace('[["id"]]', '[["id"], ["at"]]'))
    assert "the upstream's key is now id, at" in lite.sync().message
    declare(lite, key="id")
    assert lite.sync().outcome == "ok"


def test_a_dead_letter_is_replayed_under_the_catalogs_key(lite):
    script(lite, tickets=[*map(record, range(1, 30)), record(30, at="soon"), status()])
    declare(lite)
    assert lite.sync().counts.failed == 1
    declare(lite, columns={"at": "text"})
    with lite.store() as store:
        assert replay_dead_letters(store, lite.context.catalog.source("tickets")).resolved == 1
    assert ids(lite) == list(range(1, 31))


def test_a_stream_without_a_key_replaces_its_table_and_is_never_given_a_state(lite):
    declare(lite, "totals")
    for count in (3, 2):
        script(lite, totals=whole(count, "totals"))
        assert (lite.sync("totals").outcome, len(lite.rows("totals"))) == ("ok", count)
    assert not any("state" in call for call in calls(lite))
    declare(lite, "totals", mode="merge")
    assert "declares no key" in lite.sync("totals").message


@pytest.mark.parametrize(
    ("ending", "said"),
    [
        ([ERROR, status()], "The page cannot be parsed"),
        ([{"type": "TRACE", "trace": {"type": "ERROR", "error": {"message": "No access"}}}, status()], "No access"),
        ([], "without reporting the stream tickets as complete"),
        ([status("INCOMPLETE"), status()], "without reporting the stream tickets as complete"),
        (['{"type": "RECORD", "record": {"str', status()], "damaged"),
        ([{"type": "STATE"}, status()], "damaged"),
        ([state(9, sourceStats={"recordCount": 2.0}), status()], "counted 2 records of tickets, and 1 arrived"),
        ([status(), {"run": "sys.exit('out of memory')"}], "exited with code 1, after saying: out of memory"),
    ],
)
def test_a_sign_of_lost_records_fails_the_read_and_discards_its_state(lite, ending, said):
    declare(lite)
    script(lite, tickets=whole(2))
    sealed = lite.sync().revision
    script(lite, tickets=[record(4), state(4), *ending])
    loaded = lite.sync()
    assert (loaded.outcome, loaded.revision, said in loaded.message) == ("failed", sealed, True)
    script(lite, tickets=["A line of plain text is a log.", *whole(4)])
    assert (lite.sync().counts.read, ids(lite)) == (2, [1, 2, 3, 4])


def test_an_accepted_error_is_an_assumption(lite):
    declare(lite, airbyte={"accept_errors": "cannot be parsed"})
    script(lite, tickets=[ERROR, *whole(1)])
    assert lite.sync().outcome == "ok"
    with lite.store() as store:
        assert "Errors that contain 'cannot be parsed' lose no records." in store.sources.get("tickets").assumptions


def test_a_connector_that_hangs_is_stopped_and_its_earlier_error_is_the_one_shown(lite, monkeypatch):
    hang = {"run": "import time; time.sleep(600)"}
    monkeypatch.setattr(connector, "_SECONDS_AFTER_FAILURE", 0)
    declare(lite)
    script(lite, tickets=[ERROR, hang])
    assert "cannot be parsed" in lite.sync().message
    declare(lite, deadline="1s")
    script(lite, tickets=[hang])
    assert "is stalled" in lite.sync().message


def test_an_unknown_stream_names_the_nearest(lite):
    script(lite)
    declare(lite, airbyte={"stream": "tikets"})
    assert "no stream tikets. Did you mean tickets?" in lite.sync().message


def test_a_reconciliation_reads_without_state_and_deletes(lite):
    declare(lite)
    script(lite, tickets=whole(3))
    lite.sync()
    script(lite, tickets=[record(1), record(3), status()])
    loads.reconcile(lite.context, "tickets")
    assert ids(lite) == [1, 3]


def test_a_rotated_token_is_kept_from_a_failed_read_and_from_check_until_a_person_changes_it(lite):
    def configure(token, site):
        lite.variables["TOKEN"] = token
        declare(lite, airbyte={"config": {"site": site, "auth": {"refresh_token": "${TOKEN}"}}})

    def given():
        lite.sync()
        return calls(lite)[-1]["config"]

    configure("token-one", "a")
    leak = {"type": "LOG", "log": {"level": "ERROR", "message": "token-two is refused"}}
    script(lite, tickets=[ERROR, control(site="migrated", auth={"refresh_token": "token-two"})])
    assert lite.sync().outcome == "failed"
    configure("token-one", "b")
    script(lite, tickets=[leak])
    assert "${REFRESH_TOKEN} is refused" in lite.sync().message
    script(lite, check=[control(auth={"refresh_token": "token-three"})], tickets=whole(1))
    assert given() == {"site": "b", "auth": {"refresh_token": "token-two"}}
    results = probe(lite.context.catalog.source("tickets"), lite.connect)
    assert {result.level for result in results} <= {"ok", "note"}
    assert given()["auth"] == {"refresh_token": "token-three"}
    configure("token-four", "b")
    assert given()["auth"] == {"refresh_token": "token-four"}


def test_a_field_that_the_specification_marks_is_hidden_in_errors_and_records(lite):
    declare(lite, airbyte={"config": {"pin": "plain-words"}})
    script(lite, tickets=[{"run": "sys.exit('plain-words is wrong')"}])
    assert "${PIN} is wrong" in lite.sync().message
    script(lite, tickets=[record(1, note="plain-words"), status()])
    lite.sync()
    assert lite.rows()[0]["note"] == "${PIN}"


def test_a_live_check_reports_a_failed_connection(lite):
    declare(lite)
    script(lite, [{"type": "CONNECTION_STATUS", "connectionStatus": {"status": "FAILED", "message": "Bad key"}}])
    (result,) = probe(lite.context.catalog.source("tickets"), lite.connect)
    assert (result.level, "could not connect: Bad key" in result.message) == ("failed", True)


def test_tables_are_read_in_one_process_each_from_its_own_state_and_are_as_old_as_that_read(project):
    declare(project, "desk", tables=dict.fromkeys(("tickets", "users", "totals")))
    script(project, tickets=whole(2), users=whole(3, "users"), totals=whole(1, "totals"))
    assert project.sync("desk", progress=lambda *_: project.clock.advance(minutes=10)).counts.written == 6
    assert streams_read(project) == [["tickets", "totals", "users"]]
    ages = {project.status(f"desk_{name}").fresh_as_of for name in ("tickets", "users", "totals")}
    assert len(ages) == 1 and ages.pop() < datetime.now(UTC)
    script(project, tickets=whole(3), users=whole(5, "users"), totals=whole(1, "totals"))
    assert [part.counts.read for part in project.sync("desk").parts] == [1, 2, 1]
    assert len(calls(project)) == 1


def test_a_failing_table_fails_alone_and_stays_out_of_the_shared_read_until_it_recovers(lite):
    declare(lite, "desk", tables=dict.fromkeys(("tickets", "users", "totals")))
    others = {"tickets": whole(2), "totals": whole(1, "totals")}
    script(lite, users=[record(3, "users"), ERROR, state(3, "users"), status(stream="users")], **others)
    assert [part.outcome for part in lite.sync("desk").parts] == ["ok", "failed", "ok"]
    calls(lite)
    script(lite, users=whole(3, "users"), **others)
    assert (lite.sync("desk").outcome, len(lite.rows("desk_users"))) == ("ok", 3)
    assert streams_read(lite) == [["tickets", "totals"], ["users"]]
    lite.sync("desk")
    assert streams_read(lite) == [["tickets", "totals", "users"]]


@pytest.fixture
def wheels(tmp_path, monkeypatch):
    """Offer the scripted connector as a package in a folder, and no other package."""
    info = "airbyte_source_desk-1.2.dist-info"
    with zipfile.ZipFile(tmp_path / "airbyte_source_desk-1.2-py3-none-any.whl", "w") as wheel:
        wheel.writestr("source_desk.py", f"{FAKE.read_text()}\ndef run(): pass\n")
        wheel.writestr(
            f"{info}/METADATA", "Metadata-Version: 2.1\nName: airbyte-source-desk\nVersion: 1.2\nLicense: ELv2"
        )
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any")
        wheel.writestr(f"{info}/entry_points.txt", "[console_scripts]\nsource-desk=source_desk:run")
        wheel.writestr(f"{info}/RECORD", "")
    (tmp_path / "uv.toml").write_text(f"no-index = true\nno-cache = true\nfind-links = ['{tmp_path}']")
    monkeypatch.setenv("UV_CONFIG_FILE", str(tmp_path / "uv.toml"))


def test_add_pins_and_installs_a_package_shows_its_licence_and_moves_its_secrets(lite, wheels):
    script(lite, spec=SPEC | {"required": ["pin"]}, tickets=whole(2), totals=whole(1, "totals"))
    with pytest.raises(IngestError, match=r"needs the settings pin, and also takes site\..*licence is ELv2"):
        drafts.add_airbyte(lite.folder, "desk", "airbyte-source-desk")
    lite.write("config.json", json.dumps({"pin": "plain-words", "reports": [{"Name": "A", "daily": True}]}))
    done = lite.run("add", "desk", "airbyte:airbyte-source-desk", "--config", "config.json", "--exclude", "us*")
    text = (lite.folder / "sources/desk.yaml").read_text()
    assert "ELv2" in done.stdout and "airbyte-source-desk==1.2" in text and "plain-words" not in text
    assert lite.ask("sync", "desk")["written"] == 3
    assert calls(lite)[0]["config"] == {"pin": "plain-words", "reports": [{"Name": "A", "daily": True}]}


def test_a_failed_installation_is_explained_and_leaves_no_environment(lite, wheels):
    lite.write("sources/tickets.yaml", {"airbyte": {"package": "airbyte-source-desk==9", "stream": "tickets"}})
    loaded = lite.sync()
    assert (loaded.outcome, "airbyte-source-desk could not be installed" in loaded.message) == ("failed", True)
    assert [path.name for path in (lite.folder / ".ingest/airbyte").iterdir()] == ["lock"]


@pytest.mark.parametrize("package", ["airbyte-source-desk", "airbyte-source-desk>=1", "--index=x==1"])
def test_a_package_has_to_be_pinned(lite, package):
    lite.write("sources/tickets.yaml", {"airbyte": {"package": package, "stream": "tickets"}})
    with pytest.raises(IngestError, match="should be NAME==VERSION"):
        lite.sync()
