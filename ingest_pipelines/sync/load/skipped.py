"""Delete the stored row of a record that `shape` now skips."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from ingest_pipelines.domain import CursorValue, Page
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.collisions import ListedKeys
from ingest_pipelines.store.state.sources import Sweep
from ingest_pipelines.sync.load.dead_letters import cursor_value_of, is_after, stored_cursor_values
from ingest_pipelines.sync.normalize.keys import key_of
from ingest_pipelines.sync.normalize.normalizer import Normalized
from ingest_pipelines.sync.transform.shape import Skipped


@dataclass(frozen=True)
class SkippedRows:
    """The keys whose newest version is a skipped one."""

    keys: frozenset[str] = frozenset()
    tied: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The keys whose skipped record is not provably newer than the stored one, by listing."""


@dataclass(frozen=True)
class _Version:
    cursor_value: CursorValue | None
    listing: str | None
    position: float
    """The order of arrival within the commit."""

    def replaces(self, other: "_Version") -> bool:
        """Return whether this version is newer. Equal cursor values in one listing mean two different records."""
        if is_after(self.cursor_value, other.cursor_value) or is_after(other.cursor_value, self.cursor_value):
            return is_after(self.cursor_value, other.cursor_value)
        return self.position > other.position and (self.listing is None or self.listing != other.listing)


def skipped_rows(store: Store, source: Source, pages: Sequence[Page], good: Normalized) -> SkippedRows:
    """Find the rows and the dead letters that this commit's skipped records replace."""
    if not (skipped := _newest_skipped(source, pages, good)):
        return SkippedRows()
    known: dict[str, list[CursorValue | None]] = {key: [] for key in store.rows(source.name).written_in(list(skipped))}
    stored = stored_cursor_values(store, source, list(known))
    for key, cursor_value in stored.items():
        known[key].append(cursor_value)
    for letter in store.dead_letters.open_for_keys(source.name, list(skipped)):
        known.setdefault(letter.key or "", []).append(letter.cursor_value)
    for key, version in _kept(source, pages, good):
        if key in skipped and skipped[key].replaces(version):
            known.setdefault(key, [])
        else:
            skipped.pop(key, None)
    newest = {
        key: version
        for key, version in skipped.items()
        if key in known and not any(is_after(other, version.cursor_value) for other in known[key])
    }
    tied: dict[str, list[str]] = {}
    for key, version in newest.items():
        if version.listing is not None and not is_after(version.cursor_value, stored.get(key)):
            tied.setdefault(version.listing, []).append(key)
    return SkippedRows(frozenset(newest), tied)


def _newest_skipped(source: Source, pages: Sequence[Page], good: Normalized) -> dict[str, _Version]:
    schema, cursor, start = good.batch.schema, source.settings.cursor, 0
    newest: dict[str, _Version] = {}
    for page in pages:
        for record in page.deletions:
            if isinstance(record, Skipped) and (key := key_of(record, schema, source)):
                position = start + record.kept_before - 0.5
                version = _Version(cursor_value_of(record, schema, source), _listing(page, source), position)
                is_undated = cursor and not cursor.token and version.cursor_value is None
                if not (is_undated or (key in newest and is_after(newest[key].cursor_value, version.cursor_value))):
                    newest[key] = version
        start += len(page.records)
    return newest


def _kept(source: Source, pages: Sequence[Page], good: Normalized) -> Iterator[tuple[str, _Version]]:
    start = 0
    for page in pages:
        for at in range(start, start := start + len(page.records)):
            if key := good.keys[at]:
                yield key, _Version(good.cursor_values[at], _listing(page, source), at)


def _listing(page: Page, source: Source) -> str | None:
    """Return None for a log of changes, in which the last record of a key wins."""
    return None if source.settings.cursor and source.settings.cursor.token else page.listing


def spare_shared_keys(store: Store, source: Source, sweep: Sweep, skipped: SkippedRows) -> None:
    """When the sweep ends, keep each row whose key was both stored and skipped within one listing."""
    log, deletions = store.collisions(source.name), store.deletions(source.name)
    log.log(sweep.name, [ListedKeys(listing, (), (), (), keys) for listing, keys in skipped.tied.items()])
    shape = source.settings.shape
    if sweep.finished and (shape.skip or shape.python) and deletions.keys(sweep.name):
        deletions.spare(log.kept_and_skipped(sweep.name))
