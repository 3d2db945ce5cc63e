import json
import socket
import threading
from datetime import UTC, date, datetime
from decimal import Decimal
from pathlib import Path
from uuid import UUID

import psycopg
import pytest

from ingest_pipelines.connectors import connect
from ingest_pipelines.connectors.sql import keyset
from ingest_pipelines.connectors.sql.settings import Sql
from ingest_pipelines.domain import Window
from ingest_pipelines.errors import DeadlineError, IngestError, ResumeExpiredError, UpstreamError
from ingest_pipelines.operations.sources import loads, repairs
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.source import Source
from ingest_pipelines.testing import ConnectorSuite, Example
from ingest_pipelines_tests.conftest import require
from ingest_pipelines_tests.connectors.databases import copy_invoices, execute
from ingest_pipelines_tests.connectors.reading import ids, read, read_in_cycles
from ingest_pipelines_tests.discovery.test_real_input import INVOICES, datasette
from ingest_pipelines_tests.scripted import settings_from

ITEMS = """
create table items (id integer primary key, at timestamp, version integer);
with recursive n(i) as (select 1 union all select i + 1 from n where i < 20)
insert into items select i, '2024-03-02 10:00:00', 21 - i from n;
update items set at = '2024-03-01 23:59:59.999999' where id > 17;
update items set at = '2024-03-03 00:00:00' where id < 3;
"""


@pytest.fixture(params=["sqlite", "postgres"])
def url(request, tmp_path):
    return request.getfixturevalue("postgres_url") if request.param == "postgres" else f"sqlite:///{tmp_path}/up.db"


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path}/up.db"


@pytest.fixture
def small_pages(monkeypatch):
    for name, rows in (("PAGE_ROWS", 3), ("FIRST_ROWS", 4), ("MOST_ROWS", 8)):
        monkeypatch.setattr(keyset, name, rows)


def settings_for(url, sql=None, **settings):
    usual = {"sql": {"url": url} | (sql or {"table": "items"}), "key": "id"}
    return usual | {"retry": {"attempts": 2, "first_wait": "0"}} | settings


def source_for(url, sql=None, **settings):
    return Source("items", settings_from(settings_for(url, sql, **settings)), file="sources/items.yaml")


def load(project, url, sql=None, **settings):
    project.write("sources/items.yaml", settings_for(url, sql, **settings))
    return project.sync("items")


def reasons(project):
    return sorted(letter.reason for letter in repairs.dead_letters(project.context, "items"))


@pytest.mark.usefixtures("small_pages")
class TestConformance(ConnectorSuite):
    samples = 2

    @pytest.fixture
    def example(self, lite, url):
        execute(url, ITEMS)
        lite.write("sources/items.yaml", settings_for(url, cursor={"time": "at"}))
        return Example(lite.folder, "items", keys=list(range(1, 21)))


@pytest.mark.parametrize("cursor", [None, {"time": "AT"}, {"number": "version"}, {"number": "id"}])
def test_each_row_comes_once_when_every_page_is_resumed(url, small_pages, cursor):
    execute(url, ITEMS)
    assert sorted(ids(read_in_cycles(source_for(url, cursor=cursor)))) == list(range(1, 21))


def test_the_connectors_order_replaces_the_declared_one(url, lite, small_pages):
    execute(url, ITEMS)
    assert load(lite, url, cursor={"number": "version", "order": "descending"}).counts.written == 20
    execute(url, "update items set version = 30 where id = 7")
    counts = lite.sync("items").counts
    assert (counts.read, counts.written, lite.status("items").watermark) == (2, 1, 30)


def test_rows_without_a_key_or_cursor_are_dead_letters_even_in_a_later_sweep(url, lite, small_pages):
    execute(url, "create table items (id int, part text, n int); insert into items values (1,'a',5), (1,'b',5)")
    load(lite, url, key=["id", "part"], cursor={"number": "n"})
    execute(url, "insert into items values (2,null,6), (null,null,null), (3,'a',null), (4,'a',7)")
    counts = lite.sync("items").counts
    assert (counts.written, counts.failed, len(reasons(lite))) == (1, 3, 3)


def test_a_key_that_is_not_unique_loses_no_row_at_a_pages_edge(url, small_pages):
    rows = ", ".join(f"({n}, {n // 5})" for n in range(23))
    execute(url, f"create table items (id int, family int); insert into items values {rows}")
    pages = read_in_cycles(source_for(url, key="family"))
    assert sorted(ids(pages)) == list(range(23))
    assert "share a key" in pages[0].assumptions[0]
    execute(url, "update items set family = 1")
    with pytest.raises(UpstreamError, match="have the same key"):
        read(source_for(url, key="family"))


def test_keys_that_only_the_collation_calls_equal_all_arrive(sqlite_url, small_pages):
    keys = [spelled for letter in "abcdefg" for spelled in (letter, letter.upper())]
    rows = ", ".join(f"('{key}')" for key in keys)
    execute(sqlite_url, f"create table items (id text collate nocase); insert into items values {rows}")
    assert sorted(ids(read_in_cycles(source_for(sqlite_url)))) == sorted(keys)


def test_postgres_resumes_on_keys_of_any_type(postgres_url, small_pages):
    execute(
        postgres_url,
        """create table items as select i as id, md5((i / 4)::text)::uuid as u, (i / 2 * 0.1)::real as r,
           int4send(i) as b from generate_series(1, 20) i""",
    )
    assert sorted(ids(read_in_cycles(source_for(postgres_url, key=["u", "r", "b"])))) == list(range(1, 21))


def test_a_token_keeps_its_types():
    after = [1, 0.1, "1", b"\xff", Decimal("1.10"), date(2024, 1, 2), datetime(2024, 1, 2, tzinfo=UTC), UUID(int=7)]
    assert keyset.read_token(keyset.write_token(2, after), 3) == (2, after, None)
    with pytest.raises(ResumeExpiredError):
        keyset.read_token("[9, null]", 3)


def test_sqlite_times_in_any_spelling_are_judged_by_their_moment(sqlite_url):
    execute(
        sqlite_url,
        """create table items (id integer primary key, at datetime); insert into items(at) values
           ('2024-03-02 00:00:00'), ('2024-03-02T00:00:00Z'), ('2024-03-01T13:00:00-11:00'), ('2024-03-02'),
           (1709337600), (1709337600.5), ('soon'), ('2024-03-02T08:59:59+09:00'), (1709337599), ('2020-01-01')""",
    )
    source = source_for(sqlite_url, cursor={"time": "at", "format": "epoch_s"})
    assert ids(read(source, Window(datetime(2024, 3, 2, tzinfo=UTC)))) == [1, 2, 3, 4, 5, 6, 7]


def test_numbers_in_a_text_column_are_compared_as_numbers(url):
    execute(url, "create table items (id int, n text); insert into items values (1,'100'), (2,'9'), (3,'20')")
    assert ids(read(source_for(url, cursor={"number": "n"}), Window(20))) == [3, 1]


def test_times_without_a_zone_go_by_the_cursors(url, lite):
    execute(url, ITEMS)
    cursor = {"time": "at", "timezone": "America/New_York"}
    load(lite, url, cursor=cursor)
    assert lite.status("items").watermark == datetime(2024, 3, 3, 5, tzinfo=UTC)
    assert ids(read(source_for(url, cursor=cursor), Window(datetime(2024, 3, 3, 5, tzinfo=UTC)))) == [1, 2]


def test_a_row_from_the_repeated_hour_of_a_clock_change_is_read(url, lite):
    execute(url, "create table items (id int, at timestamp); insert into items values (1, '2024-11-03 01:55:00')")
    load(lite, url, cursor={"time": "at", "timezone": "America/New_York"})
    execute(url, "insert into items values (2, '2024-11-03 01:10:00')")
    assert lite.sync("items").counts.written == 1


def test_a_backfill_reads_just_its_day(url, lite):
    execute(url, ITEMS)
    lite.write("sources/items.yaml", settings_for(url, cursor={"time": "at"}))
    loads.backfill(lite.context, "items", date(2024, 3, 2), date(2024, 3, 2))
    assert [row["id"] for row in lite.rows("items")] == list(range(3, 18))
    assert loads.backfill_caveat(source_for(url, cursor={"time": "at"})) is None


def test_a_query_is_sent_as_it_is_written(url):
    execute(url, ITEMS)
    query = """select id, ':a 5% ?' as "Odd: 100%" from items where id < 3; -- the first two\n"""
    *_, last = read(source_for(url, {"query": query}))
    assert list(last.records) == [{"id": n, "Odd: 100%": ":a 5% ?"} for n in (1, 2)]


def test_postgres_types_are_kept(postgres_url, lite):
    execute(
        postgres_url,
        r"""create schema "Shop"; create table "Shop"."Items" as select 1 as id, 34.70::numeric(10,2) as price,
            0.1::real as ratio, true as paid, date '2024-03-02' as day,
            '{"a": {"b": 0.12345678901234567890}}'::jsonb as body, array[[1,2],[3,null]] as grid,
            '\x00ff'::bytea as raw,
            '00000000-0000-0000-0000-000000000007'::uuid as uid, interval '1 month 2 hours' as span, '01234' as zip;
            insert into "Shop"."Items" (id, day, ratio) values (2, 'infinity', 1), (3, null, 'Infinity')""",
    )
    load(lite, postgres_url, {"table": "shop.items"})
    (row,) = lite.rows("items")
    assert (str(row["price"]), row["ratio"]) == ("34.70", 0.1)
    assert (row["paid"], row["day"], row["raw"], row["zip"]) == (True, date(2024, 3, 2), "AP8=", "01234")
    assert (row["uid"], row["span"], row["grid"]) == (str(UUID(int=7)), "P1MT2H", [[1, 2], [3, None]])
    assert "0.12345678901234567890" in json.dumps(row["body"], default=str)
    assert [reason.split()[0].rstrip(":") for reason in reasons(lite)] == ["day", "ratio"]


def test_what_sqlites_loose_typing_lets_in_is_a_dead_letter(sqlite_url, lite):
    execute(
        sqlite_url,
        """create table items (id integer primary key, n int, price numeric(10,2), paid boolean, body json, name text);
           insert into items values (1, 'many', 1, 1, '{}', ''), (2, 1, x'00', 1, '{}', ''), (3, 1, 1, 7, '{}', ''),
           (4, 1, 1, 1, '{', ''), (5, 1, 1, 1, '{}', cast(x'ff' as text)), (6, 1, 2.5, 0, '{"a": 1}', 'ok')""",
    )
    assert load(lite, sqlite_url, {"query": "select * from items"}).counts.failed == 5
    (row,) = lite.rows("items")
    assert (str(row["price"]), row["paid"], row["body"]) == ("2.50", False, {"a": 1})


@pytest.mark.parametrize(
    ("sql", "settings", "message"),
    [
        ({"table": "itms"}, {}, r"no table itms\. Did you mean items\?"),
        (None, {"cursor": {"number": "verison"}}, r"no column verison in items\. Did you mean version\?"),
        ({"query": "select nothing_such from items"}, {}, "could not be read.*nothing_such"),
        (None, {"cursor": {"token": "id"}}, "Use cursor.time or cursor.number"),
    ],
)
def test_a_mistake_is_named(url, sql, settings, message):
    execute(url, ITEMS)
    with pytest.raises(IngestError, match=message):
        read(source_for(url, sql, **settings))


def test_a_relative_sqlite_path_starts_at_the_project_and_is_never_created(lite):
    assert load(lite, "sqlite:///shop.db").outcome == "failed"
    assert "there is no file" in lite.status("items").last_error
    assert not (lite.folder / "shop.db").exists()
    execute(f"sqlite:///{lite.folder}/shop.db", ITEMS)
    assert lite.sync("items").counts.written == 20


def test_a_query_cannot_write(postgres_url):
    execute(postgres_url, "create sequence counter")
    with pytest.raises(UpstreamError, match="read-only"):
        read(source_for(postgres_url, {"query": "select nextval('counter') as id"}))


@pytest.mark.parametrize(
    ("start", "message"),
    [
        ("postgresql://me:hunter22", "refused.*attempt 2 of 2"),
        ("postgresql://me:x@hunter22", "write @ as %40"),
        ("mysql+cymysql://me:hunter22", "needs the driver cymysql"),
        ("postgress://me:hunter22", "does not know"),
    ],
)
def test_a_failure_to_connect_never_shows_the_password(start, message):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(IngestError, match=message) as failure:
            read(source_for(f"{start}@127.0.0.1:{closed.getsockname()[1]}/shop"))
    assert "hunter22" not in str(failure.value)


def test_a_new_password_is_the_same_upstream():
    one, same, other = (Sql(url=f"postgresql://me:{end}", table="t").identity() for end in ("a@h/d", "b@h/d", "a@h/e"))
    assert one == same != other


def test_no_transaction_outlasts_a_page_and_a_lost_connection_is_retried(postgres_url, small_pages):
    execute(postgres_url, ITEMS)
    source = source_for(postgres_url)
    pages = connect(source, source.upstream, "unordered").pages(Window(), None, Deadline(30))
    first = next(pages)
    with psycopg.connect(postgres_url, autocommit=True) as admin:
        ended = admin.execute(
            "select state, pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() "
            "and backend_type = 'client backend' and pid <> pg_backend_pid()"
        )
        assert set(ended) == {("idle", True)}
        assert first.as_of <= admin.execute("select now()").fetchone()[0]
    assert ids([first, *pages]) == list(range(1, 21))


def test_the_deadline_cancels_a_running_statement(url):
    execute(url, ITEMS)
    endless = "with recursive n(i) as (select 1 union all select i from n) select count(*) + 0 as id from n"
    source = source_for(url, {"query": endless})
    before = set(threading.enumerate())
    with pytest.raises(DeadlineError):
        list(connect(source, source.upstream, "unordered").pages(Window(), None, Deadline(1)))
    for thread in set(threading.enumerate()) - before:
        thread.join(20)
        assert not thread.is_alive()


def test_all_of_chinook_loads_with_exact_totals(project, shared_data):
    url = f"sqlite:///{shared_data}/chinook/Chinook_Sqlite.sqlite"
    tables = "Album Artist Customer Employee Genre Invoice InvoiceLine MediaType Playlist PlaylistTrack Track"
    rows = 0
    for table in tables.split():
        key, name = ["PlaylistId", "TrackId"] if table == "PlaylistTrack" else f"{table}Id", table.lower()
        project.write(f"sources/{name}.yaml", settings_for(url, {"table": name}, key=key))
        assert project.sync(name).outcome == "ok"
        rows += project.query(f"select count(*) as n from {name}")[0]["n"]
    assert rows == 15_607
    assert str(project.query("select decimal_sum(total) as total from invoice")[0]["total"]) == "2328.60"


def test_chinooks_invoices_are_equal_by_every_connector(lite, postgres_url, shared_data):
    file = shared_data / "chinook" / "Chinook_Sqlite.sqlite"
    copy_invoices(file, postgres_url)
    lite.write("sources/by_rest.yaml", INVOICES)
    with datasette(file) as lite.variables["DATASETTE"]:
        lite.sync("by_rest")
    expected = lite.rows("by_rest")
    assert len(expected) == 412
    for name, url in {"by_sqlite": f"sqlite:///{file}", "by_postgres": postgres_url}.items():
        settings = settings_for(url, {"table": "Invoice"}, key="InvoiceId", cursor={"time": "InvoiceDate"})
        lite.write(f"sources/{name}.yaml", settings)
        lite.sync(name)
        assert lite.rows(name) == expected
    tap = Path(__file__).parents[3] / ".tap/bin/tap-postgres"
    require(tap.exists(), "tap-postgres (make tap)")
    config = {"sqlalchemy_url": postgres_url.replace("@", ":unused@"), "filter_schemas": ["public"]}
    singer = {"command": [str(tap)], "config": config, "stream": "public-Invoice"}
    lite.write("sources/by_tap.yaml", {"singer": singer, "key": "InvoiceId", "cursor": {"time": "InvoiceDate"}})
    assert lite.sync("by_tap").message is None
    assert lite.rows("by_tap") == expected
    again = lite.sync("by_tap").counts
    assert (again.read, again.written) == (1, 0)  # from its state, the tap repeats only the newest row
