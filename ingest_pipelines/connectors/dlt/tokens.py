"""Keeps the refresh tokens that a provider rotates, for which dlt has no mechanism.

A source goes on presenting its configured token. Each token request that it sends through `requests` gets the newest
token of that grant instead, and the next one is saved in `.ingest/grants/` before the source sees it.
"""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode

from requests import PreparedRequest, Response
from requests.adapters import HTTPAdapter

from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.runtime.redaction import Secrets
from ingest_pipelines.spec.source import fingerprint
from ingest_pipelines.transport import private_files

_SECONDS_FOR_LOCK = 60


def keep_rotated_tokens(grants: Path, secrets: Secrets) -> None:
    send = HTTPAdapter.send
    files: dict[str, Path] = {}  # the grant's file for each token that this process has seen

    def send_with_newest_token(adapter: HTTPAdapter, request: PreparedRequest, *rest: Any, **options: Any) -> Response:
        if not (fields := _refresh_fields(request)):
            return send(adapter, request, *rest, **options)
        presented = fields["refresh_token"]
        file = files.get(presented) or grants / f"dlt-{fingerprint(presented)}.token"
        with private_files.locked(file.with_suffix(".lock"), Deadline(_SECONDS_FOR_LOCK), "waiting for a token"):
            newest = file.read_text() if file.exists() else presented
            secrets.learn("REFRESH_TOKEN", newest)
            response = send(adapter, _with_fields(request, fields | {"refresh_token": newest}), *rest, **options)
            issued = _issued_tokens(response)
            for name, token in issued.items():
                secrets.learn(name.upper(), token)
            if (rotated := issued.get("refresh_token", newest)) != newest:
                private_files.save(file, rotated.encode())
                files[rotated] = file
        return response

    HTTPAdapter.send = send_with_newest_token  # type: ignore[assignment, method-assign]


def _is_json(request: PreparedRequest) -> bool:
    return "json" in str(request.headers.get("Content-Type"))


def _refresh_fields(request: PreparedRequest) -> dict[str, Any] | None:
    """Return the fields of a request that uses a refresh token, or None for any other request."""
    body = request.body.decode(errors="replace") if isinstance(request.body, bytes) else request.body
    if isinstance(body, str) and "refresh_token" in body:
        with suppress(ValueError, TypeError):
            fields = dict(json.loads(body) if _is_json(request) else parse_qsl(body, keep_blank_values=True))
            if fields.get("grant_type") == "refresh_token" and isinstance(fields.get("refresh_token"), str):
                return fields
    return None


def _with_fields(request: PreparedRequest, fields: dict[str, Any]) -> PreparedRequest:
    changed = request.copy()
    changed.prepare_body(json.dumps(fields) if _is_json(request) else urlencode(fields), None)
    return changed


def _issued_tokens(response: Response) -> dict[str, str]:
    with suppress(ValueError, AttributeError):
        tokens = {name: response.json().get(name) for name in ("access_token", "refresh_token")}
        return {name: token for name, token in tokens.items() if token and isinstance(token, str)}
    return {}
