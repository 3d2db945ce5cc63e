"""Deleting the rows that an incremental sweep did not bring, when the connector says that it brought every record.

Unlike an API's pages, such a listing is one consistent state, so it does not have to be read twice. Its keys are kept
apart from those of a reconciliation, which may be open at the same time.
"""

from collections.abc import Sequence
from dataclasses import replace

from ingest_pipelines.domain import Page
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.sources import Sweep


def note_full_listing(store: Store, source: Source, sweep: Sweep, pages: Sequence[Page], keys: Sequence[str]) -> Sweep:
    """Record the keys of these pages if they belong to a full listing. Call it before their rows are written."""
    if sweep.kind != "incremental" or source.settings.mode != "merge":
        return sweep
    copies = store.copies(source.name)
    if any(page.begins_full_listing for page in pages):
        sweep = replace(sweep, is_full_listing=store.rows(source.name).state().rows > 0)
        if sweep.is_full_listing:
            copies.start()
    if sweep.is_full_listing and copies.is_started:
        copies.note(keys)
    return sweep


def propose_unlisted(store: Store, source: Source, sweep: Sweep) -> None:
    """Propose to delete the rows that a full listing lacks, unless part of the listing was unreadable."""
    copies = store.copies(source.name)
    if sweep.is_full_listing and not sweep.has_gaps and copies.is_started:
        store.deletions(source.name).propose(sweep.name, copies.other_keys())
