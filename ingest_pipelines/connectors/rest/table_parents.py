"""Reads one child list for each row of a parent table."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

import msgspec

from ingest_pipelines.connectors.rest.absent_lists import AbsentListError, EmptyListError
from ingest_pipelines.connectors.rest.listing import FOREIGN_TOKEN
from ingest_pipelines.connectors.rest.parents import adopt, is_sendable
from ingest_pipelines.connectors.rest.request import UnsafeValueError
from ingest_pipelines.connectors.rest.settings import Rest
from ingest_pipelines.domain import Page, Window
from ingest_pipelines.errors import ResumeExpiredError, UpstreamError
from ingest_pipelines.runtime.redaction import inert
from ingest_pipelines.spec.parent_table import ParentLink, ParentRow, Parents
from ingest_pipelines.spec.source import Source, fingerprint

ReadList = Callable[[Mapping[str, Any], Window, str | None], Iterator[Page]]
"""Reads the list of one parent for a window, from a resume token."""

_MOST_UNREAD = 1000
_SEAM = timedelta(seconds=1)
_VANISHED = "A parent whose list answered 404 or 410 has been deleted, and has no records."
_UNTRACKED = f"Over {_MOST_UNREAD:,} parents have no list. If one gets a list, a reconcile brings its older records."


class Position(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    """The resume token. Its size does not depend on the number of parents."""

    after: str | None = None
    """The key of the last parent that is finished."""
    current: str | None = None
    """The key of the parent that `window` and `child` belong to."""
    window: int = 0
    child: str | None = None
    has_found: bool = False
    has_missed: bool = False
    unread: list[str] = []
    """Digests of the keys of parents that had no list. The cursor does not cover them, so the next sweep is told."""


class TableListing:
    def __init__(self, source: Source, rest: Rest, link: ParentLink, window: Window, read: ReadList) -> None:
        self._source, self._link, self._window, self._read = source, link, replace(window, token=None), read
        self._capabilities, cursor = rest.capabilities(), source.settings.cursor
        self._start = cursor.start_value() if cursor else None
        is_first_slice = bool(window.parents and window.parents.covered is not None)
        self._tracks = is_first_slice and self._capabilities.takes_since and not source.reads_whole
        self._unread_before = set((window.token or "").split())

    def pages(self, parents: Parents, resume: str | None) -> Iterator[Page]:
        try:
            position = msgspec.json.decode(resume, type=Position) if resume else Position()
        except msgspec.DecodeError:
            raise ResumeExpiredError(FOREIGN_TOKEN) from None
        scope = self._window.parents
        if scope and (not self._tracks or self._window.since == self._start):
            scope = replace(scope, covered=None)  # the window already reaches back to the start for every parent
        for parent in parents.rows(scope, position.after):
            if position.current != parent.key:  # the parent at which a sweep was cut may have been erased since
                position.current, position.window, position.child = parent.key, 0, None
            for page in self._children(parent, position):
                is_resumable = position.child or page.done
                yield replace(page, done=False, resume=msgspec.json.encode(position).decode() if is_resumable else None)
        if position.has_missed and not position.has_found and self._link.settings.vanished is None:
            raise (ResumeExpiredError if resume else UpstreamError)(
                f"The list of every parent in {self._link.name} answered HTTP 404 or 410. Check the url and the "
                "credentials. If the parents really have no list, add 404 to errors.empty_statuses."
            )
        yield Page(done=True, token=" ".join(["unread", *position.unread]) if self._tracks else None)

    def _children(self, parent: ParentRow, position: Position) -> Iterator[Page]:
        """Yield the pages of one parent. `position` is moved past each page before it is yielded."""
        link, windows = self._link, self._windows(parent)
        for path in link.requested:
            if not is_sendable(parent.values[path]):
                advice = f"Declare {path} as text under the columns of {link.name}, or leave it out with parent.skip."
                raise self._failure(parent, f"It has no text or number at {path}. {advice}")
        given = {name: parent.values[path] for name, path in link.columns.items()}
        types = {name: parent.types[path] for name, path in link.columns.items() if path in parent.types}
        for window in windows[position.window :]:
            for page in self._list(parent, window, position):
                position.child, position.window = page.resume, position.window + page.done
                if position.window == len(windows):
                    position.after = parent.key
                records = [adopt(record, given, page.place) for record in page.records]
                yield replace(page, records=records, types={**page.types, **types} if records else page.types)

    def _list(self, parent: ParentRow, window: Window, position: Position) -> Iterator[Page]:
        try:
            for page in self._read(parent.values, window, position.child):
                position.has_found = True
                yield page
        except UnsafeValueError as error:
            raise self._failure(parent, f"{error} Leave it out with parent.skip.") from None
        except EmptyListError as empty:
            position.has_found = True
            yield replace(empty.page, assumptions=self._note_unread(parent, position))
        except AbsentListError as error:
            if self._link.settings.vanished == "fail":
                advice = f"If it has been deleted: ingest reconcile {self._link.name}"
                raise self._failure(parent, f"{error} {advice}") from None
            position.has_missed = True
            yield Page(done=True, assumptions=[_VANISHED, *self._note_unread(parent, position)])

    def _note_unread(self, parent: ParentRow, position: Position) -> list[str]:
        """Have the next sweep read this parent's whole past. Return an assumption if there is no room for that."""
        if self._tracks and (digest := fingerprint(parent.key)) not in position.unread[-1:]:
            if len(position.unread) >= _MOST_UNREAD:
                return [_UNTRACKED]
            position.unread.append(digest)
        return []

    def _windows(self, parent: ParentRow) -> list[Window]:
        """Return the sweep's window, or the whole past if the cursor does not cover this parent."""
        window, start, cursor = self._window, self._start, self._source.settings.cursor
        if not (self._tracks and (parent.is_new or fingerprint(parent.key) in self._unread_before)):
            return [window]
        if not (cursor and self._capabilities.takes_until and isinstance(start, datetime) and window.until):
            return [replace(window, since=start)]
        starts = [start + cursor.slice * n for n in range(max(1, -((start - window.until) // cursor.slice)))]
        return [
            replace(window, since=max(start, since - _SEAM), until=min(since + cursor.slice, window.until))
            for since in starts
        ]

    def _failure(self, parent: ParentRow, problem: str) -> UpstreamError:
        return UpstreamError(f"The list of row {inert(parent.key[:80])} of {self._link.name} was not read. {problem}")
