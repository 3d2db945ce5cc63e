from datetime import UTC, datetime

import pytest

from ingest_pipelines.spec.fields import column_name, dig
from ingest_pipelines.spec.schedule import Schedule
from ingest_pipelines.spec.times import TimeFormat

MOMENT = datetime(2026, 7, 1, 14, 30, 5, tzinfo=UTC)


@pytest.mark.parametrize(
    ("times", "text"),
    [
        (TimeFormat(), "2026-07-01T14:30:05Z"),
        (TimeFormat(zone="America/New_York"), "2026-07-01T10:30:05"),
        (TimeFormat("epoch_s"), "1782916205"),
        (TimeFormat("epoch_ms"), "1782916205000"),
        (TimeFormat("%d/%m/%Y %H:%M:%S", "Asia/Tokyo"), "01/07/2026 23:30:05"),
    ],
)
def test_a_time_is_read_and_sent_in_the_declared_format_and_zone(times, text):
    assert (times.write(MOMENT), times.read(text)) == (text, MOMENT)


def test_an_upper_bound_is_rounded_up_to_what_the_format_can_say():
    assert TimeFormat("%Y-%m-%d").write_up(MOMENT) == "2026-07-02"
    assert TimeFormat().write_up(MOMENT.replace(microsecond=1)) == "2026-07-01T14:30:06Z"
    assert TimeFormat().write_up(MOMENT) == "2026-07-01T14:30:05Z"


@pytest.mark.parametrize("value", [1782916205, "20260701", True, [], "0001-01-01T00:00:00+05:00"])
def test_what_is_not_an_iso_time_is_not_guessed_at(value):
    with pytest.raises(ValueError, match=r"time"):
        TimeFormat().read(value)


def test_a_slot_is_the_latest_tick_in_the_declared_zone():
    schedule = Schedule(cron="0 4 * * *", timezone="America/New_York")
    assert schedule.slot(MOMENT) == datetime(2026, 7, 1, 8, tzinfo=UTC)
    assert schedule.slot(datetime(2026, 1, 1, 9, tzinfo=UTC)) == datetime(2026, 1, 1, 9, tzinfo=UTC)


@pytest.mark.parametrize(
    ("path", "name"),
    [
        (["InvoiceId"], "invoice_id"),
        (["HTTPStatus"], "http_status"),
        ([" Country Name "], "country_name"),
        (["artist", "#text"], "artist__text"),
        (["1960"], "_1960"),
        (["_key"], "key"),
        (["Größe"], "größe"),
        (["%"], "column"),
    ],
)
def test_column_names_are_snake_case(path, name):
    assert column_name(path) == name


def test_a_path_is_followed_in_any_letter_case_and_through_dotted_names():
    assert dig({"Data": {"items": [{"ID": 7}]}}, "data.Items.0.id") == 7
    assert dig({"@odata.nextLink": "x"}, "@odata.nextLink") == "x"
    with pytest.raises(KeyError):
        dig({"data": None}, "data.items")
