from ingest_pipelines.store.lifecycle import Drop, keep
from ingest_pipelines.store.repository import metadata


def test_every_table_declares_its_lifecycle():
    undeclared = [name for name, table in metadata.tables.items() if "steps" not in table.info]
    assert not undeclared, "Call store.lifecycle.lifecycle beside the definition of each of these tables."


def test_only_the_audit_trail_and_the_erasures_outlive_a_drop():
    owned = {name: table.info for name, table in metadata.tables.items() if table.info.get("owner")}
    kept = {name for name, info in owned.items() if info["steps"][Drop] is keep}
    assert kept == {"_ingest_events", "_ingest_approvals", "_ingest_erasures"}
