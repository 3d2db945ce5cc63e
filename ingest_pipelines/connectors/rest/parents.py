"""Reads one child list for each record of a parent list."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from decimal import Decimal
from typing import Any

import msgspec

from ingest_pipelines.connectors.rest.absent_lists import GONE
from ingest_pipelines.connectors.rest.listing import FOREIGN_TOKEN
from ingest_pipelines.connectors.rest.response_body import find
from ingest_pipelines.connectors.rest.settings import Endpoint, Parent
from ingest_pipelines.domain import Page, exact_json
from ingest_pipelines.errors import ResumeExpiredError, UpstreamError
from ingest_pipelines.spec.parent_table import default_columns
from ingest_pipelines.transport import StatusError

_SKIPPED = "A parent whose list answered 404 or 410 has no records, as parent.vanished says."
_NEW_PARENTS = "A parent that is new to the list brings no records from before the window. A reconcile finds any."


class Lineage(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    waiting: list[dict[str, Any]] = []
    """The unfinished parents of the last page. Their values are stored, because the page may shift."""
    child: str | None = None
    """The resume token for the child list of the first waiting parent."""
    parents: str | None = None
    listed: bool = False


class ParentListing:
    def __init__(
        self,
        rest: Endpoint,
        parent: Parent,
        parents: Callable[[str | None], Iterator[Page]],
        children: Callable[[Mapping[str, Any], str | None], Iterator[Page]],
    ) -> None:
        self._parents, self._children = parents, children
        self._paths, self._skips = rest.parent_paths, parent.vanished == "skip"
        self._fields = default_columns(self._paths) if parent.fields is None else parent.fields
        self._assumed = [_NEW_PARENTS] if rest.window_placeholders - {"until"} else []

    def pages(self, resume: str | None) -> Iterator[Page]:
        try:
            state = msgspec.convert(exact_json.decode(resume), Lineage) if resume else Lineage()
        except (ValueError, msgspec.ValidationError):
            raise ResumeExpiredError(FOREIGN_TOKEN) from None
        yield from self._descend(state, listed_earlier=True)
        if state.listed:
            return
        for page in self._parents(state.parents):
            if page.rejects:
                raise UpstreamError(
                    f"A parent at {page.rejects[0].place} is unreadable: {page.rejects[0].reason}.", code="malformed"
                )
            values = (self._values(record, page.place) for record in page.records)
            state.waiting = list({exact_json.canonical(parent): parent for parent in values}.values())
            state.parents, state.listed = page.resume, page.done
            yield _marked(
                replace(page, records=(), types={}, skipped=0, assumptions=[*page.assumptions, *self._assumed]), state
            )
            yield from self._descend(state, listed_earlier=False)

    def _descend(self, state: Lineage, *, listed_earlier: bool) -> Iterator[Page]:
        while state.waiting:
            parent = state.waiting[0]
            given = {name: parent[path] for name, path in self._fields.items()}
            for page in self._read(parent, state.child, listed_earlier=listed_earlier):
                state.child = page.resume
                if page.done:
                    del state.waiting[0]
                yield _marked(replace(page, records=[adopt(r, given, page.place) for r in page.records]), state)

    def _read(self, parent: Mapping[str, Any], resume: str | None, *, listed_earlier: bool) -> Iterator[Page]:
        try:
            yield from self._children(parent, resume)
        except StatusError as error:
            if error.status not in GONE:
                raise
            if not self._skips:
                # Resuming here would fail every time. Listing the parents again shows whether this one is gone.
                kind = ResumeExpiredError if listed_earlier else UpstreamError
                raise kind(f"{error} If a parent may vanish once listed, set parent.vanished: skip.") from None
            yield Page(done=True, assumptions=[_SKIPPED])

    def _values(self, record: Any, place: str) -> dict[str, Any]:
        values = {path: find(record, path) for path in (*self._paths, *self._fields.values())}
        for path in self._paths:
            if not is_sendable(values[path]):
                raise UpstreamError(
                    f"A parent from {place} has no text or number at {path}. Check {{parent.{path}}}.", code="malformed"
                )
        return values


def is_sendable(value: Any) -> bool:
    """Return whether a parent's value can fill a placeholder."""
    return isinstance(value, str | int | Decimal) and value != ""


def adopt(record: Any, given: Mapping[str, Any], place: str) -> Any:
    """Add a parent's fields to a record of its list."""
    if not isinstance(record, dict):
        return record
    for name, value in given.items():
        if (own := record.get(name, value)) != value and str(own) != str(value):
            raise UpstreamError(f"A record from {place} has a {name} of its own. Choose another in parent.fields.")
    return {**record, **given}


def _marked(page: Page, state: Lineage) -> Page:
    done = state.listed and not state.waiting
    return replace(page, done=done, resume=None if done else exact_json.canonical(state))
