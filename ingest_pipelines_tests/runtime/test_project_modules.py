import os
import sys

import pytest

from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.runtime.project_modules import load_function


def write(folder, **files):
    for name, code in files.items():
        file = folder / f"{name.replace('__', '/')}.py"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(code)
    return folder


def test_two_projects_keep_their_own_modules_even_in_a_late_import(tmp_path):
    main = "def f():\n    import calendar, lib.fx\n    from lib import fx\n    return calendar.x, lib.fx.x, fx.x"
    folders = [write(tmp_path / str(n), main=main, calendar=f"x = {n}", lib__fx=f"x = {n}") for n in (1, 2)]
    first, second = (load_function(folder, "main:f") for folder in folders)
    assert (second(), first()) == ((2, 2, 2), (1, 1, 1))
    assert hasattr(sys.modules["calendar"], "isleap")


def test_an_edit_that_keeps_size_and_time_is_seen_and_unchanged_code_is_not_run_again(tmp_path):
    write(tmp_path, main="from helper import x\ndef f(): return x", helper="x = 1")
    assert load_function(tmp_path, "main:f") is load_function(tmp_path, "main:f")
    before = (tmp_path / "helper.py").stat()
    write(tmp_path, helper="x = 2")
    os.utime(tmp_path / "helper.py", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert load_function(tmp_path, "main:f")() == 2


def test_a_plain_folder_does_not_hide_an_installed_module(tmp_path):
    (tmp_path / "json").mkdir()
    assert load_function(tmp_path, "json:dumps")([]) == "[]"


@pytest.mark.parametrize(
    ("name", "code", "message"),
    [
        ("absent.deep:f", "", "the project has no absent/deep.py"),
        ("main:totl", "def total(): ...", "no function totl. Did you mean total"),
        ("main:f", "\ndef f(:", "main.py:2 raised SyntaxError"),
        ("main:f", "import not_installed", "main.py:1 raised ModuleNotFoundError: No module named 'not_installed'"),
        ("main:f", "raise SystemExit(3)", "main.py:1 raised SystemExit"),
    ],
)
def test_what_cannot_be_loaded_is_explained(tmp_path, name, code, message):
    with pytest.raises(DefinitionError, match=message):
        load_function(write(tmp_path, main=code), name)
