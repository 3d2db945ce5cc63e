"""The project as a server sees it: definitions are kept until a file changes, and the store is read every time."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

from starlette.requests import Request

from ingest_pipelines.errors import UsageError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.project.status import NewestRecords, Status, read_status
from ingest_pipelines.spec.loader.config_fingerprint import config_fingerprint
from ingest_pipelines.spec.publication import Publication
from ingest_pipelines.store import Store

_MOST_READERS = 4
"""The most requests that read the store at once, so that visitors cannot take the connections that loading needs."""


class LoadedConfig:
    """One state of the definitions, and what has been worked out from it."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self._newest_records: NewestRecords = {}

    def status(self, store: Store) -> Status:
        return read_status(self.context, store, self._newest_records)

    @cached_property
    def public(self) -> dict[str, Publication]:
        catalog, found = self.context.catalog, {}
        for name in catalog.publication_names:
            with suppress(UsageError):  # a file that cannot be read does not say that it is public
                if (publication := catalog.publication(name)).settings.public:
                    found[name] = publication
        return found


class Site:
    def __init__(self, folder: Path, read: Callable[[Path], Context] = Context) -> None:
        self._folder, self._read = folder, read
        self._kept: tuple[object, LoadedConfig] | None = None
        self._guard = threading.Lock()
        self._readers = threading.BoundedSemaphore(_MOST_READERS)

    def config(self) -> LoadedConfig:
        with self._guard:
            marks = config_fingerprint(self._folder)
            kept = self._kept
            if kept is None or kept[0] != marks or kept[1].context.catalog.environment.may_have_changed():
                self._kept = kept = marks, LoadedConfig(self._read(self._folder))
            return kept[1]

    @contextmanager
    def reading(self) -> Iterator[tuple[LoadedConfig, Store]]:
        with self._readers:
            config = self.config()
            with config.context.open_store() as store:
                yield config, store


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site
