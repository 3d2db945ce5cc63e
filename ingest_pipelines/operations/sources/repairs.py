"""Reset, rewind and dead letters."""

from collections.abc import Callable, Sequence
from typing import Any

from ingest_pipelines.domain import exact_json
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.errors import IngestError, UsageError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.results import outputs
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.dead_letters import DeadLetter
from ingest_pipelines.sync import repairs
from ingest_pipelines.sync.replay import Replayed, replay_dead_letters

Confirm = Callable[[str], bool]
"""Asks whether to go ahead with a loss, which the text describes."""


def reset(context: Context, name: str) -> None:
    with context.open_store() as store:
        for source in context.sources(name):
            repairs.reset(store, source)


def erase(context: Context, name: str, confirm: Confirm) -> None:
    sources = context.sources(name)
    with context.open_store() as store:
        store.tags.require_none([source.name for source in sources])
        rows = sum(store.rows(source.name).state().rows for source in sources)
        require(
            confirm,
            f"This drops the {counted(rows, 'row')} of {name}, its history, and all that was published from it, "
            "for good.",
        )
        for source in sources:
            repairs.erase(store, source.name)
        names = [source.name for source in sources]
        outputs.follow(context, store, outputs.Change("removed", names)).report()


def rewind(context: Context, name: str, to: int, confirm: Confirm) -> int:
    """Returns the new revision, which has the rows and the cursor of revision `to`."""
    source = context.catalog.source(name)
    with context.open_store() as store:
        if lost := repairs.irreplaceable_rows(store, source, repairs.find_revision(store, name, to)):
            require(
                confirm, f"This drops {counted(lost, 'row')} of {name} that its upstream may be unable to send again."
            )
        revision = repairs.rewind(store, source, to)
        outputs.follow(context, store, outputs.Change("undone", [name])).report()
        return revision


def require(confirm: Confirm, loss: str) -> None:
    if not confirm(loss):
        raise IngestError(f"{loss} Nothing was changed. To go ahead, add --yes.")


def dead_letters(context: Context, name: str | None = None) -> list[DeadLetter]:
    """The open ones, oldest first."""
    names = context.catalog.members(name) if name else context.catalog.source_names
    with context.open_store() as store:
        return [letter for source in names for letter in store.dead_letters.open(source)]


def dead_letter_as_json(letter: DeadLetter) -> dict[str, Any]:
    shown = ("id", "source", "state", "key", "reason", "place", "attempts", "first_seen_at", "last_seen_at")
    return {name: getattr(letter, name) for name in shown} | {"record": exact_json.Verbatim(letter.raw)}


def dead_letters_with_ids(context: Context, name: str, ids: Sequence[int]) -> list[DeadLetter]:
    with context.open_store() as store:
        return _with_ids(context, store, name, ids)


def replay(context: Context, name: str, ids: Sequence[int] = ()) -> Replayed:
    """Try the open dead letters again, all or those in `ids`."""
    with context.open_store() as store:
        _with_ids(context, store, name, ids)
        results = [replay_dead_letters(store, source, ids) for source in context.sources(name)]
    return Replayed(*(sum(counts) for counts in zip(*(vars(result).values() for result in results), strict=True)))


def discard(context: Context, name: str, ids: Sequence[int], confirm: Confirm) -> int:
    """Give up on the dead letters, all or those in `ids`. One that is read again then counts as skipped."""
    with context.open_store() as store:
        chosen = _with_ids(context, store, name, ids) if ids else dead_letters(context, name)
        for letter in chosen:
            if letter.state != "open":
                raise UsageError(
                    f"Dead letter {letter.id} of {name} is {letter.state} already, so nothing was discarded. "
                    f"See those that are open: ingest dead-letters {name}"
                )
        if chosen and not ids:
            require(confirm, f"This gives up on {counted(len(chosen), 'dead letter')} of {name}.")
        for source in context.sources(name):
            repairs.discard(store, source, [letter for letter in chosen if letter.source == source.name])
    return len(chosen)


def _with_ids(context: Context, store: Store, name: str, ids: Sequence[int]) -> list[DeadLetter]:
    found = [letter for source in context.catalog.members(name) for letter in store.dead_letters.with_ids(source, ids)]
    for unknown in sorted({*ids} - {letter.id for letter in found}):
        raise UsageError(f"{name} has no dead letter {unknown}. See those that it has: ingest dead-letters {name}")
    return found
