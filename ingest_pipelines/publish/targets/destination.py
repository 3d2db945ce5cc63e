"""The place where readers find a publication: a folder for each version, and the pointer beside them."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import IO

from ingest_pipelines.store.state.publications import Version

Writer = Callable[[IO[bytes]], object]
"""A function that writes the content of a file."""
MARKERS = ("data.json", "version.json")
"""A version has one of these files, which tells which version it is. It is written last and removed last."""
_FOLDER = re.compile(r"v([0-9]{6,9})")


def folder_name(number: int) -> str:
    return f"v{number:06}"


class Target(ABC):
    """A place that holds a publication's files. Its methods raise `OSError` for every failure."""

    def numbers(self) -> set[int]:
        """Return the version numbers that this store, or an earlier one, has used here."""
        return {int(found[1]) for name in self.entries() if (found := _FOLDER.fullmatch(name))}

    def holds(self, version: Version) -> bool:
        """Return whether this version is here.

        Its number is no proof, since another store may have used the same one.
        """
        mark = f'"verified_at":"{version.verified_at.isoformat()}"'.encode()
        return any(mark in self.head(f"{folder_name(version.number)}/{marker}") for marker in MARKERS)

    @abstractmethod
    def entries(self) -> list[str]: ...

    def head(self, path: str) -> bytes:
        return self.read(path, 1024)

    @abstractmethod
    def read(self, path: str, size: int | None = None) -> bytes:
        """Return a file's content or its first `size` bytes. A missing file reads as empty."""

    @abstractmethod
    def write(self, number: int, files: Mapping[str, Writer]) -> None:
        """Write a version's files under a number that is not in use."""

    @abstractmethod
    def replace(self, name: str, data: bytes) -> None:
        """Atomically replace a file beside the versions."""

    @abstractmethod
    def link(self, number: int) -> None:
        """Make `current` lead to a version, where there are links."""

    @abstractmethod
    def delete(self, name: str) -> None:
        """Delete a file or link beside the versions, if it exists."""

    @abstractmethod
    def remove(self, number: int) -> None: ...

    @abstractmethod
    def check(self) -> None:
        """Write a file and delete it again."""
