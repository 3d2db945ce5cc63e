"""A publication's files: a folder for each version, and the link `current`."""

import os
import shutil
from collections.abc import Mapping
from pathlib import Path


class PublishedFolder:
    def __init__(self, root: Path) -> None:
        self._root = root

    def write(self, number: int, files: Mapping[str, bytes]) -> None:
        """A version's folder appears whole or not at all. One left by a publish that was killed is replaced."""
        draft = self._root / ".draft"
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(parents=True)
        for name, data in files.items():
            with (draft / name).open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        self.remove(number)
        draft.rename(self._version(number))

    def point_at(self, number: int) -> None:
        link = self._root / ".current"
        link.unlink(missing_ok=True)
        link.symlink_to(self._version(number).name, target_is_directory=True)
        link.replace(self._root / "current")

    def remove(self, number: int) -> None:
        if self._version(number).exists():
            shutil.rmtree(self._version(number))

    def _version(self, number: int) -> Path:
        return self._root / f"v{number:06}"
