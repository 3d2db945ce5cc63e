"""Turn the flags that give access to an API into settings of the `rest` connector."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from ingest_pipelines.errors import UsageError
from ingest_pipelines.spec.loader.environment import names_a_credential

Access = Mapping[str, Any]
"""The settings `auth` and `headers`, with each `${NAME}` unexpanded."""

ADVICE = (
    "Put the token in a variable, and add --bearer VARIABLE, or --header NAME=VARIABLE for a key that goes in a header."
)
_PLAIN_HEADER = re.compile(r"([\w-]+): *(.+)")


def access_from(
    environment: Mapping[str, str], bearer: str | None, headers: Sequence[str], query: Sequence[str]
) -> Access:
    """Return the settings for these flags. No message quotes an argument, since it may be the secret itself."""

    def variable(name: str, problem: str) -> str:
        if not (re.fullmatch(r"[A-Za-z_]\w*", name) and environment.get(name)):
            raise UsageError(problem)
        return f"${{{name}}}"

    auth: dict[str, Any] = {}
    plain: dict[str, str] = {}
    if bearer is not None:
        problem = "--bearer takes the name of a variable that is set. Put NAME=token in .env, and give NAME."
        auth["bearer"] = variable(bearer, problem)
    for flag, example, arguments in (("header", "X-API-Key", headers), ("query", "api_key", query)):
        for argument in arguments:
            if flag == "header" and (found := _PLAIN_HEADER.fullmatch(argument)) and not names_a_credential(found[1]):
                plain[found[1]] = found[2]
                continue
            problem = (
                f"--{flag} takes a key as NAME=VARIABLE, where the variable is set. "
                f"Put MY_KEY=... in .env, and give --{flag} {example}=MY_KEY."
            )
            name, _, value = argument.partition("=")
            if not re.fullmatch(r"[\w.$\[\]-]+", name):
                raise UsageError(problem)
            auth.setdefault(flag, {})[name] = variable(value, problem)
    return {name: value for name, value in {"auth": auth, "headers": plain}.items() if value}


def as_headers(access: Access) -> dict[str, str]:
    """Return the same access for the `file` connector, which has only headers."""
    auth = access.get("auth", {})
    bearer = {"Authorization": f"Bearer {auth['bearer']}"} if "bearer" in auth else {}
    return {**access.get("headers", {}), **auth.get("header", {}), **bearer}
