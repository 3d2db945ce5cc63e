"""The operations of the `ingest` command, for Python programs."""

import logging
import os
from collections.abc import Sequence
from dataclasses import asdict
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ingest_pipelines.domain import exact_json
from ingest_pipelines.domain.frames import as_frame
from ingest_pipelines.errors import IngestError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.project import audits, backups, checks, notifications, status
from ingest_pipelines.operations.results import (
    deliveries,
    diffs,
    explanations,
    plans,
    publications,
    queries,
    reconciliations,
    tags,
    verified_tables,
)
from ingest_pipelines.operations.sources import approvals, enrichments, erasures, loads, pauses, renames, repairs

if TYPE_CHECKING:
    import pandas as pd

log = logging.getLogger(__name__)


class Project:
    """A project folder. Its files are read anew for each call.

    A method returns what its command prints with `--json`, and raises `IngestError` where that would exit with
    anything but 0. Only `check`, `audit` and `plan` return their findings instead.
    """

    def __init__(self, folder: str | os.PathLike[str] = ".") -> None:
        self._folder = Path(folder).resolve()

    @property
    def _context(self) -> Context:
        return Context(self._folder)

    def run(self, *names: str) -> dict[str, Any]:
        from ingest_pipelines.orchestration.deployment.run import run_project

        done = run_project(context := self._context, names)
        _notify(context, heartbeat=True)
        if done.exit_code:
            raise IngestError("\n".join(done.problems))
        return done.as_json()

    def sync(self, source: str, *, once: bool = False) -> dict[str, Any]:
        loaded = loads.sync(context := self._context, source, once=once)
        _notify(context)
        return _succeeded(loaded)

    def reconcile(self, source: str) -> dict[str, Any]:
        """Compare a source with its upstream, or a destination with the store, and repair what differs."""
        if source in (context := self._context).catalog.destination_names:
            done = reconciliations.reconcile(context, source)
            _notify(context)
            return reconciliations.as_json(done)
        return _succeeded(loads.reconcile(self._context, source))

    def backfill(self, source: str, first: date, last: date) -> dict[str, Any]:
        return _succeeded(loads.backfill(self._context, source, first, last))

    def enrich(self, source: str) -> dict[str, Any]:
        return _succeeded(enrichments.enrich(self._context, source))

    def nearest(self, embedding: str, text: str, *, limit: int = 10) -> "pd.DataFrame":
        return as_frame(enrichments.nearest(self._context, embedding, text, limit))

    def verify(self, source: str) -> dict[str, Any]:
        done = verified_tables.verify(self._context, source)
        if done.held_by:
            raise IngestError(done.describe())
        return done.as_json()

    def publish(self, name: str) -> dict[str, Any]:
        attempt = publications.publish(context := self._context, name)
        _notify(context)
        if not attempt.published:
            raise IngestError(publications.describe(attempt))
        return self.show(name)

    def deliver(self, name: str) -> dict[str, Any]:
        done = deliveries.deliver(context := self._context, name)
        _notify(context)
        if done.held:
            raise IngestError("\n".join(deliveries.holds(done)))
        return deliveries.as_json(done)

    def show(self, name: str) -> dict[str, Any]:
        return publications.show(self._context, name).as_json()

    def status(self) -> dict[str, Any]:
        return status.status(self._context).as_json()

    def read(self, name: str, *, verified: bool = False) -> "pd.DataFrame":
        """Return the rows of a source or a publication.

        A publication's `attrs` hold `state`, `verified_at` and `data_as_of`. With `verified`, a source's rows come from
        its verified revision, and `attrs` holds its row of `_freshness`.
        """
        context = self._context
        if name not in context.catalog.publication_names:
            # Read the state before the rows, so that a verification in between cannot make the rows look fresher.
            attrs = vars(verified_tables.standing(context, name)) if verified else {}
            frame = as_frame(queries.rows(context, name, verified=verified))
            frame.attrs = dict(attrs.items())
            return frame
        shown = publications.show(context, name)
        frame = as_frame(shown.result)
        frame.attrs = {
            "state": shown.publication_state.state,
            "verified_at": shown.version and shown.version.verified_at,
            "data_as_of": shown.version and shown.version.data_as_of,
        }
        return frame

    def query(self, sql: str, *, as_of: int | str | None = None) -> "pd.DataFrame":
        return as_frame(queries.query(self._context, sql, as_of))

    def diff(self, name: str, start: int | str | None = None, end: int | str | None = None) -> dict[str, Any]:
        """Compare two revisions. `start` and `end` are `--from` and `--to`: a number, a time or a tag."""
        points = (None if point is None else str(point) for point in (start, end))
        return diffs.diff(self._context, name, *points).as_json()

    def tag(self, name: str, label: str, *, delete: bool = False) -> dict[str, Any]:
        if delete:
            return tags.as_json(tags.delete(self._context, name, label))
        tagged = tags.add(self._context, name, label)
        for warning in tagged.warnings:
            log.warning(warning)
        return tags.as_json(tagged.tag)

    def tags(self, name: str | None = None) -> list[dict[str, Any]]:
        """List the tags, as `ingest tag` does without a label."""
        return list(map(tags.as_json, tags.listed(self._context, name)))

    def plan(self) -> dict[str, Any]:
        return plans.plan(self._context).as_json()

    def approve(self, name: str, reason: str, *, findings: Sequence[str] = (), by: str | None = None) -> dict[str, Any]:
        return approvals.approve(self._context, name, reason, findings, by).as_json()

    def pause(self, source: str, reason: str, *, by: str | None = None) -> None:
        pauses.pause(self._context, source, reason, by)

    def resume(self, source: str, *, by: str | None = None) -> None:
        pauses.resume(self._context, source, by)

    def rename(self, old: str, new: str, *, by: str | None = None) -> dict[str, Any]:
        return asdict(renames.rename(self._context, old, new, by))

    def rekey(self, source: str, *, yes: bool = False, by: str | None = None) -> None:
        """Apply the source's new key. `yes` agrees to drop old revisions in which that key is not unique."""
        renames.rekey(self._context, source, lambda loss: yes, by)

    def drop(self, source: str, *, yes: bool = False, by: str | None = None) -> None:
        renames.drop(self._context, source, lambda loss: yes, by)

    def forget(
        self, source: str, field: str, value: str | int, *, reason: str, yes: bool = False, by: str | None = None
    ) -> dict[str, Any]:
        from ingest_pipelines.orchestration.deployment.previews import erase_previews

        done = erasures.forget(self._context, source, (field, str(value)), reason, lambda loss: yes, erase_previews, by)
        if done.problems:
            raise IngestError("\n".join(done.problems))
        return done.as_json()

    def reset(self, source: str) -> None:
        repairs.reset(self._context, source)

    def rewind(self, source: str, to: int, *, yes: bool = False) -> int:
        """Returns the new revision. `yes` agrees to drop rows that the upstream cannot send again."""
        return repairs.rewind(self._context, source, to, confirm=lambda loss: yes)

    def dead_letters(self, source: str | None = None) -> list[dict[str, Any]]:
        """Return the open dead letters, oldest first."""
        letters = repairs.dead_letters(self._context, source)
        return [repairs.dead_letter_as_json(letter) | {"record": exact_json.decode(letter.raw)} for letter in letters]

    def replay(self, source: str, ids: Sequence[int] = ()) -> dict[str, Any]:
        """Retry dead letters, as `ingest dead-letters --replay` does."""
        return asdict(repairs.replay(self._context, source, ids))

    def why(self, name: str) -> dict[str, Any]:
        return asdict(explanations.explain(self._context, name))

    def check(self, *names: str, live: bool = False, offline: bool = False) -> dict[str, Any]:
        return checks.check(Context(self._folder, offline=offline), names, live=live).as_json()

    def audit(self) -> dict[str, Any]:
        return audits.audit(self._context).as_json()

    def backup(self, file: str | os.PathLike[str] | None = None) -> Path:
        """Back up the store, and return the path of the backup."""
        return backups.backup(self._context, None if file is None else Path(file))

    def restore(self, file: str | os.PathLike[str], *, yes: bool = False) -> None:
        """Restore a backup. `yes` agrees to replace a store that holds data."""
        for warning in backups.restore(self._context, Path(file), lambda loss: yes).warnings:
            log.warning(warning)


def _notify(context: Context, *, heartbeat: bool = False) -> None:
    for warning in notifications.deliver_due(context, heartbeat=heartbeat).warnings:
        log.warning(warning)


def _succeeded(loaded: loads.Loaded) -> dict[str, Any]:
    if loaded.exit_code:
        raise IngestError(loaded.message)
    return loaded.as_json()
