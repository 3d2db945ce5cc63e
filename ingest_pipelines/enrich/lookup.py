"""Enrich rows with one HTTP request for each distinct input. "No match" is cached, but a failure is not."""

import hashlib
import random
import re
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from urllib.parse import quote

from ingest_pipelines.domain import Record, exact_json
from ingest_pipelines.enrich.base import Failed
from ingest_pipelines.errors import DeadlineError, RateLimitedError, UpstreamError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.enrichment import FIELD, Lookup
from ingest_pipelines.spec.fields import dig
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.transport import Client, StatusError, urls

_OUTAGE_THRESHOLD = 8
_NOT_ASKED = Failed("the service kept failing, so it was not asked")


class LookupEnricher:
    version = ""

    def __init__(self, source: Source, lookup: Lookup, store: Store) -> None:
        self._source, self._lookup, self._store = source, lookup, store
        self._client = Client(source, self._url({}), lookup.headers, accept="application/json")
        self._failures_in_a_row = 0
        store.derived.forget(source.name, before=store.now() - lookup.cache)

    def enrich(self, rows: Sequence[Record], deadline: Deadline) -> list[Record | Failed]:
        """Return the lookup's result for each row. A row that lacks an input has no match."""
        addresses = [self._url(row) if all(map(_text, row.values())) else None for row in rows]
        questions = {url: self._question(url) for url in addresses if url}
        since = self._store.now() - self._lookup.cache
        known = self._store.derived.cached(self._source.name, list(questions.values()), since)
        known |= self._ask({url: question for url, question in questions.items() if question not in known}, deadline)
        return [
            self._result(known[questions[url]] if url else None, row) for url, row in zip(addresses, rows, strict=True)
        ]

    def _url(self, row: Record) -> str:
        url = _filled(self._lookup.url, row, _one_segment)
        pairs = [urls.pair_for(name, _filled(value, row)) for name, value in self._lookup.params.items()]
        return urls.with_pairs(url, [*urls.pairs_of(url), *pairs])

    def _question(self, url: str) -> str:
        asked = [self._source.secrets.hide_in_data(url), self._lookup.result, self._lookup.no_match_status]
        return hashlib.sha256(exact_json.canonical(asked).encode()).hexdigest()

    def _ask(self, questions: dict[str, str], deadline: Deadline) -> dict[str, Any]:
        """Fetch and cache answers. During an outage, send one probe for each page and fail the rest at once."""
        results: dict[str, Any] = {}
        waiting = random.sample(list(questions), len(questions))  # shuffled, so that a bad row is not always the probe

        def ask(url: str, *, even_in_an_outage: bool = False) -> None:
            is_down = self._failures_in_a_row >= _OUTAGE_THRESHOLD and not even_in_an_outage
            results[questions[url]] = _NOT_ASKED if is_down else self._fetch(url, deadline)

        try:
            if waiting and self._failures_in_a_row >= _OUTAGE_THRESHOLD:
                ask(waiting.pop(), even_in_an_outage=True)
            with ThreadPoolExecutor(self._lookup.concurrency) as pool:
                list(pool.map(ask, waiting))
        finally:  # also when the deadline cuts this page, so that the next cycle need not ask again
            answers = {question: answer for question, answer in results.items() if not isinstance(answer, Failed)}
            self._store.derived.remember(self._source.name, self._source.secrets.hide_in_data(answers))
        return results

    def _fetch(self, url: str, deadline: Deadline) -> Any:
        try:
            answer = _answer_in(exact_json.decode(self._client.get(url, deadline).body), self._lookup.result)
        except (RateLimitedError, DeadlineError):
            raise
        except (UpstreamError, ValueError, KeyError) as error:
            status = error.status if isinstance(error, StatusError) else None
            if status not in self._lookup.no_match_status:
                # these statuses blame the row, not the service
                self._failures_in_a_row += status not in (400, 404, 422)
                return Failed(_reason(error, status, self._lookup.result))
            answer = None
        self._failures_in_a_row = 0
        return answer

    def _result(self, answer: Any, row: Record) -> Record | Failed:
        if isinstance(answer, Failed):
            return answer
        wanted = self._lookup.match.items()
        if answer is None or any(_words(_at(answer, path)) != _words(_filled(text, row)) for path, text in wanted):
            return {"matched": False} | dict.fromkeys(self._lookup.take)
        if self._lookup.take:
            return {name: _at(answer, path) for name, path in self._lookup.take.items()} | {"matched": True}
        return (answer if isinstance(answer, dict) else {"value": answer}) | {"matched": True}


def _reason(error: Exception, status: int | None, path: str | None) -> str:
    """Describe a failure without the URL or the response, which contain the row's values."""
    if status:
        return f"the service answered HTTP {status}"
    if isinstance(error, KeyError):
        return f"the response has no {path}"
    return "the response is not JSON" if isinstance(error, ValueError) else "the service could not be reached"


def _answer_in(body: Any, path: str | None) -> Any:
    """Return the value at `path`, or None for a null or an empty list. Raise `KeyError` if the path is absent."""
    parts = path.split(".") if path else []
    for depth in range(len(parts) + 1):
        try:
            value = dig(body, ".".join(parts[:depth])) if depth else body
        except KeyError:
            if depth == len(parts):
                raise
            continue  # a name may hold dots
        if value is None or value == []:
            return None
    return value


def _at(answer: Any, path: str) -> Any:
    try:
        return dig(answer, path)
    except KeyError:
        return None


def _text(value: Any) -> str:
    return "" if value is None else str(exact_json.for_output(value)).strip()


def _filled(template: str, row: Record, escape: Callable[[str], str] = str) -> str:
    return FIELD.sub(lambda match: escape(_text(row.get(match[1]))), template)


def _one_segment(text: str) -> str:
    """Escape a value as a single path segment, so that it cannot lead to another path."""
    return quote(text, safe="") if text.strip(".") else text.replace(".", "%2E")


def _words(value: Any) -> list[str]:
    return re.findall(r"\w+", _text(value).casefold())
