"""OAuth2 access tokens, and the rotating refresh tokens behind them.

Using a refresh token twice can revoke its grant. So a grant has one file, refreshed under a lock, and a new token is
on disk before anything uses it. The file is named after the configured token, so a changed one takes over.
"""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import msgspec

from ingest_pipelines.domain import exact_json
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.http import OAuth2
from ingest_pipelines.spec.source import UNWIND_GRACE, Source, fingerprint
from ingest_pipelines.transport import private_files, urls
from ingest_pipelines.transport.credentials import basic_header
from ingest_pipelines.transport.request import Request
from ingest_pipelines.transport.response import Response, StatusError, shorten

_USUAL_LIFE = 3600.0
_MARGIN = 60.0


class _Access(msgspec.Struct):
    token: str
    good_until: float


class _Saved(msgspec.Struct):
    refresh_token: str | None = None
    access: dict[str, _Access] = {}
    """Access tokens by a hash of their settings, since sources that share a grant may differ in scope."""


class Grant:
    def __init__(self, source: Source, settings: OAuth2, send: Callable[[Request, Deadline], Response]) -> None:
        self._settings, self._send, self._secrets = settings, send, source.secrets
        name = fingerprint([settings.client_id, settings.refresh_token or settings.token_url])
        self._path = source.state_folder / "grants" / f"{name}.json"
        self._purpose = fingerprint(settings.model_dump())
        self._access: _Access | None = None
        self._where = source.secrets.hide(urls.without_query(settings.token_url))
        self._secrets.learn("CLIENT_SECRET", settings.client_secret or "")

    def token(self, deadline: Deadline, refused: str | None = None) -> str:
        """Return a valid access token other than `refused`, and renew it if necessary."""

        def usable(access: _Access | None) -> _Access | None:
            return access if access and access.token != refused and time.time() < access.good_until else None

        if not (access := usable(self._access)):
            with private_files.locked(self._path.with_suffix(".lock"), deadline, "waiting for an OAuth2 token"):
                saved = self._load()
                self._secrets.learn("REFRESH_TOKEN", saved.refresh_token or "")
                access = usable(saved.access.get(self._purpose)) or self._renew(saved, deadline)
                self._secrets.learn("ACCESS_TOKEN", access.token)
                self._access = access
        return access.token

    def _load(self) -> _Saved:
        try:
            return msgspec.json.decode(self._path.read_bytes(), type=_Saved)
        except FileNotFoundError:
            return _Saved(self._settings.refresh_token)
        except msgspec.DecodeError:
            raise UpstreamError(f"{self._path} is damaged. Delete it, and authorise the application again.") from None

    def _save(self, saved: _Saved) -> None:
        private_files.save(self._path, msgspec.json.encode(saved))

    def _renew(self, saved: _Saved, deadline: Deadline) -> _Access:
        self._save(saved)  # if the disk is not writable, fail before the old refresh token is used up
        began = time.time()
        reply = _fields(self._ask_patiently(saved.refresh_token, deadline))
        if saved.refresh_token and isinstance(rotated := reply.get("refresh_token"), str) and rotated:
            self._secrets.learn("REFRESH_TOKEN", rotated)
            saved.refresh_token = rotated
            self._save(saved)
        token = reply.get("access_token")
        if not (isinstance(token, str) and token.strip() and token.isascii() and token.isprintable()):
            raise self._refusal(reply, "with no access_token")
        life = _USUAL_LIFE
        with suppress(ValueError):
            life = min(float(str(reply.get("expires_in"))), 24 * _USUAL_LIFE)
        access = _Access(token.strip(), began + (life - min(_MARGIN, life / 2) if life > 0 else 0))
        saved.access = {purpose: old for purpose, old in saved.access.items() if old.good_until > began}
        saved.access[self._purpose] = access
        self._save(saved)
        return access

    def _ask_patiently(self, refresh_token: str | None, deadline: Deadline) -> Response:
        """Request a token. A refresh may run slightly past the deadline, as aborting it would lose the new token."""
        if refresh_token is None:
            return self._ask({"grant_type": "client_credentials"}, deadline)
        longer = Deadline()
        timer = threading.Timer(UNWIND_GRACE.total_seconds() / 2, longer.cut)
        timer.daemon = True
        try:
            with deadline.interrupting(timer.start):
                return self._ask({"grant_type": "refresh_token", "refresh_token": refresh_token}, longer)
        finally:
            timer.cancel()

    def _ask(self, grant: dict[str, str], deadline: Deadline, *, basic: bool = False) -> Response:
        """Providers want the client's secret either in the form or as basic auth. The form is tried first."""
        settings = self._settings
        client = {} if basic else {"client_id": settings.client_id, "client_secret": settings.client_secret}
        form = {**settings.params, **grant, **client, "scope": settings.scope}
        request = Request.of_form(settings.token_url, (urls.pair_for(*pair) for pair in _given(form)))
        if basic:
            user, password = urls.escape(settings.client_id), urls.escape(settings.client_secret or "")
            request = replace(request, headers={**request.headers, **basic_header(user, password, self._secrets)})
        try:
            return self._send(request, deadline)
        except StatusError as error:  # do not re-raise it, or callers would take its status for that of the page
            reply = _fields(error.response)
            unknown = reply.get("error") == "invalid_client" or (error.status == 401 and not _is_revoked(reply))
            if unknown and settings.client_secret and not basic:
                return self._ask(grant, deadline, basic=True)
            if error.response.is_transient:
                raise UpstreamError(str(error), code=error.code) from None
            raise self._refusal(reply, f"HTTP {error.status}") from None

    def _refusal(self, reply: dict[str, Any], how: str) -> UpstreamError:
        if _is_revoked(reply) and self._settings.refresh_token:
            return UpstreamError(
                f"The OAuth2 grant is no longer valid: {self._where} answered invalid_grant. A person has to authorise "
                "the application again, and put the new refresh token in the variable of auth.oauth2.refresh_token.",
                code="grant_lapsed",
            )
        words = " ".join(str(reply[name]) for name in ("error", "error_description") if name in reply)
        reason = f": {shorten(words, self._secrets)}" if words else ""  # the rest of the response may hold a token
        return UpstreamError(
            f"No OAuth2 token was issued: {self._where} answered {how}{reason}. Check auth.oauth2.", code="no_token"
        )


def _given(form: dict[str, Any]) -> list[tuple[str, str]]:
    return [(name, value) for name, value in form.items() if value]


def _is_revoked(reply: dict[str, Any]) -> bool:
    return reply.get("error") == "invalid_grant"


def _fields(response: Response) -> dict[str, Any]:
    """Return the response's JSON object, or an empty one if the body is anything else."""
    try:
        reply = exact_json.decode(response.body)
    except ValueError:
        return {}
    return reply if isinstance(reply, dict) else {}
