"""Looks up variables in the environment, in the file that `NAME_FILE` names, or with the secrets command."""

import subprocess
import time
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.spec.project import SecretsSettings
from ingest_pipelines.spec.values import spell_duration

_FILE = "_FILE"
_SECONDS_KEPT = 60.0
"""How long a server caches the output of the secrets command."""


class Variables(Mapping[str, str]):
    """A project's variables. Iteration lists only the environment, so child processes inherit no other secrets."""

    def __init__(self, given: Mapping[str, str], folder: Path, clock: Callable[[], float] = time.monotonic) -> None:
        self._given, self._folder, self._clock = given, folder, clock
        self._files: dict[Path, str | None] = {}
        self._answers: dict[str, str | DefinitionError] = {}
        self._first_asked_at: float | None = None

    def __iter__(self) -> Iterator[str]:
        return iter(self._given)

    def __len__(self) -> int:
        return len(self._given)

    def __getitem__(self, name: str) -> str:
        if (name in self._given and self._given[name].strip()) or not self._given.get(name + _FILE, "").strip():
            return self._given[name]
        file = self._folder / self._given[name + _FILE].strip()
        self._files[file] = text = _read(file)
        if not text:
            raise DefinitionError(f"{name}{_FILE} names {file}, which is empty or cannot be read as text. Check it.")
        return text

    def ask(self, name: str, settings: SecretsSettings) -> str:
        if name not in self._answers:
            self._first_asked_at = self._first_asked_at or self._clock()
            try:
                self._answers[name] = self._run(name, settings)
            except DefinitionError as error:
                self._answers[name] = error
        if isinstance(answer := self._answers[name], DefinitionError):
            raise answer
        return answer

    def _run(self, name: str, settings: SecretsSettings) -> str:
        """Run the secrets command. Its output is not shown when it fails, because it may contain a secret."""
        command = [part.replace("{name}", name) for part in settings.command]
        try:
            done = subprocess.run(
                command,
                cwd=self._folder,
                env=dict(self._given),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                timeout=settings.timeout.total_seconds(),
                check=False,
            )
            if not done.returncode:
                return done.stdout.decode().strip()
            problem = f"ended with exit code {done.returncode}"
        except subprocess.TimeoutExpired:
            problem = f"did not end within {spell_duration(settings.timeout)}, which is secrets.timeout"
        except OSError as error:
            problem = f"could not be started: {error.strerror}"
        except ValueError:
            problem = "printed what is not text"
        raise DefinitionError(f"secrets.command in ingest.yaml {problem}. Try it by hand: {' '.join(command)}")

    def may_have_changed(self) -> bool:
        """Return whether values from files or from the secrets command should be read again."""
        is_old = self._first_asked_at is not None and self._clock() - self._first_asked_at > _SECONDS_KEPT
        return is_old or any(_read(file) != text for file, text in list(self._files.items()))


def _read(file: Path) -> str | None:
    try:
        return file.read_text(encoding="utf-8-sig").strip()
    except (OSError, ValueError):
        return None
