"""Reading a window of a JSON API, page by page."""

import json
from collections.abc import Iterator
from itertools import count

import msgspec

from ingest_pipelines.connectors.rest.answer import Answer, InconsistentError, find, read_answer
from ingest_pipelines.connectors.rest.chained import Chained, Trail, pointer_for
from ingest_pipelines.connectors.rest.counted import Counted, Place
from ingest_pipelines.connectors.rest.paginator import Paginator, Step
from ingest_pipelines.connectors.rest.request import Template
from ingest_pipelines.deadline import Deadline
from ingest_pipelines.errors import ResumeExpiredError
from ingest_pipelines.model import Order, Page, Window
from ingest_pipelines.spec.rest import Rest
from ingest_pipelines.spec.source import Source
from ingest_pipelines.transport import Client, StatusError

_REFUSED_RESUME = (400, 404, 410, 422)
_NO_TIME = "The provider's replies are current: they carry no Date header. If the body has a time, set rest.as_of."


class RestConnector:
    def __init__(self, source: Source, upstream: Rest, order: Order) -> None:
        source.require_variables()
        self._source, self._rest, self._order = source, upstream, order
        self._template = Template(source, upstream)
        self._token_field = source.settings.cursor.token if source.settings.cursor else None
        headers = upstream.headers | ({"Authorization": f"Bearer {upstream.auth.bearer}"} if upstream.auth else {})
        self._client = Client(source, self._template.constant, headers, accept="application/json")

    def pages(self, window: Window, resume: str | None, deadline: Deadline) -> Iterator[Page]:
        def fetch(url: str) -> Answer:
            return read_answer(self._client.get(url, deadline), self._source, self._rest)

        paginator, token = self._open(window, resume)
        assumed = self._template.assumptions(window)
        for number in count():
            try:
                step = paginator.step(fetch)
            except StatusError as error:
                if (error.status == 410 and number > 0) or (resume and number == 0 and error.status in _REFUSED_RESUME):
                    raise ResumeExpiredError(str(error)) from None
                raise
            except InconsistentError as error:
                if resume:
                    raise ResumeExpiredError(str(error)) from None
                raise
            token = self._newest_token(step, token)
            yield Page(
                records=step.records,
                resume=None if step.done else json.dumps(msgspec.to_builtins([paginator.state, token])),
                done=step.done,
                token=token if step.done or self._order == "ascending" else None,
                as_of=step.answer.as_of,
                place=self._source.secrets.hide(step.answer.reply.url),
                assumptions=[*assumed, *step.assumptions, *self._unestablished(step, token)],
                not_before=self._client.not_before,
            )
            if step.done:
                return

    def _open(self, window: Window, resume: str | None) -> tuple[Paginator, str | None]:
        """The paginator where `resume` left it, and the provider's newest token up to there."""
        pages = self._rest.pages
        try:
            saved = json.loads(resume) if resume else [{}, None]
            if pages and (pages.offset or pages.page):
                place, token = msgspec.convert(saved, tuple[Place, str | None])
                return Counted(self._source, pages, self._order, self._template, window, place), token
            trail, token = msgspec.convert(saved, tuple[Trail, str | None])
        except (ValueError, msgspec.ValidationError):
            raise ResumeExpiredError("The stored resume token does not fit this kind of paging.") from None
        return Chained(self._template.url(window), pointer_for(pages, self._client.credentials), trail), token

    def _newest_token(self, step: Step, token: str | None) -> str | None:
        """A token cursor names a field of the records, or else of the reply."""
        if (field := self._token_field) is None:
            return None
        newest_first = self._order == "descending"
        values = (find(record, field) for record in (step.records if newest_first else reversed(step.records)))
        if own := next(filter(None, (step.answer.token(value, field) for value in values)), None):
            return (token or own) if newest_first else own
        return step.answer.token(find(step.answer.body, field), field) or token

    def _unestablished(self, step: Step, token: str | None) -> list[str]:
        pages, found = self._rest.pages, []
        if step.answer.as_of is None:
            found.append(_NO_TIME)
        if step.done and step.records and self._token_field and token is None:
            found.append(f"No reply had a {self._token_field}, so the next sweep reads the same again.")
        if step.records and pages and pages.total and step.answer.total is None:
            found.append(f"Every record arrived. A reply had no {pages.total} to check that against.")
        return found
