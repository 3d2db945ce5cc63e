"""Draft a source file from an Airbyte connector's catalog."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from itertools import count
from pathlib import Path
from typing import Any

from ingest_pipelines.connectors.airbyte.catalog import Stream
from ingest_pipelines.connectors.airbyte.config import is_secret, put, secret_fields
from ingest_pipelines.connectors.airbyte.connector import AirbyteConnector
from ingest_pipelines.connectors.airbyte.installation import Installation
from ingest_pipelines.connectors.airbyte.settings import PACKAGE_NAME, Airbyte
from ingest_pipelines.connectors.programs import leaves
from ingest_pipelines.connectors.programs.json_schema import column_types
from ingest_pipelines.discovery import credentials
from ingest_pipelines.discovery.draft import Draft, can_be_named, require_room_for_tables
from ingest_pipelines.discovery.entry_names import take_entry_name
from ingest_pipelines.errors import UsageError, suggest
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.loader.document import read_document
from ingest_pipelines.spec.loader.environment import VARIABLE, names_a_credential
from ingest_pipelines.spec.source import Source

_SECONDS = 900
_MANIFEST_LICENCE = "not stated in a manifest. Airbyte publishes its own under the Elastic License 2.0"


@dataclass(frozen=True)
class Drafted:
    licence: str
    secrets: Mapping[str, str]
    """The variables that replace the secrets of the config, with their values."""


def draft_airbyte(
    draft: Draft,
    connector: str,
    config_file: str | None,
    patterns: tuple[Sequence[str], Sequence[str]],
    taken: Sequence[str],
    home: Path,
) -> Drafted:
    """Install the connector, test its config, and add a table for each stream that the patterns include."""
    require_room_for_tables(draft)
    deadline, config = Deadline(_SECONDS), read_document(draft.folder, config_file).data if config_file else {}

    def source(settings: Mapping[str, Any]) -> tuple[Source, Airbyte]:
        drafted = replace(draft.source(airbyte={**settings, "stream": "not known yet"}), home=home)
        assert isinstance(drafted.upstream, Airbyte)
        return drafted, drafted.upstream

    settings: dict[str, Any] = {"manifest" if connector.endswith((".yaml", ".yml")) else "package": connector}
    if "package" in settings and PACKAGE_NAME.fullmatch(connector):
        settings["package"] = Installation(*source({"package": f"{connector}==0"})).newest_version(deadline)
    specification = AirbyteConnector(*source(settings)).specification(deadline)
    licence = Installation(*source(settings)).licence if "package" in settings else _MANIFEST_LICENCE
    _require_settings(specification, config, licence)
    secrets = _move_secrets(draft, config, secret_fields(specification))
    settings |= {"config": config} if config else {}
    configured = AirbyteConnector(*source(settings))
    configured.check(deadline)
    streams = _matching(configured.streams(deadline), *patterns)
    draft.put("airbyte", settings, f"The connector is not part of this product. Its licence is {licence}.")
    reason = (
        f"Each is the source {draft.name}_TABLE, and may override any setting. One process reads them all. A stream "
        "that has no key is in mode replace: it is read whole each time, and rows that are gone are deleted."
    )
    draft.put("tables", _entries(draft, streams, taken), reason)
    return Drafted(licence, secrets)


def _require_settings(specification: Mapping[str, Any], config: dict[str, Any], licence: str) -> None:
    fields = specification.get("properties") or {}
    missing = [name for name in specification.get("required") or () if name not in config]
    config |= {name: fields[name]["default"] for name in missing if "default" in fields.get(name, {})}
    if missing := [name for name in missing if name not in config]:
        optional = ", ".join(name for name in fields if name not in missing and name not in config) or "nothing else"
        raise UsageError(
            f"The connector needs the settings {', '.join(missing)}, and also takes {optional}. Write them in a JSON "
            f"or YAML file, and add --config FILE. The connector's licence is {licence}."
        )


def _move_secrets(draft: Draft, config: dict[str, Any], marked: set[str]) -> dict[str, str]:
    """Replace each secret in the config by a new variable, and return the variables."""
    moved: dict[str, str] = {}
    for path, value in list(leaves(config)):
        if isinstance(value, str) and value and is_secret(path, marked) and not VARIABLE.search(value):
            base = re.sub(r"\W+", "_", f"{draft.name}_{path[-1]}", flags=re.ASCII).upper()
            base += "" if names_a_credential(base) else "_SECRET"
            names = (base if number == 1 else f"{base}_{number}" for number in count(1))
            name = next(name for name in names if {**draft.environment, **moved}.get(name, value) == value)
            moved[name] = value
            put(config, path, f"${{{name}}}")
    draft.environment = {**draft.environment, **moved}
    return moved


def _matching(streams: Sequence[Stream], include: Sequence[str], exclude: Sequence[str]) -> list[Stream]:
    def matches(stream: Stream, patterns: Sequence[str]) -> bool:
        return any(fnmatchcase(name, pattern) for name in (stream.name, stream.full_name) for pattern in patterns)

    chosen = [stream for stream in streams if matches(stream, include or ["*"]) and not matches(stream, exclude)]
    if not chosen:
        advice = suggest("", [stream.full_name for stream in streams])
        raise UsageError(f"The connector has no stream that the patterns leave. {advice}")
    return chosen


def _entries(draft: Draft, streams: Sequence[Stream], taken: Sequence[str]) -> dict[str, Any]:
    entries: dict[str, Any] = {}
    names = set(taken)
    for stream in streams:
        if not all(map(can_be_named, (stream.full_name, *stream.key))):
            draft.doubts.append(f"The stream {stream.full_name!r} is left out, as no setting can hold its name or key.")
            continue
        name = take_entry_name(draft, stream.full_name, names)
        key = list(stream.key)
        entry: dict[str, Any] = {"key": key[0] if len(key) == 1 else key} if key else {"mode": "replace"}
        fields = {field: credentials.Field(type=kind) for field, kind in column_types(stream.schema).items()}
        if shape := credentials.shape_without(draft, credentials.among(fields, stream.name), key, stream.name):
            entry["shape"] = shape
        entries[name] = entry | ({"airbyte": {"stream": stream.full_name}} if name != stream.full_name else {})
    return entries
