"""An enrichment as a source of its own, whose upstream is the source that it is declared in.

So it has cycles, deadlines, revisions, gates and a status like any other.
"""

from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta
from typing import Any

from ingest_pipelines.domain import Revision
from ingest_pipelines.spec.connector import ConnectorSettings
from ingest_pipelines.spec.enrichment import Enrichment
from ingest_pipelines.spec.fields import column_name
from ingest_pipelines.spec.loader.deadlines import resolve_deadline
from ingest_pipelines.spec.policies import Freshness, Verify
from ingest_pipelines.spec.shape import Shape
from ingest_pipelines.spec.source import Source, SourceSettings

INPUT = "$input digest"
"""The hidden field that says what a row was computed from."""
EDGES, NODES = "edges", "nodes"

_TIME_TO_LOAD_A_MODEL = timedelta(minutes=10)


class DerivedSettings(SourceSettings):
    enrichment: Enrichment

    def declared(self) -> dict[str, ConnectorSettings]:
        return {self.enrichment.kind: self.enrichment}


def derive(parent: Source, name: str, environment: Mapping[str, str]) -> Source:
    full_name, settings = f"{parent.name}_{name}", _settings(parent, parent.settings, name)
    own = settings.enrichment.deadline is not None
    return replace(
        parent,
        name=full_name,
        settings=settings,
        written=_settings(parent, parent.written or parent.settings, name),
        variant="",
        parent=parent.name,
        deadline=resolve_deadline(settings, (full_name, full_name), environment, in_own_file=own),
    )


def key_names(parent: Source) -> dict[str, str]:
    """By each field that identifies a source's row, its column in an enrichment."""
    renames = parent.settings.shape.rename
    return {field: renames.get(field) or column_name(field.split(".")) for field in parent.identifying_fields}


def _settings(parent: Source, of: SourceSettings, name: str) -> DerivedSettings:
    enrichment = of.enrich[name]
    own: dict[str, Any] = {"columns": {INPUT: "text", **enrichment.columns}}
    if enrichment.lookup:
        own["columns"] = {"matched": "boolean", **own["columns"]}
    if enrichment.entities:
        texts = [f"{EDGES}.{field}" for field in ("relation", "entity_id")]
        texts += [f"{NODES}.{field}" for field in ("entity_id", "type", "name")]
        own["columns"] |= dict.fromkeys(texts, "text") | {f"{EDGES}.times": "integer"}
        own["shape"] = Shape(children=(EDGES, NODES))
    warn, block = parent.freshness_limits
    default_deadline = _TIME_TO_LOAD_A_MODEL if enrichment.uses_a_model else None
    return DerivedSettings(
        enrichment=enrichment,
        key=tuple(key_names(parent).values()),
        schedule=enrichment.schedule if "schedule" in enrichment.model_fields_set else of.schedule,
        deadline=default_deadline if enrichment.deadline is None else enrichment.deadline,
        platform_cap=of.platform_cap,
        retry=enrichment.retry,
        freshness=Freshness(warn=warn, block=block),
        verify=Verify.model_construct(min_rows=0, max_shrink=1.0),  # its size is its source's, which is verified
        limits=of.limits,
        keep=of.keep,
        dagster=of.dagster,
        description=f"Derived from {parent.name} by {enrichment.kind}.",
        **own,
    )


def covered_by(source: Source, revision: Revision | None) -> int:
    """The revision of its parent of which this revision of an enrichment has attempted every row, or 0."""
    token = revision and revision.cursor.token and source.secrets.unseal(revision.cursor.token)
    return int(token.partition(" ")[0]) if token else 0
