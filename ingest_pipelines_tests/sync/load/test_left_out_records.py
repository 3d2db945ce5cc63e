"""Records and fields that are missing from a table are counted once, told to readers, or read again."""

import json

import pytest

from ingest_pipelines.errors import UsageError
from ingest_pipelines.operations.results import publications
from ingest_pipelines.operations.sources import repairs
from ingest_pipelines_tests.scripted import declare, load
from ingest_pipelines_tests.upstream import make_ticket, make_tickets, stamp


def letters(project):
    return repairs.dead_letters(project.context, "tickets")


@pytest.mark.parametrize(("settings", "newest"), [({}, "d"), ({"cursor": {"number": "v"}}, "c")])
def test_a_bad_record_that_keeps_changing_is_one_dead_letter(project, settings, newest):
    declare(project, columns={"n": "integer"}, **settings)
    for version, value in ((1, "a"), (2, "b"), (2, "c"), (1, "d")):
        load(project, {"id": 1, "v": version, "n": value})
    assert [json.loads(letter.raw)["n"] for letter in letters(project)] == [newest]


def test_discarding_a_letter_that_is_not_open_discards_nothing(lite):
    declare(lite, columns={"n": "integer"})
    load(lite, {"id": 1, "n": "a"}, {"id": 2, "n": "b"})
    first, second = (letter.id for letter in letters(lite))
    repairs.discard(lite.context, "tickets", [first], lambda loss: True)
    with pytest.raises(UsageError, match="discarded already"):
        repairs.discard(lite.context, "tickets", [first, second], lambda loss: True)
    assert len(letters(lite)) == 1


def test_a_publication_says_how_many_records_it_leaves_out(lite):
    declare(lite, columns={"n": "integer"}, verify={"dead_letter_tolerance": "90%"})
    lite.publication()
    folder = lite.folder / "published" / "report"
    for value, count in (("x", 2), (5, 0)):
        load(lite, {"id": 1, "n": 1}, {"id": 2, "n": value}, {"id": 3, "n": value})
        assert lite.publish().published
        documents = [json.loads((folder / name).read_text()) for name in ("current.json", "current/data.json")]
        documents.append(publications.show(lite.context, "report").as_json())
        assert [document["records_left_out"] for document in documents] == [count] * 3
        assert ("2 records are left out" in (folder / "index.html").read_text()) == bool(count)


def test_old_records_are_read_again_if_they_have_a_field_that_a_new_record_brings(project, api):
    api.put(*make_tickets(10))
    project.source(api)
    project.sync()
    api.put(*(api.tickets[number] | {"amount": 10} for number in (1, 2)), make_ticket(11, stamp(minutes=10), amount=10))
    assert project.sync().outcome == "ok"
    assert project.query("select count(amount) as n from tickets") == [{"n": 3}]
