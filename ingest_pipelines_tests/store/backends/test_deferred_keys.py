"""A first load into PostgreSQL builds the key's index at its end, and keeps every guarantee without it."""

import json

import psycopg
import pytest

from ingest_pipelines.connectors.file import text as file_text
from ingest_pipelines.connectors.file.formats import documents
from ingest_pipelines.operations.results import verified_tables
from ingest_pipelines.operations.sources import erasures, renames, repairs
from ingest_pipelines.store.backends.postgres import database as postgres_database
from ingest_pipelines.store.backends.postgres import key_hashes
from ingest_pipelines.store.backends.postgres import keys as postgres_keys
from ingest_pipelines.store.data import rows
from ingest_pipelines.store.state.runs import Runs
from ingest_pipelines.sync.extract import extract_loop
from ingest_pipelines_tests.scratch import Scratch

NONE, INDEX, PRIMARY = [], [(False,)], [(True,)]


class Crash(BaseException):
    """The process dies with a commit's rows written but not committed."""


def crash():
    raise Crash


def yes(question):
    return True


class Load:
    """Loads 10 commits of about 100 rows, and notes the state of the key before each commit."""

    def __init__(self, project, url, monkeypatch):
        self.project, self.url, self.states, self.at_commit = project, url, [], {}
        self.records = [(f"key{n * 7919 % 1000}", n) for n in range(1000)]
        update = Runs.update

        def noting(runs, run):
            if run.counts.read and not run.revision:
                self.states.append(self.key())
                self.at_commit.pop(len(self.states), lambda: None)()
            return update(runs, run)

        monkeypatch.setattr(Runs, "update", noting)

    def key(self):
        with psycopg.connect(self.url) as connection:
            found = "select indisprimary from pg_index where indexrelid::regclass::text like '_rows_%_pkey'"
            return connection.execute(found).fetchall()

    def run(self):
        self.project.write("data.csv", "id,n,pad\n" + "".join(f"{key},{n},{'x' * 160}\n" for key, n in self.records))
        source = {"file": {"path": "data.csv"}, "key": "id", "columns": {"n": "integer"}}
        self.project.write("sources/data.yaml", source | {"verify": {"dead_letter_tolerance": "50%"}})
        return self.project.sync("data")

    def kill(self):
        self.states.clear()
        self.at_commit[6] = crash
        with pytest.raises(Crash):
            self.run()
        assert self.key() == NONE

    def stored(self, name="data"):
        with psycopg.connect(self.url) as connection:
            return sorted(connection.execute(f"select id, n from {name}"))


@pytest.fixture
def load(tmp_path, postgres_url, monkeypatch):
    monkeypatch.setattr(rows, "_LARGE_LOAD", 150)
    monkeypatch.setattr(key_hashes, "_KEYS_A_RUN", 250)
    monkeypatch.setattr(file_text, "BATCH_RECORDS", 50)
    monkeypatch.setattr(extract_loop, "_RECORDS_PER_COMMIT", 50)
    return Load(Scratch(tmp_path / "project", postgres_url), postgres_url, monkeypatch)


@pytest.mark.parametrize("large", [1, 150], ids=["from the first commit", "from a later one"])
def test_the_index_is_built_at_the_end_and_a_later_load_keeps_it(load, monkeypatch, large):
    monkeypatch.setattr(rows, "_LARGE_LOAD", large)
    assert load.run().counts.written == 1000
    assert load.states[2:10] == [NONE] * 8
    assert (load.key(), load.stored()) == (PRIMARY, sorted(load.records))
    load.states.clear()
    load.records += [(f"more{n}", n) for n in range(500)]
    assert load.run().counts.written == 500
    assert set(map(tuple, load.states)) == {tuple(PRIMARY)}


@pytest.mark.parametrize("first", [0, 400])
def test_a_repeated_key_is_found_and_the_later_record_wins(load, first):
    key, _ = load.records[first]
    load.records[700] = (key, 700)
    load.run()
    assert NONE in load.states
    assert (load.key(), load.stored()) == (PRIMARY, sorted(dict(load.records).items()))
    with load.project.store() as store:
        assert store.collisions("data").in_revision(1) == [key]


def test_a_killed_load_resumes_and_finds_keys_from_before_the_kill(load):
    load.records[900] = (load.records[300][0], 900)
    load.kill()
    with load.project.store() as store:
        assert store.rows("data").written_in([load.records[300][0], "absent"]) == {load.records[300][0]: 1}
    assert load.run().counts.read < 700
    assert (load.key(), load.stored()) == (PRIMARY, sorted(dict(load.records).items()))


def test_the_index_is_built_early_when_the_keys_would_take_too_much_memory(load, monkeypatch):
    monkeypatch.setattr(postgres_keys, "MOST_KEYS", 500)
    load.run()
    assert (load.states[3], load.states[8], load.key()) == (NONE, INDEX, PRIMARY)


def test_a_reader_neither_fails_the_load_nor_keeps_it_from_building_the_index(load):
    with psycopg.connect(load.url) as reader:
        load.at_commit[5] = lambda: reader.execute("select count(*) from data")
        assert load.run().outcome == "ok"
        assert load.key() == INDEX
    load.records[0] = (load.records[0][0], -1)
    assert (load.run().counts.written, load.key()) == (1, PRIMARY)


def test_a_killed_load_can_be_renamed_and_lose_a_forgotten_record(load):
    load.kill()
    context, (forgotten, _) = load.project.context, load.records.pop(3)
    erasures.forget(context, "data", ("id", forgotten), "asked", yes, lambda *_: None, "operator")
    renames.rename(context, "data", "other", "operator")
    assert load.project.sync("other").outcome == "ok"
    assert (load.key(), load.stored("other")) == (PRIMARY, sorted(load.records))


def test_a_killed_load_is_not_verified_and_can_be_rewound(load):
    records, load.records = load.records, []
    load.run()
    load.records = records
    load.kill()
    verified_tables.verify(load.project.context, "data")
    assert load.project.status("data").verified_revision in (None, 1)
    repairs.rewind(load.project.context, "data", 1, yes)
    assert (load.key(), load.stored()) == (PRIMARY, [])
    load.run()
    assert (load.key(), load.stored()) == (PRIMARY, sorted(records))


def test_another_process_can_read_but_not_write_while_the_index_is_missing(load):
    def look():
        with load.project.store() as store:
            assert store.rows("data").written_in([load.records[0][0], "absent"]) == {load.records[0][0]: 1}
        assert load.project.sync("data").outcome == "busy"
        assert load.key() == NONE

    load.at_commit[5] = look
    assert load.run().outcome == "ok"
    assert (load.at_commit, load.stored()) == ({}, sorted(load.records))


def test_records_that_are_read_again_after_a_kill_are_not_looked_up_without_the_index(load, monkeypatch):
    monkeypatch.setattr(documents, "BATCH_RECORDS", 100)
    monkeypatch.setattr(extract_loop, "_REREAD_FACTOR", 1)
    lines = [json.dumps({"id": key, "n": n}) for key, n in load.records]
    load.project.write("sources/data.yaml", {"file": {"path": "data.jsonl"}, "key": "id"})
    load.run = lambda: load.project.sync("data")
    load.project.write("data.jsonl", "\n".join(lines[:-1]))
    load.kill()
    load.project.write("data.jsonl", "\n".join(lines))
    load.states.clear()
    assert load.run().counts.skipped == 500
    assert NONE not in load.states


def test_a_wide_table_has_its_index_because_each_commit_looks_up_its_rows(load, monkeypatch):
    monkeypatch.setattr(postgres_database, "_ALWAYS_FITS", 2)
    load.run()
    assert (NONE in load.states, load.key()) == (False, PRIMARY)


def test_the_name_of_the_index_may_belong_to_a_table_that_an_earlier_release_renamed(load):
    with load.project.store() as store:
        store.nodes.register({"data": "source"})
        store.database.run(f"create table renamed (id int constraint _rows_{store.nodes.id_of('data')}_pkey unique)")
    assert load.run().outcome == "ok"
    assert load.stored() == sorted(load.records)
