"""Paging by offset or page number through records that have no key."""

from ingest_pipelines.connectors.rest.pagination.offset import OffsetPaginator
from ingest_pipelines.connectors.rest.pagination.paginator import Fetch, Step
from ingest_pipelines.connectors.rest.response_body import InconsistentError


class KeylessPaginator(OffsetPaginator):
    """Checks each page by rereading the previous one. Overlap cannot be used, since equal records may be distinct."""

    def step(self, fetch: Fetch) -> Step:
        place, body = self.state, self._fetch_next(fetch)
        if place.before:
            position, length, last = place.before
            again = self._overlap.rows(self._fetch(fetch, position).records)
            if len(again) != length or again[-1].name != last:
                raise InconsistentError(
                    f"The records of {body.where} moved between pages, and have no key to be recognised by. "
                    "The next run reads them anew. If it lasts, declare a key."
                )
        rows = self._overlap.rows(body.records)
        place.width = max(place.width, len(rows))
        if not (done := self._is_last(body, len(rows), len(rows))):
            self._refuse_repeats(body, rows)
            place.before = (place.position, len(rows), rows[-1].name) if rows else None
            place.position += 1 if self._pages.page else len(rows) or self._full_length or 1
        return Step(body, body.records, done)
