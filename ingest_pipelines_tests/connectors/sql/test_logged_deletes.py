"""Deletes from a change log are facts, so only a very large loss or a declared limit holds the tables."""

import pytest

from ingest_pipelines_tests.connectors.sql.logs import follow, on_postgres, sync, verify

pytestmark = on_postgres


@pytest.mark.parametrize(
    ("rows", "deleted", "rules", "is_held"),
    [
        (1000, 1000, {}, False),
        (2002, 1001, {}, False),
        (2000, 1001, {}, True),
        (40, 11, {"max_shrink": "10%"}, True),
        (2000, 1500, {"max_shrink": "70%"}, True),
    ],
)
def test_a_loss_of_rows_warns_or_holds(lite, upstream, rows, deleted, rules, is_held):
    upstream(f"create table t (id int primary key); insert into t select generate_series(1, {rows})")
    follow(lite, upstream, "t", verify=rules)
    sync(lite)
    verify(lite)
    upstream(f"delete from t where id <= {deleted}")
    sync(lite)
    result = verify(lite)
    assert f"shrank from {rows:,} rows" in (result.held_by.reason if is_held else " ".join(result.warnings))
    assert lite.query("select count(*) as n from verified.shop_t") == [{"n": rows if is_held else rows - deleted}]
