"""One cycle's work on a log: copy what needs it, replay the log, and seal when the tables are consistent."""

import logging
import time
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import datetime

from ingest_pipelines.domain import Counts, Cursor, Page, Window
from ingest_pipelines.domain.changes import Changes, LoggedTable, TableChanges
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.change_log import ChangeLog
from ingest_pipelines.spec.connector import Connect
from ingest_pipelines.spec.source import Source, fingerprint
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.logs import FollowedTable
from ingest_pipelines.sync.load.schema_changes import with_catalog
from ingest_pipelines.sync.log.absent_values import complete
from ingest_pipelines.sync.log.table_loader import TableLoader
from ingest_pipelines.sync.seal.revisions import seal
from ingest_pipelines.sync.state.checksums import before_first_read
from ingest_pipelines.sync.state.plan import Task

log = logging.getLogger(__name__)

_SECONDS_OF_COPYING = 30.0
"""Between two readings of the log, so that the upstream need not keep it all through a long copy."""


class Follower:
    def __init__(
        self,
        store: Store,
        name: str,
        loaders: Mapping[str, TableLoader],
        connect: Connect,
        deadline: Deadline,
        report: Callable[[TableLoader], None],
    ) -> None:
        self._store, self._name, self._loaders = store, name, loaders
        self._connect, self._deadline, self._report = connect, deadline, report
        self.state = store.logs.get(name)

    def run(
        self, change_log: ChangeLog, copy_again: Collection[str], before_seal: Callable[[], None] | None = None
    ) -> None:
        """Seal the tables, or raise what ended the cycle. `before_seal` is called when they have caught up."""
        self._log = change_log
        self._open(copy_again)
        while True:
            self._deadline.check()
            asked_at, head = self._store.now(), change_log.head()
            self._begin_copies(change_log.tables())  # after the head, so that no change of columns before it is missed
            self._replay(head.at)
            if self._copying():
                self._copy()
            elif all(table.fingerprint for table in self.state.tables.values()) and head.at >= self.state.consistent_at:
                if before_seal is None:
                    self._seal(min(asked_at, head.as_of))
                    self._release()
                    return
                before_seal()
                before_seal = None

    def advance(self, watched: str = "") -> list[TableChanges]:
        """Replay the log up to its present end, and return the changes to one table."""
        head = self._log.head()
        self._begin_copies(self._log.tables())
        return self._replay(head.at, watched)

    def has_copy(self, name: str) -> bool:
        """Return whether a table's copy is complete, and no new one is needed."""
        return bool(self.state.tables[name].fingerprint) and name not in self._copying()

    def wait_until_visible(self, name: str, deadline: Deadline) -> None:
        """Wait until a read of the table would show every change that has been replayed."""
        assert self.state.position
        while self._log.settle([name], deadline) < self.state.position.at:
            deadline.sleep(0.1, "The server has logged a commit that it does not show yet.")

    @contextmanager
    def _commit(self) -> Iterator[None]:
        """The log's state commits with the rows."""
        state, runs = self.state, {name: loader.run for name, loader in self._loaders.items()}
        try:
            with self._store.transaction():
                yield
                self._store.logs.put(self._name, self.state)
        except BaseException:
            self.state = state
            for name, run in runs.items():
                self._loaders[name].run = run
            raise

    def _note(self, name: str, table: FollowedTable) -> None:
        self.state = replace(self.state, tables={**self.state.tables, name: table})

    def _open(self, copy_again: Collection[str]) -> None:
        before = self.state.position
        start = self._log.open(before)
        with self._commit():
            tables = {name: table for name, table in self.state.tables.items() if name in self._loaders}
            doubtful = self._read_before_a_restart()
            again = {
                name: replace(table, fingerprint="")
                for name, table in tables.items()
                if start or name in copy_again or name in doubtful
            }
            self.state = replace(
                self.state,
                tables=tables | again,
                release_advice=self._log.release_advice,
                server_start=self._log.server_start,
            )
            if (position := start or before) and (start or doubtful):
                self.state = replace(self.state, position=position, consistent_at=position.at)
            if start and before:
                log.warning(
                    "The change log of %s no longer continues from what is stored, so it is read again.", self._name
                )
                self._store.events.record(self._name, "log lost")
        self._release()

    def _read_before_a_restart(self) -> Collection[str]:
        """Return the tables with rows from beyond our position, if the server has since been restarted.

        It may have been restored to an earlier state, and the log can rule that out only up to our position.
        """
        state = self.state
        if not state.position or state.server_start in ("", self._log.server_start):
            return ()
        return list(state.tables) if state.consistent_at > state.position.at else self._copying()

    def _release(self) -> None:
        assert self.state.position
        self.state = replace(self.state, retained_bytes=self._log.release(self.state.position))
        self._store.logs.put(self._name, self.state)

    def _begin_copies(self, upstream: Mapping[str, LoggedTable]) -> None:
        wanted = {name: _fingerprint(loader.source, upstream[name]) for name, loader in self._loaders.items()}
        for name, table in self.state.tables.items():
            if table.dependencies != (dependencies := upstream[name].dependencies):
                kept = table.fingerprint if table.dependencies is None else ""
                self._note(name, replace(table, fingerprint=kept, dependencies=dependencies))
        known = {name: table.fingerprint for name, table in self.state.tables.items()}
        if not (due := [name for name in wanted if wanted[name] != known.get(name)]):
            return
        since = self._log.settle(due, self._deadline)
        for name in due:
            before_first_read(self._store, self._loaders[name].source, self._connect, self._deadline)
        with self._commit():
            for name in due:
                self._loaders[name].open()
                self._store.sweeps.close(name, "reconcile")  # the copy takes over its listing
                self._store.deletions(name).start_listing()
                table = FollowedTable(upstream[name].place, wanted[name], since, self._store.now())
                self._note(name, replace(table, dependencies=upstream[name].dependencies))

    def _replay(self, until: int, watched: str = "") -> list[TableChanges]:
        assert self.state.position
        since = {name: table.since for name, table in self.state.tables.items()}
        found = []
        for changes in self._log.changes(self.state.position, until, since):
            self._apply(changes)
            found += [changes.tables[watched]] if watched in changes.tables else []
            self._deadline.check()
        return found

    def _apply(self, changes: Changes) -> None:
        """Store the changes. Calls to the upstream and to a user's function come before the store's transaction."""
        usable = {name: own for name, own in changes.tables.items() if self.state.tables[name].fingerprint}
        prepared = {name: self._pages(name, own) for name, own in usable.items() if not own.needs_copy}
        ahead = self._log.head().at if any(is_ahead for _, is_ahead in prepared.values()) else 0
        with self._commit():
            for name, own in usable.items():
                if own.needs_copy:
                    self._note(name, replace(self.state.tables[name], fingerprint=""))
                    continue
                if own.truncated:
                    self._loaders[name].truncate()
                self._loaders[name].write(prepared[name][0], max(0, own.count - len(own.rows) - len(own.deleted)))
            self.state = replace(
                self.state, position=changes.position, consistent_at=max(ahead, self.state.consistent_at)
            )
        for name in prepared:
            self._report(self._loaders[name])

    def _pages(self, name: str, changes: TableChanges) -> tuple[list[Page], bool]:
        """Deletions come first. A row that shaping now leaves out is among them, and any other takes its own back."""
        loader, empty = self._loaders[name], self._log.page(name)
        done, shape = complete(self._store, self._log, loader.source, changes.rows), loader.source.settings.shape
        deletions = [*changes.deleted, *done.gone, *(done.rows if shape.skip or shape.python else ())]
        pages = (replace(empty, deletions=deletions), replace(empty, records=done.rows, rejects=done.rejects))
        return list(map(loader.shape, pages)), done.is_ahead

    def _copying(self) -> list[str]:
        return [name for name, table in self.state.tables.items() if table.copied_from and table.fingerprint]

    def _copy(self) -> None:
        pause_at = time.monotonic() + _SECONDS_OF_COPYING
        for name in self._copying():
            loader, resume = self._loaders[name], self.state.tables[name].resume
            source = loader.source
            connector = self._connect(source, source.upstream, "unordered")
            pages = connector.pages(Window(), resume and source.secrets.unseal(resume), self._deadline)
            with closing(page for page in pages) as stream:
                for page in map(loader.shape, stream):
                    self._store_copied(loader, page)
                    if time.monotonic() > pause_at:
                        return

    def _store_copied(self, loader: TableLoader, page: Page) -> None:
        store, source = self._store, loader.source
        table, ends_at = self.state.tables[source.name], self._log.head().at if page.done else 0
        with self._commit():
            loader.write([page])
            self._note(source.name, replace(table, resume=page.resume and source.secrets.seal(page.resume)))
            if page.done and table.copied_from:
                loader.count(Counts(deleted=store.deletions(source.name).delete_unlisted()))
                store.dead_letters.resolve_unseen(
                    source.name, table.copied_from, store.now(), store.rows(source.name).state().open
                )
                store.sources.put(source.name, with_catalog(store.sources.get(source.name), page.columns or {}, source))
                self._note(source.name, replace(table, copied_from=None, resume=None))
                self.state = replace(self.state, consistent_at=max(ends_at, self.state.consistent_at))
        self._report(loader)

    def _seal(self, as_of: datetime) -> None:
        """All tables get the same token, by which they are later read and verified together."""
        store, states, open_sweeps = self._store, self._store.sources.all(), self._store.sweeps.all_open()
        assert self.state.position
        token = f"{self.state.position.at:X}"
        with self._commit():
            self.state = replace(self.state, idle_cycles=0)
            for name, loader in self._loaders.items():
                state = states[name]
                cursor = Cursor(None, token, as_of, loader.source.upstream_hash, state.schema_version)
                state = replace(state, reconcile_after=state.reconcile_after or state.fresh_as_of or as_of)
                store.sources.put(name, replace(state, cursor=cursor, fresh_as_of=as_of, assumptions=()))
                if name in open_sweeps:
                    store.sweeps.close(name, Task().name)
                store.partitions.mark_read(name, [as_of.date()])
                loader.run = replace(loader.run, revision=seal(store, loader.source, "incremental"))


def _fingerprint(source: Source, upstream: LoggedTable) -> str:
    """A declared type decides how some values are fetched."""
    return fingerprint([upstream.fingerprint, source.upstream_hash, source.settings.key, source.settings.columns])
