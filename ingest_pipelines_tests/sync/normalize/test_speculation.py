import gc
import weakref
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ingest_pipelines.domain import Page
from ingest_pipelines.domain.columnar import Columnar, Joined
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store.data.schema import TableSchema
from ingest_pipelines.sync.normalize.rows import normalize
from ingest_pipelines.sync.normalize.schema import conform
from ingest_pipelines.sync.normalize.speculation import normalize_speculatively, speculative_result
from ingest_pipelines_tests.scripted import NOWHERE, settings_from

NOW = datetime(2026, 1, 1, tzinfo=UTC)
LIMITS = {"record_size": 400, "columns": 6}
SOURCE = Source("tickets", settings_from({"rest": NOWHERE, "key": "id", "limits": LIMITS}))
FIRST = {"id": 1, "n": 1, "text": "a", "owner": {"name": "b"}}
LAYOUT = normalize([FIRST], conform(TableSchema(), SOURCE), SOURCE, NOW).batch.schema

FIELDS = {
    "id": st.none() | st.integers(0, 5),
    "n": st.sampled_from([None, 1, 2, 3, "many", 1.5]),
    "text": st.sampled_from([None, "short", "nul\0", "long" * 200]),
    "owner": st.none() | st.just({"name": "c"}),
}
RECORDS = st.fixed_dictionaries({}, optional=FIELDS) | st.just("no object")


def outcome(normalised):
    batch = normalised.batch
    stored = {name: list(values) for name, values in batch.values.items() if any(v is not None for v in values)}
    return batch.schema, list(batch.keys), stored, list(normalised.keys), normalised.problems


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.lists(RECORDS, max_size=3), max_size=3))
def test_pages_typed_one_by_one_give_what_typing_them_together_does(parts):
    ahead = speculative_result([normalize_speculatively(Page(records), LAYOUT, SOURCE) for records in parts], LAYOUT)
    together = normalize([record for records in parts for record in records], LAYOUT, SOURCE, NOW)
    assert outcome(normalize(Joined(parts), LAYOUT, SOURCE, NOW, ahead=ahead)) == outcome(together)


def test_the_work_is_used_while_the_layout_and_the_records_stay():
    pages = [
        normalize_speculatively(Page(records), LAYOUT, SOURCE) for records in ([{"id": 1, "n": 5}], [], [{"id": 2}])
    ]
    assert speculative_result(pages, LAYOUT).values == {"id": [1, 2], "n": [5, None]}
    assert speculative_result(pages, replace(LAYOUT, frozen=True)) is None
    assert speculative_result([replace(pages[0], records=[{"id": 3}])], LAYOUT) is None


@pytest.mark.parametrize("more", [{"n": 1.5}, {"new": 1}, dict.fromkeys("abcdefg", 1)])
def test_a_page_that_needs_another_layout_is_left_to_its_commit(more):
    assert speculative_result([normalize_speculatively(Page([FIRST | more]), LAYOUT, SOURCE)], LAYOUT) is None


def test_rows_held_by_field_read_and_load_as_their_dicts_do():
    held, records = (
        Columnar.of(["id", "n"], [(1, 5, "x"), (2, "many", "y")]),
        [{"id": 1, "n": 5}, {"id": 2, "n": "many"}],
    )
    assert (list(held), held[-1], held[1:], len(held)) == (records, records[-1], records[1:], 2)
    assert list(Columnar.of(["id"], [])) == []
    assert outcome(normalize(held, LAYOUT, SOURCE, NOW)) == outcome(normalize(records, LAYOUT, SOURCE, NOW))


def test_a_batch_is_freed_without_the_garbage_collector():
    class Text(str):
        pass

    records = [FIRST | {"text": Text("a")}]
    alive = weakref.ref(records[0]["text"])
    gc.disable()
    try:
        normalize(records, LAYOUT, SOURCE, NOW)
        del records
        assert alive() is None
    finally:
        gc.enable()
