"""The columns of its inputs from which each column of a SQL model is computed."""

import logging
from functools import lru_cache

import dagster as dg

from ingest_pipelines.orchestration.defs.specs import asset_key
from ingest_pipelines.orchestration.project import LiveProject
from ingest_pipelines.spec.model import Model
from ingest_pipelines.spec.sql_text import SqlText
from ingest_pipelines.store import Store

log = logging.getLogger(__name__)

_Tables = tuple[tuple[str, tuple[str, ...]], ...]
"""The name and the column names of each table that a query reads."""


def column_lineage(project: LiveProject, store: Store, model: Model, revision: int) -> dg.TableColumnLineage | None:
    """Return the lineage of a revision's columns, or None if it was not built by the SQL that the model has now."""
    build, context = store.builds.latest(model.name), project.context()
    if not (model.sql and build and (build.revision, build.definition) == (revision, model.definition_hash)):
        return None
    revisions, nodes = store.builds.inputs(model.name, revision), context.graph.nodes
    columns = {
        name: [column.name for column in store.schema_at(name, number).visible] for name, number in revisions.items()
    }
    parts = {name: [part for part in nodes[name].stored_in if part in columns] for name in nodes[model.name].inputs}
    tables = tuple(
        (name, tuple(dict.fromkeys(column for part in its_parts for column in columns[part])))
        for name, its_parts in parts.items()
        if any(columns[part] for part in its_parts)
    )
    dependencies = {
        output: [
            dg.TableColumnDep(asset_key(project, part), column)
            for table, column in origins
            for part in parts.get(table, ())
            if column in columns[part]
        ]
        for output, origins in _origins(model.sql, context.catalog.tables.dialect, tables).items()
    }
    found = {output: its_own for output, its_own in dependencies.items() if its_own}
    return dg.TableColumnLineage(found) if found else None


@lru_cache(maxsize=1024)
def _origins(sql: SqlText, dialect: str, tables: _Tables) -> dict[str, list[tuple[str, str]]]:
    """Return the tables and columns behind each column of a query."""
    from sqlglot import exp
    from sqlglot.errors import SqlglotError
    from sqlglot.lineage import lineage

    schema = {name: dict.fromkeys(columns, "unknown") for name, columns in tables}
    try:
        trees = lineage(None, sql.parse(dialect), schema, dialect=dialect, trim_selects=False)
    except (SqlglotError, RecursionError) as error:  # The store has run this SQL, so the model itself is sound.
        log.info("The columns of %s are shown without lineage: %s", sql.file, type(error).__name__)
        return {}
    return {
        output: sorted(
            {
                (node.source.name.lower(), exp.to_column(node.name).name)
                for node in tree.walk()
                if isinstance(node.source, exp.Table) and not node.downstream
            }
        )
        for output, tree in trees.items()
    }
