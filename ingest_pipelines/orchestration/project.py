"""The project folder as a process that lives long sees it."""

from dataclasses import dataclass, field
from pathlib import Path

from ingest_pipelines.errors import IngestError
from ingest_pipelines.model import Verdict
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.loading import Loaded
from ingest_pipelines.publish.publisher import Attempt
from ingest_pipelines.spec.source import fingerprint


@dataclass
class Notes:
    """What the steps of this process came to, by asset, for a caller that runs them itself."""

    loads: dict[str, Loaded] = field(default_factory=dict)
    verdicts: dict[str, tuple[Verdict, ...]] = field(default_factory=dict)
    attempts: dict[str, Attempt] = field(default_factory=dict)
    errors: dict[str, IngestError] = field(default_factory=dict)
    interrupted: bool = False


class Project:
    """Gives each run and tick a context that has the latest edits. Unchanged files are not parsed again."""

    def __init__(self, folder: Path, context: Context | None = None) -> None:
        self.folder = folder.resolve()
        self.notes = Notes()
        self._fixed = context
        self._cached: tuple[str, Context] | None = None

    def context(self) -> Context:
        if self._fixed:
            return self._fixed
        edition, cached = self.edition(), self._cached
        if cached is None or cached[0] != edition:
            self._cached = cached = (edition, Context(self.folder))
        return cached[1]

    def edition(self) -> str:
        """Changes whenever a file that holds definitions does."""
        patterns = (".env", "ingest.y*ml", "sources/*", "publications/*")
        return fingerprint(sorted(_mark(path) for pattern in patterns for path in self.folder.glob(pattern)))


def _mark(path: Path) -> tuple[str, int, int]:
    try:
        found = path.stat()
    except OSError:  # an editor is replacing it, or it is a link to nothing
        return str(path), 0, 0
    return str(path), found.st_ctime_ns, found.st_size
