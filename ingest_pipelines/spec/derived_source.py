"""Represents an enrichment as a source, whose upstream is the source that declares it.

An enrichment therefore has cycles, deadlines, revisions, gates and a status like any other source.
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
"""The hidden field that holds a digest of the values that a row was computed from."""
EDGES, NODES = "edges", "nodes"

_TIME_TO_LOAD_A_MODEL = timedelta(minutes=10)


class DerivedSettings(SourceSettings):
    enrichment: Enrichment

    def declared(self) -> dict[str, ConnectorSettings]:
        return {self.enrichment.kind: self.enrichment}


def derive(parent: Source, name: str, environment: Mapping[str, str]) -> Source:
    full_name, settings = f"{parent.name}_{name}", _settings(parent, parent.settings, name)
    has_deadline = settings.enrichment.deadline is not None
    return replace(
        parent,
        name=full_name,
        settings=settings,
        written=_settings(parent, parent.written or parent.settings, name),
        variant="",
        parent=parent.name,
        parent_table=None,
        deadline=resolve_deadline(settings, (full_name, full_name), environment, in_own_file=has_deadline),
    )


def key_names(parent: Source) -> dict[str, str]:
    """Map each field that identifies a source's row to its column name in an enrichment."""
    renames = parent.settings.shape.rename
    return {field: renames.get(field) or column_name(field.split(".")) for field in parent.identifying_fields}


def _settings(parent: Source, parent_settings: SourceSettings, name: str) -> DerivedSettings:
    enrichment = parent_settings.enrich[name]
    layout: dict[str, Any] = {"columns": {INPUT: "text", **enrichment.columns}}
    if enrichment.lookup:
        layout["columns"] = {"matched": "boolean", **layout["columns"]}
    if enrichment.entities:
        texts = [f"{EDGES}.{field}" for field in ("relation", "entity_id")]
        texts += [f"{NODES}.{field}" for field in ("entity_id", "type", "name")]
        layout["columns"] |= dict.fromkeys(texts, "text") | {f"{EDGES}.times": "integer"}
        layout["shape"] = Shape(children=(EDGES, NODES))
    warn, block = parent.freshness_limits
    default_deadline = _TIME_TO_LOAD_A_MODEL if enrichment.uses_a_model else None
    return DerivedSettings(
        enrichment=enrichment,
        key=tuple(key_names(parent).values()),
        schedule=enrichment.schedule if "schedule" in enrichment.model_fields_set else parent_settings.schedule,
        deadline=default_deadline if enrichment.deadline is None else enrichment.deadline,
        platform_cap=parent_settings.platform_cap,
        retry=enrichment.retry,
        freshness=Freshness(warn=warn, block=block),
        # it has as many rows as its parent, whose size is verified
        verify=Verify.model_construct(min_rows=0, max_shrink=1.0, drift=_default_drift(parent_settings)),
        limits=parent_settings.limits,
        keep=parent_settings.keep,
        dagster=parent_settings.dagster,
        description=f"Derived from {parent.name} by {enrichment.kind}.",
        **layout,
    )


def _default_drift(parent_settings: SourceSettings) -> bool | dict[str, Any]:
    """Return the source's `verify.drift` without its limits, which are about the source's own columns."""
    drift = parent_settings.verify.drift
    if isinstance(drift, bool):
        return drift
    return {"ignore": drift["ignore"]} if drift.get("ignore") else True


def covered_by(source: Source, revision: Revision | None) -> int:
    """Return the parent's revision whose rows this revision of an enrichment has all attempted, or 0 for none."""
    token = revision and revision.cursor.token and source.secrets.unseal(revision.cursor.token)
    return int(token.partition(" ")[0]) if token else 0
