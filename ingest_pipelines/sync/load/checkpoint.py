"""Compute the progress of a sweep and its cursor, which is saved in the same commit as the rows."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from ingest_pipelines.domain import Page
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.sources import Sweep
from ingest_pipelines.sync.load.batch import LoadBatch
from ingest_pipelines.sync.load.dead_letters import stored_cursor_values
from ingest_pipelines.sync.state import progress, watermark
from ingest_pipelines.sync.state.gaps import record_gap


def sweep_after(
    store: Store, source: Source, sweep: Sweep, arrivals: Sequence[tuple[int, Page]], batch: LoadBatch
) -> Sweep:
    """Return the sweep as it will be once these pages are stored."""
    good = batch.good
    slices = {part.number: part for part in sweep.slices}
    stored = cache(lambda: stored_cursor_values(store, source, good.row_keys))
    start = 0

    def is_repeat(offset: int) -> bool:
        key, cursor_value = good.keys[start + offset], good.cursor_values[start + offset]
        return key in good.keys[:start] or stored().get(key or "") == cursor_value

    for number, page in arrivals:
        cursor_values = good.cursor_values[start : start + len(page.records)]
        if not slices[number].done:
            slices[number] = replace(slices[number], order=page.order or slices[number].order)
            progress.check_order(slices[number], cursor_values, is_repeat, source)
            slices[number] = progress.after_page(slices[number], page, cursor_values, sweep, source)
        start += len(page.records)
    assumed = (source.secrets.printable(text) for _, page in arrivals for text in page.assumptions)
    if sweep.kind == "sample" and sweep.read + batch.read >= (source.sample or 0):
        sweep, slices = replace(sweep, ahead=()), {}
    return watermark.settle(
        replace(
            sweep,
            read=sweep.read + batch.read,
            failed=sweep.failed + len(batch.dead_letters.failed),
            slices=tuple(slices.values()),
            progressed=True,
            committed_at=store.now(),
            assumptions=tuple(dict.fromkeys([*sweep.assumptions, *assumed])),
            has_gaps=sweep.has_gaps or batch.unreadable or any(page.gaps for _, page in arrivals),
            missed=sweep.missed + batch.missed,
            is_unchanged=any(page.unchanged for _, page in arrivals),
        )
    )


def save_checkpoint(store: Store, source: Source, before: Sweep, sweep: Sweep, pages: Sequence[Page]) -> None:
    store.sweeps.put(source.name, sweep)
    state = store.sources.get(source.name)
    state = replace(state, not_before=pages[-1].not_before, wait_asked_at=sweep.committed_at)
    if sweep.finished or source.settings.mode != "replace":  # an unfinished replacement may still be discarded
        state = replace(state, cursor=watermark.advance(state.cursor, sweep))
    store.sources.put(source.name, state)
    days = watermark.days_read(before, sweep, by_cursor_time=source.time_cursor is not None)
    store.partitions.mark_read(source.name, [] if source.parent else days)
    for gap in (source.secrets.printable(gap) for page in pages for gap in page.gaps):
        record_gap(store, source, gap, identity=gap)
