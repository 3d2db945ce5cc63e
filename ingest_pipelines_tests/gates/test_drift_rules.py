import random
from datetime import date, timedelta

import pytest

from ingest_pipelines.gates.drift import columns, volume
from ingest_pipelines.store.data.samples import Sample
from ingest_pipelines.store.state.baselines import History, Span


def found(*batches, previous=()):
    """Learn all batches but the last, and return the kind of drift in that one."""
    history = History()
    *earlier, last = ([None if value is None else float(value) for value in batch] for batch in batches)
    for revision, batch in enumerate(earlier):
        history = columns.learn(history, columns.profile(batch, revision))
    sample = Sample({"x": last}, len(last), {"x": dict(enumerate(map(float, previous)))})
    drift = columns.find(history, sample, "x", is_quantity=True)
    return drift and drift.kind


def spread(seed, sigma, scale=1, rows=100):
    chance = random.Random(seed)
    return [chance.lognormvariate(3, sigma) * scale for _ in range(rows)]


SAWTOOTH = [10 + n % 100 for n in range(100)]
EPOCHS = [1_700_000_000 + 60 * n for n in range(300)]


@pytest.mark.parametrize(
    ("batches", "kind"),
    [
        ([range(1, 200), range(200, 400), range(400, 600), range(100_000, 100_200)], None),
        ([EPOCHS[:100], EPOCHS[100:200], EPOCHS[200:]], None),
        ([EPOCHS[:100], EPOCHS[100:200], [time * 1000 for time in EPOCHS[200:]]], "scale"),
        ([SAWTOOTH, SAWTOOTH, SAWTOOTH, [value * 70 for value in SAWTOOTH]], "scale"),
        ([[0] * 200, spread(1, 1)], None),
        ([[0] * 140 + spread(1, 1, rows=60), [0] * 70 + spread(2, 1, 100, rows=30)], "scale"),
        ([[-value for value in spread(1, 1)], [-value for value in spread(2, 1, 100)]], "scale"),
        ([[1] * 70 + [1000] * 30, [1] * 30 + [1000] * 70], None),
        ([spread(1, 0.1), spread(2, 0.1, 30), spread(3, 0.1, 0.2), spread(4, 0.1), spread(5, 0.1, 900)], None),
        ([spread(1, 1), spread(2, 1, 100, rows=49)], None),
        ([spread(1, 1), [float("inf"), float("nan"), 1e308] * 20], None),
        ([spread(1, 1) + [None] * 2, [None] * 50], "emptied"),
        ([spread(1, 1), [None] * 99 + [1]], None),
        ([spread(1, 1) + [None] * 20, [None] * 50], None),
        ([spread(1, 1), [None] * 100, *[spread(2, 1)] * 30, [None] * 100], None),
    ],
)
def test_only_a_nearly_certain_fault_is_drift(batches, kind):
    assert found(*batches) == kind


def test_a_heavy_tail_is_no_drift_and_its_change_of_unit_is():
    history = [spread(seed, 2) for seed in range(8)]
    assert {found(*history, spread(seed, 2, rows=50)) for seed in range(100, 200)} == {None}
    assert sum(found(*history, spread(seed, 2, 100)) == "scale" for seed in range(100, 200)) >= 95


def test_updated_rows_are_compared_with_themselves_unless_they_count_up():
    sizes = [round(value) + 1 for value in spread(1, 5)]
    assert found(sizes, [size * 100 for size in sizes], previous=sizes) == "scale"
    views = [1, 2, 3, 4] * 25
    assert (
        found(views, [count + round(more) for count, more in zip(views, spread(2, 1, 10), strict=True)], previous=views)
        is None
    )


@pytest.mark.parametrize(
    ("name", "is_label"),
    [("customer_id", True), ("order_number", True), ("id_cliente", True), ("paid", False), ("number_of_seats", False)],
)
def test_a_name_can_say_that_a_number_is_a_label(name, is_label):
    assert columns.is_identifier(name) == is_label


def test_small_revisions_are_gathered_and_a_large_one_stands_alone():
    written = [(2, 30), (3, 30), (5, 10), (6, 80), (7, 49)]
    assert list(columns.batches(written, 1)) == [(Span(1, 3), 60), (Span(5, 6), 80)]


@pytest.mark.parametrize(
    ("usual", "weeks", "records", "is_odd"),
    [(1000, 6, 500, True), (1000, 6, 2000, True), (1000, 6, 800, False), (1000, 3, 0, False), (6, 6, 2, False)],
)
def test_a_day_is_judged_by_its_weekday(usual, weeks, records, is_odd):
    monday = date(2026, 6, 1)
    days = (monday - timedelta(days=back) for back in range(1, 7 * weeks + 1))
    counts = {day: usual // 2 if day.weekday() else usual for day in days}
    assert bool(volume.odd_day(counts | {monday: records}, monday)) == is_odd
