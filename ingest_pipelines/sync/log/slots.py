"""Which store may use which replication slot.

Advancing a slot discards changes, so a slot must have one reader. A log's state records the store that created its
slot, and a copy of that store finds another owner there. A take-over gives the slot a new name of the same lineage,
which is how the former owner learns of it.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from ingest_pipelines.connectors.sql.log import list_slots, replace_slots
from ingest_pipelines.connectors.sql.log.postgres_slots import lineage, successor
from ingest_pipelines.connectors.sql.settings import sql_of
from ingest_pipelines.domain.changes import Slot
from ingest_pipelines.domain.ownership import Owner
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.source import Source, fingerprint
from ingest_pipelines.store import Store, locks
from ingest_pipelines.store.state.logs import LogState, OtherSlot

_TAG_DIGITS = 6
_ABANDONED_AFTER = timedelta(days=1)
_SECONDS_TO_TAKE_OVER = 120.0


def refusal(source: Source, state: LogState, owner: Owner, slots: Sequence[Slot]) -> str | None:
    """Explain why the store `owner` may not use the slot that `state` names. Return None if it may."""
    if not (related := _related(state, slots)):
        return None
    slot = next((slot for slot in related if slot.tag == state.tag), None)
    if slot is None:
        cause = f"Another copy of this project has taken over the replication slot, which is now {related[0].name}."
    elif state.owner and state.owner.id != owner.id:
        cause = f"The replication slot {slot.name} belongs to another copy of this project: {state.owner.description}."
    elif not state.owner and state.position and slot.position > state.position.at:
        cause = f"The replication slot {slot.name} is ahead of this store, so another copy of it may be reading there."
    else:
        return None
    return (
        f"{cause} Two readers of one slot would each miss changes. If this store replaces the other, run: "
        f"ingest take-over {source.log}. Otherwise point sql.url in {source.file} at another database, "
        "or set sql.changes to null."
    )


def owned(state: LogState, owner: Owner, slots: Sequence[Slot]) -> LogState:
    """Return `state` with a tag that belongs to `owner`, given that there is no refusal."""
    is_elsewhere = any(slot.tag == state.tag and not slot.is_in_this_database for slot in slots)
    if state.tag and (state.owner.id == owner.id if state.owner else not is_elsewhere):
        return replace(state, owner=owner)
    tag, in_use = state.tag, {lineage(state.tag), *(lineage(slot.tag) for slot in slots)}
    while lineage(tag) in in_use:
        tag = fingerprint([owner.id, tag])[:_TAG_DIGITS]  # not random, so that a check names what the sync will use
    is_private = any(slot.shares_publication for slot in slots)
    return replace(state, tag=tag, owner=owner, has_private_publication=is_private, release_advice=None)


def claim(store: Store, source: Source, deadline: Deadline) -> None:
    """Record that this store owns its slot, or raise. The tag is stored before a slot has it, so none is forgotten."""
    state, owner = store.logs.get(source.log), store.identity.current()
    slots = list_slots(source, deadline, state.first_name)
    if problem := refusal(source, state, owner, slots):
        store.logs.put(source.log, replace(state, release_advice=None, retained_bytes=None, other_slots={}))
        raise UpstreamError(problem)
    state = owned(state, owner, slots)
    others = {
        slot.name: _observed(slot, state, sql_of(source).retained_limit, store.now())
        for slot in other_slots(state, slots)
    }
    store.logs.put(source.log, replace(state, other_slots=others))


def take_over(store: Store, source: Source, confirm: Callable[[str], None]) -> list[str]:
    """Make this store the only reader of the slot that it was refused. Return that slot's new name, if any."""
    with store.locked(locks.change_log(source.log)):
        state, owner = store.logs.get(source.log), store.identity.current()
        slots = list_slots(source, Deadline(_SECONDS_TO_TAKE_OVER), state.first_name)
        if not refusal(source, state, owner, slots):
            return []
        related = _related(state, slots)
        confirm(f"This takes the replication slot {related[0].name} from another copy, which then stops loading.")
        tag = successor(related[-1].tag)
        while any(slot.tag == tag for slot in slots):
            tag = successor(tag)
        replace_slots(source, related, tag, Deadline(_SECONDS_TO_TAKE_OVER), state.first_name)
        ours = next(
            slot for slot in list_slots(source, Deadline(_SECONDS_TO_TAKE_OVER), state.first_name) if slot.tag == tag
        )
        store.logs.put(source.log, replace(state, tag=tag, owner=owner, release_advice=ours.release_advice))
        return [ours.name]


def other_slots(state: LogState, slots: Sequence[Slot]) -> list[Slot]:
    """Return the slots that other copies of the project have in this database."""
    return [slot for slot in slots if slot.is_in_this_database and slot.tag != state.tag]


def _related(state: LogState, slots: Sequence[Slot]) -> list[Slot]:
    return [slot for slot in slots if slot.is_in_this_database and lineage(slot.tag) == lineage(state.tag)]


def _observed(slot: Slot, state: LogState, retained_limit: int, now: datetime) -> OtherSlot:
    """A slot counts as abandoned once it has stayed behind ours for a day, or keeps too much of the log."""
    before = state.other_slots.get(slot.name)
    is_behind = state.position is not None and slot.position < state.position.at
    since = before.unmoved_since if before and before.position == slot.position and is_behind else now
    is_abandoned = now - since >= _ABANDONED_AFTER or slot.retained_bytes > retained_limit
    return OtherSlot(slot.position, since, slot.release_advice, is_abandoned)
