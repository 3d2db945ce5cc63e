"""What the UI shows of each kind of asset. Numbers become plots; text is never rendered as Markdown."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import takewhile
from typing import Any

import dagster as dg

from ingest_pipelines.builder.values import cell_text
from ingest_pipelines.destinations.state import ReconciliationStatus
from ingest_pipelines.domain import Counts, FreshnessStatus, Record, Revision
from ingest_pipelines.orchestration.defs.specs import read
from ingest_pipelines.publish import content
from ingest_pipelines.runtime.redaction import Secrets, inert
from ingest_pipelines.spec.destination import Destination
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.model import Model
from ingest_pipelines.spec.publication import Publication
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.times import spell_time
from ingest_pipelines.store import Store
from ingest_pipelines.store.backends.database import quote
from ingest_pipelines.store.data.schema import Column
from ingest_pipelines.sync.normalize.schema import child_fields

Metadata = dict[str, Any]

PREVIEW_ROWS, _LISTED = 5, 20
_PREVIEW_COLUMNS, _CELL_LENGTH = 40, 200
_CYCLES_SUMMED = 50
OF_ONE_DELIVERY = ("action", "rows_written", "rows_deleted")
"""The labels that only the run of a delivery adds."""


def of_source(store: Store, source: Source) -> Metadata:
    name, now = source.name, store.now()
    state, table = store.sources.get(name), store.rows(name).state()
    watermark = state.cursor.watermark
    position = state.cursor.token if watermark is None else watermark
    found: Metadata = {
        "last_error": state.health.last_error,
        "dagster/row_count": table.rows,
        "revision": table.sealed,
        "verified_revision": store.verified.revision(name),
        "fresh_as_of": state.fresh_as_of,
        "cursor": None if position is None else source.secrets.hide(cell_text(position)),
        "cursor_lag_seconds": round((now - watermark).total_seconds()) if isinstance(watermark, datetime) else None,
        "open_dead_letters": store.dead_letters.count(name).open,
        "assumptions": " ".join(state.assumptions) or None,
    }
    if compared := state.reconciliation:
        found |= {"reconciled_at": compared.at, "reconciliation": compared.result}
        found |= {"rows_repaired": compared.repaired + compared.deleted, "rows_gone_upstream": compared.kept}
    found |= _last_load(store, name) | {"recent_revisions": _revisions(store, source)}
    return _shown(found | _contents(store, name, None, table.schema.visible, source.secrets))


def _last_load(store: Store, name: str) -> Metadata:
    """Return the counts and timings of the last load, whoever ran it. The cycles of a sweep that was cut are summed."""
    ended = [run for run in store.runs.recent(name, _CYCLES_SUMMED) if run.outcome]
    if not ended:
        return {}
    last = ended[0]
    runs = [last, *takewhile(lambda run: run.abandoned, (run for run in ended[1:] if run.kind == last.kind))]
    counts = sum((run.counts for run in runs), Counts())
    found: Metadata = {
        "records_read": counts.read,
        **{f"records_{what}": count for what, count in vars(counts).items()},
        "cycles": len(runs),
        "seconds": round(float(sum(run.seconds for run in runs)), 3),
    }
    for part in ("read", "transform", "commit"):
        found[f"seconds_{part}"] = round(float(sum(getattr(run.timings, part) for run in runs)), 3)
    return found


def of_model(store: Store, model: Model, revision: Revision, sources: Sequence[str]) -> Metadata:
    """Return the facts of a model's verified revision. `sources` are those behind it, at any depth."""
    name, letters = model.name, store.dead_letters.counts()
    inputs = {node: number for node, number in store.verified.inputs_of([name]).items() if node != name}
    found = {
        "dagster/row_count": revision.rows,
        "revision": revision.number,
        "built_from": _built_from(inputs),
        **_times(store.verified.standing(name)),
        "records_left_out": sum(letters[source].open for source in sources if source in letters),
    }
    columns = store.schema_at(name, revision.number).visible
    return _shown(found | _contents(store, name, revision.number, columns, model.secrets))


def of_publication(store: Store, publication: Publication) -> Metadata:
    with content.current(store.publications, publication.name) as found:
        if not found:
            return {}
        version, result = found[0], found[1].table(PREVIEW_ROWS)
    kinds = (kind or "only nulls" for kind in found[1].types)
    return _shown(
        {
            "version": version.number,
            "dagster/row_count": version.row_count,
            "dagster/column_schema": dg.TableSchema(list(map(dg.TableColumn, result.columns, kinds))),
            "built_from": _built_from({pin.source: pin.revision for pin in version.pins}),
            **_times(store.verified.standing(publication.name)),
            "records_left_out": version.records_left_out,
            "preview": rows(result.records(), publication.secrets),
        }
    )


def delivered_tables(catalog: Catalog, name: str) -> list[str]:
    """Return the names of a node's table and of its child tables."""
    source = read(catalog.source, name)
    return [name, *(f"{name}__{child}" for child in (child_fields(source) if isinstance(source, Source) else ()))]


def of_delivered(
    store: Store, destination: Destination, table: str, there: FreshnessStatus, compared: ReconciliationStatus
) -> Metadata:
    """Return the facts of a destination's table. `there` is what the destination was last told of its source."""
    location = destination.target.location_of(table)
    found: Metadata = {"location": location and destination.secrets.hide(location), "source": there.name}
    if there.revision:
        found |= {"revision": there.revision, **_times(there)}
    if there.revision and (revision := store.revisions.get(there.name, there.revision)):
        schema = store.schema_at(there.name, revision.number)
        children = {f"{there.name}__{child.name}": child.schema for child in schema.children}
        if table == there.name:
            found |= {"dagster/row_count": revision.rows, "dagster/column_schema": _typed(schema.visible)}
        elif table in children:
            found["dagster/column_schema"] = _typed(children[table].visible)
    if damage := compared.repaired.get(table):
        found |= {"repaired_at": compared.repaired_at, "repair": damage.describe()}
    problem = compared.last_error or compared.skipped.get(table)
    return _shown(found | {"reconciliation_problem": problem and destination.secrets.hide(problem)})


def _times(standing: FreshnessStatus) -> Metadata:
    expires_at = None if standing.state == "retained" else standing.expires_at
    return {"data_as_of": standing.data_as_of, "expires_at": expires_at, "reconciled_at": standing.reconciled_at}


def _built_from(revisions: Mapping[str, int]) -> str:
    return ", ".join(f"{name} revision {revision}" for name, revision in sorted(revisions.items()))


def _shown(facts: Metadata) -> Metadata:
    return {
        label: dg.MetadataValue.timestamp(value) if isinstance(value, datetime) else value
        for label, value in facts.items()
        if value is not None
    }


def _typed(columns: Sequence[Column]) -> dg.TableSchema:
    return dg.TableSchema([dg.TableColumn(column.name, column.type or "only nulls") for column in columns])


def _contents(store: Store, name: str, revision: int | None, columns: Sequence[Column], secrets: Secrets) -> Metadata:
    """Return the typed columns and the first rows of a revision, or with None of the table as it is."""
    if not columns:
        return {}
    sql = f"select * from {quote(name)} limit {PREVIEW_ROWS}"
    some = store.queries.query(sql, {name: revision}, {}, confined=False)  # a snapshot's view asks what is sealed
    return {"dagster/column_schema": _typed(columns), "preview": rows(some.records(), secrets)}


def _revisions(store: Store, source: Source) -> dg.TableMetadataValue | None:
    """Return the recent revisions, from which an operator chooses what to rewind to."""
    revisions: list[Record] = [
        {
            "revision": revision.number,
            "sealed_at": spell_time(revision.sealed_at),
            "cause": revision.cause,
            "rows": revision.rows,
        }
        for revision in store.revisions.recent(source.name, _LISTED)
    ]
    return rows(revisions, source.secrets) if revisions else None


def dead_letters(store: Store, source: Source) -> dg.TableMetadataValue | None:
    """Return the oldest open dead letters. A record that `shape` has not been applied to is left out."""
    letters: list[Record] = [
        {
            "id": letter.id,
            "key": letter.key,
            "reason": letter.reason,
            "record": letter.raw if letter.replayable and not letter.unshaped else None,
            "times_read": letter.attempts,
        }
        for letter in store.dead_letters.open(source.name, limit=_LISTED)
    ]
    return rows(letters, source.secrets) if letters else None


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
