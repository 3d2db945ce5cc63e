"""The row path defines what is right. Decoding with the schema and skipping by digest have to leave the same."""

import io
import json
import random
from datetime import date
from decimal import Decimal

import pytest

from ingest_pipelines.connectors.file.content import Content
from ingest_pipelines.connectors.file.formats import documents
from ingest_pipelines.connectors.file.text import Text
from ingest_pipelines.connectors.rest import response_body
from ingest_pipelines.domain import exact_json
from ingest_pipelines.domain.json_records import JsonRecords, decode_page
from ingest_pipelines.operations.project import backups
from ingest_pipelines.operations.sources import erasures, loads, renames, repairs
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.sync import pipeline
from ingest_pipelines.sync.extract import extract_loop
from ingest_pipelines.sync.normalize import tabulate
from ingest_pipelines_tests.upstream import Response

SECRET = "correct-horse-battery"
SPELLINGS = {
    "count": (["1", "-7", "-0"], ['"12"', "1.0", "true", "9007199254740993", "[]"]),
    "score": (["1.5", "-0.0", "3", "-0", "0.14285714285714285"], ["1e-3", '"2"', "[1]", "0.12345678901234567891"]),
    "price": (["1.50", "-0.00", "3", "0.0000001"], ["1e2", '"7.10"', '""', "1" * 25, "false"]),
    "flag": (["true", "false"], ['"yes"', "0"]),
    "day": (['"2024-02-29"'], ['""', '"2023-02-29"', '"2024-01-05T00:00:00Z"']),
    "seen": (['"2024-01-01T10:00:00Z"', '"2024-06-01T00:00:00.1234567+02:00"'], ['"2024-01-01"', '"soon"', "5"]),
    "note": (['"a"', '""', '"é猫"', '"\\u00e9\\n"'], ["7", '"nul\\u0000"', f'"{SECRET}"', json.dumps("long" * 300)]),
    "owner": (['{"id":1,"plan":{"name":"a"}}', '{"id":2}', "{}"], ['{"plan":null}', '{"id":"x"}']),
    "tags": (['["a",1.50]', "[]"], ['{"a":1}', '"a"']),
    "lines": (['[{"n":1},{"n":2}]', "[]"], ['[{"n":"x"}]', '[{"n":1.5}]']),
}
RARE = [
    '"new":1',
    '"blank":null',
    '"extra":{"a":1}',
    '"owner":"none"',
    '"note":"\\ud800"',
    '"score":NaN',
    '"id":null',
    '"at":"2999-01-01T00:00:00Z"',
]
SETTINGS = {
    "key": "id",
    "columns": {"price": "decimal", "day": "date", "tags": "json"},
    "shape": {"children": ["lines"]},
    "limits": {"record_size": 1000},
    "verify": {"dead_letter_tolerance": "90%", "drift": False},
}
VARIANTS = {
    "cursor": {"cursor": {"time": "at"}},
    "plain": {},
    "replace": {"mode": "replace"},
    "append": {"mode": "append", "cursor": {"time": "at"}},
    "frozen": {"schema": "freeze"},
}


def yes(question):
    return True


def record(dice, number):
    fields = [f'"id":{number}', f'"at":"2024-01-01T00:00:0{dice.randrange(3)}Z"']
    for name, (usual, odd) in SPELLINGS.items():
        if dice.random() < 0.9:
            fields.append(f'"{name}":{dice.choice(odd if dice.random() < 0.004 else [*usual, "null"])}')
    fields += ['"extra":{}'] * dice.randrange(2)
    rare = [dice.choice(RARE)] if dice.random() < 0.006 else []
    return "5" if dice.random() < 0.002 else f"{{{','.join(fields + rare)}}}"


def editions(dice):
    """Yield records that are edited, repeated, dropped, and then put back as they were."""
    first = [record(dice, number) for number in range(240)]
    yield first
    edited = [record(dice, at - dice.randrange(2)) if dice.random() < 0.1 else text for at, text in enumerate(first)]
    yield [*edited[3:], edited[-5], edited[20]]
    yield first


@pytest.fixture
def work(monkeypatch):
    """Count the records that were decoded with a schema, and those that their digests left out."""
    counts, decode, prepare = {"decoded": 0, "left out": 0}, tabulate.decode_columns, pipeline.prepare_batch

    def decode_columns(*given):
        columns = decode(*given)
        counts["decoded"] += len(columns or ())
        return columns

    def prepare_batch(store, source, pages, good, **options):
        counts["left out"] += len(good.unchanged)
        return prepare(store, source, pages, good, **options)

    monkeypatch.setattr(tabulate, "decode_columns", decode_columns)
    monkeypatch.setattr(pipeline, "prepare_batch", prepare_batch)
    return counts


def compare_paths(project, monkeypatch, work, settings, serve, seed):
    monkeypatch.setattr(extract_loop, "_SECONDS_PER_COMMIT", 60)
    monkeypatch.setattr(extract_loop, "_REREAD_FACTOR", 1)  # the counts of repeated keys depend on where commits end
    project.variables["TOKEN"] = SECRET
    for records in editions(random.Random(seed)):
        left = {}
        for name in ("fast", "rows"):
            project.write(f"sources/{name}.yaml", SETTINGS | settings)
            serve(records)
            with monkeypatch.context() as patch:
                if name == "rows":
                    patch.setattr(JsonRecords, "of_lines", lambda lines: None)
                    patch.setattr(response_body, "decode_page", lambda *_: None)
                cycle = project.sync(name)
            with project.store() as store:
                state = store.sources.get(name).cursor.watermark, store.collisions(name).in_revision(cycle.revision)
                letters = sorted((letter.raw, letter.reason, letter.state) for letter in store.dead_letters.all(name))
            tables = [sorted(map(repr, project.query(f"select * from {name}{part}"))) for part in ("", "__lines")]
            left[name] = cycle.outcome, cycle.counts, state, letters, tables
        assert left["fast"] == left["rows"]
    assert work["decoded"] > 0
    assert work["left out"] > 0


@pytest.mark.parametrize(("seed", "variant"), list(enumerate(VARIANTS)))
def test_json_lines_leave_the_same_on_both_paths(project, monkeypatch, work, seed, variant):
    monkeypatch.setattr(documents, "BATCH_RECORDS", 20)
    monkeypatch.setattr(extract_loop, "_RECORDS_PER_COMMIT", 40)
    settings = {"file": {"path": "data.jsonl"}} | VARIANTS[variant]

    def serve(lines):
        project.write("data.jsonl", "\n".join([*lines[:50], "", "{broken}", *lines[50:]]))

    compare_paths(project, monkeypatch, work, settings, serve, seed)


@pytest.mark.parametrize(("seed", "variant"), [(5, "cursor"), (6, "replace")])
def test_rest_pages_leave_the_same_on_both_paths(project, api, monkeypatch, work, seed, variant):
    def serve(records):
        def page(call):
            end = int(call.query.get("after", 0)) + 20
            onward = json.dumps(f"?after={end}" if end < len(records) else None)
            return Response(f'{{"data": [{", ".join(records[end - 20 : end])}], "next": {onward}}}'.encode())

        api.hook = page

    monkeypatch.setattr(extract_loop, "_RECORDS_PER_COMMIT", 40)
    rest = {"url": api.rest()["url"], "records": "data", "pages": {"next_url": "next"}, "auth": {"bearer": "${TOKEN}"}}
    compare_paths(project, monkeypatch, work, {"rest": rest} | VARIANTS[variant], serve, seed)


@pytest.mark.parametrize(
    "body",
    [
        '{"a": {"data": [{"id":1}, {"id":2}], "n": 1.50}, "b": [{"id":2}]}',
        '{"b": [{"id":1}], "a": {"data": [{"id":1}, {"id":2}]}}',
        '{"b": {"id":1}, "a": {"data": [{"id":1}]}}',
        '{"a": {"data": [ 1 ,  1 ,  1 ], "n": 1}}',
        '{"a": {"data": [1], "data": [2]}}',
    ],
)
def test_cutting_the_records_out_of_a_page_changes_nothing_around_them(body):
    assert decode_page(body.encode(), ["a", "data"]) in (None, exact_json.decode(body))


@pytest.mark.parametrize("skip", [0, 1, 4, 9])
def test_lines_are_the_same_as_bytes_and_as_text(monkeypatch, skip):
    data = '{"a":"é猫"}\r\n{}\r{"b":"\u2028\x0b"}\n\n'.encode() * 2 + b'{"c":"\xff"}\r\n{"d":1}'
    text = Text(Content(io.BytesIO(data), "data.jsonl", Deadline()), "utf-8")
    expected = [line.encode(errors="surrogateescape") for lines in documents._text_lines(text, skip) for line in lines]
    for size in range(1, 30):
        monkeypatch.setattr(documents, "BATCH_CHARACTERS", size)
        found = [line for lines in documents._utf8_lines(text, skip) for line in lines]
        assert [line.encode(errors="surrogateescape") if isinstance(line, str) else line for line in found] == expected


def test_numbers_and_dates_in_a_locale_are_rewritten_after_lines_that_needed_none(lite, monkeypatch):
    monkeypatch.setattr(documents, "BATCH_RECORDS", 2)
    plain = [{"id": n, "order": {"total": 1.5}} for n in range(4)]
    records = [*plain, {"id": 4, "order": {"total": "1.234,50"}, "Day": "31.12.2024"}]
    lite.write("data.jsonl", "\n".join(map(json.dumps, records)))
    columns = {"order.total": "decimal", "day": "date"}
    lite.write("sources/data.yaml", {"file": {"path": "data.jsonl"}, "key": "id", "columns": columns})
    lite.sync("data")
    assert lite.rows("data")[4] == {"id": 4, "order__total": Decimal("1234.50"), "day": date(2024, 12, 31)}


def test_empty_objects_and_mixed_types_do_not_keep_records_on_the_row_path(lite, api, work):
    people = People(lite, api, work)
    people.load([{"id": n, "code": n if n % 2 else "a", "extra": {}} for n in range(100, 150)])
    assert work["decoded"] == 50
    people.load([{"id": 200, "extra": None}])
    assert "extra" in lite.rows("people")[0]


PEOPLE = [{"id": n, "code": f"c{n}", "email": f"person{n}@example.com", "size": n} for n in range(20)]


class People:
    """A source that sends the same records in every read, unless `load` is given others."""

    def __init__(self, project, api, work):
        self.project, self.api, self.work = project, api, work
        self.declare()
        self.load()

    def declare(self, **settings):
        rest = {"url": self.api.rest()["url"]}
        self.project.write("sources/people.yaml", {"rest": rest, "key": "id", "retry": {"attempts": 1}} | settings)

    def load(self, records=PEOPLE, read=loads.sync):
        """Return how many rows were written, and how many records their digests left out."""
        self.api.answer_with(records)
        self.work["left out"] = 0
        cycle = read(self.project.context, "people")
        assert cycle.outcome == "ok"
        return cycle.counts.written, self.work["left out"]

    def run(self, sql):
        with self.project.store() as store:
            store.database.run(sql.format(store.rows("people").current_table))

    def digests(self):
        with self.project.store() as store:
            return store.database.fetch(f"select count(_digest) from {store.rows('people').current_table}")[0][0]


@pytest.fixture
def people(project, api, work):
    return People(project, api, work)


def test_a_reconciliation_counts_skipped_records_as_seen_and_repairs_rows_that_were_edited_by_hand(people):
    people.run("update {} set size = 99 where id = 3")
    people.run("delete from {} where id = 4")
    assert people.load(read=loads.reconcile) == (2, 18)
    assert people.project.rows("people") == PEOPLE


def test_rows_without_digests_get_them_and_do_not_count_as_changed(people):
    people.run("update {} set _digest = null")
    assert [people.load(), people.load()] == [(0, 0), (0, 20)]


def test_a_rewind_or_a_restore_brings_back_no_digest_of_a_later_record(people):
    context, edited = people.project.context, [PEOPLE[0] | {"size": 99}, *PEOPLE[1:]]
    file = backups.backup(context)
    assert people.load(edited) == (1, 19)
    repairs.rewind(context, "people", 1, yes)
    assert people.load(edited) == (1, 19)
    backups.restore(context, file, yes)
    people.run("update {} set size = 99 where id = 3")
    assert people.load(edited) == (2, 18)


def test_no_record_is_skipped_after_a_rekey_or_a_change_of_settings_or_types(people):
    people.declare(key="code")
    renames.rekey(people.project.context, "people", yes)
    assert [people.load(), people.load()] == [(0, 0), (0, 20)]
    people.declare(key="code", shape={"rename": {"size": "width"}})
    assert people.load() == (0, 0)
    assert people.load([{"code": "new", "size": 0.5}]) == (1, 0)
    assert people.digests() == 1


def test_an_edited_function_is_applied_to_unchanged_records(people):
    people.declare(shape={"python": "steps:grow"})
    for step in (1, 20):
        people.project.write(
            "steps.py", f"def grow(record):\n    return record | {{'size': record['size'] + {step}}}\n"
        )
        assert people.load() == (20, 0)


def test_no_digest_can_confirm_an_erased_or_masked_value_or_a_credential(people):
    context = people.project.context
    erasures.forget(context, "people", ("email", "person3@example.com"), "asked", yes, lambda *_: None, "operator")
    assert (people.load(), people.digests()) == ((0, 19), 19)
    people.declare(shape={"drop": ["email"]})
    assert (people.load([]), people.digests()) == ((0, 0), 0)
    people.load(PEOPLE[5:])
    assert people.digests() == 0
    people.project.variables["TOKEN"] = SECRET
    people.declare(rest={"url": people.api.rest()["url"], "auth": {"bearer": "${TOKEN}"}})
    assert (people.load([{"id": 50, "code": SECRET}]), people.digests()) == ((1, 0), 0)
