"""A field that is added to `shape.hash` or `shape.drop` leaves all that was stored before."""

import hashlib

import pytest

from ingest_pipelines.domain import Reject
from ingest_pipelines.operations.sources import repairs
from ingest_pipelines_tests.scripted import declare, load

MAIL, PHONE = "private@example.com", 5550123987


def digest(value):
    return hashlib.sha256(str(value).encode()).hexdigest()


def person(number, **fields):
    nested = {"cc": [{"mail": MAIL, "n": 1}], "lines": [{"phone": PHONE, "note": MAIL, "tags": [MAIL], "n": 2}]}
    return {"id": number, "mail": MAIL, "phone": PHONE, "card": {"holder": MAIL}, "n": 1, **nested, **fields}


def everything(project):
    tables = (f"_rows_{project.node_id()}", f"_past_{project.node_id()}", "_ingest_dead_letters")
    with project.store() as store:
        return str([store.database.fetch(f"select * from {table}") for table in tables])


def test_no_version_and_no_dead_letter_keeps_a_plain_value(project):
    columns = {"n": "integer", "phone": "integer"}
    declare(project, shape={"children": ["lines"]}, columns=columns)
    load(project, person(1), person(2), person(3, n="x"), rejects=[Reject(f"4,{MAIL}", "ragged")])
    load(project, person(1, n=2))
    hashed = ["mail", "phone", "cc.mail", "lines.phone", "lines.tags"]
    shape = {"children": ["lines"], "hash": hashed, "drop": ["card", "lines.note"]}
    declare(project, shape=shape, columns=columns)
    counts = load(project, person(1, n=2), person(3, n="x")).counts
    assert (counts.written, counts.failed) == (0, 1), "what was masked in place equals what is masked on arrival"
    assert MAIL not in everything(project) and str(PHONE) not in everything(project)
    assert len(repairs.dead_letters(project.context, "tickets")) == 2
    assert project.store_url or not any(MAIL.encode() in file.read_bytes() for file in project.folder.rglob("*.db*"))
    declare(project, shape=shape | {"hash": [*hashed, "other"]}, columns=columns)
    load(project)
    repairs.rewind(project.context, "tickets", 1, lambda loss: True)
    expected = [{"mail": digest(MAIL), "phone": digest(PHONE), "card__holder": None}] * 2
    assert project.query("select mail, phone, card__holder from tickets") == expected
    assert project.query("select distinct phone, n from tickets__lines") == [{"phone": digest(PHONE), "n": 2}]


def test_a_key_that_comes_to_be_hashed_still_names_its_row(project):
    declare(project, key="mail")
    load(project, {"mail": MAIL, "n": 1})
    load(project, {"mail": MAIL, "n": 2})
    declare(project, key="mail", shape={"hash": ["mail"]})
    load(project, {"mail": MAIL, "n": 3})
    assert project.rows() == [{"mail": digest(MAIL), "n": 3}] and MAIL not in everything(project)


def test_a_value_that_looks_like_a_hash_is_hashed_too(lite):
    declare(lite)
    load(lite, {"id": 1, "token": "a" * 64})
    declare(lite, shape={"hash": ["token"]})
    load(lite)
    assert lite.rows() == [{"id": 1, "token": digest("a" * 64)}]


@pytest.mark.parametrize("step", ["hash", "drop"])
@pytest.mark.parametrize("names", ["columns", "header"])
def test_a_masked_column_that_is_renamed_stops_the_load(lite, step, names):
    def read(field):
        fields = {"id": "integer", field: "text"}
        return load(lite, {"id": 1, field: MAIL}, **{names: fields if names == "columns" else list(fields)})

    declare(lite, shape={step: ["mail"]})
    read("mail")
    for _ in range(2):
        assert read("contact").outcome == "failed" and MAIL not in everything(lite)
    declare(lite, shape={step: ["contact"]})
    assert read("contact").outcome == "ok" and MAIL not in everything(lite)
