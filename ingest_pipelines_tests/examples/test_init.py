import json
import re

import pytest
from dotenv import dotenv_values

from ingest_pipelines.cli import main
from ingest_pipelines.operations.project import audits, scaffolds
from ingest_pipelines.spec.loader.environment import VARIABLE
from ingest_pipelines_tests.upstream import make_tickets


@pytest.fixture
def ingest(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: (main(["init", *arguments]), *capsys.readouterr())


def test_the_starter_publishes_at_once_and_leaves_room_for_other_sources(lite, api):
    scaffolds.init(lite.folder)
    report = lite.ask("run")["publications"]["sample_revenue"]
    assert (report["state"], report["summary"]["orders"], len(report["rows"])) == ("current", 20, 4)
    api.put(*make_tickets(3))
    lite.source(api)
    lite.clock.advance(days=400)
    assert lite.sync().outcome == lite.sync("sample_orders").outcome == "ok"
    assert lite.publish("sample_revenue").published
    assert audits.audit(lite.context).passed


def test_it_writes_a_private_env_and_says_what_comes_next(ingest, tmp_path):
    code, out, _ = ingest("my shop", "--example", "helpdesk", "--json")
    said, folder = json.loads(out), tmp_path / "my shop"
    assert (code, said["next"][:2]) == (0, ["cd 'my shop'", "ingest run"])
    assert said["variables"] == ["HELPDESK_URL", "HELPDESK_TOKEN"]
    assert said["written"] == sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())
    assert (folder / ".env").stat().st_mode & 0o777 == 0o600
    assert dotenv_values(folder / ".env") == {"INGEST_ENV": "development", "HELPDESK_URL": "", "HELPDESK_TOKEN": ""}
    assert {".env", ".ingest"} <= {*(folder / ".gitignore").read_text().split()}


def test_nothing_is_overwritten_or_written_through_a_link(ingest, tmp_path):
    (tmp_path / ".gitignore").write_text("mine\n")
    (tmp_path / ".env").symlink_to("elsewhere")
    code, out, err = ingest("--json")
    assert (code, json.loads(out)["kept"]) == (0, [".env", ".gitignore"])
    assert (tmp_path / ".gitignore").read_text() == "mine\n"
    assert not (tmp_path / "elsewhere").exists()
    assert "does not list .env" in err
    assert "wrote" not in ingest()[1]


def test_a_typo_names_the_nearest_example_and_writes_nothing(ingest, tmp_path):
    code, _, err = ingest("shop", "--example", "permit")
    assert (code, err) == (2, "There is no example permit. Did you mean permits?\n")
    assert not any(tmp_path.iterdir())


def test_a_file_in_the_folders_place_is_an_error(ingest, tmp_path):
    (tmp_path / "shop").write_text("mine")
    code, _, err = ingest("shop")
    assert code == 1
    assert "cannot be written" in err


def test_what_running_an_example_in_place_left_behind_is_not_copied(tmp_path, monkeypatch):
    for name in ("sources/a.yaml", ".env", ".ingest/store.db", "__pycache__/a.pyc"):
        (file := tmp_path / "used" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text("TOKEN=secret")
    monkeypatch.setattr(scaffolds, "examples", lambda: {"used": tmp_path / "used"})
    assert scaffolds.init(tmp_path / "new", "used").written == (
        ".env",
        ".env.example",
        ".gitignore",
        "sources/a.yaml",
    )
    assert "secret" not in (tmp_path / "new/.env").read_text()


@pytest.mark.parametrize("example", scaffolds.examples())
def test_every_variable_is_listed_atop_its_file_and_in_the_env_example(example):
    folder = scaffolds.examples()[example]
    listed, used = dotenv_values(folder / ".env.example"), []
    for file in folder.rglob("*.yaml"):
        text = file.read_text()
        top = re.match(r"(#.*\n)*", text)[0]
        used += [(name, top) for name in VARIABLE.findall(re.sub(r"(?m)^\s*#.*", "", text))]
    assert bool(used) == (folder / ".env.example").exists()
    assert [name for name, top in used if name not in top or name not in listed] == []
