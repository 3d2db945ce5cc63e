"""Runs the commands of an Airbyte connector: `spec`, `check`, `discover` and `read`."""

import json
import logging
import os
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import nullcontext, suppress
from functools import partial
from itertools import chain, takewhile
from pathlib import Path
from typing import Any

import yaml

from ingest_pipelines.connectors.airbyte import catalog
from ingest_pipelines.connectors.airbyte.config import Config, secret_fields
from ingest_pipelines.connectors.airbyte.installation import Installation, isolated_environment
from ingest_pipelines.connectors.airbyte.messages import Dispatcher, StreamReader, error_in
from ingest_pipelines.connectors.airbyte.settings import Airbyte
from ingest_pipelines.connectors.programs import foreign_environment, leaves, secrets_in_reach, sharing
from ingest_pipelines.connectors.programs.messages import Lines, TablePage, pages_from, parse
from ingest_pipelines.connectors.programs.watch import Watch, quoted
from ingest_pipelines.domain import Order, Page, Window, exact_json
from ingest_pipelines.errors import DeadlineError, DefinitionError, UpstreamError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.runtime.process import Child, Supervisor
from ingest_pipelines.spec.loader.text import read_text
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.upstream_keys import with_upstream_key
from ingest_pipelines.transport import private_files

log = logging.getLogger(__name__)

_SECONDS_AFTER_FAILURE = 10
"""How long a failed connector may go on. It may still send a rotated token, which killing it would lose."""
_ANSWERS = {"spec": "spec", "check": "connectionStatus", "discover": "catalog"}

_Take = Callable[[str, dict[str, Any]], None]


class AirbyteConnector:
    def __init__(self, source: Source, upstream: Airbyte, order: Order = "unordered") -> None:
        source.require_variables()
        self._source, self._airbyte, self._secrets = source, upstream, secrets_in_reach(source)
        self._label = f"The connector {self._secrets.hide(upstream.connector_name)}"
        self._installation = None if upstream.command else Installation(source, upstream)
        self._environment = isolated_environment() if self._installation else foreign_environment()
        if upstream.components:
            self._environment["AIRBYTE_ENABLE_UNSAFE_CODE"] = "true"

    def pages(self, window: Window, resume: str | None, deadline: Deadline) -> Iterator[Page]:
        return sharing.pages(self, sharing.Table(self._source, self._airbyte, window.token), deadline)

    def keyed_source(self, deadline: Deadline) -> Source:
        self._config(deadline).current()  # the source learns its secrets, even if another table's cycle reads for it
        stream = catalog.find(self.streams(deadline), self._airbyte.stream, self._source)
        return with_upstream_key(self._source, stream.key)

    def check(self, deadline: Deadline) -> None:
        answer = self._ask("check", self._config(deadline), deadline)
        if answer.get("status") != "SUCCEEDED":
            raise self._failure(f"could not connect: {quoted(str(answer.get('message')), self._secrets)}")

    def streams(self, deadline: Deadline) -> list[catalog.Stream]:
        def discover() -> list[catalog.Stream]:
            streams = self._ask("discover", self._config(deadline), deadline).get("streams")
            if not (isinstance(streams, list) and all(isinstance(item, dict) and "name" in item for item in streams)):
                raise self._failure("sent a catalog that is not valid")
            return list(map(catalog.Stream, streams))

        return sharing.remembered(self._source, f"discover {self._airbyte.program}", discover)

    def specification(self, deadline: Deadline) -> dict[str, Any]:
        """Return the JSON Schema of the connector's config."""
        return sharing.remembered(self._source, f"spec {self._airbyte.program}", partial(self._specification, deadline))

    def _specification(self, deadline: Deadline) -> dict[str, Any]:
        if self._airbyte.manifest:
            return (self._manifest().get("spec") or {}).get("connection_specification") or {}
        saved = self._installation and self._installation.folder / "specification.json"
        with suppress(OSError, ValueError):
            if saved:
                return dict(json.loads(saved.read_bytes()))
        specification = dict(self._ask("spec", None, deadline).get("connectionSpecification") or {})
        if saved:
            with private_files.locked(saved.with_suffix(".lock"), deadline, "It was saving a specification."):
                private_files.save(saved, exact_json.document(specification))
        return specification

    def _manifest(self) -> dict[str, Any]:
        name = str(self._airbyte.manifest)
        try:
            manifest = yaml.load(
                read_text(self._source.folder / name, name), getattr(yaml, "CSafeLoader", yaml.SafeLoader)
            )
        except yaml.YAMLError as error:
            raise DefinitionError(f"{name} is not valid YAML: {quoted(str(error), self._secrets)}.") from None
        if not (isinstance(manifest, dict) and isinstance(manifest.get("spec") or {}, dict)):
            raise DefinitionError(
                f"{name} is not a connector's manifest. Check airbyte.manifest in {self._source.file}."
            )
        return manifest

    def _config(self, deadline: Deadline) -> Config:
        has_text = any(isinstance(value, str) for _, value in leaves(self._airbyte.config))
        marked = secret_fields(self.specification(deadline)) if has_text or self._airbyte.manifest else set()
        return Config(self._source, self._airbyte, marked, self._secrets)

    def can_share(self, token: str | None, other: str | None) -> bool:
        """Each stream has its own state, except in database connectors and old ones, which have one for all."""
        return token == other or all(json.loads(text).get("type") == "STREAM" for text in (token, other) if text)

    def read(self, tables: Sequence[sharing.Table], deadline: Deadline) -> Generator[TablePage, None, None]:
        config, streams, readers, states = self._config(deadline), self.streams(deadline), [], {}
        for table in tables:
            stream = catalog.find(streams, table.upstream.stream, table.source)
            readers.append(reader := StreamReader(with_upstream_key(table.source, stream.key), stream, self._label))
            if table.token and reader.is_incremental:
                states[table.token] = exact_json.decode(table.token)
        inputs: dict[str, Any] = {"catalog": {"streams": [reader.configured for reader in readers]}}
        inputs |= {"state": _state_file(list(states.values()))} if states else {}
        program = self._program(deadline)
        with config.exclusive(deadline), self._supervisor(deadline) as supervisor:
            watch = Watch(self._source, self._airbyte, self._label, self._secrets, supervisor)
            dispatcher = Dispatcher(readers, watch)
            command = [*program, "read", *self._arguments(supervisor, config, inputs)]
            with supervisor.run(command, watch.environment(self._environment), self._label) as child:
                yield from self._receive(child, dispatcher, readers, config, watch)
            if child.wait():
                raise self._failure(f"failed: it {child.ending}")
            watch.require_sound_responses()
            dispatcher.require_complete()
        for reader in readers:
            reader.assumptions |= watch.assumptions
            yield from reader.finish(reader.final_token)

    def _receive(
        self, child: Child, dispatcher: Dispatcher, readers: Sequence[StreamReader], config: Config, watch: Watch
    ) -> Generator[TablePage, None, None]:
        def take(line: bytes) -> None:
            if not self._dispatch(line, config, dispatcher.take):
                dispatcher.failure = dispatcher.failure or watch.loss("it printed a message that is damaged")

        batches = Lines(child, self._source, self._label).with_last()
        try:
            yield from pages_from(_until_failed(batches, dispatcher), take, readers)
            child.wait(0 if dispatcher.failure else None)
        except DeadlineError:
            if not dispatcher.failure:
                raise
        if dispatcher.failure:
            raise dispatcher.failure

    def _dispatch(self, line: bytes, config: Config | None, take: _Take) -> bool:
        """Handle one line of output. Return False if it is a damaged message."""
        kind, message = parse(line) or ("", {})
        try:
            if kind == "CONTROL" and config and (update := message["control"].get("connectorConfig")):
                config.save(update["config"])
            elif kind:
                take(kind, message)
        except (LookupError, TypeError, AttributeError, ValueError):
            return False
        if kind in ("", "LOG") and log.isEnabledFor(logging.DEBUG):
            log.debug("%s: %s", self._source.name, quoted(line.decode(errors="replace"), self._secrets))
        return bool(kind) or not (line.lstrip().startswith(b'{"') or b'"RECORD"' in line)

    def _ask(self, verb: str, config: Config | None, deadline: Deadline) -> dict[str, Any]:
        """Run a command that answers with one message."""
        answers: list[dict[str, Any]] = []
        errors: list[str] = []

        def take(kind: str, message: dict[str, Any]) -> None:
            if _ANSWERS[verb] in message:
                answers.append(dict(message[_ANSWERS[verb]]))
            elif error := error_in(kind, message):
                errors.append(error)

        command = [*self._program(deadline), verb]
        with config.exclusive(deadline) if config else nullcontext(), self._supervisor(deadline) as supervisor:
            command += self._arguments(supervisor, config, {}) if config else []
            with supervisor.run(command, self._environment, self._label) as child:
                for line in chain.from_iterable(Lines(child, self._source, self._label).with_last()):
                    self._dispatch(line, config, take)
                code = child.wait()
        if answers and not code:
            return answers[-1]
        why = quoted(errors[-1], self._secrets) if errors else f"it {child.ending}"
        raise self._failure(f"gave no answer to {verb}: {why}")

    def _failure(self, problem: str) -> UpstreamError:
        return UpstreamError(f"{self._label} {problem}. Check airbyte.config in {self._source.file}.", code="airbyte")

    def _supervisor(self, deadline: Deadline) -> Supervisor:
        return Supervisor(self._source, self._secrets, deadline, logging.DEBUG)

    def _program(self, deadline: Deadline) -> list[str | Path]:
        if self._installation:
            return [self._installation.program(deadline)]
        return [os.path.expanduser(self._airbyte.command[0]), *self._airbyte.command[1:]]  # noqa: PTH111 - keeps ./

    def _arguments(self, supervisor: Supervisor, config: Config, inputs: dict[str, Any]) -> list[str | Path]:
        arguments: list[str | Path] = []
        for name, content in {"config": config.current(), **inputs}.items():
            arguments += [f"--{name}", supervisor.write(f"{name}.json", exact_json.encode(content))]
        for name, file in (("manifest", self._airbyte.manifest), ("components", self._airbyte.components)):
            arguments += [f"--{name}-path", self._source.folder / file] if file else []
        return arguments


def _state_file(states: list[dict[str, Any]]) -> Any:
    """A connector from before states had types expects the bare data of its one state."""
    return states[0].get("data") if states[0].get("type") in (None, "LEGACY") else states


def _until_failed(batches: Iterator[list[bytes]], dispatcher: Dispatcher) -> Iterator[list[bytes]]:
    """Yield the connector's output until shortly after its first failure."""
    for lines in batches:
        yield lines
        if dispatcher.failure:
            break
    grace = Deadline(_SECONDS_AFTER_FAILURE)
    yield from takewhile(lambda _: not grace.passed, batches)
