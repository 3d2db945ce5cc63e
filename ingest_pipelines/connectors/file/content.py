"""Decompression, and access to a file's bytes that can start over any number of times."""

import bz2
import gzip
import io
import lzma
import re
import shutil
import sys
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import PurePosixPath
from typing import IO, Any

from ingest_pipelines.connectors.file.batch import require
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.runtime.temporary import temporary_file

CHUNK = 2**18
_MOST_LAYERS = 3
_ZSTD = "compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd"
_DAMAGE: tuple[type[Exception], ...] = (EOFError, OSError, zlib.error, lzma.LZMAError, zipfile.BadZipFile)
_OF_A_WORKBOOK = re.compile(
    r"(xl[/\\])?_rels[/\\]workbook\.(xml|bin)\.rels|xl/workbook\.xml|META-INF/manifest\.xml", re.I
)
_NO_DATA = re.compile(r"(^|/)([._]|~\$)[^/]*$|(^|/)(__MACOSX|_temporary)/|\.(tmp|part|partial|crdownload)$")


@dataclass(frozen=True)
class Content:
    stream: IO[bytes]
    name: str
    deadline: Deadline
    is_packed: bool = False
    """Whether the stream is decompressed on the fly, so that seeking backwards starts it over."""
    damage: tuple[type[Exception], ...] = _DAMAGE

    def open(self) -> io.BufferedReader:
        """Return a reader with a position of its own. Closing it leaves the stream open."""
        return io.BufferedReader(_View(self), 2**16)

    def head(self, size: int) -> bytes:
        return self.open().read(size)

    @contextmanager
    def at_random(self) -> Iterator["Content"]:
        """Provide the same bytes with cheap seeking, in a temporary file if they are compressed."""
        if not self.is_packed:
            yield self
            return
        with temporary_file() as copy:
            shutil.copyfileobj(self.open(), copy, CHUNK)
            yield replace(self, stream=copy, is_packed=False)


class _View(io.RawIOBase):
    def __init__(self, content: Content) -> None:
        self._content, self._at = content, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        if whence == io.SEEK_END:
            offset += self._content.stream.seek(0, io.SEEK_END)
        self._at = max(0, offset + self._at if whence == io.SEEK_CUR else offset)
        return self._at

    def readinto(self, buffer: Any) -> int:
        content = self._content
        content.deadline.check(f"reading {content.name}")
        try:
            if content.stream.tell() != self._at:
                content.stream.seek(self._at)
            data = content.stream.read(len(buffer))
        except content.damage as error:
            raise damaged(content.name, error) from None
        buffer[: len(data)] = data
        self._at += len(data)
        return len(data)


def damaged(name: str, error: Exception) -> UpstreamError:
    return UpstreamError(
        f"{name} is cut short or damaged ({str(error).rstrip('.')}). Export or copy it again.", code="file_damaged"
    )


def is_data(path: str) -> bool:
    """Return False for what programs leave beside their files: markers, locks and unfinished downloads."""
    return not _NO_DATA.search(path)


def natural(name: str) -> tuple[list[str | int], str]:
    """Return a sort key that puts `part-2` before `part-10`."""
    return [int(part) if at % 2 else part for at, part in enumerate(re.split(r"([0-9]+)", name))], name


def unpack(content: Content, layers: int = _MOST_LAYERS) -> Iterator[Content]:
    """Yield the unpacked files in order of their names. The first bytes decide the compression, not the name."""
    head = content.head(10)
    opener: Callable[[Any], Any] | None = None
    damage = _DAMAGE
    if head.startswith(b"\x1f\x8b"):
        opener = gzip.open
    elif re.match(rb"BZh[1-9](1AY&SY|\x17rE8P\x90)", head):
        opener = bz2.open
    elif head.startswith(b"\xfd7zXZ\0"):
        opener = lzma.open
    elif re.match(rb"\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18", head):
        zstd = require(_ZSTD, "zstd", content.name)
        opener, damage = zstd.open, (*_DAMAGE, zstd.ZstdError)
    elif not head.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        yield content
        return
    if not layers:
        raise UpstreamError(f"{content.name} is packed more than {_MOST_LAYERS} times over. Unpack it first.")
    if opener is None:
        yield from _unzip(content, layers)
        return
    with opener(content.open()) as stream:
        yield from unpack(replace(content, stream=stream, is_packed=True, damage=damage), layers - 1)


def _unzip(packed: Content, layers: int) -> Iterator[Content]:
    with ExitStack() as held:
        content = held.enter_context(packed.at_random())
        try:
            archive = held.enter_context(zipfile.ZipFile(content.open()))
        except zipfile.BadZipFile:
            raise damaged(content.name, ValueError("the zip archive has no table of contents")) from None
        if any(map(_OF_A_WORKBOOK.fullmatch, archive.namelist())):
            yield content
            return
        names = sorted((name for name in archive.namelist() if name[-1:] != "/" and is_data(name)), key=natural)
        if len(names) > 1:
            names = [name for name in names if PurePosixPath(name).stem.lower() not in ("readme", "license", "licence")]
        if not names:
            raise UpstreamError(
                f"{content.name} is an archive with no file in it. Export it again.", code="file_damaged"
            )
        for name in names:
            try:
                stream = archive.open(name)
            except (RuntimeError, zipfile.BadZipFile):
                problem = "is encrypted, damaged or packed in an unusual way"
                raise UpstreamError(f"{content.name}/{name} {problem}. Unpack it first.") from None
            with stream:
                yield from unpack(Content(stream, f"{content.name}/{name}", content.deadline, True), layers - 1)
