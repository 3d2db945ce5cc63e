"""Move the credentials in an address to variables."""

import re
from collections.abc import Mapping
from itertools import count

from ingest_pipelines.spec.fields import snake_case
from ingest_pipelines.spec.loader.environment import VARIABLE, names_a_credential
from ingest_pipelines.transport import urls

_ALSO_SECRET = re.compile(r"sig|pwd|pass|appid|jwt|odbc_connect", re.I)
_NOT_SECRET = re.compile(r"(sort|order|group|partition)[-_]?key", re.I)
_TOKEN_LIKE = re.compile(r"(?=.*[a-z])(?=.*[A-Z])(?=.*\d)[\w:-]*[A-Za-z0-9]{24}[\w-]*|[0-9a-f]{32,}")


def is_http(address: str) -> bool:
    return address.lower().startswith(("http://", "https://"))


def without_credentials(address: str, name: str, environment: Mapping[str, str]) -> tuple[str, dict[str, str]]:
    """Return the address with a `${NAME}` for each credential, and the values, which stay URL-encoded."""
    variables: dict[str, str] = {}

    def variable(role: str, value: str) -> str:
        if not value or VARIABLE.fullmatch(value):
            return value
        base = re.sub(r"[^A-Z0-9_]", "_", f"{name}_{snake_case(role)}".upper())
        names = (base if number == 1 else f"{base}_{number}" for number in count(1))
        free = next(
            candidate
            for candidate in names
            if (variables.get(candidate) or environment.get(candidate) or value) == value
        )
        variables[free] = value
        return f"${{{free}}}"

    def parameter(pair: str) -> str:
        label, sign, value = pair.partition("=")
        role = urls.name_of(pair)
        if names_a_credential(role) and not _NOT_SECRET.fullmatch(role):
            return f"{label}{sign}{variable(role, value)}"
        if _ALSO_SECRET.fullmatch(role) or _TOKEN_LIKE.fullmatch(value):
            return f"{label}{sign}{variable(f'{role}_secret', value)}"
        return pair

    scheme, separator, rest = address.partition("://")
    if not separator:
        return address, variables
    # A database password may hold any character unescaped. In an HTTP address, a later @ belongs to the path.
    login = re.match(r"([^/?#]*)@" if is_http(address) else r"([^:/@]*:[^@]*(?:@[^@/?]*)*|[^/?]*)@", rest)
    front = ""
    if login:
        user, colon, password = login[1].partition(":")
        if is_http(address):  # many APIs take their key as the user
            user = variable("user" if password else "token", user)
        front, rest = f"{user}{colon}{variable('password', password)}@", rest[login.end() :]
    path, mark, query = (rest.partition("#")[0] if is_http(address) else rest).partition("?")
    if is_http(address):
        path = "/".join(variable("token", part) if _TOKEN_LIKE.fullmatch(part) else part for part in path.split("/"))
    return f"{scheme.lower()}://{front}{path}{mark}{'&'.join(map(parameter, query.split('&')))}", variables
