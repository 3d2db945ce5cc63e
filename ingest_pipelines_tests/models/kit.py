"""A small shop whose tables are CSV files, for the tests of models."""

from ingest_pipelines.operations.results import verified_tables
from ingest_pipelines.operations.sources import approvals

ORDERS = {
    1: ("ann@example.com", "10.10", "paid"),
    2: ("bob@example.com", "0.20", "paid"),
    3: ("cy@example.com", "5", "open"),
}


def load_orders(project, orders=ORDERS, name="orders", **settings):
    lines = (f"{number},{','.join(values)},2026-01-0{number % 9 + 1}T10:00:00Z\n" for number, values in orders.items())
    project.write("orders.csv", "id,email,amount,status,placed_at\n" + "".join(lines))
    columns = {"id": "integer", "amount": "decimal", "placed_at": "timestamp"}
    usual = {"file": {"path": "orders.csv"}, "mode": "replace", "key": "id", "columns": columns}
    project.write(f"sources/{name}.yaml", usual | settings)
    assert project.sync(name).outcome == "ok"


def model(project, name, sql, **settings):
    project.write(f"models/{name}.sql", sql)
    if settings:
        project.write(f"models/{name}.yaml", settings)


def chain(project):
    """Declare orders -> paid -> revenue, and build it."""
    load_orders(project)
    model(project, "paid", "select id, email, amount from orders where status = 'paid'", key="id")
    model(project, "revenue", "select sum(amount) as total from paid")
    assert not verify(project, "revenue").held_by


def verify(project, name):
    return verified_tables.verify(project.context, name)


def verified(project, name, as_of=None):
    return [tuple(row.values()) for row in project.query(f"select * from verified.{name} order by 1", as_of)]


def freshness(project):
    return {row["name"]: row for row in project.query("select * from verified._freshness")}


def revision(project, name):
    with project.store() as store:
        return store.revisions.latest(name)


def approve_all(project, name):
    found = [finding.id for finding in approvals.findings(project.context, name)]
    assert found
    approvals.approve(project.context, name, "explained", found, "operator")
