"""Names for the shell to complete."""

from collections.abc import Callable
from pathlib import Path

from ingest_pipelines.errors import IngestError
from ingest_pipelines.spec.loader.catalog import NAME, Catalog


def sources(incomplete: str) -> list[str]:
    return _matching(incomplete, lambda catalog: catalog.loadable_names)


def tables(incomplete: str) -> list[str]:
    return _matching(incomplete, lambda catalog: [*catalog.loadable_names, *catalog.model_names])


def publications(incomplete: str) -> list[str]:
    return _matching(incomplete, lambda catalog: catalog.publication_names)


def destinations(incomplete: str) -> list[str]:
    return _matching(incomplete, lambda catalog: catalog.destination_names)


def reconcilable(incomplete: str) -> list[str]:
    return sources(incomplete) + destinations(incomplete)


def names(incomplete: str) -> list[str]:
    return _matching(incomplete, lambda catalog: catalog.names)


def _matching(incomplete: str, listed: Callable[[Catalog], list[str]]) -> list[str]:
    try:
        declared = listed(Catalog(Path.cwd(), {}))
    except (IngestError, OSError):  # a message would land in the middle of the line that is being typed
        return []
    return sorted({name for name in declared if name.startswith(incomplete) and NAME.fullmatch(name)})
