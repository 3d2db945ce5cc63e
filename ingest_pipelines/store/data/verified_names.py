"""`verified.NAME` in a user's query, on a store that has no schema of that name."""

from contextlib import suppress

from ingest_pipelines.store.backends.database import quote

PREFIX = "v."
"""Of the temporary views that stand for them. It is short, as PostgreSQL cuts names at 63 bytes."""


def with_local_names(sql: str, dialect: str) -> tuple[str, set[str]]:
    """The query on those views, and the verified tables that it reads. One that does not parse is left as it is."""
    import sqlglot
    from sqlglot import exp

    edits, names = [], set()
    with suppress(sqlglot.errors.SqlglotError, RecursionError):
        tree = sqlglot.parse_one(sql, dialect=dialect)
        for node in tree.find_all(exp.Table, exp.Column):
            if not isinstance(schema := node.args.get("db"), exp.Identifier) or schema.name.lower() != "verified":
                continue
            table = node.this if isinstance(node, exp.Table) else node.args["table"]
            name = text = quote(table.name.lower())
            if isinstance(node, exp.Table):
                names.add(table.name.lower())
                text = quote(PREFIX + table.name.lower()) + ("" if node.alias else f" as {name}")
            edits.append((schema.meta["start"], table.meta["end"] + 1, text))
    for start, end, text in sorted(edits, reverse=True):
        sql = sql[:start] + text + sql[end:]
    return sql, names
