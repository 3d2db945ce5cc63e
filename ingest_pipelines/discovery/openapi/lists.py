"""The first page of an endpoint's list, for each of a few parents."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from ingest_pipelines.connectors.rest.response_body import has_null_list
from ingest_pipelines.discovery.draft import Draft
from ingest_pipelines.discovery.openapi.endpoints import Endpoint, LeftOutError
from ingest_pipelines.discovery.openapi.probe import Probe
from ingest_pipelines.discovery.pagination import LISTS, find_records, records_at
from ingest_pipelines.domain import exact_json
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.transport import Response, StatusError

REFUSALS = (400, 422)
"""The statuses with which an API refuses a parameter."""
_NOT_FOR_THIS_PARENT = (404, 405, 409, 410)

Params = Mapping[str, Any]


@dataclass(frozen=True)
class FirstPage:
    path: str
    response: Response
    body: Any
    records: list[Any]


@dataclass
class Lists:
    """Requests one endpoint at each of `paths`, and notes how it answers where it has no records."""

    probe: Probe
    endpoint: Endpoint
    paths: Sequence[str]
    place: dict[str, str] = field(init=False)
    """The settings that say where a response has its records."""
    empty_statuses: set[int] = field(default_factory=set)
    may_be_null: bool = False

    def __post_init__(self) -> None:
        self.place = {"records": self.endpoint.records} if self.endpoint.records else {}

    def first_pages(self, params: Params) -> list[FirstPage]:
        """Return the first page for each parent that has a list. At least one must have it."""
        pages, failures = [], []
        for path in self.paths:
            try:
                pages.append(self.first_page(path, params))
            except StatusError as error:
                if error.status not in _NOT_FOR_THIS_PARENT:
                    raise
                failures.append(error)
        if not pages:
            raise failures[0]
        self.empty_statuses.update(error.status for error in failures)
        return pages

    def first_page(self, path: str, params: Params) -> FirstPage:
        response = self.probe.get(path, params)
        try:
            body = None if response.status == 204 else exact_json.decode(response.body)
        except ValueError:
            raise LeftOutError("It did not answer with JSON.") from None
        if has_null_list(body, self.place.get("records")):
            self.may_be_null = True
            return FirstPage(path, response, body, [])
        if (records := records_at(body, self.place)) is None:  # the document is wrong or silent about the response
            self.place = self._find_records(body)
            records = records_at(body, self.place) or []
        if not all(isinstance(record, dict) for record in records):
            raise LeftOutError("It lists plain values, not records.")
        return FirstPage(path, response, body, records)

    def settings(self, params: Params, pages: Mapping[str, Any] | None) -> dict[str, Any]:
        """Return the `rest` settings that read one of the lists."""
        optional = {"params": dict(params), "pages": pages, "list_may_be": "missing" if self.may_be_null else None}
        return self.place | {name: value for name, value in optional.items() if value}

    def _find_records(self, body: Any) -> dict[str, str]:
        if isinstance(body, dict) and "id" not in body:
            if empty := next((name for name in (self.endpoint.words[-1], *LISTS) if body.get(name) == []), None):
                return {"records": empty}
            with suppress(UpstreamError):
                return find_records(body, Draft(self.endpoint.words[-1], self.probe.draft.folder, {}))
        raise LeftOutError("It did not answer with a list of records.")


def fingerprints(records: Sequence[Mapping[str, Any]]) -> set[str]:
    """Return texts by which records are known again in another response. Counters and nested objects may differ."""
    return {
        exact_json.canonical(
            {name: value if isinstance(value, str) or name == "id" else None for name, value in record.items()}
        )
        for record in records
    }
