"""The codes of errors, and what may be said of each in public.

A message may quote a response, a URL, a path, a record or a user's exception, and no filter can find all of that.
Status pages and alerts therefore never show a message. They show the phrase of its code.

A code is stored as text. Two codes take a parameter after a colon: `http:403` and `raised:KeyError`.
"""

import builtins
import socket
import ssl
from http import HTTPStatus

GENERAL = "failed"
DAYS_TO_PAUSE = 7

PHRASES = {
    GENERAL: "It failed. Details: ingest status",
    "auto_paused": f"auto-paused after {DAYS_TO_PAUSE}d failures",
    "paused": "An operator has paused it",
    "stalled": "Stalled: it gets no further within its deadline",
    "killed": "The run was killed or crashed",
    "store": "The store failed",
    "definition": "Its definition has an error",
    "variable": "A variable that it needs is not set",
    "environment": "A setting in the environment has an error",
    "function": "Its function failed",
    "not_started": "Its program could not be started",
    "destination": "The destination could not be written",
    "tap": "The Singer tap failed",
    "airbyte": "The Airbyte connector failed",
    "installation": "Its connector could not be installed",
    "lost_records": "Its connector showed a sign of lost records",
    "no_relation": "The database lacks a table or column that it needs",
    "no_file": "No file matches its path",
    "file_changed": "A file changed while it was read",
    "file_damaged": "A file is cut short or damaged",
    "file_setting": "A file needs a setting to be read",
    "grant_lapsed": "Its authorisation has lapsed, and a person has to renew it",
    "no_token": "The provider issued no access token",
    "quota": "The provider's quota is spent",
    "timeout": "The upstream timed out",
    "refused": "The upstream refused the connection",
    "tls": "The upstream's TLS connection could not be trusted",
    "dns": "The upstream's host name could not be resolved",
    "unreadable": "The upstream could not be read",
    "redirect": "The upstream redirects to an unusable address",
    "too_large": "The upstream's response is too large",
    "malformed": "The upstream's response is not in the expected form",
    "partial_list": "The upstream serves only part of its list",
    "page_loop": "The upstream's pages go round in a loop",
    "ended_early": "The upstream's answer ended early",
    "position_expired": "The upstream no longer honours the stored position",
    "out_of_order": "The records do not arrive in the declared order",
    "dead_letters": "Too many records could not be stored",
    "too_many_columns": "The records have too many columns",
}
_BUILT_IN_ERRORS = [name for name in dir(builtins) if name.endswith("Error")]
_ALL_PHRASES = {
    **PHRASES,
    **{f"http:{status}": f"The upstream answered HTTP {status // 100}xx" for status in range(400, 600)},
    **{f"http:{status.value}": f"The upstream answered HTTP {status.value} {status.phrase}" for status in HTTPStatus},
    **{f"raised:{name}": f"The connector raised {name}" for name in _BUILT_IN_ERRORS},
}
_CONNECTION_FAILURES = {
    TimeoutError: "timeout",
    ConnectionRefusedError: "refused",
    ssl.SSLError: "tls",
    socket.gaierror: "dns",
}


def phrase(code: str | None) -> str:
    """Return the public phrase of a code. An unknown code, such as a plug-in's own, gets the general phrase."""
    return _ALL_PHRASES.get(code or GENERAL, PHRASES[GENERAL])


def is_known(code: str | None) -> bool:
    """Return whether a code's phrase says more than that something failed."""
    return code != GENERAL and code in _ALL_PHRASES


def of_http_status(status: int) -> str:
    return "malformed" if status in (HTTPStatus.OK, HTTPStatus.CREATED) else f"http:{status}"


def of_exception(error: BaseException, default: str = GENERAL) -> str:
    """Return the code of an unforeseen exception. Only a built-in type is named, since any other name is private."""
    name = type(error).__name__
    return f"raised:{name}" if name in _BUILT_IN_ERRORS else default


def of_connection_failure(error: BaseException | None) -> str:
    """Return the code of the system error that a driver's exception was raised from."""
    while error is not None:
        for kind, code in _CONNECTION_FAILURES.items():
            if isinstance(error, kind):
                return code
        error = error.__cause__ or error.__context__
    return "unreadable"
