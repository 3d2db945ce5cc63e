"""Building models, and removing what they hold of erased records."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from ingest_pipelines.domain import FreshnessStatus, Verdict
from ingest_pipelines.errors import IngestError
from ingest_pipelines.graph import verification
from ingest_pipelines.graph.outputs import Followed
from ingest_pipelines.operations.context import Context
from ingest_pipelines.publish import publisher
from ingest_pipelines.spec.times import spell_time
from ingest_pipelines.store import Store, locks


@dataclass(frozen=True)
class ModelOutcome:
    standing: FreshnessStatus
    held_by: Verdict | None
    verdicts: tuple[Verdict, ...] = ()
    """The verdicts of its own gates. There are none if an input holds it."""

    def describe(self) -> str:
        name, as_of = self.standing.name, self.standing.data_as_of
        shows = f"revision {self.standing.revision}, as of {spell_time(as_of)}" if as_of else "nothing verified"
        return f"{name}: {self.standing.state}, {shows}."

    def as_json(self) -> dict[str, Any]:
        return vars(self.standing) | {"checks": {verdict.gate: verdict.level for verdict in self.verdicts}}


def build(context: Context, store: Store, names: Sequence[str]) -> dict[str, ModelOutcome]:
    """Verify these models in one pass, each after the models that it reads."""
    walk = verification.verify(store, context.catalog, names)
    standings = store.verified.standings(names[0] if len(names) == 1 else None)
    own = {name: walk.lineages[name].judged.get(name) for name in names}
    return {
        name: ModelOutcome(standings[name], walk.objection(name, name), judged.verdicts if judged else ())
        for name, judged in own.items()
    }


def purge(context: Context, store: Store, sources: Collection[str], followed: Followed) -> list[str]:
    """Remove the untagged revisions of the models that are built from these sources, and return those models.

    Nothing tells which rows of a model came from which record, so none can stay. Each model is purged after its inputs.
    A build that is under way therefore either ends before the purge, or finds its inputs gone.
    """
    graph, purged = context.graph, []
    declared = (node.name for node in graph.downstream(graph.nodes.keys() & sources) if node.is_built_on_demand)
    for name in dict.fromkeys([*store.builds.built_from(sources), *declared]):
        try:
            with store.locked(locks.build(name)), store.transaction():
                if store.builds.latest(name):
                    store.model_table(name).purge(store.tags.pinned(name))
                    store.verdicts.forget(name)
                    purged.append(name)
        except IngestError as error:
            followed.problems.append(f"The rows of the model {name} are still there. {error}")
    return purged


def rebuild(context: Context, store: Store, sources: Collection[str], followed: Followed) -> list[str]:
    """Build again what was purged or taken down, as far as a destination or another node needs it.

    Return all the built nodes behind these sources.
    """
    graph = context.graph
    built = [node for node in graph.downstream(graph.nodes.keys() & sources) if node.is_built]
    read = {name for node in built for name in node.inputs}
    read |= {name for output in graph.outputs.values() if output.kind == "destination" for name in output.inputs}
    try:
        for node in built:
            was_published = store.publications.pointer(node.name).version
            if node.name in read and was_published and not store.publications.current(node.name):
                publisher.publish(store, context.catalog, node.name)
        models = [node.name for node in built if node.is_built_on_demand and store.rows(node.name).state().sealed]
        for name, outcome in build(context, store, models).items() if models else ():
            if outcome.held_by:
                followed.warnings.append(f"{name} has no rows until it is built again. {outcome.held_by.reason}")
    except IngestError as error:
        followed.warnings.append(f"Some models have no rows until they are built again. {error}")
    return [node.name for node in built]
