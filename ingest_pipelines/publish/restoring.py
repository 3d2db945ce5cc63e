"""Keeping `published/` true to a store that is replaced by a backup."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from ingest_pipelines import exact_json
from ingest_pipelines.errors import StoreError
from ingest_pipelines.publish import content, formats
from ingest_pipelines.publish.folder import PublishedFolder
from ingest_pipelines.spec.catalog import Catalog
from ingest_pipelines.store.publications import Publications, Version


def names(project: Path) -> set[str]:
    """The publications that have files."""
    return {folder.name for folder in (project / "published").glob("*") if _versions(folder)}


@contextmanager
def withdrawn(project: Path) -> Iterator[None]:
    """Take every `current` down. They go back up only after a failure that is known to have changed nothing."""
    links = {link: link.readlink() for link in (project / "published").glob("*/current") if link.is_symlink()}
    for link in links:
        link.unlink()
    try:
        yield
    except StoreError:
        for link, target in links.items():
            link.symlink_to(target, target_is_directory=True)
        raise


def align(publications: Publications, catalog: Catalog, name: str, aside: Path) -> None:
    """Move the versions that the store does not know into `aside`, and point at the store's current one."""
    root = catalog.folder / "published" / name
    version, stored = publications.current_with_content(name) or (None, b"")
    on_disk = _versions(root)
    shared = version.number if version and _holds(on_disk.get(version.number), version) else 0
    for number, folder in on_disk.items():
        if number > shared:
            (aside / name).mkdir(parents=True, exist_ok=True)
            shutil.move(folder, aside / name / folder.name)
    if version:
        published = PublishedFolder(root)
        if not shared:
            published.write(version.number, formats.render(catalog.publication(name), version, content.unpack(stored)))
        published.point_at(version.number)


def _versions(root: Path) -> dict[int, Path]:
    return {int(folder.name[1:]): folder for folder in root.glob("v*") if folder.name[1:].isdecimal()}


def _holds(folder: Path | None, version: Version) -> bool:
    """A number does not settle it: after an earlier restore, another version may have been given the same one."""
    if folder is None:
        return False
    try:
        written = exact_json.decode((folder / "data.json").read_bytes())
        return datetime.fromisoformat(written["verified_at"]) == version.verified_at
    except (OSError, ValueError, LookupError, TypeError):
        return False  # damaged files are written anew, like missing ones
