"""Keeping a source's assertions, which name its table, working and approved through a rename."""

import re
from collections.abc import Mapping
from contextlib import suppress

from ingest_pipelines.errors import UsageError
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.loader.document import read_document
from ingest_pipelines.store import Store


def require_renamed(store: Store, catalog: Catalog, declared: str, names: Mapping[str, str]) -> None:
    """Refuse the rename while an assertion reads a table under its old name. `names` maps old names to new ones."""
    source, problems = catalog.source(declared), []
    for assertion, rule in source.settings.verify.assertions.items():
        tables = {table.partition("__")[0] for table in _tables_in(rule.sql, store.database.sqlglot_dialect)}
        for old in sorted(tables.intersection(names)):
            places = read_document(catalog.folder, source.file).places
            place = next((at for path, at in places.items() if path[-2:] == ("assertions", assertion)), source.file)
            problems.append(f"{place}: the assertion {assertion} reads {old}. Change that to {names[old]}.")
    if problems:
        advice = "Nothing was renamed. After that edit, which needs no approval, run this again."
        raise UsageError("\n".join([*problems, advice]))


def require_unread(catalog: Catalog, names: Mapping[str, str]) -> None:
    """Refuse the rename while a model reads a table under its old name."""
    problems = []
    for name in catalog.model_names:
        with suppress(UsageError):  # It is broken anyway, or names the new table already. Building it says which.
            inputs = catalog.model(name).inputs
            problems += [
                f"{inputs[old]}: {name} reads {old}. Change that to {names[old]}." for old in names if old in inputs
            ]
    if problems:
        raise UsageError("\n".join([*problems, "Nothing was renamed. After those edits, run this again."]))


def _tables_in(sql: str, dialect: str) -> set[str]:
    """Return the tables that a query reads. If it cannot be parsed, any of its words may be one."""
    import sqlglot

    with suppress(sqlglot.errors.SqlglotError):
        return {table.name.lower() for table in sqlglot.parse_one(sql, read=dialect).find_all(sqlglot.exp.Table)}
    return set(re.findall(r"\w+", sql.lower()))


def keep_approved(store: Store, catalog: Catalog, declared: str, name: str, names: Mapping[str, str]) -> None:
    """Accept the checks of the renamed source `name` if they differ from the approved ones only in these names."""

    def with_new_names(checks: str) -> str:
        # The checks are JSON, in which a line break before a name is written as \\n.
        pattern = rf"(?:(?<!\w)|(?<=\\[nt]))({'|'.join(names)})(?=__|\W)"
        return re.sub(pattern, lambda match: names[match[1].lower()], checks, flags=re.IGNORECASE)

    if approved := store.verdicts.approved_config(name):
        before, now = approved.settings["verify"], catalog.source(declared).approvable_config["verify"]
        if before != now and with_new_names(before) == with_new_names(now):
            store.verdicts.approve_config(name, approved.settings | {"verify": now}, approved.upstream_parts)
