"""What one reply says: its records, and the few values around them."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from typing import Any

from ingest_pipelines import exact_json
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.spec.fields import dig
from ingest_pipelines.spec.rest import Rest
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.times import TimeFormat
from ingest_pipelines.transport import Reply, urls
from ingest_pipelines.transport.reply import shorten

_TRUTH = {"true": True, "1": True, "false": False, "0": False}
_ALL_WELL = ("0", "200", "ok", "none", "false", "success")


class InconsistentError(UpstreamError):
    """The pages do not add up. Going on from the same place cannot mend that, but reading anew may."""


@dataclass(frozen=True)
class Answer:
    reply: Reply
    body: Any
    records: list[Any]
    source: Source
    rest: Rest

    @property
    def where(self) -> str:
        return _where(self.reply, self.source)

    def quote(self, value: Any) -> str:
        return shorten(str(value), self.source.secrets)

    @property
    def has_more(self) -> bool | None:
        """None if the reply does not say."""
        path = self.rest.pages.has_more if self.rest.pages else None
        if (value := find(self.body, path)) is None:
            return None
        if (truth := _TRUTH.get(str(value).lower())) is None:
            raise UpstreamError(f"{self.where} sent {self.quote(value)} at {path}, not true or false. Check has_more.")
        return truth

    @property
    def total(self) -> int | None:
        """None if the reply does not say."""
        path = self.rest.pages.total if self.rest.pages else None
        if (value := find(self.body, path)) is None:
            return None
        if not str(value).isdecimal() or len(str(value)) > 30:
            raise UpstreamError(f"{self.where} sent {self.quote(value)} at {path}, not a count. Check pages.total.")
        return int(value)

    @property
    def as_of(self) -> datetime | None:
        """The earliest time that the provider gives for this content."""
        if self.rest.as_of is None:
            return self.reply.as_of
        value = find(self.body, self.rest.as_of)
        epoch = "epoch_ms" if len(str(value).partition(".")[0]) > 11 else "epoch_s"
        own = [] if self.source.times.pattern.startswith("epoch") else [self.source.times.pattern]
        for pattern in (*own, "iso", epoch):
            with suppress(ValueError):
                moment = TimeFormat(pattern, self.source.times.zone).read(value)
                return min(moment, self.reply.as_of or moment)
        raise UpstreamError(f"{self.where} sent no time at {self.rest.as_of}, but {self.quote(value)}. Check as_of.")

    def token(self, value: Any, path: str) -> str | None:
        """`value` as it is sent back, or None if it is empty."""
        if value is None or value == "":
            return None
        if isinstance(value, bool) or not isinstance(value, str | int | Decimal):
            raise UpstreamError(f"{self.where} sent {self.quote(value)} at {path}, which is no token. Check that path.")
        return f"{value:f}" if isinstance(value, Decimal) and abs(value.adjusted()) < 100 else str(value)

    def short_of(self, total: int, arrived: int) -> InconsistentError:
        return InconsistentError(
            f"{self.where} ended after {arrived:,} of the {total:,} records that it announced. "
            "If the API caps its results, ask for less at a time; if its total is an estimate, remove pages.total."
        )


def read_answer(reply: Reply, source: Source, rest: Rest) -> Answer:
    """Raises `UpstreamError` unless the reply holds a list of records and reports no error."""

    def failure(problem: str, advice: str) -> UpstreamError:
        said = reply.excerpt(source.secrets)
        return UpstreamError(f"{_where(reply, source)} answered HTTP {reply.status} with {problem}: {said}. {advice}")

    charset = re.search(r'charset="?([\w-]+)', reply.headers.get("content-type", ""), re.I)
    try:
        body = exact_json.decode(reply.body, charset[1] if charset else None)
    except exact_json.TooDeepError:
        raise failure("JSON that nests too deeply to read", "Ask the API for fewer fields.") from None
    except ValueError:
        if reply.body.lstrip()[:1] in (b"{", b"["):
            raise failure("invalid or truncated JSON", "The next run tries again.") from None
        raise failure("something other than JSON", "Check the source's url and credentials.") from None
    if _reports_error(body, rest.records):
        raise failure("an error", "Check the source's params and credentials.")
    records = body if rest.records is None else find(body, rest.records)
    if not isinstance(records, list):
        lists = [name for name, value in body.items() if isinstance(value, list)] if isinstance(body, dict) else []
        advice = f"Did you mean records: {shorten(lists[0], source.secrets)}?" if lists else "Check rest.records."
        if isinstance(body, list):
            advice = "The body is itself a list: leave rest.records out."
        raise failure(f"no list of records at {rest.records or 'the top'}", advice)
    return Answer(reply, body, records, source, rest)


def find(document: Any, path: str | None) -> Any:
    """The value at `path`, or None."""
    try:
        return None if path is None else dig(document, path)
    except KeyError:
        return None


def _where(reply: Reply, source: Source) -> str:
    return source.secrets.hide(urls.without_query(reply.url))


def _reports_error(body: Any, records_path: str | None) -> bool:
    """An error may come with a list beside it, which is then empty or partial."""
    if not isinstance(body, dict):
        return False
    if body.get("ok") is False or body.get("success") is False or body.get("status") == "error":
        return True
    holder = (records_path or "").partition(".")[0].lower()
    return any(_is_error(body.get(name)) for name in ("error", "errors") if name != holder)


def _is_error(value: Any) -> bool:
    if isinstance(value, dict):
        return any(value.values()) and not ("code" in value and str(value["code"]).lower() in _ALL_WELL[:3])
    return bool(value) and str(value).lower() not in _ALL_WELL
