"""Judges whether a read by another project's connector shows a sign of lost records."""

import json
import os
from collections.abc import Mapping
from pathlib import Path

from ingest_pipelines import error_codes
from ingest_pipelines.connectors.programs import http_watcher
from ingest_pipelines.connectors.programs.common_settings import WatchedSettings
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.runtime.process import Supervisor
from ingest_pipelines.runtime.redaction import Secrets, inert_line
from ingest_pipelines.spec.source import Source

_UNWATCHED = "The connector uses neither requests nor httpx in a Python that we can watch, so its HTTP was not checked."


def quoted(text: str, secrets: Secrets) -> str:
    """Return a program's words as one short line without secrets."""
    return inert_line(secrets.hide(text))[:500].rstrip(".")


class Watch:
    """Watches one read. A failure that the source's settings accept becomes an assumption."""

    def __init__(
        self, source: Source, settings: WatchedSettings, label: str, secrets: Secrets, supervisor: Supervisor
    ) -> None:
        self._source, self._settings, self._label, self._secrets = source, settings, label, secrets
        self._section = type(settings).__name__.lower()
        self._log = supervisor.write("http.log", b"")
        self._watcher = supervisor.write("sitecustomize.py", Path(http_watcher.__file__).read_bytes())
        self.assumptions: set[str] = set()

    def environment(self, inherited: Mapping[str, str]) -> dict[str, str]:
        """Return the variables with which a Python program loads the watcher."""
        path = os.pathsep.join(filter(None, [str(self._watcher.parent), inherited.get("PYTHONPATH")]))
        return {**inherited, "PYTHONPATH": path, http_watcher.LOG_VARIABLE: str(self._log)}

    def loss(self, sign: str, advice: str = "Try again.", code: str = "lost_records") -> UpstreamError:
        return UpstreamError(
            f"{self._label} may have lost records: {quoted(sign, self._secrets)}. "
            f"Its state was discarded, so the next sync reads them again. {advice}",
            code=code,
        )

    def judge_error(self, sign: str) -> UpstreamError | None:
        """Return the failure that an error of the connector means, unless `accept_errors` matches it."""
        if accepted := next((text for text in self._settings.accept_errors if text in sign), None):
            self.assumptions.add(f"Errors that contain {accepted!r} lose no records.")
            return None
        setting = f"{self._section}.accept_errors in {self._source.file}"
        return self.loss(sign, f"If this error is harmless, add a part of its text to {setting}.")

    def require_sound_responses(self) -> None:
        """Raise if a request failed and the connector went on without a successful retry."""
        problems: dict[str, tuple[int | None, str | None]] = {}
        with self._log.open("rb") as lines:
            for request_id, status, problem in map(json.loads, lines):
                problems[request_id] = (status, problem)
        if http_watcher.ATTACHED not in problems:
            self.assumptions.add(_UNWATCHED)
        for status, problem in problems.values():
            if problem and status in self._settings.accept_statuses:
                self.assumptions.add(f"A response with HTTP {status} holds no records.")
            elif problem and (error := self.judge_error(problem)):
                if not status or status < 400:
                    raise error
                setting = f"{self._section}.accept_statuses in {self._source.file}"
                advice = f"If that status means that there is nothing to read, add it to {setting}."
                raise self.loss(f"{problem}, and it went on", advice, error_codes.of_http_status(status))
