"""A destination on this machine, where renames make every step atomic."""

import errno
import filecmp
import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile

from ingest_pipelines.publish.targets.destination import Target, Writer, folder_name
from ingest_pipelines.store.backup.archive import flush

_NO_LINKS = (errno.EPERM, errno.EOPNOTSUPP, errno.ENOSYS)


class Folder(Target):
    def __init__(self, root: Path) -> None:
        self._root = root
        self._draft = root / ".draft"

    def entries(self) -> list[str]:
        return [path.name for path in self._root.iterdir()] if self._root.exists() else []

    def read(self, path: str, size: int | None = None) -> bytes:
        with suppress(FileNotFoundError), (self._root / path).open("rb") as file:
            return file.read(size)
        return b""

    def write(self, number: int, files: Mapping[str, Writer]) -> None:
        self._clear_draft()
        self._draft.mkdir(parents=True)
        for name, write in files.items():
            with (self._draft / name).open("wb") as file:
                write(file)
            _share(self._root / folder_name(number - 1) / name, self._draft / name)
            flush(self._draft / name)
        flush(self._draft)
        self._draft.rename(self._root / folder_name(number))
        flush(self._root)

    def replace(self, name: str, data: bytes) -> None:
        (self._root / ".next").write_bytes(data)
        flush(self._root / ".next")
        (self._root / ".next").replace(self._root / name)
        flush(self._root)

    def link(self, number: int) -> None:
        link = self._root / ".current"
        link.unlink(missing_ok=True)
        try:
            link.symlink_to(folder_name(number), target_is_directory=True)
        except OSError as error:
            if error.errno in _NO_LINKS and not os.path.lexists(self._root / "current"):
                return  # as on a mounted share: current.json is the pointer
            raise
        link.replace(self._root / "current")

    def delete(self, name: str) -> None:
        (self._root / name).unlink(missing_ok=True)
        self._clear_draft()

    def remove(self, number: int) -> None:
        self._clear_draft()
        (self._root / folder_name(number)).rename(self._draft)
        self._clear_draft()

    def check(self) -> None:
        TemporaryFile(dir=next(folder for folder in self._draft.parents if folder.exists())).close()

    def _clear_draft(self) -> None:
        if self._draft.exists():
            shutil.rmtree(self._draft)


def _share(earlier: Path, file: Path) -> None:
    """Replace a file by a hard link to the previous version's, if they are equal and the file system allows it."""
    with suppress(OSError):
        if filecmp.cmp(earlier, file, shallow=False):
            (link := file.with_name(".link")).hardlink_to(earlier)
            link.replace(file)
