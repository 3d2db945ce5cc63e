import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from ingest_pipelines.operations.project.notifications import deliver_due
from ingest_pipelines_tests.alerts.servers import Mailbox
from ingest_pipelines_tests.examples.kit import column, install, refresh
from ingest_pipelines_tests.upstream import Response, stamp

LOTS = {
    "1 MAIN STREET, BRONX": ("1", "MAIN STREET", "Bronx", "2000010001"),
    "2 MAIN STREET, BRONX": ("2", "MAIN STREET", "Queens", "4000010002"),
    "3 MAIN STREET, BRONX": ("31", "MAIN STREET", "Bronx", "2000010031"),
    "4 MAIN STREET, BRONX": ("4", "MAINE AVENUE", "Bronx", "2000020004"),
}


class Socrata:
    def __init__(self):
        self.rows, self.unfinished, self.replaces, self.is_down = [], 1, 0, False

    def file(self, house, days_ago, *, issued=True):
        day = datetime.now(ZoneInfo("America/New_York")).date() - timedelta(days=days_ago)
        row = {"job_number": f"X{house}", "filing_number": "I1", "filing_date": f"{day}T00:00:00.000", "bbl": "1"}
        row |= {"location_house_no": str(house), "location_street_name": "MAIN STREET", "latitude": "40.8"}
        permit = {"permit_number": f"X{house}-I1-LA", "permit_issued_date": row["filing_date"]} if issued else {}
        self.rows.append(row | permit | {"location_borough_name": "BRONX", "work_type_name": "Gas Plumbing Work"})
        self.replace()

    def replace(self):
        self.replaces += 1
        system = {":updated_at": stamp(seconds=60 - self.replaces)}
        self.rows = [row | system | {":id": f"row-{self.replaces}-{at}"} for at, row in enumerate(self.rows)]

    def __call__(self, call):
        query = call.query
        if self.is_down or ":id" not in query["$order"]:
            return Response({"code": "internal-error", "error": True, "message": "Internal error"}, 500)
        if self.unfinished:
            self.unfinished -= 1
            return Response([], 202)
        since = (
            datetime.fromisoformat(re.fullmatch(r":updated_at >= '(.*)'", query["$where"])[1])
            if "$where" in query
            else None
        )
        found = [row for row in self.rows if not since or datetime.fromisoformat(row[":updated_at"]) >= since]
        return Response(found[int(query.get("$offset", 0)) :][: int(query.get("$limit", 1000))])


def geosearch(call):
    if not (lot := LOTS.get(call.query["text"])):
        return Response({"features": []})
    found = dict(zip(("housenumber", "street", "borough"), lot, strict=False), addendum={"pad": {"bbl": lot[3]}})
    return Response({"features": [{"properties": found | {"confidence": 0.8, "match_type": "fallback"}}]})


@pytest.fixture
def socrata():
    return Socrata()


@pytest.fixture
def mailbox():
    with Mailbox() as server:
        yield server


@pytest.fixture
def city(lite, api, socrata, mailbox):
    services = {"data.cityofnewyork.us": socrata, "geosearch.planninglabs.nyc": geosearch}
    smtp = {"HOST": "127.0.0.1", "PORT": str(mailbox.port), "SENDER": "permits@example.com"}
    variables = {f"INGEST_SMTP_{name}": value for name, value in smtp.items()}
    return install(lite, api, "permits", services, PERMITS_READERS="a@example.com, b@example.com", **variables)


def morning(project):
    attempt = project.publish("issued")
    deliver_due(project.context)
    return attempt


def test_a_good_morning_mails_yesterdays_permits_with_only_the_lots_that_match(city, socrata, mailbox):
    for house in range(1, 6):
        socrata.file(house, 1)
    socrata.file(6, 2)
    socrata.file(7, 1, issued=False)
    report = city.ask("run")["publications"]["issued"]
    assert [row["bbl"] for row in report["rows"]] == ["2000010001", None, None, None, None]
    assert report["summary"]["without_a_lot"] == 4
    assert "2000010001" in mailbox.messages[0][1].get_body(["plain"]).get_content()
    assert mailbox.take() == ["a@example.com", "b@example.com"]


@pytest.mark.parametrize(("month", "hours"), [(1, [9, 12]), (7, [8, 11])])
def test_it_keeps_new_york_time_all_year(city, month, hours):
    catalog, evening = city.context.catalog, datetime(2026, month, 15, 23, tzinfo=UTC)
    both = (catalog.source("permits"), catalog.publication("issued"))
    assert [one.settings.schedule.slot(evening).hour for one in both] == hours


@pytest.mark.parametrize("issued", [True, False])
def test_a_quiet_day_is_mailed_too(city, socrata, mailbox, issued):
    socrata.file(1, 87, issued=issued)
    assert refresh(city, "permits") == {}
    assert morning(city).published
    assert ["nothing to report" in message["Subject"] for _, message in mailbox.messages] == [True, True]


def test_a_full_replace_adds_no_row_and_does_not_hide_a_frozen_dataset(city, socrata, mailbox, api):
    socrata.file(1, 90)
    refresh(city, "permits")
    socrata.replace()
    assert refresh(city, "permits") == {}
    assert column(city, "select id from permits") == ["row-2-0"]
    assert sum("geosearch" in call.path for call in api.calls) == 1
    assert "89 d" in morning(city).verdict.reason
    assert (city.shown("issued")[0], mailbox.take()) == ("none", [])


@pytest.mark.parametrize("cause", ["outage", "no load for 49 hours"])
def test_nothing_is_mailed_from_old_data(city, socrata, mailbox, cause):
    socrata.file(1, 1)
    refresh(city, "permits")
    assert morning(city).published
    mailbox.take()
    city.clock.advance(hours=24 if cause == "outage" else 49)
    if cause == "outage":
        socrata.is_down = True
        assert city.sync("permits").outcome == "failed"
    assert ("500" if cause == "outage" else "48 h") in morning(city).verdict.reason
    assert (city.shown("issued")[0], mailbox.take()) == ("retained", [])
