import hashlib
import hmac
from datetime import UTC, datetime
from decimal import Decimal

import pytest

from ingest_pipelines.domain import Page, Reject
from ingest_pipelines.domain.exact_json import decode
from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.operations.sources import loads, repairs
from ingest_pipelines_tests.scripted import declare, load, serve

MAIL = "private@example.com"
DIGEST = hashlib.sha256(MAIL.encode()).hexdigest()


def letters(project):
    return repairs.dead_letters(project.context, "tickets")


@pytest.mark.parametrize(
    ("shape", "row"),
    [
        ({"select": ["user.name"]}, {"user__name": "n"}),
        ({"drop": ["mail", "USER.mail", "cc.mail"]}, {"user__name": "n", "cc": [{"n": 1}]}),
        ({"select": ["cc.n"], "hash": ["user.mail"]}, {"user__mail": DIGEST, "cc": [{"n": 1}]}),
    ],
)
def test_fields_are_selected_dropped_and_hashed_in_any_spelling_and_depth(lite, shape, row):
    declare(lite, shape=shape)
    load(
        lite, {"id": 1, "Mail": MAIL, "mail": MAIL, "user": {"name": "n", "Mail": MAIL}, "cc": [{"n": 1, "mail": MAIL}]}
    )
    assert lite.rows() == [{"id": 1} | row]


def test_personal_data_stays_out_of_dead_letters_and_is_hashed_once(lite):
    lite.variables["PEPPER"] = "0123456789"
    shape = {"hash": ["mail"], "drop": ["phone"], "hash_secret": "${PEPPER}"}
    declare(lite, shape=shape, columns={"n": "integer"})
    load(
        lite,
        {"id": 1, "n": "x", "mail": MAIL, "phone": MAIL},
        MAIL,
        rejects=[Reject(f"2,{MAIL},", "ragged", "a.csv:3")],
    )
    assert len(letters(lite)) == 3
    declare(lite, shape=shape, columns={"n": "text"})
    repairs.replay(lite.context, "tickets")
    assert lite.rows()[0]["mail"] == hmac.new(b"0123456789", MAIL.encode(), "sha256").hexdigest()
    assert not any(MAIL.encode() in file.read_bytes() for file in lite.folder.rglob("store.db*"))


def test_the_key_cannot_be_shaped_away(lite):
    declare(lite, key="user.id", shape={"drop": "user"})
    with pytest.raises(DefinitionError, match="which the key or the cursor needs"):
        lite.sync()


@pytest.mark.parametrize(
    ("condition", "kept"),
    [
        ({"present": True}, [4]),
        ({"present": False}, [1, 2, 3]),
        ({"equals": True}, [2, 3, 4]),
        ({"equals": [7, "spam"]}, [1, 4]),
        ({"not_equals": "spam"}, [3]),
        ({"above": 6, "below": 8}, [1, 3, 4]),
    ],
)
def test_records_are_skipped_by_a_condition_and_counted(lite, condition, kept):
    declare(lite, shape={"skip": [{"field": "a.v", **condition}]})
    counts = load(lite, *({"id": n, "a": {"v": v}} for n, v in enumerate(["true", "7", "spam", None], 1))).counts
    assert ([row["id"] for row in lite.rows()], counts.read, counts.skipped) == (kept, 4, 4 - len(kept))


def test_a_function_changes_or_skips_a_record_and_its_failure_can_be_replayed(lite):
    lite.write("tidy.py", "def one(r):\n    return None if r['id'] == 2 else r | {'half': 6 // r.pop('n')}")
    declare(lite, shape={"python": "tidy:one"})
    counts = load(lite, {"id": 1, "n": 3}, {"id": 2}, {"id": 3, "n": 0}).counts
    assert (counts.written, counts.skipped, counts.failed) == (1, 1, 1)
    assert letters(lite)[0].reason.startswith("tidy.py:2 raised ZeroDivisionError")
    lite.write("tidy.py", "def one(r):\n    return {'id': r['id'], 'half': r['n']}")
    repairs.replay(lite.context, "tickets")
    assert lite.rows() == [{"id": 1, "half": 2}, {"id": 3, "half": 0}]


def test_a_listing_with_unreadable_input_deletes_nothing(lite):
    declare(lite)
    load(lite, {"id": 1}, {"id": 2})
    serve(lite, Page([{"id": 1}], rejects=[Reject("2,,", "ragged")], done=True))
    loads.reconcile(lite.context, "tickets")
    assert len(lite.rows()) == 2


def test_a_column_is_renamed_with_its_history(project):
    declare(project, shape={"rename": {"Subject": "title"}})
    load(project, {"id": 1, "subject": "a", "title": "mr"})
    declare(project, shape={"rename": {"subject": "headline", "id": "number"}})
    assert load(project, {"id": 1, "subject": "b", "title": "mr"}).counts.written == 1
    assert project.query("select * from tickets", as_of=1) == [{"number": 1, "headline": "a", "title_2": "mr"}]


def test_a_frozen_schema_turns_down_new_fields_and_wider_types_until_they_are_declared(project):
    declare(project, schema="freeze")
    load(project, {"id": 1, "n": 1})
    load(project, {"id": 2, "n": 2, "extra": None}, {"id": 3, "extra": "x"}, {"id": 4, "n": decode("1.5")})
    assert (project.rows(), len(letters(project))) == ([{"id": 1, "n": 1}, {"id": 2, "n": 2}], 2)
    declare(project, schema="freeze", columns={"extra": "text", "n": "float"})
    assert repairs.replay(project.context, "tickets").written == 2


def test_the_upstreams_own_types_type_new_columns(project):
    declare(project)
    types = {"note": "text", "meta": "json", "price": "decimal", "at": "timestamp"}
    record = {"id": 1, "note": "2026-01-02T03:04:05Z", "meta": {"a": 1}}
    load(project, record | {"price": 2, "at": "2026-01-02 03:04:05"}, types=types)
    assert project.rows() == [record | {"price": Decimal(2), "at": datetime(2026, 1, 2, 3, 4, 5, tzinfo=UTC)}]


def test_a_child_table_is_typed_and_follows_its_parent(project):
    declare(project, shape={"children": ["Lines", "tags"]}, columns={"lines.amount": "decimal"})
    project.publication("select decimal_sum(amount) as total from tickets__lines where amount > 9")
    line = {"amount": "10.10", "paid": True, "at": "2026-01-02T03:04:05Z", "item": {"ids": [1]}, "position": "top"}
    first = {"id": 1, "lines": [line, {"amount": "8.5"}], "tags": ["a", "b"]}
    load(project, first, {"id": 2, "lines": {"amount": 20}}, {"id": 3, "lines": [{"amount": "lots"}]})
    at = datetime(2026, 1, 2, 3, 4, 5, tzinfo=UTC)
    typed = {"amount": Decimal("10.10"), "paid": True, "at": at, "item__ids": [1], "position_2": "top"}
    assert project.query("select * from tickets__lines order by 1, 2")[0] == {"_parent_id": 1, "position": 0} | typed
    assert project.query("select value from tickets__tags order by position") == [{"value": "a"}, {"value": "b"}]
    assert (project.rows(), letters(project)[0].reason[:13]) == ([{"id": 1}, {"id": 2}], "lines: amount")
    assert load(project, first).counts.written == 0
    load(project, {"id": 1, "lines": []}, {"id": 3})
    assert project.publish().published and project.shown()[1] == [{"total": Decimal(20)}]
    assert len(project.query("select * from tickets__lines", as_of=1)) == 3
    with project.store() as store:
        assert store.database.fetch("select _parent_id from tickets__lines") == [(2,)]
