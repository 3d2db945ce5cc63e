"""Recognizes a list that does not exist. Only the first request of a list can show that."""

from collections.abc import Callable, Iterator

from ingest_pipelines.connectors.rest.settings import Errors
from ingest_pipelines.domain import Page
from ingest_pipelines.errors import ResumeExpiredError
from ingest_pipelines.transport import Request, Response, StatusError

Send = Callable[[Request], Response]
GONE = (404, 410)


class AbsentListError(StatusError):
    """The first request of a list was answered with 404 or 410."""


class EmptyListError(AbsentListError):
    """The first request of a list was answered with one of `errors.empty_statuses`."""

    @property
    def page(self) -> Page:
        return Page(done=True, as_of=self.response.as_of)


def noticing_absence(send: Send, errors: Errors, *, resumed: bool) -> Send:
    """Wrap the function that sends the requests of one list."""
    answered = 0

    def noticing(request: Request) -> Response:
        nonlocal answered
        is_first = not (resumed or answered)
        try:
            response = send(request)
        except StatusError as error:
            if error.status not in errors.empty_statuses or error.response.is_rate_limit:
                if is_first and error.status in GONE:
                    raise AbsentListError(str(error), error.response) from None
                raise
            if is_first:
                raise EmptyListError(str(error), error.response) from None
            message = f"{error} This was a later page, where errors.empty_statuses does not apply: records may be left."
            raise (StatusError(message, error.response) if answered else ResumeExpiredError(message)) from None
        if is_first and response.status in errors.empty_statuses:
            raise EmptyListError(f"HTTP {response.status}", response)
        answered += 1
        return response

    return noticing


def or_empty(pages: Iterator[Page]) -> Iterator[Page]:
    """Yield the pages of a list, or one empty page if its status says that it has no records."""
    try:
        yield from pages
    except EmptyListError as empty:
        yield empty.page
