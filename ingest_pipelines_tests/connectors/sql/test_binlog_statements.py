import pytest

from ingest_pipelines.connectors.sql.log.binlog_statements import may_change_any_table, named_tables, normalized

TABLES = [("shop", "Orders"), ("shop", "odd`name"), ("stock", "été")]
ALL = "all"


@pytest.mark.parametrize(
    ("statement", "changed"),
    [
        (b"insert into elsewhere values (1)", ALL),
        (b"/* create */ UPDATE a_view set n = 1", ALL),
        (b"SELECT `shop`.`restock`()", ALL),
        (b"with x as (select 1) delete from elsewhere", ALL),
        (b"create table report select restock()", ALL),
        (b"/*!50000 delete from elsewhere */", ALL),
        (b"insert into rds_heartbeat2 values (1)", ALL),
        (b"ROLLBACK TO `a`", ALL),
        (b"XA COMMIT X'61',X'',1", ALL),
        (b"INSERT INTO mysql.rds_heartbeat2(id, value) values (1,2) ON DUPLICATE KEY UPDATE value = 2", []),
        (b"BEGIN", []),
        (b"# a comment alone", []),
        (b"grant select on orders to reader", []),
        (b"create index n on orders (n)", []),
        (b"create table orders_old (n int) partition by range (n) (partition p values less than (5))", []),
        (b"drop database elsewhere", []),
        (b"/* tool */ -- note\n TRUNCATE\n`shop`.`orders`", ["Orders"]),
        (b"/*!40000 ALTER TABLE `odd``name` DISABLE KEYS */", ["odd`name"]),
        (b"create or replace database shop", ["Orders", "odd`name"]),
        ("truncate été".encode("latin-1"), ["été"]),
    ],
)
def test_which_tables_a_statement_may_have_changed(statement, changed):
    text = normalized(statement)
    found = ALL if may_change_any_table(text, "shop") else [table for _, table in named_tables(text, TABLES)]
    assert found == changed
