"""A destination as an output: when it is behind, and how it follows a change in the store."""

from dataclasses import dataclass, replace

from ingest_pipelines.destinations import delivery, withdrawal
from ingest_pipelines.destinations.state import freshness_of
from ingest_pipelines.domain import FreshnessStatus
from ingest_pipelines.errors import BusyError, DefinitionError, IngestError
from ingest_pipelines.graph import outputs
from ingest_pipelines.graph.outputs import Change, Followed, Verb
from ingest_pipelines.graph.structure import graph_of
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.schedule import Schedule
from ingest_pipelines.spec.source import fingerprint
from ingest_pipelines.spec.times import EPOCH
from ingest_pipelines.store import Store, locks
from ingest_pipelines.store.state.outputs import OutputState


@dataclass
class DestinationDriver:
    store: Store
    catalog: Catalog
    name: str
    verb: Verb = "deliver"

    def schedule(self) -> Schedule | None:
        return self.catalog.destination(self.name).settings.schedule

    def definition(self) -> str:
        destination = self.catalog.destination(self.name)
        settings = destination.settings.model_dump_json(exclude={"reconcile"})  # It does not affect a delivery.
        return fingerprint([destination.sources, destination.secrets.hide(settings)])

    def is_behind(self, state: OutputState) -> bool:
        wanted = freshness_of(self.catalog.destination(self.name).sources, self.store.verified.standings(), state)
        told = state.told
        return any(row != told.get(row.name, FreshnessStatus(row.name)) for row in wanted) or self._has_new_inputs(
            state
        )

    def _has_new_inputs(self, state: OutputState) -> bool:
        """Return whether a source behind one of its models has been loaded since the last attempt, which built them."""
        graph = graph_of(self.catalog)
        models = [name for name in graph.outputs[self.name].inputs if graph.nodes[name].is_built_on_demand]
        latest = (self.store.revisions.latest(node.name) for node in graph.upstream(models) if node.is_loaded)
        since, now = state.attempted_at or EPOCH, self.store.now()
        return any(revision and since < revision.sealed_at <= now for revision in latest)

    def shows_withdrawn(self, state: OutputState) -> bool:
        return bool(withdrawal.withdrawn_sources(self.store, state))

    def deliver(self) -> delivery.DeliveryReport:
        destination = self.catalog.destination(self.name)
        with outputs.attempt(self.store, self):
            return delivery.verify_and_write(self.store, self.catalog, destination)

    def erase(self, change: Change, followed: Followed) -> None:
        """Rewrite the tables of the sources that it lists. Those of other sources are named, and left as they are.

        Rewriting a table that it no longer lists would deliver rows that its owner has stopped sending there.
        """
        # The rows of a removed source stay, and are marked as retained. Staging has delivered none.
        if change.kind != "forgotten" or self.catalog.in_staging:
            return
        destination = self.catalog.destination(self.name) if self._is_declared else None
        listed = set(destination.sources if destination else ())
        followed.not_reached += (
            f"in {self.name}, the tables of {source}, which is no longer delivered there: drop them yourself"
            for source in sorted(self._delivered().intersection(change.sources) - listed)
        )
        if destination and listed.intersection(change.sources):
            with self.store.locked(locks.output(self.name, self.verb)):
                if left := delivery.erase(self.store, destination, change.sources):
                    followed.not_reached.append(f"in {self.name}, {left}")
        followed.problems += (
            f"{self.name} still has the old rows of {name}, which could not be built again. See: ingest why {name}"
            for name in sorted(listed.intersection(change.sources, self._delivered()))
            if self.catalog.kinds[name] != "source" and self.store.verified.revision(name) is None
        )

    def follow(self, change: Change) -> None:
        """Mark the tables that hold a withdrawn revision as retained. If that fails, a delivery becomes due."""
        # A restored store has no note of the deliveries that were made after its backup.
        is_affected = change.kind == "restored" or self._delivered().intersection(change.sources)
        if not (self._is_declared and is_affected) or change.kind == "forgotten":
            return
        try:
            with self.store.locked(locks.output(self.name, self.verb)):
                self._mark_retained(change)
        except IngestError as error:
            advice = f" Next: ingest deliver {self.name}" if isinstance(error, BusyError | DefinitionError) else ""
            raise IngestError(
                f"{self.name} may still show withdrawn rows as current, so a delivery to it is due. {error}{advice}"
            ) from None

    def _mark_retained(self, change: Change) -> None:
        try:
            withdrawal.mark_retained(self.store, self.catalog.destination(self.name), change)
        except IngestError as error:
            state = self.store.outputs.get(self.name)
            self.store.outputs.put(self.name, replace(state, awaits_withdrawal=True, last_error=str(error)))
            raise

    @property
    def _is_declared(self) -> bool:
        return self.name in self.catalog.destination_names

    def _delivered(self) -> set[str]:
        """Return the names of all tables that this store may have written there."""
        state = self.store.outputs.get(self.name)
        return {*state.told, *(state.claim.tables if state.claim else ())}
