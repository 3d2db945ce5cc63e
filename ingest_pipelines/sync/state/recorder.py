"""Record how a cycle began and ended, for one source or for all the sources of a change log."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ingest_pipelines import error_codes
from ingest_pipelines.domain import Finding
from ingest_pipelines.errors import IngestError, RateLimitedError, StalledError, StoreError, UpstreamError
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.values import spell_duration
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.runs import Run
from ingest_pipelines.sync.state.health import record_end
from ingest_pipelines.version import __version__

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Cycle:
    run: Run
    finished: bool = False
    """Whether the sweep has ended."""
    held: Finding | None = None
    """A mass delete that waits for approval."""
    exit_code: int = 0
    unwound: bool = True
    """Whether the connector has stopped. Until it has, the source stays locked."""
    sealed: int | None = None
    """The latest sealed revision, from this cycle or an earlier one."""


class Recorder:
    """The runs that are passed to one call end together, in one transaction. The caller holds their locks."""

    def __init__(
        self, store: Store, sources: Sequence[Source], on_failure: Callable[[IngestError], None] = lambda error: None
    ) -> None:
        """`on_failure` is called inside the transaction that records a failure."""
        self._store, self._sources, self._on_failure = store, sources, on_failure

    def start(self, source: Source, kind: str) -> Run:
        run = Run(source.name, kind, self._store.now(), __version__, source.definition_hash)
        return replace(run, id=self._store.runs.start(run))

    def finished(
        self, runs: Sequence[Run], warning: str | None = None, *, has_gaps: bool = False, progressed: bool = True
    ) -> list[Cycle]:
        """Record runs that reached their end. Failed records, gaps or a warning make a run degraded."""
        judged = [
            replace(run, outcome="degraded" if run.counts.failed or warning or has_gaps else "ok", error=warning)
            for run in runs
        ]
        return [Cycle(run, finished=True) for run in self._end(judged, progressed)]

    def unfinished(self, runs: Sequence[Run], why: str, *, progressed: bool) -> list[Cycle]:
        """Record runs whose work the next cycle goes on with."""
        abandoned = [replace(run, outcome="degraded", abandoned=True, error=why or None) for run in runs]
        return list(map(Cycle, self._end(abandoned, progressed)))

    def cut(self, runs: Sequence[Run], cause: IngestError, idle_cycles: int, *, resumes: bool = True) -> list[Cycle]:
        """Record runs that a deadline or a provider's wait cut short.

        `idle_cycles` counts the cycles in a row that got no further, including this one. Two of them are a stall,
        and so is the first if the connector cannot resume.
        """
        if idle_cycles < (2 if resumes else 1):
            return self.unfinished(runs, self._sources[0].secrets.printable(str(cause)), progressed=not idle_cycles)
        error = cause if isinstance(cause, RateLimitedError) else _stall(self._sources[0], cause)
        return self.failed([replace(run, abandoned=True) for run in runs], error)

    def interrupted(self) -> None:
        """Record an interrupt. It may fall between a commit and its bookkeeping, so the counts come from the store."""
        stored = [run for source in self._sources for run in self._store.runs.unfinished(source.name)]
        self.unfinished(stored, "It was interrupted.", progressed=False)

    def failed(self, runs: Sequence[Run], cause: Exception) -> list[Cycle]:
        error = explained(cause)
        message = self._sources[0].secrets.printable(str(error))
        runs = [replace(run, outcome="failed", error=message, error_code=error.code) for run in runs]
        try:
            with self._store.transaction():
                self._on_failure(error)
                runs = self._end(runs, progressed=False)
        except StoreError:
            # A store that has failed cannot record its failure. The next holder of the lock will.
            if not isinstance(error, StoreError):
                raise
        return [Cycle(run, exit_code=error.exit_code) for run in runs]

    def _end(self, runs: Sequence[Run], progressed: bool) -> list[Run]:
        ended = [replace(run, ended_at=self._store.now()) for run in runs]
        with self._store.transaction():
            for run in ended:
                record_end(self._store, run, progressed=progressed)
        return ended


def explained(error: Exception) -> IngestError:
    """Turn an unforeseen exception into an error that can be shown and stored."""
    if isinstance(error, IngestError):
        return error
    log.debug("Unexpected failure", exc_info=error)
    message = f"{type(error).__name__}: {error}. This was not foreseen: please report it."
    return UpstreamError(message, code=error_codes.of_exception(error))


def _stall(source: Source, cut: IngestError) -> StalledError:
    limit = spell_duration(source.deadline) if source.deadline else "its deadline"
    return StalledError(
        f"{source.name} is stalled: its sweep gets no further within {limit}. Raise deadline in {source.file}, "
        f"or ask the upstream for smaller pages. {cut}".rstrip()
    )
