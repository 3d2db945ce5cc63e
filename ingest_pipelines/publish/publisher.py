"""Publishing fails closed: pin, judge, build, check, and only then swap the pointer."""

import logging
from contextlib import suppress
from dataclasses import dataclass, replace

from ingest_pipelines.builder import BuildError, build_publication, pinned_tables
from ingest_pipelines.domain import ReasonCode, Verdict
from ingest_pipelines.errors import DestinationError, IngestError, LockTimeoutError, QueryError
from ingest_pipelines.gates.publication import GATE, judge_pins, judge_result, with_checks
from ingest_pipelines.graph import models, outputs, verification
from ingest_pipelines.graph.state import public_reason
from ingest_pipelines.publish import content
from ingest_pipelines.publish.driver import PublicationDriver
from ingest_pipelines.publish.formats import version_files
from ingest_pipelines.publish.targets import delivery
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.publication import Publication
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.results import Staged
from ingest_pipelines.store.state.publications import Version

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Attempt:
    verdict: Verdict
    """The verdict of the publication gate."""
    version: Version | None
    """The version that is current after the attempt. It is a new one unless the verdict blocks."""

    @property
    def published(self) -> bool:
        return self.verdict.level != "block"


def publish(store: Store, catalog: Catalog, name: str) -> Attempt:
    """Verify, build and deliver a publication. Only a failed delivery is retried, since a hold needs a change."""
    publication = catalog.publication(name)
    with outputs.attempt(store, PublicationDriver(store, catalog, name)) as delivering:
        publication.require_variables()
        attempt = _publish(store, catalog, publication)
        if attempt.verdict.code == "undelivered":
            delivering.error = DestinationError(attempt.verdict.reason)
        return attempt


def _publish(store: Store, catalog: Catalog, publication: Publication) -> Attempt:
    name = publication.name
    deadline = Deadline.after(publication.settings.deadline)
    inputs = verification.verify(store, catalog, [name], deadline, publishing=name).inputs_of(name)
    if blocked := inputs.objection(name):
        return _retain(store, catalog, publication, blocked)
    if inputs.pins.keys() & catalog.model_names:  # Their builds had deadlines of their own.
        deadline = Deadline.after(publication.settings.deadline)
    pins, judged = tuple(inputs.pins.values()), list(inputs.judged.values())
    try:
        tables = pinned_tables(store, catalog, publication, inputs.revisions)
        built = build_publication(store, catalog, publication, tables, deadline)
        verdict = judge_result(publication, built.result.stream.columns, built.result.size, built.summary.columns)
        if verdict.level != "block" and publication.settings.verify and built.result.columns:
            judged.append(models.check_result(store, catalog, publication, built, inputs))
            verdict = with_checks(verdict, judged[-1])
    except BuildError as error:
        step = f"fix {publication.settings.python or publication.file}"
        code: ReasonCode = "function" if publication.settings.python else "unbuilt"
        failed = Verdict(GATE, name, "block", publication.secrets.hide(str(error)), step, code=code)
        return _retain(store, catalog, publication, judge_pins(store, name, pins) or failed)
    if verdict.level == "block":
        return _retain(store, catalog, publication, verdict)
    version = Version(
        name,
        (store.publications.pointer(name).version or 0) + 1,
        store.now(),
        inputs.expires_at,
        pins,
        (*(passed for table in judged for passed in table.verdicts), verdict),
        built.result.stream.columns,
        built.result.size,
        content.pack_summary(built.summary),
        publication.packed_presentation,
        publication.settings.public,
    )
    if catalog.in_staging:  # The store alone gets the version.
        refused = _commit(store, version, built.result, verdict)
        return _retain(store, catalog, publication, refused) if refused else Attempt(verdict, version)
    return _release(store, catalog, publication, version, built.result, verdict)


def _retain(store: Store, catalog: Catalog, publication: Publication, verdict: Verdict) -> Attempt:
    _record_block(store, verdict)
    try:
        if not catalog.in_staging:
            cause = verdict.evidence.get("cause", publication.name)
            delivery.catch_up(
                store.publications, publication, public_reason(catalog, publication.name, verdict.code, cause)
            )
    except OSError as error:
        log.warning("Readers may not see that it is retained: %s", delivery.failure(publication, error))
    return Attempt(verdict, store.publications.current(publication.name))


def _record_block(store: Store, verdict: Verdict) -> None:
    name, pointer = verdict.subject, store.publications.pointer(verdict.subject)
    with store.transaction():
        store.verdicts.record([verdict])
        store.publications.point(name, replace(pointer, attempted_at=store.now(), blocked_by=verdict.reason))
        if pointer.blocked_by is None:
            store.events.record(name, "blocked", reason=verdict.reason)


def _release(
    store: Store, catalog: Catalog, publication: Publication, version: Version, result: Staged, verdict: Verdict
) -> Attempt:
    """Write the files, then move the store's pointer, then the target's. So no pointer leads to partial files."""
    name, again = publication.name, f"check the destination, then: ingest publish {publication.name}"
    try:
        destination = delivery.destination_of(publication)
        version = replace(version, number=max(version.number, max(destination.numbers(), default=0) + 1))
        destination.write(version.number, version_files.writers(publication, version, result.stream))
    except OSError as error:
        return _retain(
            store,
            catalog,
            publication,
            Verdict(GATE, name, "block", delivery.failure(publication, error), again, code="undelivered"),
        )
    if refused := _commit(store, version, result, verdict):
        with suppress(OSError):  # nothing points at these files
            destination.remove(version.number)
        return _retain(store, catalog, publication, refused)
    try:
        delivery.announce(destination, publication, version, result.stream)
    except OSError as error:
        reason = f"Readers may still see an older version than {version.number}. {delivery.failure(publication, error)}"
        _record_block(store, Verdict(GATE, name, "block", reason, again, code="undelivered"))
        raise IngestError(f"{name} is verified, but not delivered. {reason}\nNext: {again}") from None
    with store.transaction():
        store.publications.point(name, replace(store.publications.pointer(name), undelivered=False))
    try:
        delivery.prune(store.publications, destination, publication, store.now())
    except OSError as error:
        log.warning("Old versions stay for now: %s", delivery.failure(publication, error))
    return Attempt(verdict, version)


def _commit(store: Store, version: Version, result: Staged, verdict: Verdict) -> Verdict | None:
    """Move the store's pointer, or give the verdict that says why not."""
    name = version.publication
    try:
        with store.transaction():
            if lost := judge_pins(store, name, version.pins):
                return lost
            store.results(name).add_verified(version.number, result, version.verified_at)
            store.publications.add(version)
            store.verdicts.record([verdict])
    except (QueryError, LockTimeoutError) as error:
        reason = f"Its table in PostgreSQL could not be replaced: {str(error).rstrip('.')}."
        return Verdict(
            GATE, name, "block", reason, f"remove what is in the way, then: ingest publish {name}", code="undelivered"
        )
    return None
