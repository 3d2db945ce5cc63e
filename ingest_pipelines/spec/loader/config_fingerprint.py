"""Detects edits to a project's definitions without parsing them."""

from pathlib import Path

from ingest_pipelines.spec.source import fingerprint

_PATTERNS = (
    ".env",
    "ingest.y*ml",
    "sources/[!.]*",
    "models/**/[!.]*.[sy]*l",
    "publications/[!.]*",
    "destinations/[!.]*",
)


def config_fingerprint(folder: Path) -> str:
    """Return a hash that changes with any definition file. Call it before loading them, so no edit is missed."""
    return fingerprint(sorted(_mark(path) for pattern in _PATTERNS for path in folder.glob(pattern)))


def _mark(path: Path) -> tuple[str, int, int, int]:
    try:
        stat = path.stat()
    except OSError:  # an editor is replacing it, or it is a link to nothing
        return str(path), 0, 0, 0
    return str(path), stat.st_ino, stat.st_ctime_ns, stat.st_size
