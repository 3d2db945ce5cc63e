"""A destination behind an fsspec URL. It needs no links and no renames, only that one upload is atomic."""

import re
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import unquote
from uuid import uuid4

from ingest_pipelines.domain.wording import first_line
from ingest_pipelines.publish.targets.destination import MARKERS, Target, Writer, folder_name
from ingest_pipelines.runtime.redaction import Secrets

_CREDENTIAL = re.compile(r"://[^:/@]*:(.*)@|://([^:/@]*)@|[?&][^=&]*=([^&]*)")


def without_credentials(url: str) -> str:
    return re.sub(r"://.*@", "://", url).partition("?")[0]


class Remote(Target):
    def __init__(self, url: str, name: str) -> None:
        self._secrets = Secrets()
        for secret in (secret for found in _CREDENTIAL.findall(url) for secret in found):
            self._secrets.add("HIDDEN", secret)
            self._secrets.add("HIDDEN", unquote(secret))
        try:
            import fsspec
        except ImportError:
            raise OSError("a URL needs fsspec: pip install 'ingest-pipelines[fsspec]'") from None
        with self._explained():
            self._files, base = fsspec.url_to_fs(url, skip_instance_cache=True)
        self._root = f"{base.rstrip('/')}/{name}"
        # An object store's paths begin with a bucket. It has no folders, and asking for one creates the bucket.
        names_a_host = re.search(r"://[^/]", url) and self._root.startswith("/")
        self._has_folders = bool(self._files.root_marker or names_a_host)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # noqa: BLE001 - each provider's client has errors of its own
            cause = first_line(self._secrets.hide(str(error)))
            raise OSError(cause or type(error).__name__) from None

    def entries(self) -> list[str]:
        return self._list(self._root)

    def _list(self, folder: str) -> list[str]:
        with self._explained(), suppress(FileNotFoundError):
            self._files.invalidate_cache()
            return [path.rstrip("/").rpartition("/")[2] for path in self._files.ls(folder, detail=False)]
        return []

    def read(self, path: str, size: int | None = None) -> bytes:
        with self._explained(), suppress(FileNotFoundError):
            return bytes(self._files.cat_file(f"{self._root}/{path}", start=0, end=size))
        return b""

    def write(self, number: int, files: Mapping[str, Writer]) -> None:
        try:
            self._make_folder(f"{self._root}/{folder_name(number)}")
            for name in sorted(files, key=lambda name: name in MARKERS):
                self._upload(f"{folder_name(number)}/{name}", files[name])
        except OSError:
            with suppress(OSError):  # nothing points at what may be left
                self.remove(number)
            raise

    def _make_folder(self, path: str) -> None:
        if self._has_folders:
            with self._explained():
                self._files.makedirs(path, exist_ok=True)

    def check(self) -> None:
        self._make_folder(self._root)
        self.replace(name := f".check-{uuid4().hex}", b"")
        with self._explained():
            self._files.rm(f"{self._root}/{name}")

    def replace(self, name: str, data: bytes) -> None:
        self._upload(name, lambda file: file.write(data))

    def _upload(self, name: str, write: Writer) -> None:
        # Upload from a file of the same name, because clients guess the content type from it.
        with self._explained(), tempfile.TemporaryDirectory() as scratch:
            with (file := Path(scratch, Path(name).name)).open("wb") as sink:
                write(sink)
            try:
                self._files.put_file(str(file), f"{self._root}/{name}")
            except FileNotFoundError:
                if self._has_folders:
                    raise
                bucket = self._root.lstrip("/").partition("/")[0]
                raise OSError(f"the bucket {bucket} does not exist. Correct its name, or create it") from None

    def link(self, number: int) -> None:
        """Do nothing, since remote storage has no links."""

    def delete(self, name: str) -> None:
        if name in self.entries():
            with self._explained():
                self._files.rm(f"{self._root}/{name}")

    def remove(self, number: int) -> None:
        folder = f"{self._root}/{folder_name(number)}"
        names = self._list(folder)
        with self._explained():
            for name in sorted(names, key=lambda name: name in MARKERS):
                self._files.rm(f"{folder}/{name}")
            if self._files.exists(folder):
                self._files.rmdir(folder)
