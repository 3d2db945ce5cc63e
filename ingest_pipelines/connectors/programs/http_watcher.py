"""Runs inside another project's connector, and logs the HTTP requests that failed and were never made good.

The file is copied next to the connector's config as `sitecustomize.py`, so Python imports it at start-up. It runs in
the connector's environment, and may use only the standard library of Python 3.9.

Each line of the log is a JSON list: a request's id, its status, and its problem. A later line with the same id and no
problem means that a retry succeeded.
"""

from __future__ import annotations

import hashlib
import importlib.util
import json
import logging
import os
import re
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from pathlib import Path
from typing import Any

LOG_VARIABLE = "INGEST_HTTP_LOG"
ATTACHED = "attached"
"""The id of the line that shows that an HTTP library is being watched."""

_CREDENTIAL = re.compile(rb"(?i)\b(access_token|api_?key|signature|timestamp|nonce)=[^&]*")
_MESSAGE_FIELDS = ("message", "msg", "detail", "error_message", "errorMessage", "error_description")
_ALL_WELL = ("0", "ok", "200", "success", "none", "null", "false")
_ASKS_AGAIN = ("RESET_PAGINATION", "REDUCE_PAGE_SIZE", "SPLIT_REQUEST_WINDOW")

_failed: set[str] = set()
_json_addresses: dict[str, bool] = {}
"""The addresses that have answered with JSON, each with whether it has listed records."""


def _write(request_id: str, status: int | None = None, problem: str | None = None) -> None:
    with Path(os.environ[LOG_VARIABLE]).open("ab", buffering=0) as file:
        file.write(json.dumps([request_id, status, problem]).encode() + b"\n")


def report(problem: str) -> None:
    """Log a sign of lost records that no retry can make good."""
    _write(problem := problem[:4000], None, problem)


def _id_of(method: str, url: str, body: Any) -> str:
    """Identify a request, so that its retry is recognised even if it carries a renewed credential."""
    sent = body.encode() if isinstance(body, str) else body if isinstance(body, bytes) else b""
    return hashlib.sha256(_CREDENTIAL.sub(b"", f"{method} {url} ".encode() + sent)).hexdigest()


def _address(url: str) -> str:
    return re.sub(r"(?<=://)[^/]*@", "", url.partition("?")[0])


def _note(request: tuple[str, str, Any], status: int | None, problem: str | None) -> None:
    if problem:
        _failed.add(request_id := _id_of(*request))
        _write(request_id, status, f"{request[0]} {_address(request[1])} {problem}")
    elif _failed and (request_id := _id_of(*request)) in _failed:
        _failed.discard(request_id)
        _write(request_id)


def _note_response(request: tuple[str, str, Any], response: Any, is_streamed: bool) -> None:
    status, problem = response.status_code, None
    if status >= 400:
        problem = f"answered HTTP {status}"
    elif status == 200 and not is_streamed and request[0] != "HEAD":
        content_type = response.headers.get("content-type", "").lower()
        fault = _body_fault(_address(request[1]), content_type, response.content, request[0] == "GET")
        problem = fault and f"answered HTTP 200 with {fault}"
    _note(request, status, problem)


def _body_fault(address: str, content_type: str, body: bytes, is_get: bool = True) -> str | None:
    """Describe what is wrong with a body, if it is meant to be JSON or reports an error in JSON."""
    is_json = address in _json_addresses or re.search(r"[/+]json\s*(;|$)", content_type)
    start = body[:256].lstrip(b"\xef\xbb\xbf \t\r\n")[:1]
    if start not in (b"{", b"["):
        return {b"": "no body", b"<": "markup in place of JSON"}.get(start) if is_json else None
    try:
        document = json.loads(body.decode("utf-8-sig", "replace"), strict=False)
    except (ValueError, RecursionError) as error:
        is_json_lines = getattr(error, "msg", "") == "Extra data"
        return "JSON that is cut short or damaged" if is_json and not is_json_lines else None
    if len(_json_addresses) > 10_000:
        _json_addresses.clear()
    if isinstance(document, dict) and (said := _reported_error(document)):
        return f"an error: {json.dumps(said)[:4000]}"
    lists, has_listed = _lists_in(document), _json_addresses.get(address, False)
    _json_addresses[address] = is_get and (has_listed or any(isinstance(items[0], dict) for items in lists if items))
    counts_nothing = isinstance(document, dict) and any(value == 0 for value in document.values())
    return "no list, unlike its earlier pages" if is_get and has_listed and not (lists or counts_nothing) else None


def _lists_in(value: Any, depth: int = 3) -> list[list[Any]]:
    if isinstance(value, dict) and depth:
        return [items for inner in value.values() for items in _lists_in(inner, depth - 1)]
    return [value] if isinstance(value, list) else []


def _reported_error(body: dict[str, Any]) -> dict[str, Any] | None:
    """Return the fields with which a body reports an error. A body that has an id is a record, whatever it says."""
    if "id" in body and "jsonrpc" not in body:
        return None
    said = {name: body[name] for name in ("error", "errors") if _is_error(body.get(name))}
    said |= {name: False for name in ("ok", "success") if body.get(name) is False}
    said |= {"status": "error"} if body.get("status") == "error" else {}
    has_data = any(isinstance(value, (list, dict)) for value in body.values())
    is_well = any(
        body.get(name) is True or _is_well(body.get(name, "")) for name in ("ok", "success", "status", "code")
    )
    if said or not (has_data or is_well):
        said |= {name: body[name] for name in _MESSAGE_FIELDS if _is_error(body.get(name))}
    return said


def _is_well(value: Any) -> bool:
    return str(value).lower() in _ALL_WELL[:4]


def _is_error(value: Any) -> bool:
    if isinstance(value, dict):
        return any(value.values()) and not _is_well(value.get("code"))
    return bool(value) and str(value).lower() not in _ALL_WELL


def _watch_requests(adapters: Any) -> None:
    send = adapters.HTTPAdapter.send

    def watched(adapter: Any, request: Any, stream: bool = False, *arguments: Any, **options: Any) -> Any:
        sent = (request.method, request.url, request.body)
        try:
            response = send(adapter, request, stream, *arguments, **options)
            _note_response(sent, response, stream)
        except Exception as error:
            _note(sent, None, f"failed with {type(error).__name__}")
            raise
        return response

    adapters.HTTPAdapter.send = watched
    _write(ATTACHED)


def _watch_httpx(httpx: Any) -> None:
    send, send_async = httpx.Client.send, httpx.AsyncClient.send

    def sent(request: Any) -> tuple[str, str, Any]:
        return (
            request.method,
            str(request.url),
            request.content if isinstance(request.stream, httpx.ByteStream) else b"",
        )

    def watched(client: Any, request: Any, **options: Any) -> Any:
        try:
            response = send(client, request, **options)
        except Exception as error:
            note_failure(request, error)
            raise
        _note_response(sent(request), response, options.get("stream", False))
        return response

    async def watched_async(client: Any, request: Any, **options: Any) -> Any:
        try:
            response = await send_async(client, request, **options)
        except Exception as error:
            note_failure(request, error)
            raise
        _note_response(sent(request), response, options.get("stream", False))
        return response

    def note_failure(request: Any, error: Exception) -> None:
        if isinstance(error, httpx.HTTPStatusError):  # an event hook raised it
            _note_response(sent(request), error.response, True)
        else:
            _note(sent(request), None, f"failed with {type(error).__name__}")

    httpx.Client.send, httpx.AsyncClient.send = watched, watched_async
    _write(ATTACHED)


def _excuse_changed_retries(http_client: Any) -> None:
    """Forget a failed request that Airbyte's CDK replaces by other requests, such as one for a smaller page."""
    if not (handle := getattr(http_client.HttpClient, "_handle_error_resolution", None)):
        return

    def watched(*arguments: Any, **options: Any) -> Any:
        action = getattr(options.get("error_resolution"), "response_action", None)
        if getattr(action, "name", "") in _ASKS_AGAIN and (request := options.get("request")):
            _note((request.method, request.url, request.body), None, None)
        return handle(*arguments, **options)

    http_client.HttpClient._handle_error_resolution = watched


def _watch_skipped_lines(decoders: Any) -> None:
    """Report the lines of a streamed response that Airbyte's CDK skips with only a warning."""

    def watched(record: logging.LogRecord) -> bool:
        if record.levelno == logging.WARNING and record.pathname == decoders.__file__:
            report(f"a response could not be decoded: {record.getMessage()}")
        return True

    logging.getLogger("airbyte").addFilter(watched)


class _Patcher:
    """An import hook that patches each of some modules as soon as it has been imported."""

    def __init__(self, patches: dict[str, Callable[[Any], None]]) -> None:
        self._patches = patches

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if not (patch := self._patches.pop(name, None)):
            return None
        spec: Any = importlib.util.find_spec(name)
        self._patches[name] = patch  # a program may look for a module before it imports it
        if spec is None:
            return None
        execute = spec.loader.exec_module

        def execute_and_patch(module: Any) -> None:
            execute(module)
            if module.__name__ == name:
                patch(module)

        spec.loader.exec_module = execute_and_patch
        found: ModuleSpec = spec
        return found


if __name__ == "sitecustomize" and LOG_VARIABLE in os.environ:
    _PATCHES = {
        "requests.adapters": _watch_requests,
        "httpx": _watch_httpx,
        "airbyte_cdk.sources.streams.http.http_client": _excuse_changed_retries,
        "airbyte_cdk.sources.declarative.decoders.composite_raw_decoder": _watch_skipped_lines,
    }
    sys.meta_path.insert(0, _Patcher(_PATCHES))
