"""Keep the published files consistent with a store that is replaced by a backup."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ingest_pipelines.errors import IngestError, StoreError
from ingest_pipelines.publish.targets import delivery
from ingest_pipelines.publish.targets.destination import folder_name
from ingest_pipelines.publish.targets.folder import Folder
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.store.state.publications import Publications


def names(folder: Path) -> set[str]:
    """Return the publications that have files in `published/`."""
    return {root.name for root in folder.glob("*") if root.is_dir() and Folder(root).numbers()}


@contextmanager
def withdrawn(folder: Path) -> Iterator[None]:
    """Take the pointers in `published/` down. They go back up only after a failure that changed nothing."""
    roots = [folder / name for name in names(folder)]
    links = {link: link.readlink() for root in roots if (link := root / "current").is_symlink()}
    pointers = (delivery.PAGE, delivery.POINTER_FOR_PAGES, delivery.POINTER)
    files = {file: file.read_bytes() for root in roots for name in pointers if (file := root / name).is_file()}
    for path in (*links, *files):
        path.unlink()
    try:
        yield
    except StoreError:
        for link, target in links.items():
            link.symlink_to(target, target_is_directory=True)
        for file, data in files.items():
            Folder(file.parent).replace(file.name, data)
        raise


def align(publications: Publications, catalog: Catalog, name: str, aside: Path) -> None:
    """Point the files at the store's current version. Versions that the store does not know are moved to `aside`."""
    root, version = catalog.published_folder / name, publications.current(name)
    shared = version.number if version and Folder(root).holds(version) else 0
    for number in Folder(root).numbers():
        if number > shared:
            (aside / name).mkdir(parents=True, exist_ok=True)
            shutil.move(root / folder_name(number), aside / name / folder_name(number))
    if (version or name in catalog.publication_names) and not catalog.in_staging:
        publication = catalog.publication(name)
        publication.require_variables()
        try:
            delivery.catch_up(publications, publication)
        except OSError as error:
            raise IngestError(delivery.failure(publication, error)) from None
