"""Make a publication's target show the version that the store holds."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from ingest_pipelines.domain import State, exact_json, reasons
from ingest_pipelines.domain.wording import os_problem
from ingest_pipelines.publish import content
from ingest_pipelines.publish.formats import page, version_files
from ingest_pipelines.publish.targets.destination import Target, folder_name
from ingest_pipelines.publish.targets.folder import Folder
from ingest_pipelines.publish.targets.remote import Remote, without_credentials
from ingest_pipelines.spec.publication import Publication, PublicationSettings
from ingest_pipelines.store.data.streams import Stream
from ingest_pipelines.store.state.publications import Publications, Version

POINTER, POINTER_FOR_PAGES, PAGE = "current.json", "state.js", "index.html"
_RECENT = 20


def destination_of(publication: Publication) -> Target:
    place = publication.settings.destination
    if place.startswith("file://"):
        place = unquote(place.removeprefix("file://"))
    elif "://" in place:
        return Remote(place, publication.name)
    return Folder(publication.folder / Path(place).expanduser() / publication.name)


def failure(publication: Publication, error: OSError) -> str:
    place = without_credentials(publication.secrets.hide(publication.settings.destination)).rstrip("/")
    return publication.secrets.hide(f"{place}/{publication.name} could not be written: {os_problem(error)}.")


def announce(
    destination: Target, publication: Publication, version: Version, result: Stream, retained_for: str | None = None
) -> None:
    """Point readers at a version whose files are whole. `retained_for` is the public reason, if it is retained."""
    state: State = "retained" if retained_for else "current" if version.row_count else "quiet"
    folder = folder_name(version.number)
    files = [name for name in version_files.names(publication, version) if destination.head(f"{folder}/{name}")]
    destination.link(version.number)
    setting = page.Setting(files, state, "", f"{folder}/", retained_for)
    destination.replace(PAGE, page.render(publication, version, result, setting))
    _point(destination, pointer_to(version, state, retained_for))


def pointer_to(version: Version, state: State, reason: str | None) -> dict[str, Any]:
    return {
        "publication": version.publication,
        "version": version.number,
        "folder": folder_name(version.number),
        "state": state,
        "reason": reason,
        "data_as_of": version.data_as_of,
        "verified_at": version.verified_at,
        "expires_at": version.expires_at,
        "records_left_out": version.records_left_out,
    }


def _point(destination: Target, pointer: dict[str, Any]) -> None:
    text = exact_json.document(pointer)
    destination.replace(POINTER_FOR_PAGES, b"published(%b);\n" % text)
    destination.replace(POINTER, text)


def catch_up(publications: Publications, publication: Publication, retained_for: str | None = None) -> None:
    """Show the store's current version, whatever an earlier failure or another machine has left undone."""
    name, destination = publication.name, destination_of(publication)
    is_shown = False
    if not retained_for and publications.pointer(name).blocked_by is not None:
        retained_for = reasons.phrase("held", name)
    with content.current(publications, name) as found:
        if found:
            version, result = found
            if version.number not in destination.numbers():
                destination.write(version.number, version_files.writers(publication, version, result))
            if is_shown := destination.holds(version):
                announce(destination, publication, version, result, retained_for)
    if is_shown:
        return
    # Another store published what readers see. It stays, but is marked as retained.
    with suppress(ValueError, TypeError):  # no pointer, or a damaged one, claims nothing
        _point(
            destination, exact_json.decode(destination.head(POINTER)) | {"state": "retained", "reason": retained_for}
        )


def expired(versions: Sequence[tuple[int, datetime]], settings: PublicationSettings, now: datetime) -> list[int]:
    """Return the numbers of the versions to delete. `versions` has their times, oldest first, and the newest stays.

    Without a schedule there can be a version every minute. So beyond the most recent, only each day's last is kept.
    """
    numbers = [number for number, _ in versions]
    if len(versions) > 1 and versions[-1][1] - versions[-2][1] > timedelta(days=1):
        # The clock may have jumped ahead, so the new time counts only once a second version has confirmed it.
        now = min(now, versions[-2][1])
    wanted = {*numbers[-_RECENT:], *{at.date(): number for number, at in versions}.values()}
    return [
        number
        for number, at in versions[:-1]
        if at < now - settings.keep or (settings.schedule is None and number not in wanted)
    ]


def prune(publications: Publications, destination: Target, publication: Publication, now: datetime) -> None:
    """Remove the expired versions that have no tag. Files that this store did not publish are never removed."""
    unwanted = expired(publications.times(publication.name), publication.settings, now)
    for number in sorted({*unwanted} - {*publications.tagged(publication.name)}):
        if (version := publications.get(publication.name, number)) and destination.holds(version):
            destination.remove(number)
        publications.remove(publication.name, number)
