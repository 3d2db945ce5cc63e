"""The place where readers find a publication: a folder for each version, and the pointer beside them."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import IO

from ingest_pipelines.store.state.publications import Version

Writer = Callable[[IO[bytes]], object]
"""Writes the content of a file."""
MARKERS = ("data.json", "version.json")
"""A version has one of these files, which tells which version it is. It is written last and removed last."""
_FOLDER = re.compile(r"v([0-9]{6,9})")


def folder_name(number: int) -> str:
    return f"v{number:06}"


class Target(ABC):
    """Every failure is an `OSError`."""

    def numbers(self) -> set[int]:
        """Those that are taken, by this store or any before it."""
        return {int(found[1]) for name in self.entries() if (found := _FOLDER.fullmatch(name))}

    def holds(self, version: Version) -> bool:
        """A number does not settle it: another store may have given the same one to another version."""
        mark = f'"verified_at":"{version.verified_at.isoformat()}"'.encode()
        return any(mark in self.head(f"{folder_name(version.number)}/{marker}") for marker in MARKERS)

    @abstractmethod
    def entries(self) -> list[str]: ...

    def head(self, path: str) -> bytes:
        return self.read(path, 1024)

    @abstractmethod
    def read(self, path: str, size: int | None = None) -> bytes:
        """A file or its beginning, or nothing if there is no such file."""

    @abstractmethod
    def write(self, number: int, files: Mapping[str, Writer]) -> None:
        """A version's files, under a number that is not taken."""

    @abstractmethod
    def replace(self, name: str, data: bytes) -> None:
        """One file beside the versions, in one step."""

    @abstractmethod
    def link(self, number: int) -> None:
        """Make `current` lead to a version, where there are links."""

    @abstractmethod
    def delete(self, name: str) -> None:
        """One file or link beside the versions, if it is there."""

    @abstractmethod
    def remove(self, number: int) -> None: ...

    @abstractmethod
    def check(self) -> None:
        """Write a file and delete it again."""
