"""Points in time, reading the store, assertions in `check`, and credentials in `add`."""

import io
import json
import sqlite3
from contextlib import closing

import psycopg
import pytest
import sqlalchemy as sa

from ingest_pipelines import connectors
from ingest_pipelines.discovery import credentials
from ingest_pipelines.errors import UsageError
from ingest_pipelines.operations.project.checks import check
from ingest_pipelines.operations.results import exports, verified_tables
from ingest_pipelines.operations.sources import drafts
from ingest_pipelines.orchestration.deployment.run import run_project
from ingest_pipelines_tests.scripted import declare, load
from ingest_pipelines_tests.upstream import Response


def verify(project):
    project.clock.advance(minutes=1)
    verified_tables.verify(project.context, "tickets")
    project.clock.advance(minutes=1)
    return project.clock().isoformat()


def test_as_of_gives_only_revisions_that_were_verified(project):
    declare(
        project, shape={"children": ["lines"]}, verify={"assertions": {"sane": "select * from tickets where n < 0"}}
    )
    before, moments = project.clock().isoformat(), []
    for n in (1, -2, 3):
        load(project, {"id": 1, "n": n, "lines": [{"n": n}]})
        moments.append(verify(project))
    for table in ("tickets", "tickets__lines", "tickets__history"):
        for point in (1, *moments[:2]):
            assert project.query(f"select n from verified.{table}", point) == [{"n": 1}]
    assert project.query("select n from verified.tickets", moments[2]) == [{"n": 3}]
    exports.write(project.context, "tickets", sink := io.BytesIO(), "jsonl", moments[1], verified=True)
    assert json.loads(sink.getvalue())["n"] == 1
    for table, point in (("verified.tickets", 2), ("verified.tickets", before), ("verified._freshness", 1)):
        with pytest.raises(UsageError, match=r"not known to have passed|no revision that is known|no history"):
            project.query(f"select * from {table}", point)


def test_as_of_takes_any_kept_version_of_a_publication(project):
    declare(project)
    project.publication()
    moments = []
    for number in (1, 2):
        load(project, {"id": number})
        project.publish()
        moments.append(project.clock().isoformat())
        project.clock.advance(minutes=5)
    for table in ("verified.report", *(["report"] if project.store_url else [])):
        assert project.query(f"select n from {table}", 2) == [{"n": 2}]
        for point in (1, moments[0]):
            assert project.query(f"select n from {table}", point) == [{"n": 1}]
        for point in (3, "2001-01-01T00:00Z"):
            with pytest.raises(UsageError, match="keeps no version"):
                project.query(f"select n from {table}", point)


def test_a_source_cannot_read_the_store_but_can_read_other_tables_beside_it(project):
    declare(project)
    load(project, {"id": 1})
    verify(project)
    script = "create table mine (id integer); insert into mine values (7); create view wrapped as select * from tickets"
    counted = f"select count(*) as id from _rows_{project.node_id()}"
    refused = [{"table": "tickets"}, {"table": "wrapped"}, {"query": counted}]
    if project.store_url:
        with psycopg.connect(project.store_url, autocommit=True) as connection:
            connection.execute(f"{script}; create materialized view frozen as select * from verified.tickets")
        refused += [{"table": "verified.tickets"}, {"table": "frozen"}]
    else:
        with closing(sqlite3.connect(project.folder / ".ingest/store.db")) as connection:
            connection.executescript(script)
    url = project.store_url or "sqlite:///sources/../.ingest/store.db"
    project.connect = connectors.connect
    for relation in refused:
        project.write("sources/copy.yaml", {"sql": {"url": url, **relation}, "key": "id"})
        assert check(project.context, ["copy"]).exit_code == 2
        assert "reads from an ingest store" in project.sync("copy").message
    project.write(
        "sources/copy.yaml", {"sql": {"url": url, "query": "select * from mine where 'a' like '%'"}, "key": "id"}
    )
    project.sync("copy")
    assert (check(project.context, ["copy"]).exit_code, project.rows("copy")) == (0, [{"id": 7}])


@pytest.mark.parametrize("is_loaded", [False, True])
def test_check_refuses_an_assertion_that_cannot_run(project, is_loaded):
    declare(project)
    if is_loaded:
        load(project, {"id": 1})
    codes = {"selct id frm tickets where": 2, "select * from undeclared": 2, "select * from tickets": 0}
    for sql, code in (codes | {"select nothing_like_it from tickets": 2 * is_loaded}).items():
        declare(project, verify={"assertions": {"sane": sql}})
        assert check(project.context).exit_code == code, sql


def test_run_exits_with_1_when_a_finding_holds_its_source(lite):
    lite.write("a.csv", "id,n\n1,5\n2,many\n")
    lite.write("sources/tickets.yaml", {"file": {"path": "a.csv"}, "key": "id", "columns": {"n": "integer"}})
    done = run_project(lite.context, ["tickets"])
    assert done.exit_code == 1 and "ingest approve tickets" in done.problems[-1]


@pytest.mark.parametrize("last", [{"users": None, "next_token": None}, None])
def test_add_takes_a_last_page_whose_list_is_null(lite, api, last):
    first = {"users": [{"id": 1, "api_key": "k"}], "next_token": "b"}
    api.respond = lambda call: Response(json.dumps(last if "next_token" in call.query else first).encode())
    drafts.add(lite.folder, "users", api.rest()["url"])
    lite.sync("users")
    assert lite.rows("users") == [{"id": 1}]


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        ({"passwd": "x", "salt": "12", "token_count": 3, "has_password": "maybe"}, ["passwd", "salt"]),
        ({"salt": "1.2 g", "sugar": 3, "token": "ETH", "pass": "Brenner", "secret": False}, []),
        ({"password_changed_at": "2024-01-01", "max_tokens": 5, "secretary": "Ann", "key": "a"}, []),
        (
            {"owners": [{"PasswordHash": "x"}], "auth": {"accessToken": "x"}},
            ["owners.PasswordHash", "auth.accessToken"],
        ),
        ({"hash": "9f8e7d6c5b4a39281706"}, []),
        ({"hash": "9f8e", "salt": "1a2b"}, ["salt", "hash"]),
        ({"token": "9f8e7d6c5b4a39281706"}, ["token"]),
    ],
)
def test_credentials_are_told_from_innocent_fields(record, expected):
    assert credentials.in_records([record], "things") == expected


@pytest.mark.parametrize("how", [{"table": "users"}, {"all_tables": {}}])
def test_add_does_not_fetch_credentials_from_a_database(lite, how):
    with closing(sqlite3.connect(lite.folder / "app.db")) as app:
        app.executescript("""
            create table users (id integer primary key, name text, passwd text, salt text, token_count integer);
            insert into users values (1, 'ann', 'pbkdf2-9f8e', 'salt-1a2b', 3)""")
    statements = []

    def note(connection, cursor, statement, *_):
        statements.append(statement)

    sa.event.listen(sa.Engine, "before_cursor_execute", note)
    try:
        added = drafts.add(lite.folder, "app", "app.db", **how)
        lite.sync("app")
    finally:
        sa.event.remove(sa.Engine, "before_cursor_execute", note)
    assert lite.rows("app" if "table" in how else "app_users") == [{"id": 1, "name": "ann", "token_count": 3}]
    assert "passwd, salt" in " ".join(added.unsure)
    assert any('"name"' in sql for sql in statements) and not any('"passwd"' in sql for sql in statements)
