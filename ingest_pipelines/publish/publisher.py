"""Publishing fails closed: pin, judge, build, check, and only then swap the pointer."""

import logging
from contextlib import suppress
from dataclasses import dataclass, replace

from ingest_pipelines import gates
from ingest_pipelines.domain import ReasonCode, Verdict
from ingest_pipelines.errors import DestinationError, IngestError, QueryError
from ingest_pipelines.gates import freshness
from ingest_pipelines.gates.publication import GATE, judge_pins, judge_result
from ingest_pipelines.graph import outputs, verification
from ingest_pipelines.publish import content
from ingest_pipelines.publish.builder import BuildError, build
from ingest_pipelines.publish.driver import PublicationDriver
from ingest_pipelines.publish.formats import version_files
from ingest_pipelines.publish.targets import delivery
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.publication import Publication
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.results import Staged
from ingest_pipelines.store.state.publications import Pin, Version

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
    walk = verification.verify(store, catalog, [name], deadline)
    if blocked := walk.blocked.get(name):
        return _retain(store, publication, blocked)
    inputs = list(walk.pinned.values())
    pins = tuple(_pin(store, judged) for judged in inputs)
    try:
        built = build(store, catalog, publication, pins, deadline)
    except BuildError as error:
        step = f"fix {publication.settings.python or publication.file}"
        code: ReasonCode = "function" if publication.settings.python else "unbuilt"
        failed = Verdict(GATE, name, "block", publication.secrets.hide(str(error)), step, code=code)
        return _retain(store, publication, judge_pins(store, name, pins) or failed)
    verdict = judge_result(publication, built.result.stream.columns, built.result.size, built.summary.columns)
    if verdict.level == "block":
        return _retain(store, publication, verdict)
    version = Version(
        name,
        (store.publications.pointer(name).version or 0) + 1,
        store.now(),
        min(
            freshness.expires_at(judged.source, pin.fresh_as_of, pin.newest_record)
            for judged, pin in zip(inputs, pins, strict=True)
        ),
        pins,
        (*(passed for judged in inputs for passed in judged.verdicts), verdict),
        built.result.stream.columns,
        built.result.size,
        content.pack_summary(built.summary),
        publication.packed_presentation,
        publication.settings.public,
    )
    return _release(store, publication, version, built.result, verdict)


def _pin(store: Store, judged: gates.Judged) -> Pin:
    assert judged.revision and judged.revision.fresh_as_of  # or the freshness gate would have blocked
    name, revision = judged.source.name, judged.revision
    return Pin(
        name, revision.number, judged.revision.fresh_as_of, judged.newest_record, store.dead_letters.count(name).open
    )


def _retain(store: Store, publication: Publication, verdict: Verdict) -> Attempt:
    _record_block(store, verdict)
    try:
        delivery.catch_up(store.publications, publication)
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


def _release(store: Store, publication: Publication, version: Version, result: Staged, verdict: Verdict) -> Attempt:
    """Write the files, then move the store's pointer, then the target's. So no pointer leads to partial files."""
    name, again = publication.name, f"check the destination, then: ingest publish {publication.name}"
    try:
        destination = delivery.destination_of(publication)
        version = replace(version, number=max(version.number, max(destination.numbers(), default=0) + 1))
        destination.write(version.number, version_files.writers(publication, version, result.stream))
    except OSError as error:
        return _retain(
            store,
            publication,
            Verdict(GATE, name, "block", delivery.failure(publication, error), again, code="undelivered"),
        )
    if refused := _commit(store, version, result, verdict):
        with suppress(OSError):  # nothing points at these files
            destination.remove(version.number)
        return _retain(store, publication, refused)
    try:
        delivery.announce(destination, publication, version, result.stream, retained=False)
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
    except QueryError as error:
        reason = f"Its table in PostgreSQL could not be replaced: {error}."
        return Verdict(
            GATE, name, "block", reason, f"remove what is in the way, then: ingest publish {name}", code="undelivered"
        )
    return None
