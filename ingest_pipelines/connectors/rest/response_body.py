"""Extracts the records and the paging values from a response."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from typing import Any

from ingest_pipelines.connectors.keyed_records import with_keys
from ingest_pipelines.connectors.rest.formats import MalformedError, parse
from ingest_pipelines.connectors.rest.settings import IN_HEADER, Endpoint, Errors
from ingest_pipelines.domain import Page
from ingest_pipelines.domain.json_records import JsonRecords, decode_page, is_utf8
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.spec.fields import dig
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.times import TimeFormat
from ingest_pipelines.transport import Response, urls
from ingest_pipelines.transport.response import shorten

_TRUTH = {"true": True, "1": True, "false": False, "0": False}
_ALL_WELL = ("0", "200", "ok", "none", "false", "success")


class InconsistentError(UpstreamError):
    """The pages are inconsistent. Resuming cannot fix that, but reading from the start may."""

    code = "ended_early"


class NullListError(UpstreamError):
    """A response has null in place of its list, and `list_may_be` does not allow that."""


class Numeral(str):
    """A token that came as a JSON number, and goes back into a JSON body as one."""

    __slots__ = ()


@dataclass(frozen=True)
class ResponseBody:
    response: Response
    body: Any
    records: Sequence[Any]
    """A line that is not a record is kept here as a `Reject`, so that offsets and totals stay correct."""
    source: Source
    rest: Endpoint
    notes: Page = field(default_factory=Page)
    """The types, skipped rows and assumptions that the format's reader reported."""
    more: bool | None = None
    """Whether more pages follow, according to the paginator."""

    def at(self, path: str | None) -> Any:
        return _value_at(self.response, self.body, path)

    @property
    def where(self) -> str:
        return _where(self.response, self.source)

    def quote(self, value: Any) -> str:
        return shorten(str(value), self.source.secrets)

    @property
    def has_more(self) -> bool | None:
        """Return whether more pages follow, or None if the response does not say."""
        path = self.rest.pages.has_more if self.rest.pages else None
        if (value := self.at(path)) is None:
            return self.more
        if (truth := _TRUTH.get(str(value).lower())) is None:
            raise UpstreamError(
                f"{self.where} sent {self.quote(value)} at {path}, not true or false. Check has_more.", code="malformed"
            )
        return truth

    @property
    def total(self) -> int | None:
        """Return the announced number of records, or None if the response does not say."""
        return self.count(self.rest.pages.total if self.rest.pages else None)

    def count(self, path: str | None) -> int | None:
        if (value := self.at(path)) is None:
            return None
        if not str(value).isdecimal() or len(str(value)) > 30:
            raise UpstreamError(
                f"{self.where} sent {self.quote(value)} at {path}, not a count. Check rest.pages.", code="malformed"
            )
        return int(value)

    @property
    def as_of(self) -> datetime | None:
        """Return the earliest time that the provider states for this content."""
        if self.rest.as_of is None:
            return self.response.as_of
        value = self.at(self.rest.as_of)
        epoch = "epoch_ms" if len(str(value).partition(".")[0]) > 11 else "epoch_s"
        declared = [] if self.source.times.pattern.startswith("epoch") else [self.source.times.pattern]
        for pattern in (*declared, "iso", epoch):
            with suppress(ValueError):
                moment = TimeFormat(pattern, self.source.times.zone).read(value)
                return min(moment, self.response.as_of or moment)
        raise UpstreamError(
            f"{self.where} sent no time at {self.rest.as_of}, but {self.quote(value)}. Check as_of.", code="malformed"
        )

    def token(self, value: Any, path: str) -> str | None:
        """Return `value` as a token to send back, or None if it is empty."""
        if value is None or value == "":
            return None
        if isinstance(value, bool) or not isinstance(value, str | int | Decimal):
            raise UpstreamError(
                f"{self.where} sent {self.quote(value)} at {path}, which is no token. Check that path.",
                code="malformed",
            )
        if isinstance(value, str):
            return value
        return Numeral(f"{value:f}" if isinstance(value, Decimal) and abs(value.adjusted()) < 100 else value)

    def check_total(self, total: int | None, arrived: int) -> None:
        """Raise if fewer records arrived than were announced, unless the read ended at the declared cap."""
        cap = self.rest.pages.cap if self.rest.pages else None
        if total is None or arrived >= min(total, cap or total):
            return
        raise InconsistentError(
            f"{self.where} ended after {arrived:,} of the {counted(total, 'record')} that it announced. "
            "If the API caps its results, set pages.cap; if its total is an estimate, remove pages.total."
        )


def read_body(response: Response, source: Source, rest: Endpoint, errors: Errors) -> ResponseBody:
    """Raises `UpstreamError` unless the response holds a list of records and reports no error."""

    def failure(problem: str, advice: str, kind: type[UpstreamError] = UpstreamError) -> UpstreamError:
        said = response.excerpt(source.secrets)
        message = f"{_where(response, source)} answered HTTP {response.status} with {problem}: {said}. {advice}"
        return kind(message, code="malformed")

    if (
        response.status == 204 or (rest.format == "csv" and not response.body.strip())
    ) and "missing" in rest.list_may_be:
        return ResponseBody(response, None, [], source, rest)
    notes = Page()
    try:
        if rest.format == "csv":
            from ingest_pipelines.connectors.rest.delimited import read_csv  # imported here to keep start-up fast

            table = read_csv(response.body, response.charset, source)
            body: Any = [*table.records, *table.rejects]
            notes = Page(types=table.types, skipped=table.skipped, assumptions=table.assumptions)
        else:
            body = _undecoded(response, rest) or parse(response, rest.format)
    except MalformedError as error:
        raise failure(*error.args) from None
    # An API that returns JSON Lines still reports an error as a single object.
    report = body[0] if rest.format == "jsonl" and len(body) == 1 and _lacks_key(body[0], source) else body
    if _reports_error(report, rest.records, errors):
        raise failure("an error", "Check the source's params and credentials.")
    for path, expected in rest.expect.items():
        if str(found := _value_at(response, body, path)).casefold() != expected.casefold():
            problem = f"{shorten(str(found), source.secrets)} at {path}, not {source.secrets.hide(expected)}"
            raise failure(problem, "The next run tries again; if it lasts, check rest.expect.")
    found = body if rest.records is None else find(body, rest.records)
    if rest.keyed_by and isinstance(found, dict):
        records = with_keys(found, rest.keyed_by, _where(response, source))
    else:
        records = _list_in(body, found, rest)
    if not isinstance(records, list | JsonRecords):
        lists = [name for name, value in body.items() if isinstance(value, list)] if isinstance(body, dict) else []
        advice = f"Did you mean records: {shorten(lists[0], source.secrets)}?" if lists else "Check rest.records."
        if isinstance(body, list):
            advice = "The body is itself a list: leave rest.records out."
        problem = f"no list of records at {rest.records or 'the top'}"
        if "missing" not in rest.list_may_be and has_null_list(body, rest.records):
            raise failure(problem, "If null means no records here, set rest.list_may_be to missing.", NullListError)
        raise failure(problem, advice)
    return ResponseBody(response, body, records, source, rest, notes)


def _undecoded(response: Response, rest: Endpoint) -> Any:
    """Parse a body but leave its records as text. Return None unless it is plain, valid JSON or JSON Lines."""
    if rest.format == "jsonl":
        lines = response.body.rstrip(b"\n").split(b"\n")
        return JsonRecords.of_lines(lines) if response.body.startswith(b'{"') and is_utf8(response.body) else None
    return (
        decode_page(response.body, rest.records.split(".") if rest.records else []) if rest.format == "json" else None
    )


def should_retry(rest: Endpoint, errors: Errors, response: Response) -> bool | None:
    """Apply the declared retry rules, or return None if none applies. A rate limit is always retried."""
    if errors.retry_codes:
        with suppress(MalformedError):  # a malformed body has no error code, and fails later when it is read
            body = parse(response, "xml" if rest.format == "xml" else "json")
            if str(_value_at(response, body, errors.code)) in errors.retry_codes:
                return True
    if errors.retry_statuses is None or response.is_rate_limit:
        return None
    return response.status in errors.retry_statuses


def has_null_list(body: Any, records_path: str | None) -> bool:
    """Return whether the body, or the value at the path of its records, is an explicit null."""
    try:
        return body is None or (records_path is not None and dig(body, records_path) is None)
    except KeyError:
        return False


def _list_in(body: Any, found: Any, rest: Endpoint) -> Any:
    if body is None and "missing" in rest.list_may_be:
        return []
    if isinstance(found, dict) and (rest.format == "xml" or ("object" in rest.list_may_be and found)):
        return [found]
    if found not in (None, "", {}) or rest.records is None:
        return found
    # A wrong path must not be read as an empty list. So the list's container must exist, and hold no other list of
    # records.
    above = rest.records.rpartition(".")[0]
    try:
        holder = dig(body, above) if above else body
    except KeyError:
        return None
    is_bare = isinstance(holder, dict | None) and all(name.startswith("@") for name in holder or ())
    if rest.format == "xml" and above and is_bare:
        return []
    if "missing" not in rest.list_may_be or not isinstance(holder, dict):
        return None
    others = (item for value in holder.values() if isinstance(value, list) for item in value)
    return None if any(isinstance(item, dict) for item in others) else []


def _value_at(response: Response, body: Any, path: str | None) -> Any:
    if path and path.startswith(IN_HEADER):
        return response.headers.get(path.removeprefix(IN_HEADER)) or None
    return find(body, path)


def _lacks_key(record: Any, source: Source) -> bool:
    return bool(key := source.settings.key) and all(find(record, name) is None for name in key)


def find(document: Any, path: str | None) -> Any:
    """Return the value at `path`, or None."""
    try:
        return None if path is None else dig(document, path)
    except KeyError:
        return None


def _where(response: Response, source: Source) -> str:
    return source.secrets.hide(urls.without_query(response.url))


def _reports_error(body: Any, records_path: str | None, errors: Errors) -> bool:
    """Return whether the body reports an error, which may come with an empty or partial list."""
    if not isinstance(body, dict):
        return False
    if _is_error(find(body, errors.code)):
        return True
    data = {(records_path or "").partition(".")[0].lower(), *errors.ignore}
    said = {name: body.get(name) for name in ("ok", "success", "status", "error", "errors") if name not in data}
    if said.get("ok") is False or said.get("success") is False or said.get("status") == "error":
        return True
    return _is_error(said.get("error")) or _is_error(said.get("errors"))


def _is_error(value: Any) -> bool:
    if isinstance(value, dict):
        return any(value.values()) and not ("code" in value and str(value["code"]).lower() in _ALL_WELL[:3])
    return bool(value) and str(value).lower() not in _ALL_WELL
