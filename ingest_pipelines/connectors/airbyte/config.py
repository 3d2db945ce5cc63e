"""The secrets in a connector's config, and the new values that it gives them when it rotates a token.

New values are saved in `.ingest/grants/`, each with the configured value that it replaces. A value that a person
changes in the source file therefore takes over.
"""

import json
from contextlib import AbstractContextManager, nullcontext
from copy import deepcopy
from typing import Any

from ingest_pipelines.connectors.airbyte.settings import Airbyte
from ingest_pipelines.connectors.programs import FieldPath, leaves
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.runtime.redaction import Secrets
from ingest_pipelines.spec.loader.environment import names_a_credential
from ingest_pipelines.spec.source import Source, fingerprint
from ingest_pipelines.transport import private_files


def put(config: Any, path: FieldPath, value: Any) -> None:
    for name in path[:-1]:
        config = config.setdefault(name, {}) if isinstance(config, dict) else config[name]
    config[path[-1]] = value


def secret_fields(spec: Any) -> set[str]:
    """Return the names of the fields that a connector's specification marks as secret, at any depth."""
    marks = (path[:-1] for path, value in leaves(spec) if path[-1:] == ("airbyte_secret",) and value)
    return {str(path[-2] if path[-1] == "items" else path[-1]) for path in marks if len(path) > 1}


def field_of(path: FieldPath) -> str:
    return next(name for name in reversed(path) if isinstance(name, str))


def is_secret(path: FieldPath, marked: set[str]) -> bool:
    return field_of(path) in marked or field_of(path).lower().endswith(("token", "secret", "password", "api_key"))


class Config:
    def __init__(self, source: Source, settings: Airbyte, marked: set[str], secrets: Secrets) -> None:
        """`marked` are the secret fields of the specification. Their values are added to `secrets` and the source's."""
        self._written = json.loads(json.dumps(settings.config, default=str))
        self._marked, self._secrets = marked, (secrets, source.secrets)
        self._configured = self._credentials(self._written)
        self._refresh_tokens = [value for path, value in self._configured.items() if _is_refresh_token(path)]
        grant = self._refresh_tokens or [settings.connector_name, sorted(map(str, self._configured.values()))]
        self._path = source.state_folder / "grants" / f"airbyte-{fingerprint(grant)}.json"

    def _credentials(self, config: dict[str, Any]) -> dict[FieldPath, Any]:
        """Return the config's credentials, and hide those that are secret from now on."""
        found = {}
        for path, value in leaves({name: value for name, value in config.items() if not name.startswith("__")}):
            field = field_of(path)
            if field in self._marked or names_a_credential(field):
                found[path] = value
            if isinstance(value, str) and is_secret(path, self._marked):
                for secrets in self._secrets:
                    secrets.learn(field.upper(), value)
        return found

    def exclusive(self, deadline: Deadline) -> AbstractContextManager[object]:
        """Keep other processes from using the same refresh token, which may be valid only once."""
        if not self._refresh_tokens:
            return nullcontext()
        waiting = "It was waiting for another source that uses the same refresh token."
        return private_files.locked(self._path.with_suffix(".use"), deadline, waiting)

    def current(self) -> dict[str, Any]:
        config: dict[str, Any] = deepcopy(self._written)
        try:
            for path, configured, rotated in json.loads(self._path.read_bytes()):
                if fingerprint(self._configured.get(tuple(path))) == configured:
                    put(config, path, rotated)
        except FileNotFoundError:
            pass
        except (ValueError, LookupError, TypeError):
            raise UpstreamError(
                f"{self._path} is damaged. Delete it, and authorise the application again.", code="grant_lapsed"
            ) from None
        self._credentials(config)
        return config

    def save(self, updated: dict[str, Any]) -> None:
        """Save the credentials of a config that the connector sent. Its other changes are made again in each run."""
        rotated = [
            [path, fingerprint(self._configured.get(path)), value]
            for path, value in self._credentials(self.current() | updated).items()
            if value != self._configured.get(path)
        ]
        if rotated or self._path.exists():
            with private_files.locked(self._path.with_suffix(".lock"), Deadline(5), "It was saving a new token."):
                private_files.save(self._path, json.dumps(rotated, default=str).encode())


def _is_refresh_token(path: FieldPath) -> bool:
    return field_of(path).lower().replace("_", "").endswith("refreshtoken")
