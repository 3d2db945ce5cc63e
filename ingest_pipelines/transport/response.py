"""An HTTP response, with the times and rate limits that its headers state."""

import re
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime

import httpx

from ingest_pipelines import error_codes
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.runtime.redaction import Secrets

_QUOTA_PREFIXES = ("x-ratelimit-", "x-rate-limit-", "ratelimit-")
_LONGEST_WAIT = timedelta(days=31).total_seconds()
_SECONDARY_LIMIT_WAIT = 60.0
_EXCERPT = 200


@dataclass(frozen=True)
class Response:
    url: str
    """The final URL, after redirects."""
    status: int
    headers: httpx.Headers
    body: bytes
    arrived_at: datetime = field(default_factory=lambda: datetime.now(UTC))
    follows_a_loss: bool = False
    """An earlier attempt failed, but the server may have acted on it."""

    @property
    def as_of(self) -> datetime | None:
        """Return when the provider generated this content, allowing for caches (RFC 9111, 4.2.3)."""
        sent, age = _moment(self.headers.get("date")), _number(self.headers.get("age"))
        if age is None:
            return sent
        cached = self.arrived_at - timedelta(seconds=min(age, self.arrived_at.timestamp()))
        return min(sent or cached, cached)

    @property
    def charset(self) -> str | None:
        """Return the charset of the Content-Type header, if Python knows it."""
        declared = httpx.Response(self.status, headers={"content-type": self.headers.get("content-type", "")})
        return declared.charset_encoding and declared.encoding

    @property
    def is_transient(self) -> bool:
        """Return whether the same request may succeed later."""
        return self.status in (202, 408) or self.status >= 500 or self.is_rate_limit

    @property
    def wait(self) -> float:
        """Return the seconds that the provider asks us to wait before the next request."""
        asked = self._retry_after if self.is_transient else None
        remaining = _number(self._quota("remaining"))
        if asked is None and (remaining == 0 or (remaining is None and self.is_rate_limit)):
            asked = self._reset
        if asked is None and self.is_rate_limit and b"secondary rate limit" in self.body:
            asked = _SECONDARY_LIMIT_WAIT  # GitHub's rule for a limit that names no time
        return min(max(asked or 0, 0), _LONGEST_WAIT)

    def excerpt(self, secrets: Secrets) -> str:
        """Return the start of the body as one line without secrets."""
        return shorten(self.body[:65536].decode(errors="replace"), secrets) or "(an empty body)"

    @property
    def is_rate_limit(self) -> bool:
        if self.status != 403:
            return self.status == 429
        named = re.search(rb"rate.?limit.{0,20}(exceed|reach)|exceeded.{0,30}rate.?limit", self.body, re.I)
        return bool(named) or "retry-after" in self.headers or _number(self._quota("remaining")) == 0

    @property
    def _retry_after(self) -> float | None:
        text = self.headers.get("retry-after")
        seconds = _number(text)
        return self._until(_moment(text)) if seconds is None else seconds

    @property
    def _reset(self) -> float | None:
        text = self._quota("reset")
        if (number := _number(text)) is None:
            return self._until(_moment(text))
        if number < 1e9:
            return number
        return (number / 1000 if number >= 1e12 else number) - self._now.timestamp()

    @property
    def _now(self) -> datetime:
        """Return the time on the provider's clock, against which its reset times are measured."""
        sent = _moment(self.headers.get("date"))
        return sent if sent and "age" not in self.headers else self.arrived_at

    def _until(self, moment: datetime | None) -> float | None:
        return None if moment is None else (moment - self._now).total_seconds()

    def _quota(self, name: str) -> str | None:
        return next(filter(None, (self.headers.get(prefix + name) for prefix in _QUOTA_PREFIXES)), None)


class StatusError(UpstreamError):
    """The upstream answered with an unsuccessful HTTP status."""

    def __init__(self, message: str, response: Response) -> None:
        super().__init__(message, code=error_codes.of_http_status(response.status))
        self.response, self.status = response, response.status


def shorten(text: str, secrets: Secrets) -> str:
    """Return an upstream's text as one short line, without secrets or control characters."""
    line = " ".join(secrets.hide(text).split())
    shown = "".join(character if character.isprintable() else "?" for character in line[:_EXCERPT])
    return f"{shown}..." if len(line) > _EXCERPT else shown


def _number(text: str | None) -> float | None:
    found = re.fullmatch(r"\s*(\d+(?:\.\d+)?)\s*(,.*)?", text or "")
    return float(found[1]) if found else None


def _moment(text: str | None) -> datetime | None:
    if not text:
        return None
    try:
        moment = datetime.fromisoformat(text) if text[:4].isdigit() else parsedate_to_datetime(text)
        return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).astimezone(UTC)
    except (ValueError, OverflowError):
        return None
