"""Rewrite `verified.NAME` in a user's query, for a store that has no schema of that name."""

from contextlib import suppress

from ingest_pipelines.store.backends.database import quote

PREFIX = "v."
"""The prefix of the temporary views that replace those tables. PostgreSQL cuts names at 63 bytes, so it is short."""


def with_local_names(sql: str, dialect: str) -> tuple[str, set[str]]:
    """Return the rewritten query and the verified tables that it reads. An unparsable query is left unchanged."""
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
