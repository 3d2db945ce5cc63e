import dagster as dg

from ingest_pipelines.orchestration.deployment import launcher


def test_dagsters_queries_on_sqlite_share_an_engine_for_each_file(tmp_path, monkeypatch):
    """It fails if a new Dagster makes its engines elsewhere."""
    for module in (launcher.sqlite_run_storage, launcher.sqlite_schedule_storage):
        monkeypatch.setattr(module, "create_engine", module.create_engine)  # only to have it put back
    launcher.keep_engines()
    engines = set()
    with dg.DagsterInstance.local_temp(str(tmp_path), {"telemetry": {"enabled": False}}) as instance:
        for storage in (instance.run_storage, instance.schedule_storage) * 2:
            with storage.connect() as connection:
                engines.add(connection.engine)
    assert len(engines) == 2
