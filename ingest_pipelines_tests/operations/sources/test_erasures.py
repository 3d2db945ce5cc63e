import io

import pyarrow.parquet as pq
import pytest
from pyiceberg.avro.file import AvroFile
from pyiceberg.io.pyarrow import PyArrowFileIO

from ingest_pipelines.domain import Reject
from ingest_pipelines.errors import UsageError
from ingest_pipelines.operations.project import audits, backups
from ingest_pipelines.operations.results import deliveries, verified_tables
from ingest_pipelines.operations.sources import enrichments, erasures, loads, renames, repairs
from ingest_pipelines.orchestration.deployment.previews import erase_previews
from ingest_pipelines_tests import postgres
from ingest_pipelines_tests.connectors.stripe import kit
from ingest_pipelines_tests.connectors.stripe.stand_in import THEIRS, event, item, subscription
from ingest_pipelines_tests.destinations import places
from ingest_pipelines_tests.scripted import declare, load
from ingest_pipelines_tests.upstream import Response, make_ticket, make_tickets, stamp

PERSON, STREET = "aa@erase.example", "0 Private Lane"
"""Each is the least of its column, and so is in a lake's statistics."""
TOLERANT = {"verify": {"dead_letter_tolerance": "90%"}}


def forget(project, field="email", value=PERSON, name="tickets", reason="request 17"):
    return erasures.forget(project.context, name, (field, value), reason, lambda loss: True, erase_previews)


def people(count=5):
    return [{"id": n, "email": f"user{n}@example.com", "street": "Main"} for n in range(2, count + 1)]


def contents(file):
    """Decoded too, where the format compresses."""
    data = file.read_bytes()
    if file.suffix == ".parquet":
        return data + repr(pq.read_table(io.BytesIO(data)).to_pylist()).encode()
    if file.suffix == ".avro":
        with AvroFile(PyArrowFileIO().new_input(str(file))) as records:
            return data + repr(list(records)).encode()
    return data


def holding(folder, *values):
    files = (file for file in folder.rglob("*") if file.is_file())
    return [
        str(file) for file in files if any(value.encode() in contents(file) for value in values or (PERSON, STREET))
    ]


def test_no_file_and_no_destination_holds_what_was_forgotten(project, api, tmp_path, postgres_server):
    api.put(*(one | {"email": f"user{one['id']}@example.com", "street": "Main"} for one in make_tickets(6)))
    api.put(make_ticket(1, stamp(minutes=30), email=PERSON, street=STREET, tags=[{"name": STREET}]))
    assertions = {"none_is_urgent": "select * from tickets where subject = 'urgent'"}
    project.source(
        api,
        shape={"children": ["tags"]},
        columns={"n": "integer"},
        verify=TOLERANT["verify"] | {"assertions": assertions},
    )
    project.publication("select id, email, street from tickets")
    examples = {"duck": places.in_duckdb(tmp_path), "delta": places.in_delta(tmp_path / "delta")}
    examples["iceberg"] = places.in_iceberg(tmp_path)
    with postgres.database(postgres_server) as url:
        examples["pg"] = places.in_postgres(url)
        for name, example in examples.items():
            project.write(f"destinations/{name}.yaml", {"sources": ["tickets"], **example.settings})
        project.run("run")
        api.put(make_ticket(1, stamp(minutes=20), email=PERSON, street=STREET, subject="urgent"))
        api.put(make_ticket(7, stamp(minutes=10), email=PERSON.upper(), street=STREET, n="many"))
        project.run("run", exits=1)
        assert len(holding(tmp_path)) > 8
        done = project.ask("forget", "tickets", "--where", f"email={PERSON}", "--reason", f"{PERSON} asked", "--yes")
        assert (done["records"], done["versions"], done["dead_letters"], done["republished"]) == (1, 2, 1, ["report"])
        assert holding(tmp_path) == []
        assert loads.reconcile(project.context, "tickets").counts.written == 0
        project.run("run")
        assert holding(tmp_path, PERSON, PERSON.upper(), STREET) == []
        for example in examples.values():
            assert sorted(row["id"] for row in example.read("tickets")) == [2, 3, 4, 5, 6]
            assert example.read("tickets__tags") == []
    assert project.shown()[0] == "current"
    if project.store_url:
        backups.backup(project.context, tmp_path / "after.backup")
        with project.store() as store:
            tables = store.database.fetch("select tablename from pg_tables where schemaname = current_schema()")
            dump = repr([store.database.fetch(f'select * from "{table}"') for (table,) in tables])
        assert "user2@example.com" in dump and PERSON not in dump and STREET not in dump


def test_it_stays_out_after_a_rewind_an_erase_and_a_restore(project, tmp_path):
    declare(project)
    project.publication("select * from tickets")
    records = [{"id": 1, "email": PERSON, "street": STREET}, *people()]
    load(project, *records)
    project.publish()
    backup = backups.backup(project.context, tmp_path / "before.backup")
    forget(project)
    repairs.rewind(project.context, "tickets", 1, lambda loss: True)
    assert len(project.rows()) == 4
    backups.restore(project.context, backup, lambda loss: True)
    assert (len(project.rows()), project.shown()[0], holding(project.folder)) == (4, "none", [])
    repairs.erase(project.context, "tickets", lambda loss: True)
    counts = load(project, *records, {"id": 1, "email": "new@example.com"}, {"id": 9, "email": PERSON}).counts
    assert (counts.written, counts.skipped) == (4, 3)
    assert [one.detail["records"] for one in audits.audit(project.context).actions if one.kind == "forgot"] == [1]


def test_a_restore_onto_a_lost_store_erases_it_again(lite, tmp_path):
    declare(lite)
    load(lite, {"id": 1, "email": PERSON}, *people())
    backup = backups.backup(lite.context, tmp_path / "before.backup")
    forget(lite)
    for file in (lite.folder / ".ingest").glob("store.db*"):
        file.unlink()
    backups.restore(lite.context, backup, lambda loss: True)
    assert (len(lite.rows()), holding(lite.folder)) == (4, [])


def test_it_stays_out_of_a_backup_from_before_a_rename(lite, tmp_path):
    declare(lite)
    load(lite, {"id": 1, "email": PERSON}, *people())
    backup = backups.backup(lite.context, tmp_path / "before.backup")
    forget(lite)
    renames.rename(lite.context, "tickets", "cases")
    backups.restore(lite.context, backup, lambda loss: True)
    renames.rename(lite.context, "tickets", "cases")
    assert len(lite.rows("cases")) == 4


def test_enrichments_their_cache_and_unreadable_lines_go_too(lite, api):
    api.hook = lambda call: Response({"found": call.query["text"]})
    lookup = {"url": api.url, "params": {"text": "{street}"}, "take": {"found": "found"}}
    declare(lite, enrich={"place": {"lookup": lookup}}, **TOLERANT)
    line = Reject(f"8,{PERSON},{STREET},one cell too many", "the row is ragged", "a.csv:9")
    load(lite, {"id": 1, "email": PERSON, "street": STREET}, *people(), rejects=[line])
    enrichments.enrich(lite.context, "tickets")
    assert forget(lite).dead_letters == 1
    assert load(lite, rejects=[line]).counts.skipped == 1
    assert (len(lite.rows("tickets_place")), holding(lite.folder)) == (4, [])


@pytest.mark.parametrize(
    "settings",
    [{}, {"mode": "replace", "key": []}, {"mode": "snapshot"}, {"key": "email"}, {"shape": {"hash": ["email"]}}],
)
def test_in_every_mode_the_rest_is_still_verified(project, settings):
    project.variables["INGEST_HASH_KEY"] = "a key that is long enough"
    declare(project, **settings)
    records = [{"id": 1, "email": PERSON, "street": STREET}, *people(2)]
    for _ in range(2):
        load(project, *records)
        verified_tables.verify(project.context, "tickets")
        project.clock.advance(hours=1)
    assert forget(project).records == 1
    load(project, *records)
    assert {row["id"] for row in project.rows()} == {2}
    assert not verified_tables.verify(project.context, "tickets").held_by
    assert not audits.audit(project.context).sources["tickets"].problems
    assert holding(project.folder) == []


def test_a_short_value_is_looked_for_in_its_field_only(lite):
    declare(lite, columns={"n": "integer"}, **TOLERANT)
    load(lite, {"id": 3, "n": 1}, {"id": 4, "n": 3}, {"id": 5, "n": "3 or so"})
    assert (forget(lite, "id", "3").records, len(lite.rows()), len(repairs.dead_letters(lite.context))) == (1, 1, 1)


def test_a_row_that_takes_on_the_value_later_is_deleted(lite):
    declare(lite)
    load(lite, *people(30))
    assert forget(lite).records == 0
    assert load(lite, {"id": 2, "email": PERSON}).counts.deleted == 1


@pytest.mark.parametrize(("field", "value", "message"), [("emial", PERSON, "email"), ("id", "seven", "holds integer")])
def test_what_can_match_nothing_is_refused(lite, field, value, message):
    declare(lite)
    load(lite, *people())
    with pytest.raises(UsageError, match=message):
        forget(lite, field, value)


def test_a_destination_that_is_down_is_named_and_the_same_command_finishes(lite, tmp_path):
    declare(lite)
    example = places.in_duckdb(tmp_path)
    lite.write("destinations/duck.yaml", {"sources": ["tickets"], **example.settings})
    load(lite, {"id": 1, "email": PERSON}, *people())
    deliveries.deliver(lite.context, "duck")
    lite.write("destinations/duck.yaml", {"sources": ["tickets"], "duckdb": {"path": "${UNSET}"}})
    assert "UNSET" in forget(lite).problems[0]
    lite.write("destinations/duck.yaml", {"sources": ["tickets"], **example.settings})
    assert (forget(lite).problems, holding(tmp_path)) == ([], [])


def test_stripes_inbox_loses_the_customer_and_does_not_take_them_again(lite):
    kit.declare(lite)
    theirs = event("evt_1", subscription("sub_1", customer="cus_erased"))
    kit.load(lite, theirs, event("evt_2", subscription("sub_2", customer="cus_other")))
    assert forget(lite, "customer", "cus_erased", "pay").records == 1
    kit.load(lite, theirs)
    assert (kit.accepted(lite), holding(lite.folder, "cus_erased")) == (["evt_2"], [])


def test_stripes_inbox_is_pruned_of_what_was_never_ours(lite):
    kit.declare(lite)
    kit.load(lite, event("evt_1", subscription()), event("evt_2", subscription("sub_2", item(THEIRS))))
    for days, rejected in ((399, ["evt_2"]), (3, ["evt_2"]), (1, [])):
        lite.clock.advance(days=days)
        kit.load(lite)
        assert (kit.accepted(lite), list(kit.rejected(lite))) == (["evt_1"], rejected)


def test_erasing_a_source_takes_down_what_was_published(project):
    declare(project)
    project.publication("select * from tickets")
    load(project, {"id": 1, "email": PERSON})
    project.publish()
    repairs.erase(project.context, "tickets", lambda loss: True)
    assert (project.shown(), holding(project.folder / "published")) == (("none", []), [])
    load(project, {"id": 2})
    assert project.publish().version.number == 2
