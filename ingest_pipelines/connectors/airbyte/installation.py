"""Installs a connector, or the CDK that runs a manifest, into an environment of its own under `.ingest/airbyte/`."""

import logging
import shutil
import sys
from collections.abc import Sequence
from importlib.metadata import Distribution, distributions
from pathlib import Path

from uv import find_uv_bin

from ingest_pipelines.connectors.airbyte.settings import Airbyte, package_name
from ingest_pipelines.connectors.programs import foreign_environment, secrets_in_reach
from ingest_pipelines.connectors.programs.watch import quoted
from ingest_pipelines.domain.wording import first_line
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.runtime.process import Supervisor
from ingest_pipelines.spec.source import Source, fingerprint
from ingest_pipelines.transport import private_files

log = logging.getLogger(__name__)

CDK = "airbyte-cdk==7.39.1"


def isolated_environment() -> dict[str, str]:
    """Return the variables for an installed connector, which must not import this process's packages."""
    dropped = ("PYTHONPATH", "PYTHONHOME", "PYTHONDONTWRITEBYTECODE", "VIRTUAL_ENV")
    return {name: value for name, value in foreign_environment().items() if name not in dropped}


class Installation:
    """An environment is named after what it holds and is never changed, so its packages stay as first installed."""

    def __init__(self, source: Source, settings: Airbyte) -> None:
        self._source, self._settings = source, settings
        main = settings.package or CDK
        self._name = package_name(main)
        pins = {package_name(requirement): requirement for requirement in (main, *settings.requirements)}
        self._requirements = sorted(pins.values())
        python = settings.python or sys.version_info[:2]
        self.folder = source.state_folder / "airbyte" / f"{self._name}-{fingerprint([self._requirements, python])}"

    def program(self, deadline: Deadline) -> Path:
        """Return the connector's executable, after installing it if necessary."""
        if not self._is_installed:
            with private_files.locked(self.folder.parent / "lock", deadline, "It was waiting for an installation."):
                if not self._is_installed:
                    self._install(deadline)
        return self._executable(self.folder)

    @property
    def _is_installed(self) -> bool:
        return (self.folder / "bin/python").exists()  # the link dangles once its Python has been removed

    @property
    def licence(self) -> str:
        metadata = self._distribution(self.folder).metadata
        classified = [text for text in metadata.get_all("Classifier", []) if text.startswith("License ::")]
        stated = [*metadata.get_all("License-Expression", []), *metadata.get_all("License", []), *classified]
        return next((first_line(text)[:100] for text in stated if text.strip()), "not stated")

    def _distribution(self, folder: Path) -> Distribution:
        return next(iter(distributions(name=self._name, path=list(map(str, folder.glob("lib/*/site-packages"))))))

    def _executable(self, folder: Path) -> Path:
        scripts = self._distribution(folder).entry_points.select(group="console_scripts").names
        sources = [name for name in scripts if name.startswith("source-")] or list(scripts)
        if len(sources) != 1:
            raise UpstreamError(
                f"{self._name} is not an Airbyte source, because it does not have exactly one program. Check "
                f"airbyte.package in {self._source.file}, or install it yourself and name it in airbyte.command.",
                code="installation",
            )
        return folder / "bin" / sources[0]

    def _install(self, deadline: Deadline) -> None:
        """Build the environment under another name, and rename it only when it is complete."""
        log.warning("Installing %s into %s. This happens once.", self._name, self.folder.parent)
        draft = self.folder.with_name("unfinished")
        try:
            for leftover in (draft, self.folder):
                shutil.rmtree(leftover, ignore_errors=True)
            self._uv(["venv", "--no-project", "--relocatable", f"--python={self._python}", draft], deadline)
            self._uv(["pip", "install", "--python", draft, "--", *self._requirements], deadline)
            self._executable(draft)
            draft.rename(self.folder)
        finally:
            shutil.rmtree(draft, ignore_errors=True)

    @property
    def _python(self) -> str:
        return self._settings.python or sys.executable

    def newest_version(self, deadline: Deadline) -> str:
        """Return the package pinned to the newest version that runs on this Python."""
        arguments = ["pip", "compile", "--no-deps", "--no-header", "--no-annotate", f"--python={self._python}"]
        return self._uv(arguments, deadline, listed=self._name).strip()

    def _uv(self, arguments: Sequence[str | Path], deadline: Deadline, listed: str = "") -> str:
        secrets = secrets_in_reach(self._source)
        with Supervisor(self._source, secrets, deadline, logging.DEBUG) as supervisor:
            files = [supervisor.write("requirements.in", listed.encode())] if listed else []
            with supervisor.run([find_uv_bin(), "--quiet", *arguments, *files], isolated_environment(), "uv") as child:
                printed = b"".join(child.output())
                code = child.wait()
        if code:
            raise UpstreamError(
                f"{self._name} could not be installed: {quoted(' '.join(child.last_lines), secrets)}. Check its name "
                f"and version, and the network. If it needs another Python, set airbyte.python in {self._source.file}.",
                code="installation",
            )
        return printed.decode()
