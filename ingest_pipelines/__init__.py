"""Keep a database in step with outside sources, and publish only what is fresh and verified.

The names here are the public ones. Each is imported when first used, so that the command line starts fast.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from ingest_pipelines.version import __version__

if TYPE_CHECKING:
    from ingest_pipelines.domain import Page, Reject
    from ingest_pipelines.errors import IngestError
    from ingest_pipelines.orchestration import build_definitions as definitions
    from ingest_pipelines.project import Project

__all__ = ["IngestError", "Page", "Project", "Reject", "__version__", "definitions"]

_HOMES = {
    "IngestError": "errors.IngestError",
    "Page": "domain.Page",
    "Project": "project.Project",
    "Reject": "domain.Reject",
    "definitions": "orchestration.build_definitions",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    module, _, attribute = _HOMES[name].rpartition(".")
    return getattr(import_module(f"{__name__}.{module}"), attribute)
