"""On PostgreSQL, a migration keeps what users have granted and built on a publication's views."""

import uuid
from decimal import Decimal
from pathlib import Path

import psycopg
import pytest

from ingest_pipelines.errors import StoreError
from ingest_pipelines_tests.frozen.dumps import load_store
from ingest_pipelines_tests.scratch import Scratch
from ingest_pipelines_tests.scripted import declare, load

HERE = Path(__file__).parent
PUBLISHED = [(Decimal("21.60"), 6)]
SHARED_NAME = "insert into _ingest_sources select 'report', state from _ingest_sources where name = 'posts'"
ERASED = """
delete from _ingest_versions where publication = 'report';
delete from _ingest_version_parts where publication = 'report';
delete from _published_report; delete from _ingest_verified_pointers where name = 'report';
delete from _ingest_verified_inputs where name = 'report'
"""


@pytest.fixture(params=["format_2"])
def old(request, tmp_path, postgres_url):
    project = Scratch(tmp_path, postgres_url)
    load_store(project, (HERE / f"{request.param}.postgres.sql").read_text())
    declare(project, "later")
    project.publication("select 1.5 as total, count(*) as n from later", sources=["later"])
    return project


@pytest.fixture
def admin(old):
    with psycopg.connect(old.store_url, autocommit=True) as connection:
        yield connection


@pytest.fixture
def read(admin):
    """Read a relation as a role that was granted the publication, and a view on it, before the migration."""
    role = f"reader_{uuid.uuid4().hex}"
    admin.execute(f"create role {role}; create view mine as table report; grant select on report, mine to {role}")

    def rows_of(relation):
        with admin.transaction():
            admin.execute(f"set local role {role}")
            return admin.execute(f"table {relation}").fetchall()

    yield rows_of
    admin.execute(f"drop owned by {role}; drop role {role}")


@pytest.mark.parametrize("old", ["format_1", "format_2"], indirect=True)
@pytest.mark.parametrize("history", ["select 1", SHARED_NAME], ids=["plain", "shared_name"])
def test_grants_and_views_follow_the_publication(old, admin, read, history):
    admin.execute(f"{history}; create materialized view cached as table mine")
    old.context.open_store().close()
    assert read("report") == read("mine") == admin.execute("table cached").fetchall() == PUBLISHED
    load(old, {"id": 1}, name="later")
    assert old.publish().published
    assert read("report") == read("mine") == [(Decimal("1.5"), 1)]


@pytest.mark.parametrize("history", ["select 1", SHARED_NAME], ids=["plain", "shared_name"])
def test_an_erased_publication_keeps_its_empty_views(old, admin, read, history):
    admin.execute(f"{history}; {ERASED}")
    old.context.open_store().close()
    assert read("report") == read("mine") == []
    load(old, {"id": 1}, name="later")
    assert old.publish().published
    assert read("report") == read("mine") == [(Decimal("1.5"), 1)]


def test_a_source_that_took_the_name_of_a_publication_keeps_the_view(old, admin, read):
    (old.folder / "publications/report.yaml").unlink()
    admin.execute("""
        update _ingest_tables set name = 'report' where name = 'tapped';
        alter table _rows_tapped rename to _rows_report; alter table _past_tapped rename to _past_report;
        create or replace view report as
            select * from (select null::numeric as total, null::bigint as n, id from _rows_report) as _ingest_own
    """)
    before = read("report")
    old.context.open_store().close()
    assert before and sorted(read("report")) == sorted(before)
    assert admin.execute("table report_old").fetchall() == PUBLISHED


def test_a_view_on_a_table_that_goes_is_named_and_nothing_changes(old, admin):
    admin.execute("create view ages as select publication, expires_at from _ingest_published")
    with pytest.raises(StoreError, match=r"view ages depends on.*Read verified\._freshness.*still as it was"):
        old.context.open_store()
    assert len(admin.execute("table ages").fetchall()) == 2
    admin.execute("drop view ages")
    old.context.open_store().close()
    assert admin.execute("table report").fetchall() == PUBLISHED
