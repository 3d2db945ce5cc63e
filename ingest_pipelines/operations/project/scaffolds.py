"""Writing a new project: the starter, or one of the examples."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from ingest_pipelines.domain.wording import os_problem
from ingest_pipelines.errors import IngestError, UsageError, suggest

_PACKAGE = Path(__file__).parents[2]
_NEVER_SHARED = (".env", ".ingest", "published", "__pycache__")
"""Files that running a project creates. They are not copied from a template, and are listed in `.gitignore`."""
_DEVELOPMENT = "# Only in development does a changed definition need no approval.\nINGEST_ENV=development\n\n"


@dataclass(frozen=True)
class Scaffold:
    folder: Path
    example: str | None
    written: tuple[str, ...]
    kept: tuple[str, ...]
    """Files that were there already, and are untouched."""
    variables: tuple[str, ...]
    """The variables that `.env.example` leaves for the user to fill in."""
    warnings: tuple[str, ...]


def examples() -> dict[str, Path]:
    """Return each example's folder by name. They are inside the package in a wheel, and beside it in a checkout."""
    home = _PACKAGE / "examples" if (_PACKAGE / "examples").is_dir() else _PACKAGE.parent / "examples"
    return {sources.parent.name: sources.parent for sources in sorted(home.glob("*/sources"))}


def init(folder: Path, example: str | None = None) -> Scaffold:
    """Write the files that `folder` lacks, so that running it again completes a project and changes nothing else."""
    known = examples()
    if example is not None and example not in known:
        raise UsageError(f"There is no example {example}. {suggest(example, known)}")
    files = _files_of(_PACKAGE / "starter" if example is None else known[example])
    variables = files.setdefault(".env.example", b"").decode()
    files[".env"] = (_DEVELOPMENT + re.sub(r"(?m)^INGEST_ENV=.*\n?", "", variables)).encode()
    files[".gitignore"] = "".join(f"{name}\n" for name in (*_NEVER_SHARED, "*.backup", "*.duckdb")).encode()
    folder = folder.absolute()
    try:
        written = tuple(name for name in sorted(files) if _create(folder, name, files[name]))
        ignored = (folder / ".gitignore").read_text(errors="replace").split()
    except OSError as error:
        raise IngestError(
            f"The project cannot be written: {os_problem(error)}. "
            "Fix that and run the same command, or name another folder."
        ) from error
    warnings = []
    if not {".env", "/.env", ".env*", "*.env"} & {*ignored}:
        warnings.append("Your .gitignore does not list .env, which holds secrets. Add .env, .ingest and published.")
    kept = tuple(sorted(files.keys() - {*written}))
    return Scaffold(folder, example, written, kept, tuple(re.findall(r"(?m)^(\w+)=[ \t]*$", variables)), (*warnings,))


def _files_of(template: Path) -> dict[str, bytes]:
    paths = (path.relative_to(template) for path in template.rglob("*") if path.is_file())
    return {str(path): (template / path).read_bytes() for path in paths if not {*path.parts} & {*_NEVER_SHARED}}


def _create(folder: Path, name: str, content: bytes) -> bool:
    """Create a file, or return False if the name is taken, even by a broken link. `.env` is created private."""
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600 if name == ".env" else 0o666)
    except FileExistsError:
        return False
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content)
    except BaseException:
        path.unlink()  # or the next run would keep half a file
        raise
    return True
