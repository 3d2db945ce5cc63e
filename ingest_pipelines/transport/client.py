"""An HTTP client for one origin, with retries, rate limits and deadlines."""

import ssl
import threading
import weakref
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import httpx

from ingest_pipelines import error_codes
from ingest_pipelines.errors import DeadlineError, RateLimitedError, UpstreamError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.runtime.redaction import Secrets
from ingest_pipelines.runtime.retry import TransientError, with_retries
from ingest_pipelines.spec.http import Auth
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.times import EPOCH
from ingest_pipelines.transport import urls
from ingest_pipelines.transport.body import ENCODINGS
from ingest_pipelines.transport.connection import Connection
from ingest_pipelines.transport.credentials import Credentials
from ingest_pipelines.transport.oauth import Grant
from ingest_pipelines.transport.rate_limiter import HalfRateLimiter, RateLimiter
from ingest_pipelines.transport.request import Request
from ingest_pipelines.transport.response import Response, StatusError, shorten

RetryRule = Callable[[Response], bool | None]
"""Decides whether to retry after a response, even a 200. None leaves the decision to the default rules."""

_MOST_REDIRECTS = 10
_TRY_LATER = "The next run tries again; if it lasts, check the url and the provider's status."
_ADVICE = {
    401: "Check the source's credentials.",
    403: "Check that the source's credentials may read this.",
    404: "Check the source's url, and that its credentials may see it.",
}


class Client:
    """Safe to share between threads. `headers`, `auth` and the secrets in `url` go only to the origin of `url`."""

    def __init__(
        self,
        source: Source,
        url: str,
        headers: Mapping[str, str] | None = None,
        accept: str = "*/*",
        *,
        auth: Auth | None = None,
        rate: str | None = None,
        retries: RetryRule = lambda response: None,
        admit: Callable[[str], None] = lambda url: None,
    ) -> None:
        """`admit` is called with the URL of each request, retry and redirect before it is sent. It may raise."""
        self._admit = admit
        self._retry = source.settings.retry
        self._limit = source.settings.limits.reply_size
        self._secrets: Secrets = source.secrets
        self._usual = {"User-Agent": "ingest-pipelines", "Accept": accept, "Accept-Encoding": ENCODINGS}
        self.credentials = Credentials(url, headers or {}, source.secrets, auth)
        self._retries = retries
        limiter = HalfRateLimiter if source.shares_rate else RateLimiter
        self._limiter = limiter(source.state_folder, urls.origin_of(url).host, rate) if rate else None
        self._grant = None
        if auth and auth.oauth2:
            self._grant = Grant(
                source, auth.oauth2, Client(source, auth.oauth2.token_url, accept="application/json").send
            )
        self._not_before = EPOCH
        self._idle: dict[urls.Origin, list[Connection]] = {}
        self._guard = threading.Lock()
        weakref.finalize(self, _close_all, self._idle)

    @property
    def not_before(self) -> datetime | None:
        """Return when the provider's quota resets, or None if it is not used up."""
        return self._not_before if self._not_before > datetime.now(UTC) else None

    def get(self, url: str, deadline: Deadline) -> Response:
        return self.send(Request(url), deadline)

    def send(self, request: Request, deadline: Deadline) -> Response:
        """Return a successful response, or a 304 to If-None-Match. Raises `UpstreamError` or `DeadlineError`."""
        request, attempts = replace(request, url=urls.without_user(request.url)), self._retry.attempts
        has_lost = False

        def attempt(problem: str) -> Response:
            nonlocal has_lost
            try:
                response = self._attempt(request, deadline, problem)
            except TransientError as error:
                cause = error.__cause__
                has_lost = has_lost or not (isinstance(cause, StatusError) and cause.response.is_rate_limit)
                raise
            return replace(response, follows_a_loss=True) if has_lost else response

        try:
            return with_retries(attempt, self._retry, deadline)
        except TransientError as error:
            if not_before := self.not_before:
                raise _rate_limited(str(error), not_before, error.code) from None
            message, cause = f"{error} That was attempt {attempts} of {attempts}. {_TRY_LATER}", error.__cause__
            if isinstance(cause, StatusError):
                raise StatusError(message, cause.response) from None
            raise UpstreamError(message, code=error.code) from None

    def _attempt(self, request: Request, deadline: Deadline, problem: str) -> Response:
        self._await_quota(request.url, problem, deadline)
        try:
            response = self._authorised(request, deadline)
        except DeadlineError:
            raise DeadlineError(problem or f"waiting for {self.shown(request.url)}") from None
        except httpx.RequestError as error:
            problem = f"{self.shown(request.url)} could not be read: {self._cause(error)}."
            deadline.check(problem)
            if _is_untrusted(error):
                raise UpstreamError(f"{problem} For a private authority, set SSL_CERT_FILE.", code="tls") from None
            code = "timeout" if isinstance(error, httpx.TimeoutException) else error_codes.of_connection_failure(error)
            raise TransientError(problem, code=code, waits_itself=bool(self.not_before)) from None
        if wait := response.wait:
            with self._guard:
                self._not_before = max(self._not_before, datetime.now(UTC) + timedelta(seconds=wait))
        again = self._retries(response)
        is_page = request.is_for_a_page and not response.headers.get("content-range", "").lower().startswith("bytes")
        whole = 200 <= response.status < 300 and response.status != 202 and (response.status != 206 or is_page)
        if (whole and not again) or (response.status == 304 and "If-None-Match" in request.headers):
            return response
        said = f"{' with an error' if whole else ''}: {response.excerpt(self._secrets)}"
        problem = f"{self.shown(response.url)} answered HTTP {response.status}{said}."
        advice = _ADVICE.get(response.status, "Check the source's url and params.")
        failure = StatusError(f"{problem} {advice}", response)
        if response.is_transient if again is None else again:
            raise TransientError(problem, code=failure.code, waits_itself=bool(self.not_before)) from failure
        raise failure

    def shown(self, url: str) -> str:
        """Return `url` without its query and secrets, for use in messages."""
        return self._secrets.hide(urls.without_query(url))

    def _await_quota(self, url: str, problem: str, deadline: Deadline) -> None:
        awaited = None
        while (not_before := self.not_before) and not_before != awaited:  # another thread may extend the wait meanwhile
            problem = problem or f"The quota for {self.shown(url)} is spent."
            seconds = (not_before - datetime.now(UTC)).total_seconds()
            if seconds >= deadline.remaining():
                raise _rate_limited(problem, not_before)
            deadline.sleep(max(seconds, 0), doing=problem)
            awaited = not_before

    def _authorised(self, request: Request, deadline: Deadline) -> Response:
        """Send with an OAuth2 token. After a 401, retry once with a new token, in case the old one was revoked."""
        if self._grant is None:
            return self._follow(request, None, deadline)
        token = self._grant.token(deadline)
        response = self._follow(request, token, deadline)
        if response.status == 401 and self.credentials.belong_to(response.url):
            return self._follow(request, self._grant.token(deadline, refused=token), deadline)
        return response

    def _follow(self, request: Request, token: str | None, deadline: Deadline) -> Response:
        for _ in range(_MOST_REDIRECTS):
            url = request.url
            response = self._exchange(request, token, deadline)
            if response.status not in (301, 302, 303, 307, 308) or "location" not in response.headers:
                return response
            try:
                target = urls.resolve(url, response.headers["location"])
            except ValueError:
                raise UpstreamError(
                    f"{self.shown(url)} redirects to no HTTP address. Check the url.", code="redirect"
                ) from None
            if (urls.origin_of(url).scheme, urls.origin_of(target).scheme) == ("https", "http"):
                raise UpstreamError(
                    f"{self.shown(url)} redirects to unencrypted {self.shown(target)}. Check the url.", code="redirect"
                )
            stays = urls.origin_of(target) == urls.origin_of(url)
            if request.body is None or response.status == 303:
                request = Request(target, None, request.headers if stays else {}, into=request.into)
            # keep the POST even after 301 and 302, because a GET would silently lose the filters in the body
            elif stays:
                request = replace(request, url=target)
            else:
                raise UpstreamError(
                    f"{self.shown(url)} redirects a POST to {self.shown(target)}. Check the url.", code="redirect"
                )
        raise UpstreamError(
            f"{self.shown(url)} redirects without end. Check the url and the credentials.", code="redirect"
        )

    def _exchange(self, asked: Request, token: str | None, deadline: Deadline) -> Response:
        url, headers = asked.url, httpx.Headers(self._usual)
        self._admit(url)
        headers.update(asked.headers)
        headers.update(self.credentials.headers_for(url))
        if self.credentials.belong_to(url):
            if token:
                headers["Authorization"] = f"Bearer {token}"
            if self._limiter:
                self._limiter.spend(self.shown(url), deadline)
        try:
            method = "GET" if asked.body is None else "POST"
            request = httpx.Request(method, self.credentials.sign(url), headers=headers, content=asked.body)
        except (httpx.InvalidURL, UnicodeError):
            raise UpstreamError(f"{shorten(self.shown(url), self._secrets)} is not a valid URL. Check it.") from None
        origin = urls.origin_of(url)
        with self._guard:
            idle = self._idle.setdefault(origin, [])
            connection = idle.pop() if idle else None
        try:
            connection = connection or Connection(origin)
        except (OSError, ValueError, ImportError, httpx.InvalidURL) as error:
            advice = "Check SSL_CERT_FILE and the proxy variables."
            raise UpstreamError(f"No connection can be set up ({type(error).__name__}). {advice}") from None
        try:
            response = connection.exchange(request, self._limit, deadline, asked.into)
        except UnicodeError:
            raise UpstreamError(f"{self.shown(url)} has no valid host name. Check the url.") from None
        if connection.is_reusable:
            idle.append(connection)
        if response.status < 300 and len(response.body) > self._limit:
            raise UpstreamError(
                f"{self.shown(url)} sent more than {self._limit:,} bytes. "
                "Ask for smaller pages, or raise limits.reply_size.",
                code="too_large",
            )
        return replace(response, url=url)

    def _cause(self, error: httpx.RequestError) -> str:
        if isinstance(error, httpx.TimeoutException):
            return "it timed out"
        return shorten(str(error), self._secrets).rstrip(".") or "the connection was lost"


def _rate_limited(problem: str, not_before: datetime, code: str = "quota") -> RateLimitedError:
    message = f"{problem} The provider asks for a wait until {not_before:%Y-%m-%d %H:%M:%S} UTC. Run again then."
    return RateLimitedError(message, not_before, code=code)


def _is_untrusted(error: BaseException | None) -> bool:
    while error is not None and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    return error is not None


def _close_all(idle: Mapping[urls.Origin, list[Connection]]) -> None:
    for connections in idle.values():
        for connection in connections:
            connection.close()
