import pytest


@pytest.mark.parametrize(
    ("connector", "settings", "setting", "expected"),
    [
        ("singer", {"command": "tap-crm"}, "stream", "Deals"),
        ("singer", {"command": "tap-crm", "stream": "other"}, "stream", "other"),
        ("sql", {"url": "sqlite:///crm.db"}, "table", "Deals"),
        ("sql", {"url": "sqlite:///crm.db", "query": "select 1"}, "table", None),
        ("rest", {"base_url": "http://127.0.0.1:1/v1"}, "url", "http://127.0.0.1:1/v1/Deals"),
        ("python", "crm:deals", "function", "crm:deals"),
    ],
)
def test_an_entrys_name_fills_the_setting_that_its_connector_chooses(lite, connector, settings, setting, expected):
    lite.write("crm.py", "def deals(): ...")
    lite.write("sources/crm.yaml", {connector: settings, "key": "id", "tables": {"Deals": None}})
    source = lite.context.catalog.source("crm_deals")
    assert (getattr(source.upstream, setting), source.settings.verify.min_rows) == (expected, 0)
