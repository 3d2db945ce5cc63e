"""What each revision of a model was built from."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

import sqlalchemy as sa

from ingest_pipelines.store.lifecycle import Prune, Scope, delete, keep, lifecycle
from ingest_pipelines.store.repository import Repository, table
from ingest_pipelines.store.state.nodes import NodeRef, nodes
from ingest_pipelines.store.state.verified import inputs as verified_inputs
from ingest_pipelines.store.state.verified import pointers


@dataclass(frozen=True)
class Build:
    revision: int
    definition: str
    """The hash of the model's definition."""
    contents: str
    """A hash that stands for the rows and the columns of its direct inputs."""


builds = table(
    "builds",
    sa.Column("name", NodeRef, primary_key=True),
    sa.Column("revision", sa.Integer, primary_key=True),
    sa.Column("definition", sa.Text, nullable=False),
    sa.Column("contents", sa.Text, nullable=False),
)
build_inputs = table(
    "build_inputs",
    sa.Column("name", NodeRef, primary_key=True),
    sa.Column("revision", sa.Integer, primary_key=True),
    sa.Column("input", NodeRef, primary_key=True),
    sa.Column("input_revision", sa.Integer, nullable=False),
)


def _prune(scope: Scope, event: Prune) -> None:
    revision = scope.table.c.revision
    is_dropped = (revision < event.oldest_revision, revision.not_in(event.pinned))
    scope.db.execute(scope.table.delete().where(scope.rows, *is_dropped))


lifecycle(builds, build_inputs, drop=delete, reset=delete, rewind=keep, erase=keep, prune=_prune)


class Builds(Repository):
    def add(self, name: str, build: Build, inputs: Mapping[str, int]) -> None:
        self._put(builds, name=name, **vars(build))
        common = {"name": name, "revision": build.revision}
        self._put_all(build_inputs, [common | {"input": node, "input_revision": inputs[node]} for node in inputs])

    def latest(self, name: str) -> Build | None:
        query = sa.select(builds.c.revision, builds.c.definition, builds.c.contents).filter_by(name=name)
        row = self._db.execute(query.order_by(builds.c.revision.desc()).limit(1)).first()
        return Build(*row) if row else None

    def at(self, name: str, revision: int) -> Build | None:
        query = sa.select(builds.c.revision, builds.c.definition, builds.c.contents)
        row = self._db.execute(query.filter_by(name=name, revision=revision)).first()
        return Build(*row) if row else None

    def alike(self, name: str, definition: str, contents: str) -> list[int]:
        """Return the revisions that were built with this definition and these inputs' rows, newest first."""
        query = sa.select(builds.c.revision).filter_by(name=name, definition=definition, contents=contents)
        return list(self._db.execute(query.order_by(builds.c.revision.desc())).scalars())

    def inputs(self, name: str, revision: int) -> dict[str, int]:
        """Return the revision of each node, at any depth, from which a revision of a model was built."""
        query = sa.select(build_inputs.c.input, build_inputs.c.input_revision).filter_by(name=name, revision=revision)
        return dict(self._db.execute(query).all())

    def built_from(self, names: Collection[str]) -> list[str]:
        """Return the models that have a revision built from one of these nodes. Each comes after its inputs."""
        wanted = sa.select(nodes.c.id).where(nodes.c.name.in_(names))
        readers = sa.select(sa.type_coerce(build_inputs.c.name, sa.Text)).where(build_inputs.c.input.in_(wanted))
        query = sa.select(build_inputs.c.name).where(build_inputs.c.name.in_(readers)).group_by(build_inputs.c.name)
        return list(self._db.execute(query.order_by(sa.func.count(build_inputs.c.input.distinct()))).scalars())

    def pinned(self, name: str) -> list[int]:
        """Return the revisions of a node that the verified or the latest revision of any other rests on."""
        latest = sa.select(sa.func.max(builds.c.revision)).where(builds.c.name == build_inputs.c.name)
        verified = sa.select(pointers.c.revision).where(pointers.c.name == build_inputs.c.name)
        in_use = build_inputs.c.revision.in_([latest.scalar_subquery(), verified.scalar_subquery()])
        built = sa.select(build_inputs.c.input_revision).where(build_inputs.c.input == name, in_use)
        shown = sa.select(verified_inputs.c.revision).where(verified_inputs.c.source == name)
        return sorted(self._db.execute(sa.union(built, shown)).scalars())

    def forget(self, name: str, kept: Collection[int] = ()) -> None:
        """Delete the builds of all but the `kept` revisions. Those will not be taken for a build of later inputs."""
        self._write(builds.update().filter_by(name=name).values(contents=""))
        for state in (builds, build_inputs):
            self._write(state.delete().where(state.c.name == name, state.c.revision.not_in(kept)))
