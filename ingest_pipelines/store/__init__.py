"""The store, on SQLite or PostgreSQL. It is the source of truth, because a cursor commits there with its rows."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import datetime
from pathlib import Path
from typing import Self

from ingest_pipelines.errors import DefinitionError, StoreError
from ingest_pipelines.store import migrations
from ingest_pipelines.store.backends.connection import Clock, system_clock
from ingest_pipelines.store.backends.database import Database
from ingest_pipelines.store.data.checksums import StoredChecksums
from ingest_pipelines.store.data.collisions import Collisions
from ingest_pipelines.store.data.copies import Copies
from ingest_pipelines.store.data.deletions import Deletions
from ingest_pipelines.store.data.derived import Derived
from ingest_pipelines.store.data.models import ModelTable
from ingest_pipelines.store.data.names import Names
from ingest_pipelines.store.data.queries import Queries
from ingest_pipelines.store.data.results import Results
from ingest_pipelines.store.data.rows import Rows, tables
from ingest_pipelines.store.data.schema import TableSchema
from ingest_pipelines.store.data.totals import Totals
from ingest_pipelines.store.data.verified_views import VerifiedViews
from ingest_pipelines.store.data.versions import Versions
from ingest_pipelines.store.lifecycle import Lifecycle
from ingest_pipelines.store.locks import Lock
from ingest_pipelines.store.state.baselines import Baselines
from ingest_pipelines.store.state.builds import Builds
from ingest_pipelines.store.state.dead_letters import DeadLetters
from ingest_pipelines.store.state.deliveries import Deliveries
from ingest_pipelines.store.state.erasures import Erasures
from ingest_pipelines.store.state.event_decisions import EventDecisions
from ingest_pipelines.store.state.events import Events
from ingest_pipelines.store.state.findings import Findings
from ingest_pipelines.store.state.identity import Identity
from ingest_pipelines.store.state.inbox import Inbox
from ingest_pipelines.store.state.logs import Logs
from ingest_pipelines.store.state.nodes import Nodes
from ingest_pipelines.store.state.outbox import Outbox
from ingest_pipelines.store.state.outputs import Outputs
from ingest_pipelines.store.state.partitions import Partitions
from ingest_pipelines.store.state.publications import Publications
from ingest_pipelines.store.state.revisions import Revisions
from ingest_pipelines.store.state.runs import Runs
from ingest_pipelines.store.state.sources import Sources, Sweeps
from ingest_pipelines.store.state.tags import Tags
from ingest_pipelines.store.state.verdicts import Verdicts
from ingest_pipelines.store.state.verified import Verified


def connect(state_folder: Path, url: str | None, clock: Clock | None = None, *, read_only: bool = False) -> Database:
    """Connect to the database without creating or migrating a store in it."""
    if not url:
        from ingest_pipelines.store.backends.sqlite import Sqlite

        return Sqlite(state_folder / "store.db", clock or system_clock, read_only=read_only)
    if not url.startswith(("postgresql:", "postgres:", "postgresql+")):
        raise DefinitionError(
            "INGEST_STORE_URL should start with postgresql://. Unset it to use the embedded store.", code="environment"
        )
    from ingest_pipelines.store.backends.postgres import Postgres

    return Postgres(url, clock)


def _prepare_for_reading(database: Database) -> None:
    if database.sqlglot_dialect == "postgres":
        ((may_stage, is_standby),) = database.fetch(
            "select has_database_privilege(current_database(), 'temp'), pg_is_in_recovery()"
        )
        if is_standby or not may_stage:
            step = "Point INGEST_STORE_URL at the primary." if is_standby else "Grant it temporary on the database."
            raise StoreError(f"This role cannot create temporary tables in {database.shown_as}. {step}")
        database.run("set default_transaction_read_only = off")  # That default also refuses temporary tables.
    if (found := migrations.readable_format(database)) is None:
        raise StoreError(
            f"{database.shown_as} holds no store that this role can see. "
            "Check the role's grants and search path, or create the store: ingest status"
        )
    if found < migrations.FORMAT:
        raise StoreError(
            f"The store {database.shown_as} has format {found}, and must be migrated before it can be read. "
            "With a role that may write, run: ingest status"
        )


class Store:
    """The repositories on one connection. Only one thread may use it at a time."""

    def __init__(
        self, state_folder: Path, url: str | None = None, clock: Clock | None = None, *, read_only: bool = False
    ) -> None:
        """A `read_only` store is neither created nor migrated, and needs only the right to fill temporary tables."""
        self.database = database = connect(state_folder, url, clock, read_only=read_only)
        try:
            if read_only:
                _prepare_for_reading(database)
            else:
                migrations.prepare(database, state_folder / "backups")
        except BaseException:
            database.close()
            raise
        self.identity = Identity(database)
        self.nodes = Nodes(database)
        self.sources = Sources(database)
        self.sweeps = Sweeps(database)
        self.logs = Logs(database)
        self.revisions = Revisions(database)
        self.builds = Builds(database)
        self.tags = Tags(database)
        self.runs = Runs(database)
        self.dead_letters = DeadLetters(database)
        self.findings = Findings(database)
        self.events = Events(database)
        self.partitions = Partitions(database)
        self.verdicts = Verdicts(database)
        self.baselines = Baselines(database)
        self.verified = Verified(database)
        self.verified_views = VerifiedViews(database)
        self.publications = Publications(database)
        self.outbox = Outbox(database)
        self.deliveries = Deliveries(database)
        self.outputs = Outputs(database)
        self.derived = Derived(database)
        self.inbox = Inbox(database)
        self.event_decisions = EventDecisions(database)
        self.erasures = Erasures(database)
        self.lifecycle = Lifecycle(database)
        self.names = Names(database)
        self.queries = Queries(database)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.database.close()

    def now(self) -> datetime:
        """Return the time on the store's clock, which every machine shares."""
        return self.database.now()

    def transaction(self) -> AbstractContextManager[None]:
        return self.database.transaction()

    def rows(self, source: str) -> Rows:
        return Rows(self.database, source)

    def results(self, name: str) -> Results:
        return Results(self.database, name)

    def model_table(self, name: str) -> ModelTable:
        return ModelTable(self.database, name)

    def schema_at(self, name: str, revision: int) -> TableSchema:
        """Return the columns that a revision of any kind of node has."""
        schema = self.rows(name).state().schema
        return schema.at(revision) if schema.exists else self.results(name).schema(revision)

    def table_names(self) -> list[str]:
        found = self.database.execute(tables.select().with_only_columns(tables.c.name, tables.c.schema))
        return sorted(name for name, schema in found if schema.exists)

    def versions(self, source: str) -> Versions:
        return Versions(self.database, self.rows(source))

    def totals(self, name: str) -> Totals:
        return Totals(self.database, name)

    def copies(self, source: str) -> Copies:
        return Copies(self.database, self.rows(source))

    def deletions(self, source: str) -> Deletions:
        return Deletions(self.database, self.rows(source))

    def checksums(self, source: str) -> StoredChecksums:
        return StoredChecksums(self.database, self.rows(source))

    def collisions(self, source: str) -> Collisions:
        return Collisions(self.database, self.rows(source))

    @contextmanager
    def locked(self, lock: Lock) -> Iterator[None]:
        self.database.acquire(lock)
        try:
            yield
        finally:
            self.database.unlock(lock.name)
