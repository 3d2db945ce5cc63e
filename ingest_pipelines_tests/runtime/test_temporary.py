import tempfile

import pytest

from ingest_pipelines.errors import TemporaryFileError
from ingest_pipelines.runtime.temporary import temporary_file


def test_a_temporary_file_gives_back_what_was_written():
    with temporary_file() as file:
        file.writelines([b"a" * 100_000, b"bc"])
        file.seek(99_999)
        assert (file.read(2), file.read()) == (b"ab", b"c")


@pytest.mark.parametrize("size", [10, 100_000])
def test_a_full_disk_is_explained_whether_or_not_the_write_was_buffered(monkeypatch, size):
    monkeypatch.setattr(tempfile, "TemporaryFile", lambda **options: open("/dev/full", "r+b", **options))  # noqa: PTH123, SIM115
    with pytest.raises(TemporaryFileError, match=r"No space left on device.*TMPDIR"), temporary_file() as file:
        file.write(b"x" * size)
        file.seek(0)


def test_a_missing_folder_is_named(monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "gone"))
    with pytest.raises(TemporaryFileError, match="gone could not be used"), temporary_file():
        pass
