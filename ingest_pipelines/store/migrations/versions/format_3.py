"""Gives every node an id, adds the store's identity, and brings stored names in line with the code.

An existing node keeps its name as its id. So its tables, its state and the ids of its findings stay as they are.
"""

import json
from itertools import count
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"

_NAMES = {
    "source": (
        *("tables.name", "sources.name", "runs.source", "run_totals.source", "inbox_heads.source", "logs.name"),
        *("erasures.source", "unions.name"),
    ),
    "publication": ("pointers.publication", "deliveries.publication"),
    "destination": ("destinations.name",),
}
"""The columns that name a node, by kind of node. If several kinds have used a name, the first kind gets it."""
_STATE_OF_OUTPUTS = {
    "publication": tuple(
        f"{table}.publication" for table in ("pointers", "versions", "version_parts", "deliveries", "published")
    ),
    "destination": ("destinations.name",),
}
_OTHER_NAMES = ("verified_pointers.name", "verified_inputs.source", "verdicts.subject")
_NAMES_OF_DROPPED_NODES = ("events.subject", "approvals.subject")


def upgrade() -> None:
    op.create_table(
        "_ingest_identities",
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("storage", "address")),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("server_run", "id")),
    )
    _add_nodes()
    _split_shared_names()
    _rename_old_names()
    _add_verification_times()
    _add_reconciliations()
    _add_failure_flags()
    _add_results()
    _add_builds()
    _add_tags_and_totals()
    _add_error_codes()
    _share_output_state()
    _add_baselines()
    _add_digests()


def _add_digests() -> None:
    """Add the column for the digests of records. A stored row gets one when its record is next read."""
    connection = op.get_bind()
    tables = {f"_rows_{name}" for name in _values_of(("tables.name",))}
    for table in sorted(filter(sa.inspect(connection).has_table, tables)):
        op.add_column(table, sa.Column("_digest", sa.BigInteger))
        is_kept = "when (new._digest = old._digest)"
        op.execute(
            f'create trigger "_digest{table}" after update on "{table}" {is_kept} '
            f'begin update "{table}" set _digest = null where _key = new._key; end'
            if connection.dialect.name == "sqlite"
            else f'create trigger _digest before update on "{table}" for each row {is_kept} '
            "execute function _ingest_clear_digest()"
        )


def _add_baselines() -> None:
    """The drift gate takes every row that is sealed by now as its baseline, so that an upgrade holds nothing."""
    op.create_table(
        "_ingest_baselines",
        sa.Column("source", sa.Text, primary_key=True),
        sa.Column("baseline", sa.Text, nullable=False),
    )
    op.execute("""insert into _ingest_baselines select name, '{"through": ' || sealed || '}' from _ingest_tables""")


def _share_output_state() -> None:
    """Keep the state of a publication's files in the same table as the state of a destination."""
    op.rename_table("_ingest_destinations", "_ingest_outputs")
    outputs = sa.table("_ingest_outputs", sa.column("name"), sa.column("state"))
    for name, text in op.get_bind().execute(sa.text("select publication, pointer from _ingest_pointers")).all():
        pointer = json.loads(text)
        state = {
            "attempted_at": pointer.get("attempted_at"),
            "is_open": pointer.get("undelivered", False),
            "freshness": [{"name": name, "state": "retained" if pointer.get("shown_as_retained") else "current"}],
        }
        op.execute(outputs.delete().where(outputs.c.name == name))  # A deleted destination may have had this name.
        op.execute(outputs.insert().values(name=name, state=json.dumps(state)))


def _add_verification_times() -> None:
    """Add the times of verification. Earlier formats did not record them, so only the current revision gets one."""
    for name in ("verified_since", "verified_until"):
        op.add_column("_ingest_revisions", sa.Column(name, sa.DateTime(timezone=True)))
    op.execute(
        "update _ingest_revisions set verified_since = current_timestamp "
        "where (source, number) in (select name, revision from _ingest_verified_pointers)"
    )


def _add_error_codes() -> None:
    """Give stored errors the general code, unless a field tells that the source is paused or stalled."""
    op.add_column("_ingest_runs", sa.Column("error_code", sa.Text))
    op.execute("update _ingest_runs set error_code = 'failed' where outcome = 'failed'")
    sources = sa.table("_ingest_sources", sa.column("name"), sa.column("state"))
    for name, text in op.get_bind().execute(sources.select()).all():
        state = json.loads(text)
        if (health := state["health"]).get("last_error"):
            known = "auto_paused" if health.get("paused_at") else "stalled" if health.get("stalled") else None
            health["error_code"] = known or "failed"
            op.execute(sources.update().where(sources.c.name == name).values(state=json.dumps(state)))


def _add_reconciliations() -> None:
    op.add_column("_ingest_revisions", sa.Column("reconciled_at", sa.DateTime(timezone=True)))
    op.add_column("_ingest_revisions", sa.Column("reconciliation", sa.Text))
    op.add_column("_ingest_revisions", sa.Column("has_parent_table", sa.Boolean))
    op.create_table(
        "_ingest_checksums",
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("source", "stage")),
        sa.Column("checksums", sa.Text, nullable=False),
    )


def _add_failure_flags() -> None:
    op.add_column("_ingest_sources", sa.Column("is_failing", sa.Boolean, nullable=False, server_default=sa.false()))
    sources = sa.table("_ingest_sources", sa.column("name"), sa.column("state"), sa.column("is_failing", sa.Boolean))
    for name, text, _ in op.get_bind().execute(sources.select()).all():
        if json.loads(text)["health"]["failures_in_a_row"]:
            op.execute(sources.update().where(sources.c.name == name).values(is_failing=True))


def _add_results() -> None:
    """Create the table of results. `published_results` fills it afterwards, and drops the tables that it replaces."""
    op.create_table(
        "_ingest_results",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("revision", sa.Integer, primary_key=True),
        sa.Column("fields", sa.Text, nullable=False),
        sa.Column("added_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("replaced_at", sa.DateTime(timezone=True)),
    )


def _add_builds() -> None:
    def revision_of_a_model() -> list[sa.Column[Any]]:
        return [sa.Column("name", sa.Text, primary_key=True), sa.Column("revision", sa.Integer, primary_key=True)]

    hashes = (sa.Column(name, sa.Text, nullable=False) for name in ("definition", "contents"))
    op.create_table("_ingest_builds", *revision_of_a_model(), *hashes)
    op.create_table(
        "_ingest_build_inputs",
        *revision_of_a_model(),
        sa.Column("input", sa.Text, primary_key=True),
        sa.Column("input_revision", sa.Integer, nullable=False),
    )


def _add_tags_and_totals() -> None:
    op.create_table(
        "_ingest_tags",
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("name", "label", "node")),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("is_erased", sa.Boolean, nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "_ingest_totals", sa.Column("name", sa.Text, primary_key=True), sa.Column("totals", sa.Text, nullable=False)
    )


def _add_nodes() -> None:
    nodes = op.create_table(
        "_ingest_nodes",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, unique=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("last_name", "kind")),
        sa.Column("part_of", sa.Text),
    )
    kinds: dict[str, str] = {}
    for kind, columns in (*_NAMES.items(), ("source", _OTHER_NAMES)):
        kinds = dict.fromkeys(_values_of(columns), kind) | kinds
    dropped = _values_of(_NAMES_OF_DROPPED_NODES) - kinds.keys()
    rows = [{"id": name, "name": name, "last_name": name, "kind": kind} for name, kind in kinds.items()]
    op.bulk_insert(
        nodes, [*rows, *({"id": name, "name": None, "last_name": name, "kind": "source"} for name in dropped)]
    )


def _split_shared_names() -> None:
    """Give a publication or a destination a node of its own if a node of another kind has used its name too.

    It is set aside as `NAME_old`. If the project still declares it, `Names.declare` gives it its name back.
    """
    nodes = sa.table("_ingest_nodes", *map(sa.column, ("id", "name", "last_name", "kind")))
    kinds = dict(op.get_bind().execute(sa.select(nodes.c.id, nodes.c.kind)).all())
    for kind, columns in _STATE_OF_OUTPUTS.items():
        for name in sorted(name for name in _values_of(columns) if kinds.get(name, kind) != kind):
            spare = (f"{name[:40]}_old{number if number > 1 else ''}" for number in count(1))
            aside = next(candidate for candidate in spare if candidate not in kinds)
            kinds[aside], twin = kind, f"{name}__{kind}"
            op.execute(nodes.insert().values(id=twin, name=aside, last_name=aside, kind=kind))
            names = {"name": name, "twin": twin}
            own_pointer = "select 1 from _ingest_verified_inputs where name = :name and source = :name"
            is_source = sa.text(f"{own_pointer} union select 1 from _ingest_unions where name = :name")
            has_pointer = kind == "publication" and not op.get_bind().execute(is_source, names).first()
            shared = ("verified_pointers.name", "verified_inputs.name", "verdicts.subject") if has_pointer else ()
            for table, column in (moved.split(".") for moved in (*columns, *shared)):
                op.get_bind().execute(
                    sa.text(f"update _ingest_{table} set {column} = :twin where {column} = :name"), names
                )
            _move_versions(name, twin)


def _move_versions(name: str, twin: str) -> None:
    """Make the versions of a publication that has been set aside refer to its own node."""
    versions = sa.table("_ingest_versions", *map(sa.column, ("publication", "number", "version")))
    for _, number, text in op.get_bind().execute(versions.select().filter_by(publication=twin)).all():
        version = json.loads(text) | {"publication": twin}
        for verdict in version["verdicts"]:
            if verdict["subject"] == name:
                verdict["subject"] = twin
        op.execute(versions.update().filter_by(publication=twin, number=number).values(version=json.dumps(version)))


def _values_of(columns: tuple[str, ...]) -> set[str]:
    selects = [f"select distinct {column} from _ingest_{table}" for table, column in (c.split(".") for c in columns)]
    return set(op.get_bind().execute(sa.text(" union ".join(selects))).scalars())


def _rename_old_names() -> None:
    op.rename_table("_ingest_terms", "_ingest_approved_configs")
    op.rename_table("_ingest_rulings", "_ingest_event_decisions")
    for table, old, new in (
        ("approved_configs", "terms", "config"),
        ("dead_letters", "stamp", "cursor_value"),
        ("tables", "layout", "schema"),
    ):
        op.execute(f'alter table _ingest_{table} rename {old} to "{new}"')
    for suffix, column in (("customer", "customer"), ("thread", "thread"), ("doubt", "doubtful")):
        op.drop_index(f"_ingest_rulings_by_{suffix}")
        op.create_index(f"_ingest_event_decisions_by_{suffix}", "_ingest_event_decisions", ["source", column])
    tables = sa.table("_ingest_tables", sa.column("name"), sa.column("schema"))
    for name, text in op.get_bind().execute(tables.select()).all():
        schema = json.loads(text)
        for child in schema.get("children", ()):
            child["schema"] = child.pop("layout")
        op.execute(tables.update().where(tables.c.name == name).values(schema=json.dumps(schema)))
