"""Making all outputs follow the store. Every operation that changes or removes verified data ends here."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from ingest_pipelines.destinations.driver import DestinationDriver
from ingest_pipelines.errors import IngestError
from ingest_pipelines.graph.outputs import Change, Driver, Followed
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.results import models, tags
from ingest_pipelines.publish.driver import PublicationDriver
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.store import Store

__all__ = ["DRIVERS", "Change", "Followed", "follow", "verifying"]

DRIVERS: Mapping[str, Callable[[Store, Catalog, str], Driver]] = {
    "publication": PublicationDriver,
    "destination": DestinationDriver,
}
"""The driver of each kind of output."""


def follow(context: Context, store: Store, change: Change) -> Followed:
    """Make every output follow a change. One that fails stops no other. Call this with no output's lock held.

    Outputs whose file has been deleted take part too, since they still hold what they were given.
    """
    followed = Followed()
    kinds = {node.name: node.kind for node in store.nodes.all().values() if node.kind in DRIVERS}
    kinds |= {output.name: output.kind for output in context.graph.outputs.values()}
    drivers = [DRIVERS[kind](store, context.catalog, name) for name, kind in sorted(kinds.items())]
    if change.kind == "forgotten":
        tags.erase(store, change.sources, followed)
    if change.kind in ("removed", "forgotten"):
        # A destination is rewritten from models and publications, so those are erased and built again first.
        built = models.purge(context, store, change.sources, followed)
        _erase([driver for driver in drivers if driver.verb == "publish"], change, followed)
        built += followed.taken_down
        if change.kind == "forgotten":
            built += models.rebuild(context, store, change.sources, followed)
        change = replace(change, sources={*change.sources, *built})
        _erase([driver for driver in drivers if driver.verb == "deliver"], change, followed)
    for driver in drivers:
        try:
            driver.follow(change)
        except IngestError as error:
            followed.warnings.append(str(error))
    return followed


def _erase(drivers: Iterable[Driver], change: Change, followed: Followed) -> None:
    for driver in drivers:
        try:
            driver.erase(change, followed)
        except IngestError as error:
            followed.problems.append(str(error))


@contextmanager
def verifying(context: Context) -> Iterator[Store]:
    """Open the store for work that may hold or release nodes, and afterwards tell the outputs of their new states."""
    with context.open_store() as store:
        try:
            yield store
        except IngestError:  # the gates have run even if a delivery failed after them
            follow(context, store, Change()).report()
            raise
        follow(context, store, Change()).report()
