"""These fail when a new Dagster moves one of its private parts."""

import ast
from importlib.metadata import entry_points
from pathlib import Path

import dagster as dg
import pytest

import ingest_pipelines
from ingest_pipelines.orchestration import _compat


@pytest.mark.parametrize(
    "place", [*_compat.INTERVALS, *_compat.ENGINE_MAKERS, _compat.NO_COMPUTE_LOGS, _compat.CODE_SERVER]
)
def test_each_private_name_is_where_we_look_for_it(place):
    assert _compat.home_of(*place)


def test_dagsters_commands_are_installed():
    assert {"dagster", "dagster-webserver", "dagster-daemon"} <= entry_points(group="console_scripts").names


def test_a_name_that_has_moved_costs_only_its_saving(monkeypatch):
    kept = ("dagster._daemon.controller", "RELOAD_WORKSPACE_INTERVAL")
    before = getattr(_compat.home_of(*kept), kept[1])
    monkeypatch.setattr(_compat, "INTERVALS", {kept: 3600, ("dagster._gone", "TOLERANCE"): 3900})
    monkeypatch.setattr(_compat, "ENGINE_MAKERS", [("dagster", "gone")])
    monkeypatch.setattr(_compat, "NO_COMPUTE_LOGS", ("dagster._gone", "Manager"))
    _compat.poll_less()
    _compat.keep_engines()
    assert (getattr(_compat.home_of(*kept), kept[1]), _compat.compute_logs_off()) == (before, {})


def test_no_other_module_names_a_private_part():
    def texts(file):
        for node in ast.walk(ast.parse(file.read_text())):
            yield from (str(getattr(node, field, "")) for field in ("module", "name", "value"))

    files = Path(ingest_pipelines.__file__).parent.rglob("*.py")
    assert [file.name for file in files if any(text.startswith("dagster._") for text in texts(file))] == ["_compat.py"]


def test_dagsters_queries_on_sqlite_share_an_engine_for_each_file(tmp_path, monkeypatch):
    """It fails if a new Dagster makes its engines elsewhere."""
    for module, name in _compat.ENGINE_MAKERS:
        monkeypatch.setattr(f"{module}.{name}", getattr(_compat.home_of(module, name), name))  # to have it put back
    _compat.keep_engines()
    engines = set()
    with dg.DagsterInstance.local_temp(str(tmp_path), {"telemetry": {"enabled": False}}) as instance:
        for storage in (instance.run_storage, instance.schedule_storage) * 2:
            with storage.connect() as connection:
                engines.add(connection.engine)
    assert len(engines) == 2


def test_a_run_keeps_dagsters_files_open_and_then_lets_go_of_them(tmp_path):
    makers = [getattr(_compat.home_of(*place), place[1]) for place in _compat.ENGINE_MAKERS]
    with dg.DagsterInstance.local_temp(str(tmp_path), {"telemetry": {"enabled": False}}) as instance:
        with _compat.fast_storage():
            instance.report_runless_asset_event(dg.AssetMaterialization("tickets"))
            assert list(tmp_path.rglob("index.db-wal"))
        assert not list(tmp_path.rglob("*.db-wal"))
        assert instance.get_latest_materialization_event(dg.AssetKey("tickets"))
    assert makers == [getattr(_compat.home_of(*place), place[1]) for place in _compat.ENGINE_MAKERS]
