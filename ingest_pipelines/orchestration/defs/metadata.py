"""What the UI shows of a load and of a result. Numbers become plots; text is never rendered as Markdown."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

import dagster as dg

from ingest_pipelines.builder.values import cell_text
from ingest_pipelines.domain import Record
from ingest_pipelines.operations.sources.loads import Loaded
from ingest_pipelines.publish import content
from ingest_pipelines.runtime.redaction import Secrets, inert
from ingest_pipelines.spec.publication import Publication
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.times import spell_time
from ingest_pipelines.store import Store
from ingest_pipelines.store.backends.database import quote

Metadata = dict[str, Any]

PREVIEW_ROWS, _LISTED = 5, 20
_PREVIEW_COLUMNS, _CELL_LENGTH = 40, 200


def of_load(store: Store, source: Source, loaded: Loaded) -> Metadata:
    counts, runs = loaded.counts, loaded.runs
    found: Metadata = {
        "outcome": loaded.outcome,
        "records_read": counts.read,
        **{f"records_{name}": count for name, count in vars(counts).items()},
        "cycles": len(runs),
        "seconds": round(float(sum(run.seconds for run in runs)), 3),
    }
    for part in ("read", "transform", "commit"):
        found[f"seconds_{part}"] = round(float(sum(getattr(run.timings, part) for run in runs)), 3)
    return found | of_source(store, source)


def of_source(store: Store, source: Source) -> Metadata:
    name, now = source.name, store.now()
    state, table = store.sources.get(name), store.rows(name).state()
    watermark, columns = state.cursor.watermark, table.schema.visible
    position = state.cursor.token if watermark is None else watermark
    found: Metadata = {
        "dagster/row_count": table.rows,
        "revision": table.sealed,
        "verified_revision": store.verified.revision(name),
        "open_dead_letters": store.dead_letters.count(name).open,
        "cursor": None if position is None else source.secrets.hide(cell_text(position)),
        "cursor_lag_seconds": round((now - watermark).total_seconds()) if isinstance(watermark, datetime) else None,
        "fresh_as_of": state.fresh_as_of and dg.MetadataValue.timestamp(state.fresh_as_of),
        "assumptions": " ".join(state.assumptions) or None,
        "verified_state": store.verified.standing(name).state,
        "paused": state.pause and state.pause.describe(name),
        "last_error": state.health.last_error,
        **_lists(store, source),
    }
    if compared := state.reconciliation:
        found |= {"reconciled_at": dg.MetadataValue.timestamp(compared.at), "reconciliation": compared.result}
        found |= {"rows_repaired": compared.repaired + compared.deleted, "rows_gone_upstream": compared.kept}
    if columns:
        typed = [dg.TableColumn(column.name, column.type or "only nulls") for column in columns]
        sql = f"select * from {quote(name)} limit {PREVIEW_ROWS}"
        some = store.queries.query(sql, {name: None}, {}, confined=False)  # a snapshot's view asks what is sealed
        found |= {"dagster/column_schema": dg.TableSchema(typed), "preview": rows(some.records(), source.secrets)}
    return {label: value for label, value in found.items() if value is not None}


def of_publication(store: Store, publication: Publication) -> Metadata:
    with content.current(store.publications, publication.name) as found:
        if not found:
            return {}
        version, result = found[0], found[1].table(PREVIEW_ROWS)
    compared = store.verified.standing(publication.name).reconciled_at
    kinds = (kind or "only nulls" for kind in found[1].types)
    return {
        "version": version.number,
        "dagster/row_count": version.row_count,
        "dagster/column_schema": dg.TableSchema(list(map(dg.TableColumn, result.columns, kinds))),
        "built_from": ", ".join(f"{pin.source} revision {pin.revision}" for pin in version.pins),
        "data_as_of": dg.MetadataValue.timestamp(version.data_as_of),
        **({"reconciled_at": dg.MetadataValue.timestamp(compared)} if compared else {}),
        "current_until": dg.MetadataValue.timestamp(version.expires_at),
        "preview": rows(result.records(), publication.secrets),
    }


def _lists(store: Store, source: Source) -> Metadata:
    """Return the lists of revisions and dead letters, from which an operator chooses what to rewind to or replay."""
    revisions: list[Record] = [
        {
            "revision": revision.number,
            "sealed_at": spell_time(revision.sealed_at),
            "cause": revision.cause,
            "rows": revision.rows,
        }
        for revision in store.revisions.recent(source.name, _LISTED)
    ]
    letters: list[Record] = [
        {"id": letter.id, "key": letter.key, "reason": letter.reason, "times_read": letter.attempts}
        for letter in store.dead_letters.open(source.name, limit=_LISTED)
    ]
    found = {"recent_revisions": revisions, "dead_letters": letters}
    return {label: rows(records, source.secrets) for label, records in found.items() if records}


def rows(records: Sequence[Mapping[str, Any]], secrets: Secrets) -> dg.TableMetadataValue:
    columns = list(dict.fromkeys(name for record in records for name in record))[:_PREVIEW_COLUMNS]
    shown: list[Record] = [
        {name: inert(secrets.hide_in_data(cell_text(record.get(name))))[:_CELL_LENGTH] for name in columns}
        for record in records
    ]
    schema = dg.TableSchema([dg.TableColumn(name) for name in columns])
    return dg.MetadataValue.table([dg.TableRecord(record) for record in shown], schema)


def broken(error: Exception) -> str:
    """Return the description of an asset whose file cannot be read. The error is indented, so it is shown verbatim."""
    return "**Its definition is broken.**\n\n" + "\n".join(f"    {line}" for line in str(error).splitlines())


def in_brief(facts: Metadata) -> Metadata:
    """Return the metadata without its tables of rows, for runs that report many days."""
    return {label: value for label, value in facts.items() if not isinstance(value, dg.TableMetadataValue)}
