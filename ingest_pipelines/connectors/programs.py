"""Code shared by the connectors that run a separate program."""

import re
from copy import deepcopy

from ingest_pipelines.runtime.redaction import Secrets
from ingest_pipelines.spec.loader.environment import names_a_credential, read_dotenv, read_environment
from ingest_pipelines.spec.source import Source

PAGE_SIZE = 2000
PAGE_SECONDS = 0.2
"""The longest that a record waits for its page to fill."""


def secrets_in_reach(source: Source) -> Secrets:
    """Return the secrets to hide in a program's output. It can read more variables than the source file names."""
    secrets, in_file = deepcopy(source.secrets), read_dotenv(source.folder)
    for name, value in read_environment(source.folder).items():
        if name in in_file or names_a_credential(name) or source.secrets.hide(value) == f"${{{name}}}":
            # Output is hidden line by line, and a URL's password also shows on its own.
            for part in (value, *value.splitlines(), *re.findall(r"://[^/:@]*:([^/]+)@", value)):
                secrets.add(name, part.strip(), credential=False)
    return secrets
