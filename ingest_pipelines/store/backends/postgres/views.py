"""Changing our views on PostgreSQL while others have granted them and built on them.

A view is replaced in place wherever PostgreSQL allows it. Otherwise it is made anew with all that depends on it.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

import psycopg
from psycopg.sql import quote as literal

from ingest_pipelines.errors import DependentViewError
from ingest_pipelines.store.backends.database import quote
from ingest_pipelines.store.data.schema import PLACEHOLDER

Driver = psycopg.Connection[Any]
Types = Mapping[str, str]
"""A view's columns in order, with their SQL types."""

REFUSE = """
create or replace function _ingest_refuse(reason text) returns boolean language plpgsql stable
    as 'begin raise exception ''%'', reason; end'
"""
_COLUMNS = """
select attname, atttypid::regtype::text from pg_attribute
where attrelid = to_regclass(%s) and attnum > 0 and not attisdropped order by attnum
"""
_SPELLINGS = {
    "double precision": "float8",
    "timestamp with time zone": "timestamptz",
    "timestamp without time zone": "timestamp",
}
_DEPENDENTS = """
with recursive built(oid, depth) as (
    select to_regclass(%s)::oid, 0
    union
    select r.ev_class, b.depth + 1 from built b
    join pg_depend d on d.refobjid = b.oid
        and d.classid = 'pg_rewrite'::regclass and d.refclassid = 'pg_class'::regclass
    join pg_rewrite r on r.oid = d.objid and r.rulename = '_RETURN' and r.ev_class <> b.oid
    where b.depth < 100
)
select c.oid, c.oid::regclass::text, case c.relkind when 'm' then 'materialized view' else 'view' end,
    rtrim(pg_get_viewdef(c.oid), ';'), array_to_string(c.reloptions, ', '), c.relkind = 'm' and c.relispopulated
from built b join pg_class c on c.oid = b.oid group by c.oid order by max(b.depth), c.oid
"""
_GRANTEE = "case a.grantee when 0 then 'public' else a.grantee::regrole::text end"
_BELONGINGS = f"""
with v as (select *, oid::regclass as name from pg_class where oid = %(oid)s),
fields as (select f.* from v join pg_attribute f on f.attrelid = v.oid where f.attnum > 0)
select null, format('alter table %%s owner to %%s', name, relowner::regrole) from v
union all select null, format('comment on %%s %%s is %%L', %(kind)s::text, name, obj_description(oid, 'pg_class'))
    from v
union all select attname, format('comment on column %%s.%%I is %%L', name, attname, col_description(oid, attnum))
    from v, fields where col_description(oid, attnum) is not null
union all select null, format('grant %%s on %%s to %%s%%s', a.privilege_type, name, {_GRANTEE},
    case when a.is_grantable then ' with grant option' end) from v, aclexplode(relacl) a
union all select attname, format('grant %%s (%%I) on %%s to %%s%%s', a.privilege_type, attname, name, {_GRANTEE},
    case when a.is_grantable then ' with grant option' end) from v, fields, aclexplode(attacl) a
union all select null, pg_get_indexdef(indexrelid) from v join pg_index on indrelid = v.oid
union all select null, pg_get_triggerdef(t.oid) from v join pg_trigger t on tgrelid = v.oid
union all select null, pg_get_ruledef(r.oid) from v join pg_rewrite r on ev_class = v.oid and rulename <> '_RETURN'
"""
"""A query for the statements that give a new view what the old one had, each with the column that it is about."""
_DEFAULT_GRANTS = f"""
select distinct format('revoke all on %%s from %%s', c.oid::regclass, {_GRANTEE})
from pg_class c, aclexplode(c.relacl) a where c.oid = to_regclass(%s) and a.grantee <> c.relowner
"""
_UNFIT = (
    psycopg.ProgrammingError,
    psycopg.DataError,
    psycopg.NotSupportedError,
    psycopg.errors.DependentObjectsStillExist,
)


@dataclass(frozen=True)
class _Definition:
    name: str
    kind: str
    select: str
    options: str | None
    is_filled: bool
    belongings: Sequence[tuple[str | None, str]]


@contextmanager
def changing(
    driver: Driver,
    views: Mapping[str, tuple[Types, str]],
    renamed: Mapping[str, str],
    detach: bool,
    drops_columns: bool,
) -> Iterator[None]:
    """Implement `Database.changing_views`. Users' views are tried first, since rewriting a table takes long."""
    definitions, unfilled = {}, []
    for view, (own, select) in views.items():
        old = columns(driver, view) or {}
        for name in (name for name in renamed if name in old and name not in own and renamed[name] not in old):
            driver.execute(f"alter view {view} rename {quote(name)} to {quote(renamed[name])}".encode())
        kept = {} if drops_columns else columns(driver, view) or {}
        kept.pop(PLACEHOLDER.name, None)
        types = {**kept, **own}
        values = (f"{quote(name) if name in own else 'null'}::{kind} as {quote(name)}" for name, kind in types.items())
        definitions[view] = types, f"select {', '.join(values)} from ({select}) as _ingest_own"
        if detach and old:
            unfilled += _replace(driver, view, types, stand_in(types, "Its columns are being changed."))
    yield
    for view, (types, select) in definitions.items():
        unfilled += _replace(driver, view, types, select)
    for view in reversed(dict.fromkeys(reversed(unfilled))):
        _run_for(driver, view, f"refresh materialized view {view}")


def drop(driver: Driver, view: str, reason: str) -> None:
    if (types := columns(driver, view)) is None:
        return
    if len(driver.execute(_DEPENDENTS, [view]).fetchall()) > 1:
        _replace(driver, view, types, stand_in(types, reason))
    else:
        driver.execute(f"drop view {view}".encode())


def is_foreign(driver: Driver, name: str) -> bool:
    """Whether this is a table or view that we did not create."""
    found = (
        "select coalesce(pg_get_viewdef(oid), '') !~ '_ingest_(own|refuse)' from pg_class where oid = to_regclass(%s)"
    )
    return driver.execute(found, [name]).fetchone() == (True,)


def is_a_stand_in(driver: Driver, view: str) -> bool:
    found = "select strpos(pg_get_viewdef(to_regclass(%s)), '_ingest_refuse(') > 0"
    return driver.execute(found, [view]).fetchone() == (True,)


def columns(driver: Driver, view: str) -> dict[str, str] | None:
    """Return a view's columns with their types, or None if there is no such view."""
    if driver.execute("select to_regclass(%s)", [view]).fetchone() == (None,):
        return None
    return {name: _SPELLINGS.get(kind, kind) for name, kind in driver.execute(_COLUMNS, [view])}


def stand_in(types: Types, reason: str) -> str:
    """Return a view definition that reads no table, and fails with `reason` when it is queried."""
    nulls = ", ".join(f"null::{kind} as {quote(name)}" for name, kind in types.items())
    return f"select {nulls} where _ingest_refuse({literal(reason)})"


def in_place(driver: Driver, view: str, select: str) -> str:
    """Return the statement that redefines a view and keeps its options. The existing columns must come first."""
    found = driver.execute("select array_to_string(reloptions, ', ') from pg_class where oid = to_regclass(%s)", [view])
    return f"create or replace view {view} {_with(next(found, (None,))[0])} as {select}"


def _replace(driver: Driver, view: str, types: Types, select: str) -> list[str]:
    """Replace a view, and return the materialized views that were recreated and have yet to be refreshed.

    Raises `DependentViewError` if something that was built on the view does not fit its new columns.
    """
    old = list((columns(driver, view) or {}).items())
    if list(types.items())[: len(old)] == old:
        driver.execute(in_place(driver, view, select).encode())
        return []
    own, *others = views = _dependents(driver, view)
    kept = [(column, statement) for column, statement in own.belongings if column is None or column in types]
    _drop_all(driver, views)
    return _create_all(driver, [replace(own, select=select, belongings=kept), *others])


@contextmanager
def rebuilding_dependents(driver: Driver, table: str) -> Iterator[None]:
    """Drop the views on a table for the block, and then recreate them. This may raise `DependentViewError`."""
    _, *views = _dependents(driver, table)
    _drop_all(driver, views)
    yield
    for view in _create_all(driver, views):
        _run_for(driver, view, f"refresh materialized view {view}")


def _dependents(driver: Driver, relation: str) -> list[_Definition]:
    """Return the definitions of the relation and of the views on it. Each view comes after those that it reads."""
    return [
        _Definition(
            name, kind, select, options, is_filled, driver.execute(_BELONGINGS, {"oid": oid, "kind": kind}).fetchall()
        )
        for oid, name, kind, select, options, is_filled in driver.execute(_DEPENDENTS, [relation]).fetchall()
    ]


def _drop_all(driver: Driver, views: Sequence[_Definition]) -> None:
    for view in reversed(views):
        _run_for(driver, view.name, f"drop {view.kind} {view.name}")


def _create_all(driver: Driver, views: Sequence[_Definition]) -> list[str]:
    """Create the views, and return the materialized views that have yet to be refreshed."""
    for view in views:
        query = view.select + " with no data" * (view.kind != "view")
        _run_for(driver, view.name, f"create {view.kind} {view.name} {_with(view.options)} as {query}")
        revokes = [revoke for (revoke,) in driver.execute(_DEFAULT_GRANTS, [view.name]).fetchall()]
        for statement in (*revokes, *(statement for _, statement in view.belongings)):
            _run_for(driver, view.name, statement)
    return [view.name for view in views if view.is_filled]


def _run_for(driver: Driver, view: str, statement: str) -> None:
    try:
        driver.execute(statement.encode())
    except _UNFIT as error:
        cause = "; ".join(filter(None, (error.diag.message_primary, error.diag.message_detail)))
        raise DependentViewError(view, cause.partition("\n")[0]) from None


def _with(options: str | None) -> str:
    return f"with ({options})" if options else ""
