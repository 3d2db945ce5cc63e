"""Verifying sources, publishing, and reading what is published."""

from dataclasses import dataclass
from typing import Any

from ingest_pipelines import gates
from ingest_pipelines.domain import Table
from ingest_pipelines.graph import verification
from ingest_pipelines.graph.state import NodeState, state_of
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.results import outputs
from ingest_pipelines.publish import content, publisher
from ingest_pipelines.publish.publisher import Attempt
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.times import spell_time
from ingest_pipelines.store.state.publications import Version


@dataclass(frozen=True)
class Shown:
    name: str
    publication_state: NodeState
    version: Version | None
    result: Table

    def as_json(self) -> dict[str, Any]:
        return {
            "publication": self.name,
            "state": self.publication_state.state,
            "reason": self.publication_state.reason,
            "version": self.version and self.version.number,
            "verified_at": self.version and self.version.verified_at,
            "data_as_of": self.version and self.version.data_as_of,
            "records_left_out": self.version and self.version.records_left_out,
            "summary": content.summary(self.version),
            "rows": self.result.records(),
        }


def verify(context: Context, source: Source) -> list[gates.Judged]:
    """Verify a source, together with the other tables of its change log if it follows one."""
    catalog = context.catalog
    with outputs.verifying(context) as store:
        return verification.verify_sources(store, catalog, catalog.on_log(source) if source.log else [source])


def publish(context: Context, name: str) -> Attempt:
    with outputs.verifying(context) as store:
        return publisher.publish(store, context.catalog, name)


def describe(attempt: Attempt) -> str:
    verdict, version = attempt.verdict, attempt.version
    if attempt.published and version:
        return f"{verdict.subject} is published as version {version.number}. {verdict.reason}"
    kept = (
        f"The value verified on {spell_time(version.verified_at)} stays published."
        if version
        else "Nothing is published."
    )
    return f"{verdict.subject} is blocked: {verdict.reason}\n{kept} Next: {verdict.next_step}"


def show(context: Context, name: str) -> Shown:
    context.catalog.require_publication(name)
    with context.open_store() as store:
        with content.current(store.publications, name) as found:
            version, result = (found[0], found[1].table()) if found else (None, Table((), []))
        state = state_of(store, context.catalog, name)
        return Shown(name, state.of_version(version.number) if version else state, version, result)
