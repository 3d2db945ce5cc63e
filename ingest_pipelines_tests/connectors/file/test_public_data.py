"""Files that others made."""

import json
from decimal import Decimal

from ingest_pipelines_tests.connectors.file.kit import declare, load


def test_csv_spectrum_gives_its_expected_values(lite, shared_data):
    files = [file for file in (shared_data / "csv-spectrum/csvs").iterdir() if file.stem != "location_coordinates"]
    assert len(files) == 11
    for file in files:
        expected = json.loads((shared_data / f"csv-spectrum/json/{file.stem}.json").read_bytes())
        key = next(iter(expected[0]))
        declare(lite, file, f"t_{file.stem}", key=key)
        load(lite, f"t_{file.stem}")
        assert lite.rows(f"t_{file.stem}") == sorted(expected, key=lambda row: row[key])


def test_the_world_bank_export_loads_from_under_its_title(lite, shared_data):
    declare(lite, shared_data / "worldbank-population/*.csv", key="Country Code", columns={"2015": "integer"})
    counts = load(lite)
    assert (counts.skipped, counts.written) == (2, 264)
    (row,) = lite.query("select * from orders where country_code = 'ZWE'")
    assert (len(row), row["country_name"], row["_2014"], row["_2015"]) == (61, "Zimbabwe", "15245855", 15602751)


def test_the_usgs_file_loads_from_its_records_path(lite, shared_data):
    file = shared_data / "usgs-earthquakes/earthquakes.first1000.json"
    declare(lite, file, file={"records": "features"}, cursor={"time": "properties.updated", "format": "epoch_ms"})
    load(lite)
    stored = {
        row["id"]: (Decimal(str(row["properties__mag"])), row["geometry__coordinates"]) for row in lite.rows("orders")
    }
    features = json.loads(file.read_bytes(), parse_float=Decimal)["features"]
    assert stored == {one["id"]: (one["properties"]["mag"], one["geometry"]["coordinates"]) for one in features}
