"""Code shared by the connectors that run a separate program."""

import os
import re
from collections.abc import Iterator, Mapping
from copy import deepcopy
from typing import Any

from ingest_pipelines.runtime.redaction import Secrets
from ingest_pipelines.spec.loader.environment import names_a_credential, read_dotenv, read_environment
from ingest_pipelines.spec.source import Source

PAGE_SIZE = 2000
PAGE_SECONDS = 0.2
"""The longest that a record waits for its page to fill."""
_NO_TELEMETRY = {
    "DO_NOT_TRACK": "1",
    "OTEL_SDK_DISABLED": "true",
    "SENTRY_DSN": "",
    "RUNTIME__DLTHUB_TELEMETRY": "false",
    "RUNTIME__SENTRY_DSN": "",
    "PIP_DISABLE_PIP_VERSION_CHECK": "1",
}


FieldPath = tuple[str | int, ...]


def leaves(value: Any, path: FieldPath = ()) -> Iterator[tuple[FieldPath, Any]]:
    """Yield each scalar in nested settings, with its path."""
    if isinstance(value, dict | list):
        for name, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(item, (*path, name))
    else:
        yield path, value


def foreign_environment(inherited: Mapping[str, str] = os.environ) -> dict[str, str]:
    """Return the variables for another project's connector, without the settings of the store or the scheduler."""
    theirs = {name: value for name, value in inherited.items() if not name.startswith(("INGEST_", "DAGSTER_"))}
    return theirs | _NO_TELEMETRY | {"PYTHONUNBUFFERED": "1"}


def secrets_in_reach(source: Source) -> Secrets:
    """Return the secrets to hide in a program's output. It can read more variables than the source file names."""
    secrets, in_file = deepcopy(source.secrets), read_dotenv(source.folder)
    for name, value in read_environment(source.folder).items():
        if name in in_file or names_a_credential(name) or source.secrets.hide(value) == f"${{{name}}}":
            # Output is hidden line by line, and a URL's password also shows on its own.
            for part in (value, *value.splitlines(), *re.findall(r"://[^/:@]*:([^/]+)@", value)):
                secrets.add(name, part.strip(), credential=False)
    return secrets
