"""The HTML pages. Each is one file, with nothing to fetch."""

import os
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

import jinja2

from ingest_pipelines.domain import reasons
from ingest_pipelines.domain.wording import counted, os_problem
from ingest_pipelines.errors import IngestError
from ingest_pipelines.operations.project.status import Status, ago
from ingest_pipelines.runtime.redaction import inert
from ingest_pipelines.spec.times import spell_time
from ingest_pipelines.web import public

_templates = jinja2.Environment(
    loader=jinja2.PackageLoader("ingest_pipelines.web"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.filters |= {"ago": ago, "time": spell_time, "inert": inert, "counted": counted, "phrase": reasons.phrase}


def status_page(status: Status, linked: Collection[str] = (), *, live: bool) -> str:
    """Render the status page. `linked` are the publications whose content is served."""
    return _templates.get_template("status.html").render(status=public.status(status), linked=linked, live=live)


def error_page(title: str, advice: str) -> str:
    return _templates.get_template("error.html").render(title=title, advice=advice)


def export(status: Status, file: Path) -> None:
    """Write the status page to a file atomically, so that a web server never hands out half of it."""
    draft = file.parent / f".{file.name}.{os.getpid()}"
    page = status_page(status, live=False)
    try:
        if file.is_symlink() or (file.exists() and not file.is_file()):  # a link or a pipe must stay what it is
            file.write_text(page, encoding="utf-8")
            return
        file.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(page, encoding="utf-8")
        draft.replace(file)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise IngestError(f"{file} could not be written: {os_problem(error)}. Give --html another file.") from error
