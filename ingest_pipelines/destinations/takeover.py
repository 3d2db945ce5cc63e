"""Making this store the owner of tables that another store delivered."""

from collections.abc import Callable
from dataclasses import replace

from ingest_pipelines.destinations import ownership, withdrawal
from ingest_pipelines.destinations.connection import connected
from ingest_pipelines.destinations.records import record_update
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.destination import Destination
from ingest_pipelines.store import Store, locks
from ingest_pipelines.store.state.outputs import OutputState


def take_over(store: Store, destination: Destination, require: Callable[[str], None]) -> list[str]:
    """Return the tables that changed their owner. `require` is asked first, and raises to refuse.

    No row changes before the next delivery. Until then, a table whose revision is not verified here is retained.
    """
    name, tables = destination.name, ownership.tables_of(store, destination.sources)
    with connected(destination, Deadline.after(destination.settings.deadline)) as writer:
        found = ownership.survey(store, destination, writer, tables)
    if not found.others:
        return []
    require(
        f"This takes {found.describe_others()} in {name} from another store, whose deliveries are then refused. "
        "The next delivery from here writes this store's rows in place of those."
    )
    owner = store.identity.current()
    with (
        store.locked(locks.output(name, "deliver")),
        connected(destination, Deadline.after(destination.settings.deadline)) as writer,
    ):
        # The other store may have delivered while the user was being asked.
        taken = ownership.survey(store, destination, writer, {table: tables[table] for table in found.others}).others
        changesets = [
            record_update(table, held, replace(held.record, owner=owner))
            for table, held in taken.items()
            if held.record and ownership.can_update_record(held)
        ]
        freshness = withdrawal.retained_rows(store, OutputState(), taken)  # Their age is not known here.
        writer.apply(changesets, freshness)
        ownership.note_claim(store, destination, gained=taken)
        state = store.outputs.get(name).having_told(freshness, destination.sources)
        store.outputs.put(name, replace(state, failures_in_a_row=0, last_error=None, awaits_withdrawal=True))
    return list(taken)
