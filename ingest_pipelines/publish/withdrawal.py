"""Take down every published version that was built from certain sources."""

from collections.abc import Collection

from ingest_pipelines.domain.wording import os_problem
from ingest_pipelines.errors import IngestError
from ingest_pipelines.publish.targets import delivery
from ingest_pipelines.publish.targets.destination import Target
from ingest_pipelines.publish.targets.folder import Folder
from ingest_pipelines.runtime.redaction import Secrets
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.publications import Pointer


def versions_built_from(store: Store, name: str, sources: Collection[str]) -> set[int]:
    """Return the numbers of the publication's versions that have one of these sources as an input."""
    versions = (store.publications.get(name, number) for number, _ in store.publications.times(name))
    return {version.number for version in versions if version and any(pin.source in sources for pin in version.pins)}


def take_down(store: Store, catalog: Catalog, name: str, sources: Collection[str]) -> bool:
    """Remove the versions built from these sources, and return whether the publication now shows nothing.

    This needs the publication's lock. The store forgets a version last, so that a failure can be retried.
    """
    if not (numbers := versions_built_from(store, name, sources)):
        return False
    current = store.publications.current(name)
    is_current = current is not None and current.number in numbers
    secrets = Secrets()
    try:
        destination: Target = Folder(catalog.published_folder / name)
        if name in catalog.publication_names and not catalog.in_staging:  # Staging has written nothing there.
            (publication := catalog.publication(name)).require_variables()
            secrets, destination = publication.secrets, delivery.destination_of(publication)
        for file in (delivery.POINTER, delivery.POINTER_FOR_PAGES, delivery.PAGE, "current") if is_current else ():
            destination.delete(file)
        # Versions left by a killed attempt or an earlier store are removed together with the current one.
        for number in destination.numbers():
            if is_current or number in numbers:
                destination.remove(number)
    except OSError as error:
        raise IngestError(secrets.hide(f"{os_problem(error)}.")) from None
    with store.transaction():
        for number, _ in store.publications.times(name):
            if is_current or number in numbers:
                store.publications.remove(name, number)
        if is_current:
            store.publications.point(name, Pointer(store.publications.pointer(name).version))
            store.verified.forget(name)
            store.verdicts.forget(name)
    return is_current
