"""Listing and opening files on this machine, behind an HTTP URL, or in a file system that fsspec knows."""

import glob
import os
import re
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from datetime import datetime
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path
from typing import IO, Any
from urllib.parse import unquote

from ingest_pipelines.connectors.file.batch import require
from ingest_pipelines.connectors.file.content import CHUNK, is_data, natural
from ingest_pipelines.connectors.file.manifest import mark_of
from ingest_pipelines.connectors.file.settings import File
from ingest_pipelines.errors import DefinitionError, IngestError, UpstreamError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.runtime.temporary import temporary_file
from ingest_pipelines.spec.source import Source

_VERSION_FIELDS = {"etag", "md5hash", "generation", "mtime", "lastmodified", "last_modified", "updated", "created"}


@dataclass(frozen=True)
class OpenedFile:
    stream: IO[bytes]
    mark: str
    check: Callable[[], None] = lambda: None
    """A function that raises if the file has changed since it was opened."""


@dataclass(frozen=True)
class ListedFile:
    name: str
    mark: str
    open: Callable[[], AbstractContextManager[OpenedFile]]
    as_of: datetime | None = None
    etag: str = ""
    is_unchanged: bool = False
    """Whether the server answered 304 Not Modified, and so sent no content."""
    charset: str | None = None


@contextmanager
def listing(source: Source, file: File, etag: str, deadline: Deadline) -> Iterator[list[ListedFile]]:
    """Provide the files that the path matches, in order of their names. Raise if there are none."""
    if file.is_http:
        with temporary_file() as copy:
            yield [_download(source, file, etag, copy, deadline)]
        return
    found = _local(source.folder, file, deadline) if file.is_local else _Remote(file, deadline).listed()
    if not found:
        start = " A relative path starts at the project's folder." if file.is_local else ""
        raise UpstreamError(
            f"No file matches {_shown(file.path)}. Check file.path in {source.file}.{start}", code="no_file"
        )
    yield sorted(found, key=lambda listed: natural(listed.name))


def _shown(path: str) -> str:
    scheme, separator, rest = path.partition("://")
    host, slash, tail = rest.partition("/")
    return f"{scheme}{separator}{host.rpartition('@')[2]}{slash}{tail}"


def _changed(name: str) -> UpstreamError:
    return UpstreamError(
        f"{name} changed while it was read. The next run reads it anew. Have its writer use another name until it is "
        "done, and then rename it.",
        code="file_changed",
    )


def _unreadable(name: str, error: Exception) -> UpstreamError:
    cause = getattr(error, "strerror", None) or f"{type(error).__name__}: {error}"
    return UpstreamError(f"{name} could not be read: {cause}. Check file.path and its permissions.", code="unreadable")


def _require_folder_spelling(file: File) -> None:
    if file.names_one_file:
        raise DefinitionError(f"{_shown(file.path)} is a folder, though named like a file. End file.path with a /.")


def _local(folder: Path, file: File, deadline: Deadline) -> list[ListedFile]:
    spelled = unquote(file.path.removeprefix("file://")) if file.path.startswith("file://") else file.path
    pattern = os.path.expanduser(spelled)  # noqa: PTH111 - Path would raise for a name such as ~$book.xlsx
    found = []
    try:
        if (folder / pattern).is_dir():
            _require_folder_spelling(file)
            names = [os.path.relpath(path, folder) for path in _walk(folder / pattern)]
        elif (folder / pattern).exists():
            names = [pattern]
        else:
            matches = glob.iglob(pattern, root_dir=folder, recursive=True)  # noqa: PTH207 - it may be absolute
            names = [name for name in matches if _is_wanted(name, pattern) and not (folder / name).is_dir()]
        for name in names:
            deadline.check(f"listing {pattern}")
            if not (path := folder / name).is_file():
                raise UpstreamError(
                    f"{name} is not a regular file, or is a broken link. Remove it, or narrow file.path."
                )
            found.append(ListedFile(name, _local_mark(path.stat()), partial(_open_local, path, name)))
    except OSError as error:
        raise _unreadable(error.filename or pattern, error) from None
    return found


def _is_hidden(name: str, *, is_folder: bool) -> bool:
    """Return whether a name is that of a work file or folder. A partition such as `_day=2024-01-31/` is neither."""
    return not is_data(name) and not (is_folder and re.match(r"_[^=]+=", name))


def _is_wanted(path: str, pattern: str) -> bool:
    """Return False if the file or one of its folders is hidden, unless the pattern asks for that hidden name."""
    requested = [part for part in pattern.split("/") if not is_data(part)]
    parts = path.split("/")
    return all(
        any(part == wanted or fnmatchcase(part, wanted) for wanted in requested)
        for depth, part in enumerate(parts, 1)
        if _is_hidden(part, is_folder=depth < len(parts))
    )


def _walk(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    """Yield the files below a folder. Follow links, except those that lead back to a parent folder."""
    if (real := folder.resolve()) in above:
        return
    for path in folder.iterdir():
        if not _is_hidden(path.name, is_folder=path.is_dir()):
            yield from _walk(path, (*above, real)) if path.is_dir() else [path]


def _version(stat: os.stat_result) -> tuple[int, ...]:
    """Identify a file's version. The inode's change time reveals a copy that keeps size and modification time."""
    return stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns, stat.st_ino


def _local_mark(stat: os.stat_result) -> str:
    # Where times count whole seconds, a file that was just written can change again and keep them.
    is_unsettled = stat.st_ctime_ns % 10**9 == 0 and time.time() - stat.st_ctime < 3
    return mark_of(stat.st_size, None if is_unsettled else _version(stat))


@contextmanager
def _open_local(path: Path, name: str) -> Iterator[OpenedFile]:
    try:
        with path.open("rb") as stream:
            before = os.fstat(stream.fileno())

            def check() -> None:
                if _version(os.fstat(stream.fileno())) != _version(before):
                    raise _changed(name)

            yield OpenedFile(stream, _local_mark(before), check)
    except OSError as error:
        raise _unreadable(name, error) from None


def _download(source: Source, file: File, etag: str, copy: IO[bytes], deadline: Deadline) -> ListedFile:
    from ingest_pipelines.transport import Client
    from ingest_pipelines.transport.request import Request

    try:
        client = Client(source, file.path, file.headers)
    except ValueError:
        raise DefinitionError(f"{source.file}: file.path is not a valid URL. Check its host and port.") from None
    response = client.send(Request(file.path, headers={"If-None-Match": etag} if etag else {}, into=copy), deadline)
    etag = response.headers.get("etag", etag if response.status == 304 else "")
    mark = mark_of(copy.tell(), None)
    held = nullcontext(OpenedFile(copy, mark))
    name, is_unchanged = client.shown(file.path), response.status == 304
    return ListedFile(name, mark, lambda: held, response.as_of, etag * etag.isascii(), is_unchanged, response.charset)


class _Remote:
    def __init__(self, file: File, deadline: Deadline) -> None:
        self._file, self._deadline, name = file, deadline, _shown(file.path)
        fsspec = require("fsspec", "fsspec", name)
        try:
            self._system, self._pattern = fsspec.core.url_to_fs(file.path, **file.storage_options)
        except (ImportError, ValueError, TypeError) as error:
            raise DefinitionError(f"{name} cannot be opened: {error}. Check file.path and storage_options.") from None
        except Exception as error:  # noqa: BLE001 - some file systems connect at once
            raise _unreadable(name, error) from None

    @contextmanager
    def _explained(self, name: str) -> Iterator[None]:
        try:
            self._system.invalidate_cache()  # fsspec keeps listings for as long as the process lives
            yield
        except IngestError:
            raise
        except Exception as error:  # noqa: BLE001 - each file system has errors of its own
            raise _unreadable(name, error) from None

    def listed(self) -> list[ListedFile]:
        system, pattern = self._system, self._pattern
        with self._explained(_shown(self._file.path)):
            if not glob.has_magic(pattern) and system.isdir(pattern):
                _require_folder_spelling(self._file)
                pattern = f"{pattern.rstrip('/')}/**"
            found = system.glob(pattern, detail=True)
        return [
            ListedFile(path, _remote_mark(path, details), partial(self._open, path, _remote_mark(path, details)))
            for path, details in found.items()
            if details["type"] != "directory" and _is_wanted(path, pattern)
        ]

    @contextmanager
    def _open(self, path: str, mark: str) -> Iterator[OpenedFile]:
        with temporary_file() as copy:
            with self._explained(path):
                before = self._system.info(path)
                with self._system.open(path, "rb") as stream:
                    while chunk := stream.read(CHUNK):
                        self._deadline.check(f"downloading {path}")
                        copy.write(chunk)
            with self._explained(path):
                after = self._system.info(path)
            if _remote_mark(path, before) != _remote_mark(path, after) or after.get("size") not in (None, copy.tell()):
                raise _changed(path)
            yield OpenedFile(copy, mark)


def _remote_mark(path: str, details: dict[str, Any]) -> str:
    version = sorted((name, str(value)) for name, value in details.items() if name.lower() in _VERSION_FIELDS and value)
    return mark_of(details.get("size") or 0, (path, version) if version else None)
