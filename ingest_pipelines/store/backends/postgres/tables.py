"""What PostgreSQL demands of the tables that we create, in a store and in a destination alike."""

SYSTEM_COLUMNS = frozenset({"tableoid", "xmin", "cmin", "xmax", "cmax", "ctid"})
"""Every table has these hidden columns, so none of its own can take their names. A view's columns can."""


def column_name(name: str) -> str:
    """Return the name under which a table keeps a column. No field's name is an underscore and a letter."""
    return f"_{name}" if name in SYSTEM_COLUMNS else name


def without_replica_identity(condition: str) -> str:
    """Return a query for our tables `c` that meet a condition and have no replica identity.

    Once a publication includes such a table, as `FOR ALL TABLES` does, PostgreSQL refuses to update or delete its rows.
    """
    return f"""
        select c.oid::regclass::text from pg_class c
        where c.relkind = 'r' and c.relreplident = 'd' and pg_has_role(c.relowner, 'usage') and ({condition})
            and not exists (select from pg_index where indrelid = c.oid and indisprimary)
    """


def full_replica_identity(table: str) -> str:
    """Return the statement that makes a publication identify a table's rows by all their values."""
    return f"alter table {table} replica identity full"
