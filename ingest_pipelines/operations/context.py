"""A project folder: its definitions and its store."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from ingest_pipelines import connectors
from ingest_pipelines.connectors.stripe.settings import Stripe
from ingest_pipelines.domain import Order
from ingest_pipelines.errors import UsageError
from ingest_pipelines.graph.structure import graph_of
from ingest_pipelines.spec.connector import Connect, Connector, ConnectorSettings
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.backends.connection import Clock

log = logging.getLogger(__name__)


class Context:
    """Definitions are read once. A process that lives long makes a new context for each piece of work."""

    def __init__(
        self,
        folder: Path,
        environment: Mapping[str, str] | None = None,
        clock: Clock | None = None,
        connect: Connect = connectors.connect,
        *,
        offline: bool = False,
    ) -> None:
        self.catalog = Catalog(folder, environment, offline=offline)
        if not self.catalog.is_project:
            raise UsageError(f"{self.catalog.folder} is not a project: it has no sources/. Go to one, or: ingest init")
        self.graph = graph_of(self.catalog)
        self.folder = self.catalog.folder
        self.state_folder = self.catalog.state_folder
        self.store_url = None if offline else self.catalog.environment.get("INGEST_STORE_URL", "").strip() or None
        # `_connect` adds the Stripe connector, which needs this project's store, to the usual ones.
        self.connect = self._connect if connect is connectors.connect else connect
        self._clock = clock

    def open_store(self) -> Store:
        """Open the store, in which every declared name then has a node."""
        store = self.open_store_unchanged()
        try:
            self._declare(store)
        except BaseException:
            store.close()
            raise
        return store

    def _declare(self, store: Store) -> None:
        """Register the declared names. A publication that has lost its name takes its files to the new one."""
        catalog = self.catalog
        wholes = {part: file for file in (*catalog.families, *catalog.databases) for part in catalog.members(file)}
        wholes |= {name: parent for name, (parent, _) in catalog.enrichments.items()}
        wholes = {part: whole for part, whole in wholes.items() if part != whole}
        for name, aside in store.names.declare(catalog.kinds, wholes).items():
            folder = catalog.published_folder / name
            if folder.is_dir() and store.nodes.all()[aside].kind == "publication":
                try:
                    folder.rename(folder.with_name(aside))
                except OSError as error:
                    log.warning(
                        "%s could not be renamed to %s: %s. Rename or remove it.", folder, aside, error.strerror
                    )

    def open_store_unchanged(self) -> Store:
        """Open the store for a command that promises to store nothing. A newly declared name reads as empty."""
        return Store(self.state_folder, self.store_url, self._clock)

    @contextmanager
    def open_store_for_reading(self) -> Iterator[Store]:
        """Open the store with no right to write. An empty one stands in for an embedded store that does not exist."""
        if self.store_url or (self.state_folder / "store.db").exists():
            with Store(self.state_folder, self.store_url, self._clock, read_only=True) as store:
                yield store
        else:
            with TemporaryDirectory(prefix="ingest-") as folder, Store(Path(folder), None, self._clock) as store:
                yield store

    def _connect(self, source: Source, upstream: ConnectorSettings, order: Order) -> Connector:
        """Create the connector for an upstream. Stripe's needs the store, and so does one with a parent table."""
        if source.parent_table:
            from ingest_pipelines.sync.parent_rows import StoredParents

            parents = StoredParents(source, source.parent_table, self.open_store_unchanged)
            return connectors.connect(source, upstream, order, parents)
        if not isinstance(upstream, Stripe):
            return connectors.connect(source, upstream, order)
        from ingest_pipelines.connectors.stripe.connector import StripeConnector

        return StripeConnector(source, upstream, self.open_store, development=self.catalog.in_development)

    def sources(self, name: str) -> list[Source]:
        """Return the source of this name, or all its variants."""
        return [self.catalog.source(member) for member in self.catalog.members(name)]
