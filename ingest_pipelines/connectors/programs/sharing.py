"""Reads the tables of one source file in one process of a tap or an Airbyte connector.

The first table's cycle runs the program for all tables, and spools their pages to a temporary file. Each table then
loads its own pages in its own cycle. If the shared read fails in any way, each table is read alone, which shows
exactly whose failure it is.
"""

import logging
import pickle
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import IO, Any, Protocol, TypeVar

from ingest_pipelines.connectors.programs.common_settings import StreamSettings
from ingest_pipelines.connectors.programs.messages import TablePage
from ingest_pipelines.domain import Page
from ingest_pipelines.errors import DeadlineError, IngestError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.runtime.temporary import temporary_file
from ingest_pipelines.spec.source import Source

log = logging.getLogger(__name__)

_Answer = TypeVar("_Answer")


@dataclass(frozen=True)
class Table:
    source: Source
    upstream: StreamSettings
    token: str | None
    """The program's state that the read starts from."""


class Program(Protocol):
    def can_share(self, token: str | None, other: str | None) -> bool:
        """Return whether one process can go on from both states."""

    def read(self, tables: Sequence[Table], deadline: Deadline) -> Generator[TablePage, None, None]:
        """Read the tables in one process. The table that was read least recently comes first."""


@dataclass(frozen=True)
class _Spool:
    table: Table
    file: IO[bytes]
    offsets: list[int] = field(default_factory=list)


class _Group:
    """What the tables of a file share during one command."""

    def __init__(self, tables: Sequence[Table], began: datetime | None, files: ExitStack) -> None:
        self._waiting, self._began, self._files = list(tables), began, files
        self._spools: dict[str, _Spool] = {}
        self.answers: dict[str, Any] = {}

    def spooled(self, program: Program, table: Table, deadline: Deadline) -> Iterator[Page] | None:
        """Return the table's pages from a shared read, or None if it has to be read alone."""
        if tables := self._take_companions(program, table):
            self._read(program, tables, table.source, deadline)
        spool = self._spools.pop(table.source.name, None)
        return self._replay(spool) if spool and _is_same_read(spool.table, table) else None

    def _take_companions(self, program: Program, table: Table) -> list[Table]:
        """Return the tables to read with this one, including itself. Each table is in at most one shared read."""
        is_expected = any(_is_same_read(other, table) for other in self._waiting)
        by_stream = {table.upstream.stream: table.source.name}
        for other in self._waiting if is_expected else ():
            if other.upstream.program == table.upstream.program and program.can_share(table.token, other.token):
                by_stream.setdefault(other.upstream.stream, other.source.name)
        names = set(by_stream.values())
        tables = [other for other in self._waiting if other.source.name in names]
        self._waiting = [other for other in self._waiting if other.source.name not in names]
        return tables if len(tables) > 1 else []

    def _read(self, program: Program, tables: Sequence[Table], source: Source, deadline: Deadline) -> None:
        half = Deadline(deadline.remaining() / 2)  # the other half is left for reading the first table alone
        try:
            file = self._files.enter_context(temporary_file())
            spools = {table.source.name: _Spool(table, file) for table in tables}
            with deadline.interrupting(half.cut), closing(program.read(tables, half)) as table_pages:
                for name, page in table_pages:
                    spools[name].offsets.append(file.tell())
                    pickle.dump(page, file, pickle.HIGHEST_PROTOCOL)
        except IngestError as error:
            deadline.check()
            why = "It took more than half of the deadline." if isinstance(error, DeadlineError) else error
            log.warning("The tables of %s could not be read together, so each is read alone. %s", source.file, why)
        else:
            self._spools |= spools

    def _replay(self, spool: _Spool) -> Iterator[Page]:
        for offset in spool.offsets:
            spool.file.seek(offset)
            page: Page = pickle.load(spool.file)
            yield replace(page, as_of=self._began, token=page.token if page.done else None)


def _is_same_read(expected: Table, asked: Table) -> bool:
    return (expected.source.name, expected.upstream, expected.token) == (asked.source.name, asked.upstream, asked.token)


_groups: dict[tuple[Path, str], _Group] = {}


def _key(source: Source) -> tuple[Path, str]:
    return source.state_folder, source.file


@contextmanager
def together(source: Source, tables: Sequence[Table] = (), began: datetime | None = None) -> Iterator[None]:
    """Share answers among the sources of this source's file, and read `tables` in one process, inside the block.

    `tables` are ordered from the least recently read. Their pages are fresh as of `began`, whenever they are loaded.
    """
    with ExitStack() as files:
        group = _Group(tables, began, files)
        is_outermost = _groups.setdefault(_key(source), group) is group
        try:
            yield
        finally:
            if is_outermost:
                del _groups[_key(source)]


def remembered(source: Source, question: str, ask: Callable[[], _Answer]) -> _Answer:
    """Ask a program something, such as its catalog, only once inside `together`."""
    answers = group.answers if (group := _groups.get(_key(source))) else {}
    if question not in answers:
        answers[question] = ask()
    answer: _Answer = answers[question]
    return answer


def pages(program: Program, table: Table, deadline: Deadline) -> Generator[Page, None, None]:
    """Yield a table's pages from the read that it shares with others, or else from a process of its own."""
    group = _groups.get(_key(table.source))
    if group and (spooled := group.spooled(program, table, deadline)):
        yield from spooled
        return
    with closing(program.read([table], deadline)) as table_pages:
        yield from (page for _, page in table_pages)
