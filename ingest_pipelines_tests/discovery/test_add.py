"""`ingest add` drafts definitions that load with no edit."""

import json
import random
import sqlite3
from contextlib import closing
from string import Template

import psycopg
import pytest
import yaml

from ingest_pipelines.discovery.address import without_credentials
from ingest_pipelines.domain import Page
from ingest_pipelines.errors import UpstreamError, UsageError
from ingest_pipelines.operations.project import audits, checks
from ingest_pipelines.operations.sources import drafts, loads
from ingest_pipelines.spec.loader.environment import read_dotenv
from ingest_pipelines_tests.discovery.test_real_input import datasette
from ingest_pipelines_tests.scripted import serve
from ingest_pipelines_tests.upstream import PAGINGS, Response, TicketApi, make_tickets


def add(project, name, address, **options):
    added = drafts.add(project.folder, name, str(address), environment=project.variables, **options)
    project.variables |= read_dotenv(project.folder)
    assert yaml.safe_load((project.folder / added.file).read_text()) == added.settings
    return added


def loaded(project, name):
    project.sync(name)
    assert project.status(name).last_error is None
    return project.rows(name)


def test_datasette_is_understood_however_its_table_is_addressed(lite, shared_data):
    with datasette(shared_data / "chinook" / "Chinook_Sqlite.sqlite") as origin:
        for number, ending in enumerate(["", ".json", ".json?_shape=array&_size=100"]):
            name = f"invoices{number}"
            settings = add(lite, name, f"{origin}/Chinook_Sqlite/Invoice{ending}").settings
            assert settings["key"] == "InvoiceId"
            assert settings["cursor"] == {"time": "InvoiceDate", "format": "%Y-%m-%d %H:%M:%S", "order": "ascending"}
            assert settings["rest"]["params"]["InvoiceDate__gte"] == "{since}"
            assert settings["reconcile"]["schedule"]
            rows = loaded(lite, name)
            assert (len(rows), str(sum(row["total"] for row in rows))) == (412, "2328.60")
        assert {result.level for result in checks.check(lite.context, [name], live=True).results} <= {"ok", "note"}


def test_the_recorded_github_pages_give_thirteen_issues(lite, api, shared_data):
    recording = json.loads((shared_data / "github-pagination/normalized-fixture.json").read_text())
    pages = {
        one["path"]: Response(
            one["response"], headers={"Link": one["headers"]["link"].replace("https://api.github.com", api.origin)}
        )
        for one in recording
    }
    api.hook = lambda call: pages.get(call.target, Response({}, 404))
    settings = add(lite, "issues", api.origin + recording[0]["path"]).settings
    assert (settings["key"], settings["cursor"]) == ("id", {"time": "updated_at"})
    assert len(loaded(lite, "issues")) == 13


@pytest.mark.parametrize("served", [True, False])
def test_the_usgs_feed_gets_no_reconciliation_that_would_delete_old_quakes(lite, api, shared_data, served):
    file = shared_data / "usgs-earthquakes" / "earthquakes.first1000.json"
    api.answer_with(file.read_bytes())
    added = add(lite, "quakes", api.url if served else file)
    assert added.settings["cursor"] == {"time": "properties.updated", "format": "epoch_ms"}
    assert added.settings["rest" if served else "file"]["lists_everything"] is False
    assert any("age out" in doubt for doubt in added.unsure)
    assert len(loaded(lite, "quakes")) == 1000
    serve(lite, Page(done=True))
    assert (loads.reconcile(lite.context, "quakes").outcome, len(lite.rows("quakes"))) == ("ok", 1000)


def test_the_world_bank_export_has_numbers_under_its_years(lite, shared_data):
    added = add(lite, "population", shared_data / "worldbank-population" / "API_SP.POP.TOTL_DS2_en_csv_v2.csv")
    assert added.settings["key"] == "Country Code"
    rows = {row["country_code"]: row for row in loaded(lite, "population")}
    assert (len(rows), rows["ABW"]["_1960"]) == (264, 54208)


@pytest.mark.parametrize("paging", ["next_url", "link_header", "token", "offset", "page"])
def test_paging_and_a_working_filter_are_found(lite, paging):
    with TicketApi(make_tickets(25), paging=paging) as api:
        if paging == "page":  # the kit would honour an offset as well
            api.hook = lambda call: Response({}, 400) if "offset" in call.query else None
        settings = add(lite, "tickets", api.url).settings
        assert PAGINGS[paging].items() <= settings["rest"]["pages"].items()
        assert settings["rest"]["params"] == {"since": "{since}"}
        assert "order" not in settings["cursor"]
        lite.sync()
        assert lite.mirrors(api)


def test_an_order_is_declared_when_nothing_else_explains_it(lite):
    numbers = random.Random(1).sample(range(1, 71), 70)
    with TicketApi([t | {"id": n} for t, n in zip(make_tickets(70), numbers, strict=True)]) as api:
        assert add(lite, "tickets", api.url).settings["cursor"]["order"] == "ascending"


def test_a_parameter_that_is_ignored_is_not_adopted(lite, api):
    api.answer_with({"data": make_tickets(9)})
    expected = {"url": api.url, "records": "data", "lists_everything": False}
    assert add(lite, "tickets", api.url).settings["rest"] == expected


def test_pages_that_cannot_be_reached_leave_no_file(lite, api):
    api.answer_with({"data": make_tickets(3), "has_more": True})
    with pytest.raises(UpstreamError, match="more pages"):
        add(lite, "tickets", api.url)
    assert not list(lite.folder.glob("sources/*"))


def test_an_outage_is_not_taken_for_the_absence_of_paging(lite, api):
    api.hook = lambda call: Response({}, 503, {"Retry-After": "0"}) if call.query else Response(make_tickets(3))
    with pytest.raises(UpstreamError, match="503"):
        add(lite, "tickets", api.url)


@pytest.mark.parametrize(
    "address",
    [
        "https://ann:hunter2@example.com/a@b",
        "https://hunter2@example.com/a",
        "https://hunter2:x@example.com/a",
        "https://example.com/a?x=1&sig=hunter2",
        "postgresql://ann:a/b?hunter2@db/shop",
        "postgresql://db/shop?user=ann&password=hunter2",
    ],
)
def test_a_credential_in_an_address_becomes_a_variable_that_is_free(address):
    public, values = without_credentials(address, "shop", {"SHOP_PASSWORD": "another"})
    assert "hunter2" not in public
    assert "SHOP_PASSWORD" not in values
    assert Template(public).substitute(values) == address


def test_a_postgres_table_is_added(lite, postgres_url):
    with psycopg.connect(postgres_url.replace("+psycopg", "")) as shop:
        shop.execute("create table sales as select 1 as id, 2.50 as price, now() as updated_at, array[1] as tags")
    lite.variables["SHOP"] = postgres_url
    settings = add(lite, "sales", "${SHOP}", table="public.sales").settings
    assert (settings["key"], settings["cursor"]) == ("id", {"time": "updated_at"})
    assert str(loaded(lite, "sales")[0]["price"]) == "2.50"


def test_credentials_go_to_dotenv_and_never_into_the_file(lite, api):
    api.put(*make_tickets(3))
    lite.variables["DESK"] = "bearer-secret"
    added = add(lite, "tickets", f"{api.url}?api_key=query-secret", bearer="DESK")
    assert "-secret" not in (lite.folder / added.file).read_text() + repr(added)
    assert read_dotenv(lite.folder) == {"TICKETS_API_KEY": "query-secret"}
    assert (lite.folder / ".env.example").read_text() == "TICKETS_API_KEY=\nDESK=\n"
    assert len(loaded(lite, "tickets")) == 3
    assert api.calls[-1].query["api_key"] == "query-secret"
    assert api.calls[-1].headers["authorization"] == "Bearer bearer-secret"
    assert audits.audit(lite.context).passed


def test_a_table_gets_a_composite_key_and_types_and_keeps_its_codes(lite):
    rows = ["1,1,01234,9.50,31/01/2024,01/02/2024,2", "1,2,01234,9.50,31/01/2024,01/02/2024,2"]
    rows += ["2,1,99999,10,15/06/2024,03/04/2024,"]
    lite.write("in/a.csv", "\n".join(["order_id,line,area,price,placed,shipped,qty", *rows, ""]))
    added = add(lite, "lines", "in/*.csv")
    assert added.settings["key"] == ["order_id", "line"]
    whole = dict.fromkeys(["order_id", "line", "qty"], "integer")
    assert added.settings["columns"] == whole | {"price": "decimal", "placed": "date", "shipped": "date"}
    assert [row["area"] for row in loaded(lite, "lines")] == ["01234", "01234", "99999"]


def test_field_names_stay_text(lite, api):
    odd = 'x": 1 # \\ code'
    api.answer_with({"data": [{odd: 1, "${HOME}_id": 2}], "b\nmode: append": [{}], "c: [": [{}]})
    assert add(lite, "odd", api.url).settings["key"] == odd
    assert len(loaded(lite, "odd")) == 1


def test_a_database_gives_its_primary_key(lite):
    with closing(sqlite3.connect(lite.folder / "shop.db")) as shop:
        shop.executescript(
            "create table sales (a int, b int, amount real, updated_at text, primary key (a, b));"
            "insert into sales values (1, 1, 0.1, '2024-01-01T00:00:00Z'), (1, 2, 0.2, '2024-01-02T00:00:00Z')"
        )
    with pytest.raises(UsageError, match=r"--table.*sales"):
        add(lite, "sales", "shop.db")
    settings = add(lite, "sales", "sqlite:///shop.db", table="SALES").settings
    assert (settings["key"], settings["cursor"]) == (["a", "b"], {"time": "updated_at"})
    assert str(sum(row["amount"] for row in loaded(lite, "sales"))) == "0.3"


def test_a_feed_is_added_in_an_empty_folder_and_never_overwritten(lite, api):
    (lite.folder / "sources").rmdir()
    api.answer_with(b'<rss version="2.0"><channel><title>N</title><item><guid>a</guid></item></channel></rss>')
    assert lite.ask("add", "news", api.url)["settings"]["feed"] == {"url": api.url}
    with pytest.raises(UsageError, match="already"):
        add(lite, "news", api.url)
    assert len(loaded(lite, "news")) == 1
