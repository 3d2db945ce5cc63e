"""A publication's files as an output: what `current.json` tells its readers, and taking versions down."""

from contextlib import suppress
from dataclasses import dataclass

from ingest_pipelines.domain import FreshnessStatus
from ingest_pipelines.errors import BusyError, DefinitionError, IngestError, UsageError
from ingest_pipelines.graph.outputs import Change, Followed, Verb
from ingest_pipelines.graph.state import public_reason, state_of
from ingest_pipelines.publish import withdrawal
from ingest_pipelines.publish.targets import delivery
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.publication import Publication
from ingest_pipelines.spec.schedule import Schedule
from ingest_pipelines.spec.source import fingerprint
from ingest_pipelines.store import Store, locks
from ingest_pipelines.store.state.outputs import OutputState


@dataclass
class PublicationDriver:
    store: Store
    catalog: Catalog
    name: str
    verb: Verb = "publish"

    def schedule(self) -> Schedule | None:
        return self.catalog.publication(self.name).settings.schedule

    def definition(self) -> str:
        publication = self.catalog.publication(self.name)
        return fingerprint(publication.secrets.hide(publication.settings.model_dump_json()))

    def is_behind(self, state: OutputState) -> bool:
        """The attempt that verifies a version also writes its files, so only a failed attempt leaves them behind."""
        return False

    def shows_withdrawn(self, state: OutputState) -> bool:
        """`follow` corrects the files on each tick of the scheduler, and needs no new version for that."""
        return False

    def erase(self, change: Change, followed: Followed) -> None:
        # An attempt that is under way may be about to add a version, so a reader's lock is always awaited.
        if not (self._reads(change) or withdrawal.versions_built_from(self.store, self.name, change.sources)):
            return
        try:
            with self.store.locked(locks.output(self.name, self.verb)):
                if withdrawal.take_down(self.store, self.catalog, self.name, change.sources):
                    followed.taken_down.append(self.name)
        except IngestError as error:
            raise IngestError(f"The published versions of {self.name} are still there. {error}") from None

    def follow(self, change: Change) -> None:
        """Tell the readers of `current.json` that the publication has become retained, or is no longer."""
        standing = self.store.verified.standing(self.name)
        if self.name not in self.catalog.publication_names or standing.data_as_of is None or self.catalog.in_staging:
            return
        is_retained = standing.state == "retained"
        told = self.store.outputs.get(self.name).told.get(self.name, FreshnessStatus(self.name))
        if is_retained == (told.state == "retained") and not (is_retained and change.kind == "restored"):
            return
        try:
            (publication := self.catalog.publication(self.name)).require_variables()
            with self.store.locked(locks.output_state(self.name, self.verb)):
                problem = show_state(self.store, self.catalog, publication)
        except (BusyError, UsageError) as error:
            problem = str(error)
        if problem:
            raise IngestError(f"The files of {self.name} may not show that it is {standing.state}: {problem}")

    def _reads(self, change: Change) -> bool:
        if self.name in self.catalog.publication_names:
            with suppress(DefinitionError):  # A broken definition cannot be published meanwhile.
                return not set(self.catalog.inputs(self.catalog.publication(self.name))).isdisjoint(change.sources)
        return False


def show_state(store: Store, catalog: Catalog, publication: Publication) -> str | None:
    """Make the files show the current version in its present state, or return why they cannot. This needs the lock."""
    state = state_of(store, catalog, publication.name)
    is_retained = state.state == "retained"
    reason = public_reason(catalog, publication.name, state.code, state.cause) if is_retained else None
    try:
        delivery.catch_up(store.publications, publication, reason)
    except OSError as error:
        return delivery.failure(publication, error)
    note_shown(store, publication.name, is_retained=is_retained)
    return None


def note_shown(store: Store, name: str, *, is_retained: bool) -> None:
    """Record what the files were last made to say."""
    told = FreshnessStatus(name, "retained" if is_retained else "current")
    store.outputs.put(name, store.outputs.get(name).having_told([told], [name]))
