"""Publishing fails closed: pin, judge, build, check, and only then swap the pointer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ingest_pipelines import gates
from ingest_pipelines.errors import DefinitionError, IngestError, QueryError
from ingest_pipelines.gates import freshness
from ingest_pipelines.gates.publication import GATE, judge_inputs, judge_result
from ingest_pipelines.model import Table, Verdict
from ingest_pipelines.publish import content, formats
from ingest_pipelines.publish.folder import PublishedFolder
from ingest_pipelines.spec.catalog import Catalog
from ingest_pipelines.spec.publication import Publication
from ingest_pipelines.store import Store
from ingest_pipelines.store.publications import Pin, Version

_PATIENCE = 60.0


@dataclass(frozen=True)
class Attempt:
    verdict: Verdict
    """Of the publication gate."""
    version: Version | None
    """The current one afterwards: new, unless the verdict blocks."""

    @property
    def published(self) -> bool:
        return self.verdict.level != "block"


def publish(store: Store, catalog: Catalog, name: str) -> Attempt:
    publication = catalog.publication(name)
    if publication.unset:
        raise DefinitionError("\n".join(publication.unset))
    sources = [catalog.source(source) for source in catalog.inputs(publication)]
    with store.locked(f"{name}.publish", _PATIENCE, f"{name} is being published by another process."):
        inputs = [gates.judge(store, source, development=catalog.in_development) for source in sources]
        if blocked := judge_inputs(name, inputs):
            return _retain(store, blocked)
        pins = tuple(map(_pin, inputs))
        try:
            revisions = {pin.source: pin.revision for pin in pins}
            result = store.reading.query(
                publication.settings.sql, revisions, _families(catalog, publication), confined=True
            )
        except QueryError as error:
            reason = publication.secrets.hide(f"Its SQL failed: {error}.")
            return _retain(store, Verdict(GATE, name, "block", reason, f"mend {publication.file}"))
        verdict = judge_result(publication, result)
        if verdict.level == "block":
            return _retain(store, verdict)
        return _release(store, publication, inputs, pins, verdict, result)


def _families(catalog: Catalog, publication: Publication) -> dict[str, dict[str, str]]:
    """Only a declared name gives the union of its variants: a part of one would be a wrong total."""
    return {name: catalog.families[name] for name in publication.settings.sources if name in catalog.families}


def _pin(judged: gates.Judged) -> Pin:
    assert judged.revision and judged.revision.fresh_as_of  # or the freshness gate would have blocked
    return Pin(judged.source.name, judged.revision.number, judged.revision.fresh_as_of, judged.newest_record)


def _retain(store: Store, verdict: Verdict) -> Attempt:
    name, pointer = verdict.subject, store.publications.pointer(verdict.subject)
    with store.transaction():
        store.verdicts.record([verdict])
        store.publications.point(name, replace(pointer, attempted_at=store.now(), blocked_by=verdict.reason))
        if pointer.blocked_by is None:
            store.events.record(name, "blocked", reason=verdict.reason)
    return Attempt(verdict, store.publications.current(name))


def _release(
    store: Store,
    publication: Publication,
    inputs: Sequence[gates.Judged],
    pins: tuple[Pin, ...],
    verdict: Verdict,
    result: Table,
) -> Attempt:
    """The files are whole before the store points at them, and the store before the folder does."""
    name, now = publication.name, store.now()
    version = Version(
        name,
        (store.publications.pointer(name).version or 0) + 1,
        now,
        min(freshness.expires_at(j.source, p.fresh_as_of, p.newest_record) for j, p in zip(inputs, pins, strict=True)),
        pins,
        (*(one for judged in inputs for one in judged.verdicts), verdict),
        result.columns,
        len(result.rows),
    )
    folder = PublishedFolder(publication.folder / "published" / name)
    try:
        folder.write(version.number, formats.render(publication, version, result))
        with store.transaction():
            store.publications.add(version, content.pack(result))
            store.verdicts.record([verdict])
        folder.point_at(version.number)
        for number in store.publications.older_than(name, now - publication.settings.keep):
            folder.remove(number)
            store.publications.remove(name, number)
    except OSError as error:
        raise IngestError(
            f"{name} could not be written: {error}. Check the disk, then: ingest publish {name}"
        ) from error
    return Attempt(verdict, version)
